// The filters of all-different sets. Part of algorithm.h.
//
// Each filter narrows `state`, and returns a value that is not 0 in the lanes that it finds impossible. On a full grid
// it is exact. A `fixed_size` of 0 means any size.

/// Naked singles and, in a house, hidden singles.
template <int fixed_size, bool is_house>
[[gnu::always_inline]] inline Lanes filter_distinct(Lanes* state, const Cells& list, Lanes all_digits) {
    const int size = fixed_size != 0 ? fixed_size : static_cast<int>(list.size());
    const Cell* const cells = list.data();
    std::array<Lanes, fixed_size != 0 ? fixed_size : Geometry::max_variant_side> singles;
    Lanes once{};
    Lanes twice{};
    Lanes placed{};
    Lanes clash{};
    for (int place = 0; place < size; ++place) {
        const Lanes mask = state[cells[place]];
        singles[place] = if_single(mask);
        clash |= placed & singles[place];
        placed |= singles[place];
        twice |= once & mask;
        once |= mask;
    }
    const Lanes hidden = once & ~twice;
    for (int place = 0; place < size; ++place) {
        const Lanes mask = (state[cells[place]] & ~placed) | singles[place];
        state[cells[place]] = is_house ? if_any(mask & hidden, mask) : mask;
    }
    return is_house ? clash | (once ^ all_digits) : clash;
}

inline Lanes filter_unequal(Lanes* state, std::array<Cell, 2> cells) {
    const Lanes first = state[cells[0]] & ~if_single(state[cells[1]]);
    state[cells[0]] = first;
    state[cells[1]] &= ~if_single(first);
    return is_zero(first);
}

/// Takes each placed digit from the other masks, and returns the digits that are placed twice.
template <std::size_t room>
[[gnu::always_inline]] inline Lanes apply_singles(std::array<Lanes, room>& masks, int size) {
    std::array<Lanes, room> singles;
    Lanes placed{};
    Lanes clash{};
    for (int place = 0; place < size; ++place) {
        singles[place] = if_single(masks[place]);
        clash |= placed & singles[place];
        placed |= singles[place];
    }
    for (int place = 0; place < size; ++place) masks[place] &= ~placed | singles[place];
    return clash;
}

/// Keeps the digits of the sets that still fit, and sets `required` to the digits that all of those have.
template <int fixed_size>
Lanes filter_cage(Lanes* state, const Group& cage, Lanes& required) {
    // In larger cages, looking for singles within each set costs more than it finds.
    constexpr bool looks_within = fixed_size >= 1 && fixed_size <= 4;
    using Row = std::array<Lanes, fixed_size != 0 ? fixed_size : Geometry::max_variant_side>;
    const int size = fixed_size != 0 ? fixed_size : static_cast<int>(cage.cells.size());
    const Cell* const cells = cage.cells.data();
    Row masks;
    for (int place = 0; place < size; ++place) masks[place] = state[cells[place]];
    const Lanes clash = apply_singles(masks, size);
    Lanes once{};
    Lanes twice{};
    for (int place = 0; place < size; ++place) {
        twice |= once & masks[place];
        once |= masks[place];
    }
    std::array<Lanes, std::max(fixed_size, 1)> kept{};
    Lanes possible{};
    Lanes optional{};
    for (const Mask digits : cage.sets) {
        const Lanes set = every(digits);
        Row within;
        for (int place = 0; place < size; ++place) within[place] = masks[place] & set;
        Lanes faults = set & ~once;
        if constexpr (looks_within) faults |= apply_singles(within, size);
        Lanes least = set;
        for (int place = 0; place < size; ++place) least = smaller(least, within[place]);
        const Lanes fits = is_zero(faults) & ~is_zero(least);
        if constexpr (looks_within) {
            for (int place = 0; place < size; ++place) kept[place] |= within[place] & fits;
        }
        possible |= set & fits;
        optional |= ~set & fits;
    }
    required = possible & ~optional;
    for (int place = 0; place < size; ++place) {
        const Lanes mask = looks_within ? kept[place] : masks[place] & possible;
        state[cells[place]] = if_any(mask & required & ~twice, mask);
    }
    return is_zero(possible) | clash;
}

inline Lanes digits_in(const Lanes* state, std::span<const Cell> cells) {
    Lanes digits{};
    for (const Cell cell : cells) digits |= state[cell];
    return digits;
}

/// Locked candidates: a digit that either side needs, and has only in the shared cells, leaves the other side.
inline void filter_overlap(Lanes* state, const Overlap& overlap, Lanes required) {
    const Lanes locked = required & ~digits_in(state, span_of(overlap.cage_only));
    Lanes in_house{};
    for (const Cell cell : overlap.house_only) {
        in_house |= state[cell];
        state[cell] &= ~locked;
    }
    for (const Cell cell : overlap.cage_only) state[cell] &= in_house;
}

inline Lanes filter_leftovers(Lanes* state, const Leftovers& sides) {
    const std::span<const Cell> first = span_of(sides).first(sides.size() / 2);
    const std::span<const Cell> second = span_of(sides).last(sides.size() / 2);
    const Lanes shared = digits_in(state, first) & digits_in(state, second);
    Lanes least = shared;
    for (const Cell cell : sides) least = smaller(least, state[cell] &= shared);
    return is_zero(least);
}
