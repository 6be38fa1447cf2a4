// Setting a run against an earlier one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compare/results.h"
#include "compare/stats/statistics.h"

namespace quadrille::compare {

/// A machine drifts more from one run to the next than within a run, so this is wider than the margin of a tie.
inline constexpr double default_tolerance = 0.10;

enum class Trend : std::uint8_t { same, improvement, regression };

struct Change {
    std::string corpus;
    Entry before;
    Entry after;
    /// The new rate over the old, if both are ranked.
    std::optional<Ratio> speed{};
    Trend trend = Trend::same;
};

struct Changes {
    double tolerance = default_tolerance;
    /// One for each entry that both runs have.
    std::vector<Change> entries{};
    /// What could not be compared, or should be compared with care.
    std::vector<std::string> warnings{};

    [[nodiscard]] std::size_t count(Trend trend) const;
};

[[nodiscard]] Changes changes_between(const Results& before, const Results& after, double tolerance);

}  // namespace quadrille::compare
