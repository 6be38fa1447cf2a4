// The names that players give to particular forms of a technique.

#include <fmt/core.h>

#include <algorithm>

#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

/// The chain as players draw it: from a false candidate to a true one, without the candidate that both ends see.
std::span<const Inference> core_of(const Branch& branch) {
    return std::span(branch).subspan(branch.front().claim.on ? 1 : 2, branch.size() - 2);
}

bool share_house(const Layout& layout, const Inference& one, const Inference& other, Kind kind) {
    const HouseSet shared = layout.houses_of(one.claim.mark.cell()) & layout.houses_of(other.claim.mark.cell());
    return (shared >> layout.house(kind, 0) & layout.all()) != 0;
}

/// A link through a box may hold in a line as well.
bool is_strong_in(const Marks& marks, const Inference& from, const Inference& to, Kind line) {
    const Layout& layout = marks.layout();
    if (!share_house(layout, from, to, line)) return false;
    const int house = layout.positions_of(to.claim.mark.cell())[line == Kind::row ? 1 : 2].house;
    return to.house == house || has_two(marks.spots(house, to.claim.mark.digit()));
}

std::string_view name_of_short_x_chain(std::span<const Inference> core, const Marks& marks) {
    for (const auto& [line, across] : {std::pair(Kind::row, Kind::column), std::pair(Kind::column, Kind::row)}) {
        if (!is_strong_in(marks, core[0], core[1], line)) continue;
        if (is_strong_in(marks, core[2], core[3], line) && share_house(marks.layout(), core[1], core[2], across)) {
            return "Skyscraper";
        }
        if (is_strong_in(marks, core[2], core[3], across) && share_house(marks.layout(), core[1], core[2], Kind::box)) {
            return "Two-string kite";
        }
    }
    return "Turbot fish";
}

std::string_view name_of_alternating_chain(std::span<const Inference> core) {
    const auto digits_of = [&](std::size_t link) {
        return bit(core[link].claim.mark.digit()) | bit(core[link + 1].claim.mark.digit());
    };
    bool all_in_cells = true;
    Mask digits = 0;
    for (std::size_t link = 0; link < core.size(); link += 2) {
        all_in_cells &= has_two(digits_of(link));
        digits |= digits_of(link);
    }
    const bool same_ends = core.front().claim.mark.digit() == core.back().claim.mark.digit();
    if (all_in_cells && same_ends) return has_two(digits) ? "Remote pair" : "XY-chain";
    if (core.size() == 6 && same_ends && has_two(digits) && has_one(digits_of(2)) && digits_of(0) == digits &&
        digits_of(4) == digits) {
        return "W-wing";
    }
    return info_of(Technique::alternating_chain).title;
}

}  // namespace

std::string common_name(const Deduction& step, const Marks& marks) {
    const std::string_view title = info_of(step.technique).title;
    if (step.parts) return std::string(title);
    if (step.form != Form::none) return fmt::format("{}, type {}", title, type_of(step.form));
    if (step.technique == Technique::alternating_chain) {
        return std::string(name_of_alternating_chain(core_of(step.proof->branches.front())));
    }
    if (step.technique == Technique::x_chain && step.proof->branches.front().size() == 6) {
        return std::string(name_of_short_x_chain(core_of(step.proof->branches.front()), marks));
    }
    return std::string(title);
}

}  // namespace quadrille::logic
