// Who won a race, and by how much.
#pragma once

#include <optional>
#include <vector>

#include "compare/results.h"
#include "compare/stats/statistics.h"

namespace quadrille::compare {

/// Two copies of one solver can differ by this much for a whole run, through where their memory happens to lie.
inline constexpr double tie_margin = 0.03;

struct RankedEntry {
    const Entry* entry = nullptr;
    /// From 1, and shared by those who tie; 0 if not ranked.
    int rank = 0;
    /// Whether another has the same rank.
    bool tied = false;
    Spread rate{};
    /// How many times as long as the fastest it takes. Nothing for the fastest itself.
    std::optional<Ratio> slowdown{};
};

/// The entries with this thread count, which point into `race`. Whole programs pay for input and output, so they are
/// ranked among themselves, and come before the strategies. Of each kind the ranked ones are first, fastest first.
[[nodiscard]] std::vector<RankedEntry> ranking(const Race& race, int threads);

}  // namespace quadrille::compare
