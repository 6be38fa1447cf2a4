// Smaller problems that stand for a symmetric one.
#pragma once

#include <span>
#include <vector>

#include "tile/symmetries.h"

namespace quadrille::tile {

/// The solutions that use only some of the options. Each stands for `weight` solutions of the whole.
struct Part {
    std::vector<bool> is_allowed;
    std::size_t weight = 1;
};

/// No two share a solution, and between them they have at least one of each class. `depth` is how many items may be
/// limited to one option from each orbit.
[[nodiscard]] std::vector<Part> split_by_symmetry(const CoverProblem& problem, std::span<const Symmetry> group,
                                                  int depth);

/// A problem whose options each stand for some of another's.
struct Derived {
    CoverProblem problem;
    std::vector<std::vector<CoverIndex>> origins;

    /// The other problem's options, ascending.
    [[nodiscard]] std::vector<CoverIndex> expanded(std::span<const CoverIndex> options) const;
};

[[nodiscard]] Derived restricted(const CoverProblem& problem, const std::vector<bool>& is_allowed);

/// The solutions that a symmetry maps to themselves: each option is an orbit of options.
struct Invariant : Derived {
    /// If not, some orbit takes several copies of a piece, and a solution's copies must still be counted.
    bool is_exact = true;
};
[[nodiscard]] Invariant invariant_under(const CoverProblem& problem, const Symmetry& symmetry);

}  // namespace quadrille::tile
