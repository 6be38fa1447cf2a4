// Counting, which may have begun in an earlier run.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cover/checkpoint.h"

namespace quadrille::cover {

/// Is shown a solution's options, ascending, by one thread at a time, and says whether the solution counts.
using SolutionFilter = std::function<bool(std::span<const Index> options)>;

/// Counts that together answer one question about a problem, and keep their state in one checkpoint. A plain count is
/// a series of one.
class CountSeries {
public:
    /// Reads the checkpoint, if the settings name one. Throws as `count_covers` does.
    CountSeries(const CoverProblem& problem, const CoverSettings& settings, std::string_view question);

    /// The next count, of a problem that follows from the first. Every run must ask for the same counts in the same
    /// order, and for none after one that was not exhausted. With a filter, each solution has to be visited.
    [[nodiscard]] CoverResult count(const CoverProblem& problem, const CoverSettings& settings,
                                    const SolutionFilter& filter = {});

private:
    class Count;

    CheckpointFile file_;
    /// What the file held, until the count at which it stopped is asked for.
    std::optional<CountState> saved_;
    std::vector<BigCount> finished_;
};

}  // namespace quadrille::cover
