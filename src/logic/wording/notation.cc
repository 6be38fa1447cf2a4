#include "logic/wording/notation.h"

#include <fmt/core.h>

#include <cassert>

namespace quadrille::logic {
namespace {

/// As `joined`, for the names of `count` elements.
template <class Elements, class Name>
std::string listed(const Elements& elements, int count, std::string_view last_word, Name name) {
    std::string text;
    for (const auto& element : elements) {
        text += name(element);
        if (--count > 1) text += ", ";
        if (count == 1) text.append(1, ' ').append(last_word) += ' ';
    }
    return text;
}

int best_of(HouseSet houses, HouseSet preferred) {
    assert(houses != 0);
    return static_cast<int>(std::bit_width((houses & preferred) != 0 ? houses & preferred : houses)) - 1;
}

}  // namespace

std::string joined(const std::vector<std::string>& items, std::string_view last_word) {
    return listed(items, static_cast<int>(items.size()), last_word, std::identity());
}

std::string joined_houses(const std::vector<std::string>& names) {
    struct Run {
        std::string kind;
        std::vector<std::string> numbers;
        std::string rest;
    };
    std::vector<Run> runs;
    for (const std::string& name : names) {
        // A name is a kind and a number, or `the`, a kind, `at` and a cell; or else it stands alone.
        const std::size_t at = name.find(" at ");
        const bool is_numbered = !name.starts_with("the ");
        if (!is_numbered && at == std::string::npos) {
            runs.push_back({name, {}, ""});
            continue;
        }
        const std::size_t kind_end = is_numbered ? name.find(' ') : at;
        const std::size_t start = kind_end + (is_numbered ? 1 : 4);
        const std::size_t end = std::min(name.find(' ', start), name.size());
        Run run{name.substr(0, kind_end), {}, name.substr(end)};
        if (runs.empty() || runs.back().kind != run.kind || runs.back().rest != run.rest) runs.push_back(run);
        runs.back().numbers.push_back(name.substr(start, end - start));
    }
    std::vector<std::string> parts;
    for (const auto& [kind, numbers, rest] : runs) {
        const std::string_view plural = numbers.size() < 2 ? "" : kind.ends_with('x') ? "es" : "s";
        const std::string_view between = numbers.empty() ? "" : kind.starts_with("the ") ? " at " : " ";
        parts.push_back(fmt::format("{}{}{}{}{}", kind, plural, between, joined(numbers), rest));
    }
    return joined(parts);
}

CellSet cell_set_of(const Deduction& step) {
    CellSet cells;
    for (const int cell : step.cells) cells.insert(cell);
    return cells;
}

CellSet targets_of(const Deduction& step) {
    CellSet cells;
    for (const Mark mark : step.removals) cells.insert(mark.cell());
    return cells;
}

std::string Notation::cells(const CellSet& cells, std::string_view last_word) const {
    return listed(cells, cells.size(), last_word, [this](int each) -> const std::string& { return cell(each); });
}

Mask Notation::candidates(const CellSet& cells) const {
    Mask digits = 0;
    for (const int each : cells) digits |= marks_.candidates(each);
    return digits;
}

std::string Notation::cell_with_candidates(int cell) const {
    return fmt::format("{} ({})", this->cell(cell), digits(marks_.candidates(cell), "or"));
}

std::string Notation::cells_with_candidates(const CellSet& cells) const {
    std::vector<std::string> names;
    cells.for_each([&](int each) { names.push_back(cell_with_candidates(each)); });
    return joined(names);
}

std::string Notation::digits(Mask digits, std::string_view last_word) const {
    return listed(SetBits(digits), size_of(digits), last_word, [this](int each) { return digit(each); });
}

std::string Notation::houses(HouseSet houses) const {
    if (!has_several(houses)) return house(lowest(houses));
    std::vector<std::string> names;
    const HouseSet columns = houses & HouseSet{layout().all()} << layout().house(Kind::column, 0);
    for (const HouseSet part : {houses & ~columns, columns}) {
        for (const int each : SetBits(part)) names.push_back(house(each));
    }
    return joined_houses(names);
}

std::string Notation::shared_house(const CellSet& cells, HouseSet preferred) const {
    return house(best_of(layout().houses_holding(cells), preferred));
}

std::string Notation::confining_house(const CellSet& cells, int digit, HouseSet preferred) const {
    HouseSet confining = 0;
    for (const int each : SetBits(layout().houses_holding(cells))) {
        if (size_of(marks_.spots(each, digit)) == cells.size()) confining |= house_bit(each);
    }
    return house(best_of(confining, preferred));
}

std::string Notation::claim(Claim claim) const {
    return fmt::format("{} is {}{}", cell(claim.mark.cell()), claim.on ? "" : "not ", digit(claim.mark.digit()));
}

std::string Notation::conclusion(const Deduction& step) const {
    if (step.placement) return claim({*step.placement, true});
    std::array<CellSet, max_side> losers{};
    Mask left = 0;
    for (const Mark mark : step.removals) {
        losers[mark.digit()].insert(mark.cell());
        left |= bit(mark.digit());
    }
    std::string text = "remove ";
    while (left != 0) {
        const CellSet& from = losers[lowest(left)];
        Mask alike = 0;
        for (const int each : SetBits(left)) alike |= losers[each] == from ? bit(each) : 0;
        left &= ~alike;
        text += fmt::format("{} from {}{}", digits(alike), cells(from), left != 0 ? "; " : "");
    }
    return text;
}

}  // namespace quadrille::logic
