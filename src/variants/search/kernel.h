// What the search needs from each instruction set.
//
// A block holds one search state in each lane, field by field: a mask of candidates for each cell, and then the fields
// below. Waiting states are kept the same way, so that a vector of them comes off the stack with one load a field.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "quadrille/isa.h"
#include "variants/search/plan.h"

namespace quadrille::variants {

/// The states that advance in one round. A narrower kernel takes several passes, so all kernels search alike.
inline constexpr std::size_t round_width = 32;

/// After the cells: the number of candidates before the last guess or sweep, the number of guesses, and the last one's
/// cell.
inline constexpr std::size_t total_field = 0, depth_field = 1, guess_field = 2, extra_fields = 3;

/// What a sweep found, with a bit or an element for each lane.
struct Verdicts {
    std::uint32_t dead = 0;
    std::uint32_t solved = 0;
    /// Those that are open, and that one more sweep would do little for.
    std::uint32_t stalled = 0;
    /// The number of the filter that first failed.
    std::array<std::uint16_t, round_width> culprit{};
    /// The open cell with the most weight for its number of candidates, and the digits there that are best to guess.
    std::array<std::uint16_t, round_width> best_cell{};
    std::array<Mask, round_width> best_digits{};
};

struct Pass {
    /// Both are aligned for a vector. There are `scratch_vectors(plan)` of the second.
    std::uint16_t* block;
    std::uint16_t* scratch;
    /// From 1 to 255, for each cell.
    const std::uint16_t* weights;
    std::uint32_t live;
};

/// The filters take one for each cage, and one for each state of the longest automaton. A guess takes one for each
/// cell.
[[nodiscard]] inline std::size_t scratch_vectors(const Plan& plan) {
    std::size_t longest = 0;
    for (const Automaton& automaton : plan.model.automata) longest = std::max(longest, automaton.cells.size());
    return std::max(plan.cages.size() + (longest + 3) * (plan.most_states + 1), plan.model.domains.size());
}

struct SearchKernel {
    std::size_t lane_count;
    /// Applies every filter once.
    void (*sweep)(const Plan& plan, const Pass& pass, Verdicts& verdicts);
    /// Fills a block from the stack, whose fields are `stride` apart.
    void (*load)(const std::uint16_t* stack, std::size_t stride, std::size_t fields, std::uint16_t* block);
    /// Writes the chosen lanes side by side, and rubbish after them up to the width of a vector.
    void (*store)(const std::uint16_t* block, std::uint32_t chosen, std::size_t fields, std::uint16_t* stack,
                  std::size_t stride);
};

/// The processor must have that instruction set.
[[nodiscard]] const SearchKernel& search_kernel(Isa isa);

}  // namespace quadrille::variants
