// Summaries of timings, and how sure we may be of a difference between two sets of them.
#pragma once

#include <optional>
#include <span>
#include <vector>

namespace quadrille::compare {

inline constexpr double confidence = 0.95;

/// Interpolates between the two nearest values, as R and NumPy do by default. `values` must not be empty.
[[nodiscard]] double quantile(std::vector<double> values, double share);

struct Spread {
    double lower_quartile = 0;
    double median = 0;
    double upper_quartile = 0;

    /// Half the distance between the quartiles, as a share of the median.
    [[nodiscard]] double relative() const { return (upper_quartile - lower_quartile) / 2 / median; }
};

[[nodiscard]] Spread spread_of(const std::vector<double>& values);

/// An estimate with its confidence interval.
struct Ratio {
    double value = 1;
    double low = 1;
    double high = 1;

    /// Whether the whole interval is more than `margin` (0.03 is 3%) above 1, or below it.
    [[nodiscard]] bool is_above(double margin) const { return low > 1 + margin; }
    [[nodiscard]] bool is_below(double margin) const { return high < 1 / (1 + margin); }
    [[nodiscard]] bool is_tie(double margin) const { return !is_above(margin) && !is_below(margin); }
};

/// How many times `top` is `bottom`, for positive values taken in pairs. Those without a partner are left out.
/// Nothing if there are fewer than two pairs.
[[nodiscard]] std::optional<Ratio> paired_ratio(std::span<const double> top, std::span<const double> bottom);
/// The same for samples that were taken apart.
[[nodiscard]] std::optional<Ratio> unpaired_ratio(std::span<const double> top, std::span<const double> bottom);

}  // namespace quadrille::compare
