// The kernel, written once over the layers of `lanes`. It is included inside a namespace for each instruction set.

#include "variants/search/generic/masks.h"
// The filters need those.
#include "variants/search/generic/distinct.h"
#include "variants/search/generic/equations.h"
#include "variants/search/generic/tables.h"

/// Which lanes are dead, and how many filters each one passed before that.
struct Failures {
    [[gnu::always_inline]] void add(Lanes failed) {
        dead |= failed;
        passed -= is_zero(dead);
    }

    Lanes dead;
    Lanes passed;
};

inline Lanes filter_any_cage(Lanes* state, const Group& cage, Lanes& required) {
    switch (cage.cells.size()) {
        case 1:
            return filter_cage<1>(state, cage, required);
        case 2:
            return filter_cage<2>(state, cage, required);
        case 3:
            return filter_cage<3>(state, cage, required);
        case 4:
            return filter_cage<4>(state, cage, required);
        case 5:
            return filter_cage<5>(state, cage, required);
        case 6:
            return filter_cage<6>(state, cage, required);
        default:
            return filter_cage<0>(state, cage, required);
    }
}

/// In the order of `Plan::cells_of_filter`.
template <bool is_wide>
[[gnu::noinline]] Failures apply_filters(const Plan& plan, Lanes* state, Lanes* scratch) {
    const Model& model = plan.model;
    const Lanes all_digits = every(model.all_digits());
    Failures failures{};
    if (!is_wide && model.digits() == 9) {
        for (const Cells& house : model.houses) failures.add(filter_distinct<9, true>(state, house, all_digits));
    } else {
        for (const Cells& house : model.houses) failures.add(filter_distinct<0, true>(state, house, all_digits));
    }
    for (const std::array<Cell, 2> pair : plan.unequal) failures.add(filter_unequal(state, pair));
    for (const Cells& cells : plan.distinct) failures.add(filter_distinct<0, false>(state, cells, all_digits));
    Lanes* required = scratch;
    for (const Group& cage : plan.cages) failures.add(filter_any_cage(state, cage, *required++));
    for (const Overlap& overlap : plan.overlaps) filter_overlap(state, overlap, scratch[overlap.cage]);
    for (const Relation& relation : model.relations)
        failures.add(filter_relation<is_wide>(state, relation, model.digits()));
    for (const Equation& equation : plan.equations) failures.add(filter_equation<is_wide>(state, equation));
    for (std::size_t table = 0; table < model.tables.size(); ++table)
        failures.add(filter_table(state, model.tables[table], plan.is_table_a_house[table] ? all_digits : Lanes{}));
    for (const Automaton& automaton : model.automata)
        failures.add(filter_automaton<is_wide>(state, automaton, plan.most_states + 1, required));
    for (const Leftovers& sides : plan.leftovers) failures.add(filter_leftovers(state, sides));
    return failures;
}

/// For each cell, the digits that have just two places in one of its houses.
inline void find_bilocals(const Model& model, const Lanes* state, Lanes* bilocals) {
    for (std::size_t cell = 0; cell < model.domains.size(); ++cell) bilocals[cell] = Lanes{};
    for (const Cells& house : model.houses) {
        Lanes once{};
        Lanes twice{};
        Lanes thrice{};
        for (const Cell cell : house) {
            thrice |= twice & state[cell];
            twice |= once & state[cell];
            once |= state[cell];
        }
        for (const Cell cell : house) bilocals[cell] |= twice & ~thrice;
    }
}

template <bool is_wide, bool seeks_bilocals>
void sweep_digits(const Plan& plan, const Pass& pass, Verdicts& verdicts) {
    // About 276 / candidates^1.2, by the number of candidates less one.
    static constexpr Nibbles smallness{0, 120, 74, 52, 40, 32, 27, 23, 20, 17, 16, 14, 13, 12, 11, 10};
    // A digit with two places is nearly as good a guess as a cell with two digits.
    constexpr int bilocal_smallness = 100;
    // A sweep that removes no more candidates than this is not worth repeating before a guess.
    constexpr int stall = 14;
    auto* const state = reinterpret_cast<Lanes*>(pass.block);
    auto* const scratch = reinterpret_cast<Lanes*>(pass.scratch);
    const Failures failures = apply_filters<is_wide>(plan, state, scratch);
    if constexpr (seeks_bilocals) find_bilocals(plan.model, state, scratch);

    const std::size_t cell_count = plan.model.domains.size();
    Lanes total{};
    Lanes least = ~Lanes{};
    Lanes best{};
    Lanes best_cell{};
    Lanes best_digits{};
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        Lanes digits = state[cell];
        const Lanes size = size_of<is_wide>(digits);
        Lanes merit = look_up(smallness, minus_or_zero(size, every(1)));
        if constexpr (seeks_bilocals) {
            const Lanes bilocals = scratch[cell] & digits & ~is_zero(minus_or_zero(size, every(2)));
            merit = bilocals == 0 ? merit : every(bilocal_smallness);
            digits = if_any(bilocals, digits);
        }
        total += size;
        least = smaller(least, size);
        const Lanes better = larger(best, merit * pass.weights[cell]);
        best_cell = better == best ? best_cell : every(static_cast<int>(cell));
        best_digits = better == best ? best_digits : digits;
        best = better;
    }
    const Lanes removed = state[cell_count + total_field] - total;
    state[cell_count + total_field] = total;
    const LaneSet alive = pass.live & lanes_equal(failures.dead | is_zero(least), Lanes{});
    const LaneSet full = lanes_equal(best, Lanes{});
    verdicts.dead = pass.live & ~alive;
    // Only a sweep that changes nothing has checked every filter on the whole grid.
    verdicts.solved = alive & full & lanes_equal(removed, Lanes{});
    verdicts.stalled = alive & ~full & lanes_equal(minus_or_zero(removed, every(stall)), Lanes{});
    std::memcpy(verdicts.culprit.data(), &failures.passed, sizeof(Lanes));
    std::memcpy(verdicts.best_cell.data(), &best_cell, sizeof(Lanes));
    std::memcpy(verdicts.best_digits.data(), &best_digits, sizeof(Lanes));
}

inline void sweep(const Plan& plan, const Pass& pass, Verdicts& verdicts) {
    if (plan.model.digits() > 9) return sweep_digits<true, true>(plan, pass, verdicts);
    (plan.is_derived ? sweep_digits<false, true> : sweep_digits<false, false>)(plan, pass, verdicts);
}

inline void load_block(const std::uint16_t* stack, std::size_t stride, std::size_t fields, std::uint16_t* block) {
    for (std::size_t field = 0; field < fields; ++field)
        std::memcpy(block + field * lane_count, stack + field * stride, sizeof(Lanes));
}

inline void store_chosen(const std::uint16_t* block, std::uint32_t chosen, std::size_t fields, std::uint16_t* stack,
                         std::size_t stride) {
    std::array<std::uint16_t, lane_count> order{};
    for (std::size_t count = 0; chosen != 0; chosen &= chosen - 1) order[count++] = std::countr_zero(chosen);
    Lanes source;
    std::memcpy(&source, order.data(), sizeof source);
    const Router route(source, ~Lanes{});
    for (std::size_t field = 0; field < fields; ++field) {
        const Lanes packed = route(block + field * lane_count, Lanes{});
        std::memcpy(stack + field * stride, &packed, sizeof packed);
    }
}

inline constexpr SearchKernel kernel{lane_count, sweep, load_block, store_chosen};
