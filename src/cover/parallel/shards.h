// Splitting a problem for machines that share nothing.
#pragma once

#include <optional>
#include <vector>

#include "cover/matrix.h"

namespace quadrille::cover {

/// The solutions that have every option of `taken` and none of `excluded`.
struct Part {
    std::vector<Index> taken;
    std::vector<Index> excluded;
};

/// The parts that fall to one shard. Those of all shards hold each solution once. They depend on nothing but the
/// matrix and the shard, so machines may differ in strategy, threads and memory. None if `budget` runs out first.
[[nodiscard]] std::optional<std::vector<Part>> parts_of_shard(const Matrix& matrix, Shard shard, const Budget& budget);

/// What is left to search in a part.
[[nodiscard]] Matrix matrix_of_part(const Matrix& matrix, const Part& part);

}  // namespace quadrille::cover
