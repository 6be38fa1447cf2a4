// The primitives of generic/algorithm.h in SSE4. Like that file, this one is included inside a namespace.

constexpr std::size_t lane_count = 8;
using Lanes = std::uint16_t __attribute__((vector_size(2 * lane_count)));

inline __m128i raw(Lanes value) { return reinterpret_cast<__m128i>(value); }
inline Lanes words(__m128i value) { return reinterpret_cast<Lanes>(value); }
inline __m128i load_bytes(const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); }

inline LaneSet lanes_equal(Lanes a, Lanes b) {
    return static_cast<LaneSet>(_mm_movemask_epi8(_mm_packs_epi16(_mm_cmpeq_epi16(raw(a), raw(b)), __m128i{})));
}

inline Lanes minus_or_zero(Lanes a, Lanes b) { return words(_mm_subs_epu16(raw(a), raw(b))); }

inline Lanes if_overlap(Lanes a, Lanes b, Lanes value) { return words(_mm_sign_epi16(raw(value), raw(a & b))); }

inline Lanes look_up(const std::array<std::uint8_t, 16>& table, Lanes index) {
    return words(_mm_shuffle_epi8(load_bytes(table.data()), raw(index | 0x8000)));
}

inline Lanes count_digits(Lanes masks) {
    const __m128i bits_in = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const Lanes low = words(_mm_shuffle_epi8(bits_in, raw(masks & 0x10F)));
    const Lanes high = words(_mm_shuffle_epi8(bits_in, raw(masks >> 4 & 0xF)));
    return words(_mm_maddubs_epi16(raw(low + high), _mm_set1_epi8(1)));
}

template <class Cell>
inline Lanes load_groups(const Cell* const* grids, std::size_t offset) {
    return words(load_bytes(grids[0] + offset));
}

class Router {
public:
    Router(Lanes source, Lanes filled) : kept_(~filled), bytes_((source * 0x0202 + 0x0100) | kept_) {}

    Lanes operator()(const std::uint16_t* from, Lanes old) const {
        return words(_mm_shuffle_epi8(load_bytes(from), raw(bytes_))) | (old & kept_);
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

inline __m128i raw(Slice slice) { return reinterpret_cast<__m128i>(slice); }

/// Given `~`, g++ would keep inverted copies of slices, at an operation and a register each.
inline Slice but_not(Slice a, Slice b) { return reinterpret_cast<Slice>(_mm_andnot_si128(raw(b), raw(a))); }

inline Slice in_register(Slice slice) {
    asm("" : "+x"(slice));
    return slice;
}

inline Slice shuffle_bytes(Slice table, Slice index) {
    return reinterpret_cast<Slice>(_mm_shuffle_epi8(raw(table), raw(index)));
}

inline std::uint32_t top_bits(Slice slice) { return static_cast<std::uint32_t>(_mm_movemask_epi8(raw(slice))); }

}  // namespace slices
