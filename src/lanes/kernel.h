// The vector work of the lane search, behind one table of functions for each instruction set.
//
// A block holds one search state in each 16-bit lane, field by field, and is aligned to its vector size:
//
//                     lane 0   lane 1   ...
//     field 0..80     the cells' candidates: bit d stands for digit d + 1
//     owner_field     which puzzle of the batch the state belongs to
//     sum_field       the sum of the cells after the last sweep, to tell whether the next changes anything
//     rank_field..    the state's place in its search tree, low word first; see state.h
//
// Lanes that hold no state hold rubbish, which every function tolerates.
#pragma once

#include <cstddef>
#include <cstdint>

#include "quadrille/isa.h"

namespace quadrille::lanes {

/// Bit i stands for lane i.
using LaneSet = std::uint32_t;

inline constexpr std::size_t max_lanes = 32;
inline constexpr std::size_t cell_count = 81;
inline constexpr std::uint16_t all_digits = 0x1FF;

inline constexpr std::size_t owner_field = cell_count;
inline constexpr std::size_t sum_field = cell_count + 1;
inline constexpr std::size_t rank_field = cell_count + 2;
inline constexpr std::size_t rank_words = 4;
inline constexpr std::size_t field_count = rank_field + rank_words;

/// What a sweep found. Only a lane that is not dead can be trusted to be full or stalled.
struct Swept {
    LaneSet dead;     ///< Has no solution.
    LaneSet full;     ///< Has no choice left: solved, or else dead.
    LaneSet stalled;  ///< Better split than swept again.
};

/// The lanes that a move emptied in one block, and those that it filled in the other.
struct Moved {
    LaneSet from;
    LaneSet to;
};

struct Kernel {
    std::size_t lane_count;

    /// Put `lane_count` grids into a block, as roots of search trees. The owners are left to the caller.
    void (*load_digits)(const std::uint8_t* const* grids, std::uint16_t* block);
    void (*load_masks)(const std::uint16_t* const* grids, std::uint16_t* block);

    /// Applies singles and locked candidates to every band, then to every stack.
    Swept (*sweep)(std::uint16_t* block);

    /// The lanes in which every house holds every digit. A full lane among them is solved.
    LaneSet (*complete_houses)(const std::uint16_t* block);

    /// Reads a solved lane.
    void (*read_solution)(const std::uint16_t* block, std::size_t lane, std::uint8_t* digits);

    /// Copies the lowest of `lanes` into the lowest of `holes`, until either runs out.
    Moved (*move)(const std::uint16_t* from, LaneSet lanes, std::uint16_t* to, LaneSet holes);

    /// Splits each state in two: one part stays in `block`, the other goes to the same lane of `rest`.
    /// A state with no open cell stays whole, and its other part is dead.
    void (*split)(std::uint16_t* block, std::uint16_t* rest);
};

/// Throws Error if this processor cannot run it.
const Kernel& kernel_for(Isa isa);

// Each may be used only on a CPU that has its instruction set.
const Kernel& portable_kernel();
#if defined(__x86_64__)
const Kernel& sse4_kernel();
const Kernel& avx2_kernel();
const Kernel& avx512_kernel();
#elif defined(__aarch64__)
const Kernel& neon_kernel();
#endif

}  // namespace quadrille::lanes
