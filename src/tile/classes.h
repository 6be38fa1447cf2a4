// The searches of exact cover, over classes of solutions that symmetries turn into each other.
#pragma once

#include <span>
#include <vector>

#include "tile/parts.h"

namespace quadrille::tile {

class Classes {
public:
    /// The problem must outlive this object.
    Classes(const CoverProblem& problem, std::vector<Symmetry> group);

    [[nodiscard]] std::span<const Symmetry> group() const { return group_; }

    CoverResult visit(const CoverVisitor& visitor, const CoverSettings& settings) const;
    [[nodiscard]] CoverResult count(const CoverSettings& settings) const;
    CoverResult sample(std::uint64_t samples, const CoverVisitor& visitor, const CoverSettings& settings) const;
    [[nodiscard]] CoverEstimate estimate(std::uint64_t probes, const CoverSettings& settings) const;

private:
    /// Whether it can hold several solutions of one class.
    [[nodiscard]] bool has_symmetry(const Part& part) const { return part.weight < group_.size(); }
    /// Whether it is the least of the solutions of its class that lie in the parts.
    [[nodiscard]] bool is_representative(std::span<const CoverIndex> solution) const;

    const CoverProblem& problem_;
    std::vector<Symmetry> group_;
    std::vector<Part> parts_;
};

}  // namespace quadrille::tile
