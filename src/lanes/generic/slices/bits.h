// Logic, arithmetic and transposition on slices. Part of algorithm.h.

using Three = std::array<Slice, 3>;
using Nine = std::array<Slice, 9>;

inline Bytes as_bytes(Slice slice) { return reinterpret_cast<Bytes>(slice); }
inline Slice as_slice(Bytes bytes) { return reinterpret_cast<Slice>(bytes); }
inline Slice each_byte(unsigned value) { return as_slice(Bytes{} + static_cast<std::uint8_t>(value)); }

inline Slice load_slice(const void* from) {
    Slice slice;
    std::memcpy(&slice, from, sizeof slice);
    return slice;
}

inline void store_slice(void* to, Slice slice) { std::memcpy(to, &slice, sizeof slice); }

inline SliceSet set_of(Slice slice) {
    SliceSet lanes{};
    store_slice(&lanes, slice);
    return lanes;
}

/// A table for `shuffle_bytes`: the same 16 bytes, as often as a slice has room.
using ByteTable = std::array<std::uint8_t, slice_bytes>;

consteval ByteTable repeated(const std::array<std::uint8_t, 16>& bytes) {
    ByteTable table{};
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = bytes[i % 16];
    return table;
}

inline Slice either(Slice which, Slice yes, Slice no) { return no ^ (which & (yes ^ no)); }
inline Slice two_of(Slice a, Slice b, Slice c) { return (a & b) | (c & (a | b)); }
inline Slice equal_bytes(Slice a, Slice b) { return reinterpret_cast<Slice>(as_bytes(a) == as_bytes(b)); }
/// All ones in each byte that has `bit`.
inline Slice bytes_with(Slice bytes, Slice bit) { return equal_bytes(bytes & bit, bit); }

/// Has the compiler load values again. It would otherwise keep more than there are registers, and spill them.
inline void forget_loads() { asm volatile("" ::: "memory"); }

/// A number in each lane, lowest bit first.
template <std::size_t bits>
using Number = std::array<Slice, bits>;

inline Number<2> count_of(Slice a, Slice b, Slice c) { return {a ^ b ^ c, (a & b) | ((a ^ b) & c)}; }

inline Number<4> sum_of(const Number<2>& a, const Number<2>& b, const Number<2>& c) {
    const Number<2> ones = count_of(a[0], b[0], c[0]);
    const Number<2> twos = count_of(a[1], b[1], c[1]);
    const Slice carry = ones[1] & twos[0];
    return {ones[0], ones[1] ^ twos[0], twos[1] ^ carry, twos[1] & carry};
}

/// total += term << shift. The sum must fit.
template <std::size_t shift, std::size_t bits, std::size_t term_bits>
[[gnu::always_inline]] inline void add(Number<bits>& total, const Number<term_bits>& term) {
    Slice carry{};
#pragma GCC unroll 8
    for (std::size_t bit = shift; bit < bits; ++bit) {
        const Number<2> sum = count_of(total[bit], bit - shift < term_bits ? term[bit - shift] : Slice{}, carry);
        total[bit] = sum[0];
        carry = sum[1];
    }
}

/// As many slices as one has bytes, or their transpose, in which vector n holds byte n of each: the facts about lanes
/// 8n to 8n + 7.
using Tile = std::array<Slice, slice_bytes>;

/// Interleaves eight bytes of `a` and of `b`, from byte `first` on, within each 16.
template <std::size_t first, std::size_t... byte>
inline Slice zip(Slice a, Slice b, std::index_sequence<byte...> /*bytes*/) {
    return as_slice(__builtin_shufflevector(as_bytes(a), as_bytes(b),
                                            (byte / 16 * 16 + first + byte % 16 / 2 + byte % 2 * slice_bytes)...));
}

/// One half of `a`, then the same half of `b`.
template <std::size_t half, std::size_t... word>
inline Slice join_halves(Slice a, Slice b, std::index_sequence<word...> /*words*/) {
    return __builtin_shufflevector(a, b, (2 * half + word % 2 + word / 2 * 4)...);
}

template <std::size_t half>
[[gnu::always_inline]] inline void transpose_half(const Slice* from, Slice* to) {
    std::array<Slice, 16> rows;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i) {
        rows[i] = join_halves<half>(from[i], from[slice_bytes - 16 + i], std::make_index_sequence<slice_bytes / 8>{});
    }
    // Four perfect shuffles transpose a 16x16 matrix.
#pragma GCC unroll 4
    for (int step = 0; step < 4; ++step) {
        std::array<Slice, 16> next;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i) {
            next[2 * i] = zip<0>(rows[i], rows[i + 8], std::make_index_sequence<slice_bytes>{});
            next[2 * i + 1] = zip<8>(rows[i], rows[i + 8], std::make_index_sequence<slice_bytes>{});
        }
#pragma GCC unroll 16
        for (std::size_t i = 0; i < 16; ++i) rows[i] = next[i];
    }
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i) to[16 * half + i] = rows[i];
}

[[gnu::noinline]] inline void transpose(const Slice* from, Slice* to) {
    transpose_half<0>(from, to);
    forget_loads();
    if constexpr (slice_bytes > 16) transpose_half<slice_bytes / 16 - 1>(from, to);
}
