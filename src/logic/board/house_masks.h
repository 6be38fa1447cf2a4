// One mask for every house, worked on eight at a time. Placing a digit touches most houses of the grid, and doing them
// all at once is cheaper than finding out which. The compiler maps the vectors to SSE2 or NEON.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "logic/board/sets.h"

namespace quadrille::logic {

using Lanes = PackedMask __attribute__((vector_size(16)));

class HouseMasks {
public:
    static Lanes each(Mask mask) { return Lanes{} + static_cast<PackedMask>(mask); }
    /// All ones in the lanes that are empty.
    static Lanes are_empty(Lanes masks) { return std::bit_cast<Lanes>(masks == 0); }

    PackedMask operator[](int house) const { return masks_[house]; }
    PackedMask& operator[](int house) { return masks_[house]; }

    /// Sets the first `count` masks, and perhaps some more, to `combine` of themselves and those of `others`.
    template <class Combine, class... Others>
    void update(int count, Combine combine, const Others&... others) {
        for_each_block(count, [&](int first) {
            const Lanes result = combine(load(first), others.load(first)...);
            std::memcpy(&masks_[first], &result, sizeof result);
        });
    }

    /// The houses whose mask is not empty. Those from `count` up must be empty.
    HouseSet occupied(int count) const {
        HouseSet empty = empty_lanes(0) | empty_lanes(2 * lane_count) << 2 * lane_count;
        if (count <= usual_count) return empty ^ (house_bit(usual_count) - 1);
        empty |= empty_lanes(usual_count) << usual_count;
        return empty ^ (house_bit(max_houses) - 1);
    }

private:
    static constexpr int lane_count = 8;
    /// Enough for 9x9.
    static constexpr int usual_count = 32;

    template <class Work>
    static void for_each_block(int count, Work work) {
        for (int first = 0; first < usual_count; first += lane_count) work(first);
        if (count <= usual_count) return;
        for (int first = usual_count; first < max_houses; first += lane_count) work(first);
    }

    /// A bit for each of the 16 masks from `first` that is empty.
    HouseSet empty_lanes(int first) const {
        const Lanes low = are_empty(load(first));
        const Lanes high = are_empty(load(first + lane_count));
#ifdef __SSE2__
        const __m128i bytes = _mm_packs_epi16(std::bit_cast<__m128i>(low), std::bit_cast<__m128i>(high));
        return static_cast<unsigned>(_mm_movemask_epi8(bytes));
#else
        // Each lane keeps its own bit, and the product sums the bytes into the top one.
        const auto gather = [](Lanes lanes) {
            using Bytes = std::uint8_t __attribute__((vector_size(8)));
            const Bytes bits = __builtin_convertvector(lanes & Lanes{1, 2, 4, 8, 16, 32, 64, 128}, Bytes);
            return std::bit_cast<std::uint64_t>(bits) * 0x0101010101010101 >> 56;
        };
        return gather(low) | gather(high) << lane_count;
#endif
    }

    Lanes load(int first) const {
        Lanes lanes;
        std::memcpy(&lanes, &masks_[first], sizeof lanes);
        return lanes;
    }

    alignas(Lanes) std::array<PackedMask, max_houses> masks_{};
};

}  // namespace quadrille::logic
