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
