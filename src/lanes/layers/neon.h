// The primitives of generic/algorithm.h in NEON. Like that file, this one is included inside a namespace.

constexpr std::size_t lane_count = 8;
using Lanes = std::uint16_t __attribute__((vector_size(2 * lane_count)));

inline uint16x8_t raw(Lanes value) { return reinterpret_cast<uint16x8_t>(value); }
inline uint8x16_t bytes(Lanes value) { return reinterpret_cast<uint8x16_t>(value); }
inline Lanes words(uint16x8_t value) { return reinterpret_cast<Lanes>(value); }
inline Lanes words(uint8x16_t value) { return reinterpret_cast<Lanes>(value); }
inline uint8x16_t load_bytes(const void* from) { return vld1q_u8(static_cast<const std::uint8_t*>(from)); }

inline LaneSet lanes_equal(Lanes a, Lanes b) {
    return vaddvq_u16(vandq_u16(vceqq_u16(raw(a), raw(b)), raw(Lanes{1, 2, 4, 8, 16, 32, 64, 128})));
}

inline Lanes minus_or_zero(Lanes a, Lanes b) { return words(vqsubq_u16(raw(a), raw(b))); }

inline Lanes if_overlap(Lanes a, Lanes b, Lanes value) { return words(vtstq_u16(raw(a), raw(b))) & value; }

inline Lanes look_up(const std::array<std::uint8_t, 16>& table, Lanes index) {
    return words(vqtbl1q_u8(load_bytes(table.data()), bytes(index | 0x8000)));
}

inline Lanes count_digits(Lanes masks) { return words(vpaddlq_u8(vcntq_u8(bytes(masks)))); }

template <class Cell>
inline Lanes load_groups(const Cell* const* grids, std::size_t offset) {
    return words(load_bytes(grids[0] + offset));
}

class Router {
public:
    Router(Lanes source, Lanes filled) : bytes_((source * 0x0202 + 0x0100) | ~filled) {}

    Lanes operator()(const std::uint16_t* from, Lanes old) const {
        return words(vqtbx1q_u8(bytes(old), load_bytes(from), bytes(bytes_)));
    }

private:
    Lanes bytes_;
};

// The primitives of generic/slices/algorithm.h.
namespace slices {

constexpr std::size_t slice_bytes = 16;
using Slice = std::uint64_t __attribute__((vector_size(slice_bytes)));
using Bytes = std::uint8_t __attribute__((vector_size(slice_bytes)));

inline uint8x16_t raw(Slice slice) { return reinterpret_cast<uint8x16_t>(slice); }

inline Slice but_not(Slice a, Slice b) { return a & ~b; }

inline Slice in_register(Slice slice) { return slice; }

inline Slice shuffle_bytes(Slice table, Slice index) {
    return reinterpret_cast<Slice>(vqtbl1q_u8(raw(table), raw(index)));
}

inline std::uint32_t top_bits(Slice slice) {
    const uint8x16_t bits = vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(raw(slice))), raw(Slice{} + 0x8040'2010'0804'0201));
    return vaddv_u8(vget_low_u8(bits)) | static_cast<std::uint32_t>(vaddv_u8(vget_high_u8(bits))) << 8;
}

}  // namespace slices
