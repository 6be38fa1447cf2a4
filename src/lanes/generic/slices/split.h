// Splitting states into the holes of their own block. Part of algorithm.h.

inline constexpr ByteTable byte_places = repeated({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});

template <std::size_t... word>
inline Slice swap_halves(Slice slice, std::index_sequence<word...> /*words*/) {
    return __builtin_shufflevector(slice, slice, ((word + 2) % sizeof...(word))...);
}

/// Leaves a slice of 16 bytes as it is.
inline Slice swap_halves(Slice slice) { return swap_halves(slice, std::make_index_sequence<slice_bytes / 8>{}); }

/// Gives each byte the greatest of its 16.
inline Slice greatest_bytes(Slice bytes) {
#pragma GCC unroll 4
    for (unsigned step = 1; step < 16; step *= 2) {
        const Bytes own = as_bytes(bytes);
        const Bytes other = as_bytes(shuffle_bytes(bytes, load_slice(&byte_places) ^ each_byte(step)));
        bytes = as_slice(own < other ? other : own);
    }
    return bytes;
}

/// Gives each byte in turn the source that fills the most of its holes, and removes what it paired from both sets.
inline void plan_route(Slice& lanes, Slice& holes, Route& route) {
    static constexpr ByteTable nibble_sizes = repeated({0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4});
    const Slice places = load_slice(&byte_places);
    const Slice sizes = load_slice(&nibble_sizes) << 4;
    const Slice nibble = each_byte(15);
    Slice source{};
    Slice filled{};
#pragma GCC unroll 1
    for (unsigned byte = 0; byte < 16; ++byte) {
        const Slice fit = lanes & shuffle_bytes(holes, each_byte(byte));
        const Slice size = shuffle_bytes(sizes, fit & nibble) + shuffle_bytes(sizes, fit >> 4 & nibble);
        const Slice best = greatest_bytes(size | places) & nibble;
        const Slice here = equal_bytes(each_byte(byte), places);
        lanes ^= fit & equal_bytes(best, places);
        source |= best & here;
        filled |= shuffle_bytes(fit, best) & here;
    }
    holes ^= filled;
    store_slice(&route.source, source);
    route.filled = set_of(filled);
}

inline void plan(SliceSet& lanes, SliceSet& holes, Routes& routes) {
    Slice unplaced = load_slice(&lanes);
    Slice unfilled = load_slice(&holes);
    plan_route(unplaced, unfilled, routes.near);
    const Slice turned = swap_halves(unplaced) << routes.shift;
    Slice turned_left = turned;
    plan_route(turned_left, unfilled, routes.far);
    lanes = set_of(unplaced ^ swap_halves(turned ^ turned_left) >> routes.shift);
    holes = set_of(unfilled);
}

/// `Routes`, in registers.
struct Copier {
    Slice near_source;
    Slice near_filled;
    Slice far_source;
    Slice far_filled;
    Slice shift;
};

/// What the routes bring to the lanes that they fill, and 0 elsewhere.
inline Slice copied(const Copier& copier, Slice slice) {
    return (shuffle_bytes(slice, copier.near_source) & copier.near_filled) |
           (shuffle_bytes(swap_halves(slice) << copier.shift, copier.far_source) & copier.far_filled);
}

/// One pass copies states along both routes, applies every lane's cut and rebuilds the triads.
inline void split(void* memory, const Routes& routes, const SliceSet& guessing, const SliceSet& restored) {
    Block& block = block_at(memory);
    const Copier copier{.near_source = load_slice(&routes.near.source),
                        .near_filled = load_slice(&routes.near.filled),
                        .far_source = load_slice(&routes.far.source),
                        .far_filled = load_slice(&routes.far.filled),
                        .shift = Slice{} + routes.shift};
    const Slice kept = ~(copier.near_filled | copier.far_filled);
    Cut cut;
#pragma GCC unroll 1
    for (std::size_t i = 0; i < cut.size(); ++i) {
        const Slice rest = rest_of(block)[i];
        cut[i] = (block.guess[i] & load_slice(&guessing)) | (rest & load_slice(&restored)) | copied(copier, rest);
    }
#pragma GCC unroll 1
    for (std::size_t box = 0; box < 9; ++box) {
#pragma GCC unroll 1
        for (std::size_t digit = 0; digit < 9; ++digit) {
            const Slice cutting = cut[cut_box + box] & cut[cut_digit + digit];
            Slice* const cells = candidates_of(block, box) + 9 * digit;
            Nine held;
            forget_loads();
#pragma GCC unroll 9
            for (std::size_t i = 0; i < 9; ++i) {
                const Slice moved = (cells[i] & kept) | copied(copier, cells[i]);
                cells[i] = held[i] = but_not(moved, cutting & cut[cut_cells + i]);
            }
            find_triads(held, block.row_triads[box][digit], block.column_triads[box][digit]);
        }
    }
}
