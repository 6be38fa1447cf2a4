#include "logic/ladder.h"

#include "logic/patterns/patterns.h"
#include "logic/patterns/singles.h"

namespace quadrille::logic {
namespace {

/// From this rating up, a line costs enough that a position is first checked for being past saving.
constexpr int first_costly_rating = 45;

}  // namespace

void Ladder::search_simple_chains(const Request& request) {
    std::optional<Deduction> step = request.ladder.simple_chains_.best(request.marks, request.ceiling, request.detail);
    if (step) request.findings.offer(std::move(*step));
}

template <Style style, int level>
void Ladder::search_forcing_chains(const Request& request) {
    std::optional<Deduction> step =
        request.ladder.forcing_chains_.best(request.marks, {style, level}, request.ceiling, request.detail);
    if (step) request.findings.offer(std::move(*step));
}

const std::array<Ladder::Line, Ladder::line_count> Ladder::lines{{
    {17, [](const Request& in) { find_direct_locked_candidates(in.marks, in.findings); }},
    {20, [](const Request& in) { find_direct_hidden_subsets(in.marks, 2, in.scope.houses, in.findings); }},
    {23,
     [](const Request& in) {
         if (const std::optional<Single> single = find_naked_single(in.marks)) in.findings.offer(deduction_of(*single));
     }},
    {25, [](const Request& in) { find_direct_hidden_subsets(in.marks, 3, in.scope.houses, in.findings); }},
    {26, [](const Request& in) { find_locked_candidates(in.marks, in.findings); }},
    {30, [](const Request& in) { find_naked_subsets(in.marks, 2, in.scope.houses, in.findings); }},
    {32, [](const Request& in) { find_fish(in.marks, 2, in.scope.digits, in.findings); }},
    {34, [](const Request& in) { find_hidden_subsets(in.marks, 2, in.scope.houses, in.findings); }},
    {36, [](const Request& in) { find_naked_subsets(in.marks, 3, in.scope.houses, in.findings); }},
    {38, [](const Request& in) { find_fish(in.marks, 3, in.scope.digits, in.findings); }},
    {40, [](const Request& in) { find_hidden_subsets(in.marks, 3, in.scope.houses, in.findings); }},
    {42, [](const Request& in) { find_xy_wings(in.marks, in.findings); }},
    {44, [](const Request& in) { find_xyz_wings(in.marks, in.findings); }},
    {45, [](const Request& in) { find_unique_loop(in.marks, in.ladder.budget_, in.findings); }},
    {50, [](const Request& in) { find_naked_subsets(in.marks, 4, in.scope.houses, in.findings); }},
    {52, [](const Request& in) { find_fish(in.marks, 4, in.scope.digits, in.findings); }},
    {54, [](const Request& in) { find_hidden_subsets(in.marks, 4, in.scope.houses, in.findings); }},
    {56, [](const Request& in) { find_bug(in.marks, in.findings); }},
    {62, [](const Request& in) { find_aligned_pairs(in.marks, in.findings); }},
    {65, search_simple_chains},
    {75, [](const Request& in) { find_aligned_triples(in.marks, in.ladder.budget_, in.findings); }},
    {75, search_forcing_chains<Style::nishio, 0>},
    {80, search_forcing_chains<Style::multiple, 0>},
    {85, search_forcing_chains<Style::dynamic, 0>},
    {90, search_forcing_chains<Style::dynamic, 1>},
    {95, search_forcing_chains<Style::dynamic, 2>},
    {100, search_forcing_chains<Style::dynamic, 3>},
    {105, search_forcing_chains<Style::dynamic, 4>},
    {110, search_forcing_chains<Style::dynamic, 5>},
}};

const Deduction* Ladder::next_step(Position& position, int ceiling, Detail detail) {
    findings_.clear();
    if (std::exchange(is_fresh_, false)) {
        scopes_ = {};
        seen_spots_ = {};
    }
    const Marks& marks = position.marks();
    scopes_[0] |= Scope::of_changes(marks, seen_spots_);
    for (std::size_t index = 0; index < line_count && lines[index].lowest_rating <= ceiling; ++index) {
        if (lines[index].lowest_rating == first_costly_rating && position.is_broken()) return nullptr;
        // A step above the ceiling still has to be found if a later line might be mistaken for the next.
        const bool is_last = index + 1 == line_count || lines[index + 1].lowest_rating > ceiling;
        lines[index].search({*this, marks, findings_, scopes_[index], is_last ? ceiling : no_limit, detail});
        if (!findings_.empty())
            return findings_.steps().front().rating <= ceiling ? &findings_.steps().front() : nullptr;
        scopes_[index + 1] |= std::exchange(scopes_[index], {});
    }
    return nullptr;
}

}  // namespace quadrille::logic
