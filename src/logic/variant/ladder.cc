#include "logic/variant/ladder.h"

#include <algorithm>

#include "logic/catalogue.h"

namespace quadrille::logic::variant {
namespace {

/// The classic techniques from this rating up are those of `logic/modern`, but for the quads.
constexpr int first_shared_rating = 35;

std::vector<Rung> own_rungs() {
    using enum Technique;
    using enum Rung::Visits;
    constexpr int any = max_cells;
    constexpr Roles boxes = any_of(Role::box, Role::region);
    constexpr Roles cages = any_of(Role::cage);
    constexpr Roles sums = any_of(Role::cage, Role::sum);
    constexpr Roles distinct = houses | any_of(Role::group, Role::cage, Role::run);
    constexpr Roles others = any_of(Role::run, Role::sum, Role::table, Role::automaton);
    constexpr Roles sandwiches = any_of(Role::sandwich);
    constexpr Roles regions = any_of(Role::region);
    constexpr Roles grids = any_of(Role::grid);
    // Seeds of variants rest on this table.
    // clang-format off
    return {
        {10, marked_cell,            find_unused_candidates,  any_of(Role::mark), changed, 0, any},
        {10, full_house,             find_full_house,         stated_houses},
        {11, sum_remainder,          find_sum_remainder,      sums},
        {11, neighbour_digit,        find_neighbour_digit,    pairs},
        {12, hidden_single,          find_hidden_single,      boxes},
        {13, clue_single,            find_naked_single,       constraints, once},
        {14, unique_combination,     find_unique_combination, cages},
        {14, thermometer_bounds,     find_unused_candidates,  any_of(Role::rising), changed, 0, any},
        {14, neighbour_pair,         find_unused_candidates,  any_of(Role::pair), changed, 2, 2},
        {15, hidden_single,          find_hidden_single,      any_of(Role::line)},
        {15, sum_bounds,             find_sum_bounds,         any_of(Role::sum)},
        {15, rule_of_45,             find_house_totals,       sums, once, 1, 1, 1},
        {15, sandwich_combinations,  find_sandwich_places,    sandwiches, changed, 0, 4},
        {20, cage_combinations,      find_cage_combinations,  cages},
        {20, sandwich_combinations,  find_sandwich_places,    sandwiches, changed, 5, 1 << max_side},
        {20, rule_of_45,             find_house_totals,       sums, once, 2, 3, 1},
        {21, clue_filling,           find_unused_candidates,  others, changed, 0, 3},
        {22, rule_of_45,             find_house_totals,       sums, once, 4, any, 1},
        {23, naked_single,           find_naked_single,       grids, once},
        {25, cage_combinations,      find_unused_candidates,  cages, changed, 3, any},
        {25, neighbour_pair,         find_unused_candidates,  any_of(Role::unmarked_pair), changed, 2, 2},
        {25, leftovers,              find_in_hidden_window,   any_of(Role::hidden_window)},
        {25, leftovers,              find_leftovers,          regions, once, 1, 2},
        {25, innies_outies,          find_house_totals,       sums, once, 1, 1, 2},
        {26, pointing,               find_locked_candidates,  boxes},
        {26, clue_filling,           find_unused_candidates,  others, changed, 4, 5},
        {27, required_digit,         find_required_digit,     cages | others | any_of(Role::pair, Role::rising)},
        {28, claiming,               find_locked_candidates,  any_of(Role::line, Role::hidden_window)},
        {28, innies_outies,          find_house_totals,       sums, once, 2, any, 2},
        {29, common_peer,            find_common_peer,        houses},
        {29, locked_pair,            find_naked_subset,       distinct, changed, 2, 2},
        {30, naked_pair,             find_naked_subset,       distinct, changed, 2, 2},
        {30, sandwich_combinations,  find_unused_candidates,  sandwiches, changed, 2, any},
        {31, hidden_pair,            find_hidden_subset,      houses, changed, 2, 2},
        {31, cage_claiming,          find_cage_claiming,      cages, all},
        {31, innies_outies,          find_house_totals,       sums, once, 1, 1, 3},
        {32, leftovers,              find_leftovers,          regions, once, 3, 4},
        {32, locked_triple,          find_naked_subset,       distinct, changed, 3, 3},
        {33, naked_triple,           find_naked_subset,       distinct, changed, 3, 3},
        {33, clue_filling,           find_unused_candidates,  others, changed, 6, any},
        {34, hidden_triple,          find_hidden_subset,      houses, changed, 3, 3},
        {34, innies_outies,          find_house_totals,       sums, once, 2, any, 3},
        {36, naked_quad,             find_naked_subset,       distinct, changed, 4, 4},
        {36, cage_conflict,          find_cage_conflict,      cages, all},
        {37, hidden_quad,            find_hidden_subset,      houses, changed, 4, 4},
        {37, innies_outies,          find_house_totals,       sums, once, 1, 1, 4},
        {39, leftovers,              find_leftovers,          regions, once, 5, any},
        {41, innies_outies,          find_house_totals,       sums, once, 2, any, 4},
        {44, innie_outie_difference, find_house_totals,       sums, once, 1, any, 2},
        {46, innies_outies,          find_house_totals,       sums, once, 1, any, 5},
        {48, innie_outie_difference, find_house_totals,       sums, once, 1, any, 3},
        {50, innies_outies,          find_house_totals,       sums, once, 1, any, 6},
        {52, innies_outies,          find_house_totals,       sums, once, 1, any, 7},
        {52, innie_outie_difference, find_house_totals,       sums, once, 1, any, 4},
        {56, innie_outie_difference, find_house_totals,       sums, once, 1, any, 5},
    };
    // clang-format on
}

std::vector<Rung> list_rungs() {
    using enum Technique;
    constexpr Roles grids = any_of(Role::grid);
    std::vector<Rung> rungs = own_rungs();
    for (const TechniqueInfo& info : techniques(Scale::modern)) {
        const Technique technique = info.technique;
        if (info.lowest.tenths < first_shared_rating || assumes_uniqueness(technique)) continue;
        if (technique == naked_quad || technique == hidden_quad) continue;
        if (technique == cell_forcing_chain || technique == region_forcing_chain) continue;
        rungs.push_back(is_forcing_chain(technique)
                            ? Rung{info.lowest.tenths, technique, find_forcing_chain, grids, Rung::Visits::once}
                            : Rung{info.lowest.tenths, technique, find_classic_step, grids});
    }
    std::ranges::stable_sort(rungs, {}, &Rung::rating);
    return rungs;
}

}  // namespace

std::span<const Rung> all_rungs() {
    static const std::vector<Rung> rungs = list_rungs();
    return rungs;
}

void Ladder::list_units(const Network& network) {
    words_ = network.by_role().words();
    units_.assign(rungs_.size() * words_, 0);
    for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
        for (const int role : SetBits(rungs_[rung]->roles & network.roles())) {
            for (int word = 0; word < words_; ++word)
                units_[word * rungs_.size() + rung] |= network.by_role().word(role, word);
        }
    }
    pending_ = units_;
}

void Ladder::skip_unchanged() { std::ranges::fill(pending_, 0); }

bool Ladder::find(State& state, Search& search) {
    if (state.emptied() != none) {
        search.rung = rungs_.empty() ? all_rungs().data() : rungs_.front();
        Finding& finding = search.start(none);
        finding.technique = Technique::naked_single;
        finding.cells.push_back(state.emptied());
        return search.offer_contradiction();
    }
    const std::size_t count = rungs_.size();
    for (int word = 0; word < words_; ++word) {
        const Word changed = std::exchange(state.changed().word(0, word), 0);
        if (changed == 0) continue;
        Word* const pending = pending_.data() + word * count;
        for (std::size_t rung = 0; rung < count; ++rung) pending[rung] |= changed;
    }
    for (std::size_t index = 0; index < count; ++index) {
        const Rung& rung = *(search.rung = rungs_[index]);
        if (rung.visits == Rung::Visits::once) {
            if (rung.find(search, none)) return true;
            continue;
        }
        for (int word = 0; word < words_; ++word) {
            const Word units = units_[word * count + index];
            Word& pending = pending_[word * count + index];
            for (pending = rung.visits == Rung::Visits::all ? units : pending & units; pending != 0;
                 pending &= pending - 1) {
                state.network().add_work(1);
                if (rung.find(search, word * word_bits + lowest(pending))) return true;
            }
        }
    }
    return false;
}

}  // namespace quadrille::logic::variant
