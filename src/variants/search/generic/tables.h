// The filters of relations, tables and automata. Each keeps the digits that some row or path supports. Part of
// algorithm.h.

template <bool is_wide>
inline Lanes filter_relation(Lanes* state, const Relation& relation, int digits) {
    const Lanes first = state[relation.cells[0]];
    const Lanes second = state[relation.cells[1]];
    Lanes kept_first{};
    Lanes kept_second{};
    for (int bit = 0; bit < (is_wide ? digits : 9); ++bit) {
        const Lanes allowed = every(relation.allowed[bit]);
        kept_first |= if_shared<is_wide>(second, allowed, every(1 << bit));
        kept_second |= if_shared<is_wide>(first, every(1 << bit), allowed);
    }
    state[relation.cells[0]] = first & kept_first;
    state[relation.cells[1]] = second & kept_second;
    return is_zero(first & kept_first);
}

/// In a house, a row must also leave a place for every digit.
inline Lanes filter_table(Lanes* state, const Table& table, Lanes needed_digits) {
    constexpr std::size_t most_cells = 256;
    const std::size_t size = table.cells.size();
    std::array<Lanes, most_cells> masks;
    std::array<Lanes, most_cells> kept;
    for (std::size_t place = 0; place < size; ++place) {
        masks[place] = state[table.cells[place]];
        kept[place] = Lanes{};
    }
    for (const Mask* row = table.rows.data(); row != table.rows.data() + table.rows.size(); row += size) {
        Lanes least = ~Lanes{};
        Lanes missing = needed_digits;
        for (std::size_t place = 0; place < size; ++place) {
            const Lanes within = masks[place] & every(row[place]);
            least = smaller(least, within);
            missing &= ~within;
        }
        const Lanes fits = is_zero(missing) & ~is_zero(least);
        for (std::size_t place = 0; place < size; ++place) kept[place] |= every(row[place]) & fits;
    }
    for (std::size_t place = 0; place < size; ++place) state[table.cells[place]] &= kept[place];
    return is_zero(kept[0]);
}

/// Marks the states that can be reached, and then goes back over the arcs that also lead to the end.
template <bool is_wide>
Lanes filter_automaton(Lanes* state, const Automaton& automaton, std::size_t stride, Lanes* scratch) {
    const std::size_t length = automaton.cells.size();
    Lanes* const reached = scratch + 2 * stride;
    for (std::size_t index = 0; index < (length + 1) * stride; ++index) reached[index] = Lanes{};
    reached[0] = ~Lanes{};
    for (std::size_t place = 0; place < length; ++place) {
        const Lanes mask = state[automaton.cells[place]];
        Lanes* const layer = reached + place * stride;
        for (const Automaton::Arc& arc : automaton.layers[place])
            layer[stride + arc.to] |= if_shared<is_wide>(mask, every(arc.digits), layer[arc.from]);
    }
    Lanes* later = scratch;
    Lanes* earlier = scratch + stride;
    later[0] = ~Lanes{};
    for (std::size_t place = length; place-- > 0; std::swap(later, earlier)) {
        const Lanes mask = state[automaton.cells[place]];
        const Lanes* const layer = reached + place * stride;
        for (std::size_t index = 0; index < stride; ++index) earlier[index] = Lanes{};
        Lanes kept{};
        for (const Automaton::Arc& arc : automaton.layers[place]) {
            const Lanes useful = if_shared<is_wide>(mask, every(arc.digits), later[arc.to] & layer[arc.from]);
            earlier[arc.from] |= useful;
            kept |= useful & every(arc.digits);
        }
        state[automaton.cells[place]] = mask & kept;
    }
    return is_zero(reached[length * stride]);
}
