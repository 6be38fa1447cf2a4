// The filter of sums, by their bounds. Part of algorithm.h.

/// The lowest digits that cells which all differ can take: each in turn takes its own lowest, or the next that is free.
inline Lanes with_lowest(Lanes taken, Lanes lowest) { return taken | (taken + lowest); }

/// The digits that a cell may take when its part may exceed its least total by the logarithm of `scale`. Without the
/// cell, the others could give up the top of its run of taken digits, and no more.
inline Lanes within_reach(Lanes taken, Lanes lowest, Lanes scale) { return ((taken + lowest) & ~taken) * scale - 1; }

template <bool is_wide>
Lanes filter_equation(Lanes* state, const Equation& equation) {
    struct Ends {
        Lanes low;
        Lanes high;
    };
    constexpr std::size_t most_cells = 256;
    std::array<Ends, most_cells> of_cell;
    std::array<Ends, most_cells> of_part;
    const Cell* const cells = equation.cells.data();
    // How far the sum is above its least value, and below its greatest. Either is negative in a dead lane.
    Lanes rise = every(equation.total);
    Lanes fall = every(-equation.total);
    int first = 0;
    Ends* taken = of_part.data();
    for (const auto [size, factor] : equation.parts) {
        Ends ends{};
        for (int place = first; place < first + size; ++place) {
            const Lanes mask = state[cells[place]];
            const Lanes mirror = mirrored<is_wide>(mask);
            of_cell[place] = {mask & -mask, mirror & -mirror};
            ends = {with_lowest(ends.low, of_cell[place].low), with_lowest(ends.high, of_cell[place].high)};
        }
        const Lanes least = total_of<is_wide>(ends.low);
        const Lanes greatest = every(size * mirror_sum<is_wide>) - total_of<is_wide>(ends.high);
        rise -= every(factor) * (factor > 0 ? least : greatest);
        fall += every(factor) * (factor > 0 ? greatest : least);
        *taken++ = ends;
        first += size;
    }
    first = 0;
    taken = of_part.data();
    const Ends unit_scales{power_of_two(rise), power_of_two(fall)};
    for (const auto [size, factor] : equation.parts) {
        Ends scales = unit_scales;
        if (const int weight = std::abs(factor); weight > 1)
            scales = {power_of_two(small_quotient(rise, weight)), power_of_two(small_quotient(fall, weight))};
        if (factor < 0) scales = {scales.high, scales.low};
        for (int place = first; place < first + size; ++place) {
            state[cells[place]] &= within_reach(taken->low, of_cell[place].low, scales.low) &
                                   mirrored<is_wide>(within_reach(taken->high, of_cell[place].high, scales.high));
        }
        ++taken;
        first += size;
    }
    return (rise | fall) & 0x8000;
}
