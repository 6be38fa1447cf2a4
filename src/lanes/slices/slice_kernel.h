// The vector work of the sliced search, behind one table of functions for each instruction set.
//
// A slice is a vector that holds one yes-or-no fact about each of 128 or 256 search states, one bit to a lane. A block
// has a slice for each of the 729 candidates, so deduction is AND and OR. Its layout is the kernel's own: the caller
// provides `block_bytes` of zeros, aligned to `slice_block_alignment`.
//
// Lanes that hold no state hold rubbish, which every function tolerates.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "lanes/query.h"
#include "lanes/slices/slice_set.h"
#include "quadrille/isa.h"

namespace quadrille::lanes {

inline constexpr std::size_t slice_block_alignment = 64;

/// The slices that make a state: 729 candidates, 27 for the guess that it has yet to make, and 12 to fill a tile.
inline constexpr std::size_t state_slices = 768;

/// The second part of a split, out of its lane: one bit from each slice.
struct SavedState {
    std::array<std::uint8_t, state_slices / 8> bits;
    std::uint32_t owner;
};

/// A lane, and the data that goes into it or comes out of it.
template <class Data>
struct Transfer {
    std::size_t lane;
    Data* data;
};

struct SweptSlices {
    SliceSet solved;
    SliceSet live;     ///< Neither solved nor dead.
    SliceSet stalled;  ///< Those of the live that are better split than swept again.
};

/// Copies lanes within a slice by one byte shuffle: each byte fills some of its holes from one other byte among the
/// same 16. A bit keeps its place in its byte.
struct Route {
    std::array<std::uint8_t, max_slice_lanes / 8> source;
    SliceSet filled;

    [[nodiscard]] std::size_t source_of(std::size_t lane) const { return (lane & 0x87) + 8U * source[lane / 8]; }
};

/// Where the second parts of splits go. The far route reads a slice that has been turned: its halves swapped if it has
/// 256 lanes, and its words shifted up by `shift`. So it reaches holes that the near one cannot.
struct Routes {
    Route near;
    Route far;
    unsigned shift;
};

struct SliceKernel {
    std::size_t lane_count;
    std::size_t block_bytes;

    /// Put grids of 81 cells into lanes. No digit may exceed 9.
    void (*load_digits)(void* block, std::span<const Transfer<const std::uint8_t>> grids, const SliceSet& lanes);
    void (*load_masks)(void* block, std::span<const Transfer<const std::uint16_t>> grids, const SliceSet& lanes);
    /// Takes a candidate from a lane that has been loaded.
    void (*deny)(void* block, std::size_t lane, Denial denial);
    /// Reads solved lanes.
    void (*read_solutions)(void* block, std::span<const Transfer<std::uint8_t>> grids);

    /// Applies singles and locked candidates to each box in turn, so many times over.
    SweptSlices (*sweep)(void* block, const SliceSet& live, int times);

    /// Settles how each stalled state is to be split, and changes no candidate. Gives those that can be.
    SliceSet (*choose)(void* block, const SliceSet& stalled);
    /// The lanes that the last sweep left with at most so many open cells.
    SliceSet (*nearly_full)(void* block, unsigned most_open);
    /// Finds holes for as many of `lanes` as it can, given `routes.shift`. Removes what it paired from both sets.
    void (*plan)(SliceSet& lanes, SliceSet& holes, Routes& routes);
    /// Move second parts, as `choose` left them, out of their lanes and into others.
    void (*save)(void* block, std::span<const Transfer<SavedState>> states);
    void (*restore)(void* block, std::span<const Transfer<const SavedState>> states, const SliceSet& lanes);
    /// Copies states along the routes. Those in `guessing` then become their first parts, and the copies and the
    /// `restored` their second. Must come between any load or restore and the next sweep.
    void (*split)(void* block, const Routes& routes, const SliceSet& guessing, const SliceSet& restored);
};

/// Throws Error if this processor cannot run it.
const SliceKernel& slice_kernel_for(Isa isa);

// Each may be used only on a CPU that has its instruction set.
const SliceKernel& portable_slice_kernel();
#if defined(__x86_64__)
const SliceKernel& sse4_slice_kernel();
const SliceKernel& avx2_slice_kernel();
const SliceKernel& avx512_slice_kernel();
#elif defined(__aarch64__)
const SliceKernel& neon_slice_kernel();
#endif

}  // namespace quadrille::lanes
