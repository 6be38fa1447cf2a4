// Puzzles as queries for the lane search, and the kernels to try them on.
#pragma once

#include <array>
#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "lanes/kernel.h"
#include "lanes/lane_search.h"
#include "quadrille/grid.h"

namespace quadrille::lanes {

/// Owns what its queries point to. A puzzle with marks is asked as masks, any other as digits.
struct Batch {
    explicit Batch(std::vector<Puzzle> asked);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    std::vector<Puzzle> puzzles;
    std::vector<std::array<std::uint16_t, cell_count>> masks;
    std::vector<Grid> first;
    std::vector<Grid> second;
    std::vector<Query> queries;
};

struct NamedKernel {
    std::string name;
    /// Null if this processor cannot run it.
    const Kernel* kernel;
};

std::ostream& operator<<(std::ostream& stream, const NamedKernel& named);

/// The kernels of this architecture, and `portable32`.
std::vector<NamedKernel> kernels_to_test();

/// The portable kernel with as many lanes as AVX-512, so that every machine tries the algorithm at that width.
const Kernel& portable32_kernel();

}  // namespace quadrille::lanes
