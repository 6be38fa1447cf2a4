// The primitives of generic/algorithm.h in WebAssembly's vectors. Like that file, this one is included inside a
// namespace.

static_assert(lane_count == 8);
using Lanes = std::uint16_t __attribute__((vector_size(2 * lane_count)));

inline v128_t raw(Lanes value) { return reinterpret_cast<v128_t>(value); }
inline Lanes words(v128_t value) { return reinterpret_cast<Lanes>(value); }

inline LaneSet lanes_equal(Lanes a, Lanes b) { return wasm_i16x8_bitmask(wasm_i16x8_eq(raw(a), raw(b))); }

inline Lanes minus_or_zero(Lanes a, Lanes b) { return words(wasm_u16x8_sub_sat(raw(a), raw(b))); }

inline Lanes if_overlap(Lanes a, Lanes b, Lanes value) {
    return words(wasm_v128_andnot(raw(value), wasm_i16x8_eq(raw(a & b), v128_t{})));
}

inline Lanes look_up(const std::array<std::uint8_t, 16>& table, Lanes index) {
    return words(wasm_i8x16_swizzle(wasm_v128_load(table.data()), raw(index | 0x8000)));
}

inline Lanes count_digits(Lanes masks) {
    return words(wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt(raw(masks))));
}

template <class Cell>
inline Lanes load_groups(const Cell* const* grids, std::size_t offset) {
    return words(wasm_v128_load(grids[0] + offset));
}

class Router {
public:
    Router(Lanes source, Lanes filled) : kept_(~filled), bytes_((source * 0x0202 + 0x0100) | kept_) {}

    Lanes operator()(const std::uint16_t* from, Lanes old) const {
        return words(wasm_i8x16_swizzle(wasm_v128_load(from), raw(bytes_))) | (old & kept_);
    }

private:
    Lanes kept_;
    Lanes bytes_;
};

// The primitives of generic/slices/algorithm.h.
namespace slices {

constexpr std::size_t slice_bytes = 16;
using Slice = std::uint64_t __attribute__((vector_size(slice_bytes)));
using Bytes = std::uint8_t __attribute__((vector_size(slice_bytes)));

inline v128_t raw(Slice slice) { return reinterpret_cast<v128_t>(slice); }

inline Slice but_not(Slice a, Slice b) { return reinterpret_cast<Slice>(wasm_v128_andnot(raw(a), raw(b))); }

inline Slice in_register(Slice slice) { return slice; }

inline Slice shuffle_bytes(Slice table, Slice index) {
    return reinterpret_cast<Slice>(wasm_i8x16_swizzle(raw(table), raw(index)));
}

inline std::uint32_t top_bits(Slice slice) { return wasm_i8x16_bitmask(raw(slice)); }

}  // namespace slices
