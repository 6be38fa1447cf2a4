// Splitting a problem for machines that share nothing.
#pragma once

#include <memory>
#include <optional>

#include "cover/engine.h"
#include "cover/parallel/partition.h"

namespace quadrille::cover {

struct ShardParts {
    /// Null for the whole problem.
    std::shared_ptr<const Partition> parts;
    /// The plan by which the settings would count, if making the parts has made that too.
    std::optional<SearchPlan> counting_plan;
};

/// The parts that fall to the settings' shard. Those of all shards hold each solution once. They depend on nothing but
/// the problem and the shard, so machines may differ in strategy, threads and memory. Throws OutOfBudget.
[[nodiscard]] ShardParts parts_of_shard(const CoverProblem& problem, const Matrix& whole,
                                        const CoverSettings& settings);

/// What is left of the matrix to search in a part.
[[nodiscard]] Matrix matrix_of_part(const Matrix& whole, const Part& part);

}  // namespace quadrille::cover
