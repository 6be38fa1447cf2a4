// The primitives of generic/algorithm.h in AVX-512. Like that file, this one is included inside a namespace.

constexpr std::size_t lane_count = 32;
using Lanes = std::uint16_t __attribute__((vector_size(2 * lane_count)));

inline __m512i raw(Lanes value) { return reinterpret_cast<__m512i>(value); }
inline Lanes words(__m512i value) { return reinterpret_cast<Lanes>(value); }
inline __m128i load_quarter(const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); }

inline LaneSet lanes_equal(Lanes a, Lanes b) { return _mm512_cmpeq_epi16_mask(raw(a), raw(b)); }

inline Lanes minus_or_zero(Lanes a, Lanes b) { return words(_mm512_subs_epu16(raw(a), raw(b))); }

inline Lanes if_overlap(Lanes a, Lanes b, Lanes value) {
    return words(_mm512_maskz_mov_epi16(_mm512_test_epi16_mask(raw(a), raw(b)), raw(value)));
}

inline Lanes look_up(const std::array<std::uint8_t, 16>& table, Lanes index) {
    const __m512i tables = _mm512_maskz_broadcast_i32x4(0xFFFF, load_quarter(table.data()));
    return words(_mm512_shuffle_epi8(tables, raw(index | 0x8000)));
}

inline Lanes count_digits(Lanes masks) { return words(_mm512_popcnt_epi16(raw(masks))); }

template <class Cell>
inline Lanes load_groups(const Cell* const* grids, std::size_t offset) {
    __m512i groups = _mm512_maskz_broadcast_i32x4(0x000F, load_quarter(grids[0] + offset));
    groups = _mm512_mask_broadcast_i32x4(groups, 0x00F0, load_quarter(grids[8] + offset));
    groups = _mm512_mask_broadcast_i32x4(groups, 0x0F00, load_quarter(grids[16] + offset));
    return words(_mm512_mask_broadcast_i32x4(groups, 0xF000, load_quarter(grids[24] + offset)));
}

class Router {
public:
    Router(Lanes source, Lanes filled) : source_(source), filled_(_mm512_movepi16_mask(raw(filled))) {}

    Lanes operator()(const std::uint16_t* from, Lanes old) const {
        return words(_mm512_mask_permutexvar_epi16(raw(old), filled_, raw(source_), _mm512_loadu_si512(from)));
    }

private:
    Lanes source_;
    LaneSet filled_;
};

// The primitives of generic/slices/algorithm.h.
namespace slices {

// At 512 lanes a block would be twice the size of the first-level cache. The gain is from 32 registers and fused logic.
constexpr std::size_t slice_bytes = 32;
using Slice = std::uint64_t __attribute__((vector_size(slice_bytes)));
using Bytes = std::uint8_t __attribute__((vector_size(slice_bytes)));

inline __m256i raw(Slice slice) { return reinterpret_cast<__m256i>(slice); }

/// In plain logic, which the compiler fuses into three-input operations.
inline Slice but_not(Slice a, Slice b) { return a & ~b; }

inline Slice in_register(Slice slice) { return slice; }

inline Slice shuffle_bytes(Slice table, Slice index) {
    return reinterpret_cast<Slice>(_mm256_shuffle_epi8(raw(table), raw(index)));
}

inline std::uint32_t top_bits(Slice slice) { return static_cast<std::uint32_t>(_mm256_movemask_epi8(raw(slice))); }

}  // namespace slices
