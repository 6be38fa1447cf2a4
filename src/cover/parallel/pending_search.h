// A plan, and what is left of its tree. It can be searched in turns, by any number of threads, and saved between them.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "cover/engine.h"
#include "cover/parallel/partition.h"

namespace quadrille::cover {

/// A stretch of the tree of one part.
struct Task {
    Index part = 0;
    Route route{};
};

/// What it takes to go on with a search in another run.
struct SavedSearch {
    TreeShape shape;
    std::vector<Task> tasks;
};

class PendingSearch {
public:
    /// All of the parts, or all of the matrix if they are null.
    explicit PendingSearch(SearchPlan its_plan, std::shared_ptr<const Partition> parts = {});

    [[nodiscard]] bool has_parts() const { return parts_ != nullptr; }
    [[nodiscard]] Index part_count() const { return parts_ ? parts_->size() : 1; }
    /// In the numbers of the plan's matrix. Nothing if the part takes an option that the matrix lacks.
    [[nodiscard]] std::optional<Part> part(Index number) const;
    /// The share of the tree that is left, taking the parts, and the branches of each node, to be equal.
    [[nodiscard]] double share_left() const;

    /// Puts the tasks of an earlier run in the place of these. Throws Error if they are of other parts.
    void resume(std::vector<Task> saved);

    SearchPlan plan;
    std::vector<Task> tasks;
    /// One for each thread. They are kept from turn to turn, with all that they have learnt.
    std::vector<std::unique_ptr<Engine>> engines;
    /// Spent on it so far, in the units of Effort.
    double work = 0;
    /// The solutions that have been counted in each part, if there are parts.
    std::vector<BigCount> counts;

private:
    std::shared_ptr<const Partition> parts_;
    /// The matrix's number for each option of the problem.
    std::vector<Index> numbers_;
};

}  // namespace quadrille::cover
