// The primitives of generic/algorithm.h in AVX2. Like that file, this one is included inside a namespace.

constexpr std::size_t lane_count = 16;
using Lanes = std::uint16_t __attribute__((vector_size(2 * lane_count)));

inline __m256i raw(Lanes value) { return reinterpret_cast<__m256i>(value); }
inline Lanes words(__m256i value) { return reinterpret_cast<Lanes>(value); }
inline __m128i load_half(const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); }
inline __m256i load_twice(const void* bytes) { return _mm256_broadcastsi128_si256(load_half(bytes)); }

inline LaneSet lanes_equal(Lanes a, Lanes b) {
    const __m256i same = _mm256_cmpeq_epi16(raw(a), raw(b));
    const __m128i bytes = _mm_packs_epi16(_mm256_castsi256_si128(same), _mm256_extracti128_si256(same, 1));
    return static_cast<LaneSet>(_mm_movemask_epi8(bytes));
}

inline Lanes minus_or_zero(Lanes a, Lanes b) { return words(_mm256_subs_epu16(raw(a), raw(b))); }

inline Lanes if_overlap(Lanes a, Lanes b, Lanes value) { return words(_mm256_sign_epi16(raw(value), raw(a & b))); }

inline Lanes look_up(const std::array<std::uint8_t, 16>& table, Lanes index) {
    return words(_mm256_shuffle_epi8(load_twice(table.data()), raw(index | 0x8000)));
}

inline Lanes count_digits(Lanes masks) {
    // The high byte of each word holds the ninth digit, and is counted along with the low nibble.
    const __m256i nibbles = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const Lanes low = words(_mm256_shuffle_epi8(nibbles, raw(masks & 0x10F)));
    const Lanes high = words(_mm256_shuffle_epi8(nibbles, raw(masks >> 4 & 0xF)));
    return words(_mm256_maddubs_epi16(raw(low + high), _mm256_set1_epi8(1)));
}

template <class Cell>
inline Lanes load_groups(const Cell* const* grids, std::size_t offset) {
    return words(_mm256_set_m128i(load_half(grids[8] + offset), load_half(grids[0] + offset)));
}

/// A byte shuffle cannot cross the middle of a vector, so each half of the source gets its own.
class Router {
public:
    Router(Lanes source, Lanes filled)
        : kept_(~filled),
          from_low_(source < 8 ? bytes_of(source) | kept_ : ~Lanes{}),
          from_high_(source < 8 ? ~Lanes{} : bytes_of(source) | kept_) {}

    Lanes operator()(const std::uint16_t* from, Lanes old) const {
        return words(_mm256_shuffle_epi8(load_twice(from), raw(from_low_))) |
               words(_mm256_shuffle_epi8(load_twice(from + 8), raw(from_high_))) | (old & kept_);
    }

private:
    static Lanes bytes_of(Lanes source) { return source * 0x0202 + 0x0100; }

    Lanes kept_;
    Lanes from_low_;
    Lanes from_high_;
};

// The primitives of generic/slices/algorithm.h.
namespace slices {

constexpr std::size_t slice_bytes = 32;
using Slice = std::uint64_t __attribute__((vector_size(slice_bytes)));
using Bytes = std::uint8_t __attribute__((vector_size(slice_bytes)));

inline __m256i raw(Slice slice) { return reinterpret_cast<__m256i>(slice); }

/// Given `~`, g++ would keep inverted copies of slices, at an operation and a register each.
inline Slice but_not(Slice a, Slice b) { return reinterpret_cast<Slice>(_mm256_andnot_si256(raw(b), raw(a))); }

inline Slice in_register(Slice slice) {
    asm("" : "+x"(slice));
    return slice;
}

inline Slice shuffle_bytes(Slice table, Slice index) {
    return reinterpret_cast<Slice>(_mm256_shuffle_epi8(raw(table), raw(index)));
}

inline std::uint32_t top_bits(Slice slice) { return static_cast<std::uint32_t>(_mm256_movemask_epi8(raw(slice))); }

}  // namespace slices
