// Arithmetic on masks of digits, a lane at a time. Part of algorithm.h. `is_wide` is for more than nine digits.

using Nibbles = std::array<std::uint8_t, 16>;

inline Lanes every(int value) { return Lanes{} + static_cast<std::uint16_t>(value); }
inline Lanes smaller(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes larger(Lanes a, Lanes b) { return a < b ? b : a; }
/// All ones where `a` is 0.
inline Lanes is_zero(Lanes a) { return reinterpret_cast<Lanes>(a == 0); }

inline Lanes if_single(Lanes mask) { return (mask & (mask - 1)) == 0 ? mask : Lanes{}; }
inline Lanes if_any(Lanes first, Lanes otherwise) { return first == 0 ? otherwise : first; }

template <bool is_wide>
inline Lanes if_shared(Lanes a, Lanes b, Lanes value) {
    if constexpr (!is_wide) return if_overlap(a, b, value);
    return (a & b) == 0 ? Lanes{} : value;
}

template <bool is_wide>
inline Lanes size_of(Lanes mask) {
    return is_wide ? count_digits(mask & 0xff) + count_digits(mask >> 8) : count_digits(mask);
}

/// The sum of the digits.
template <bool is_wide>
inline Lanes total_of(Lanes mask) {
    static constexpr auto sums = [] {
        std::array<Nibbles, 4> tables{};
        for (int bit = 0; bit < 16; ++bit) {
            for (int nibble = 0; nibble < 16; ++nibble) tables[bit / 4][nibble] += (nibble >> bit % 4 & 1) * (bit + 1);
        }
        return tables;
    }();
    const Lanes low = look_up(sums[0], mask & 15) + look_up(sums[1], mask >> 4 & 15);
    if constexpr (!is_wide) return low + look_up(sums[2], mask >> 8 & 15);
    return low + look_up(sums[2], mask >> 8 & 15) + look_up(sums[3], mask >> 12);
}

/// Digit d becomes `mirror_sum - d`, so that upper bounds can be found as lower ones.
template <bool is_wide>
inline constexpr int mirror_sum = is_wide ? 17 : 10;

template <bool is_wide>
inline Lanes mirrored(Lanes mask) {
    static constexpr Nibbles reverse{0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    const Lanes byte = look_up(reverse, mask & 15) << 4 | look_up(reverse, mask >> 4 & 15);
    if constexpr (!is_wide) return byte << 1 | (mask >> 8 & 1);
    return byte << 8 | look_up(reverse, mask >> 8 & 15) << 4 | look_up(reverse, mask >> 12);
}

/// Only AVX-512 can shift 16-bit lanes by different amounts, so a shift is a product with this. It stops at 2^15.
inline Lanes power_of_two(Lanes exponent) {
    static constexpr Nibbles low{1, 2, 4, 8, 16, 32, 64, 128};
    static constexpr Nibbles high{0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
    const Lanes index = smaller(exponent, every(15));
    return look_up(low, index) | look_up(high, index) << 8;
}

/// Long division, for a quotient that may stop at 15.
inline Lanes small_quotient(Lanes dividend, int divisor) {
    if (divisor == 1) return dividend;
    Lanes quotient{};
    for (int step = 8; step > 0; step /= 2) {
        const Lanes fits = is_zero(minus_or_zero(every(step * divisor), dividend));
        dividend -= fits & every(step * divisor);
        quotient += fits & every(step);
    }
    return quotient;
}
