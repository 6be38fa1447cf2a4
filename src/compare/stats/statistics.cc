// Noise in timings is lopsided: now and then the system takes the processor away. So ratios are estimated on
// logarithms with 20% trimmed means, whose intervals are due to Tukey and McLaughlin (1963) for one sample and to Yuen
// (1974) for two.
#include "compare/stats/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cassert>
#include <cmath>
#include <numeric>

namespace quadrille::compare {
namespace {

struct TrimmedMean {
    double mean = 0;
    /// The square of its standard error.
    double variance = 0;
    double degrees_of_freedom = 0;
};

double mean_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

TrimmedMean trimmed_mean(std::vector<double> values) {
    std::ranges::sort(values);
    const std::size_t cut = values.size() / 5;
    const std::span<const double> kept = std::span(values).subspan(cut, values.size() - 2 * cut);
    const double least = kept.front();
    const double most = kept.back();
    // The error is estimated with the outer values drawn in, not left out.
    for (double& value : values) value = std::clamp(value, least, most);
    const double centre = mean_of(values);
    double squares = 0;
    for (const double value : values) squares += (value - centre) * (value - centre);
    const auto count = static_cast<double>(kept.size());
    return {.mean = mean_of(kept), .variance = squares / (count * (count - 1)), .degrees_of_freedom = count - 1};
}

Ratio ratio_from(const TrimmedMean& logarithm) {
    // Boost.Math would work in long double, whose tables it checks before `main`; under valgrind that check aborts.
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    const boost::math::students_t_distribution<double, InDoubles> distribution(logarithm.degrees_of_freedom);
    const double reach = boost::math::quantile(distribution, (1 + confidence) / 2) * std::sqrt(logarithm.variance);
    return {std::exp(logarithm.mean), std::exp(logarithm.mean - reach), std::exp(logarithm.mean + reach)};
}

std::vector<double> logarithms(std::span<const double> values) {
    std::vector<double> result(values.size());
    std::ranges::transform(values, result.begin(), [](double value) { return std::log(value); });
    return result;
}

}  // namespace

double quantile(std::vector<double> values, double share) {
    assert(!values.empty());
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], place - std::floor(place));
}

Spread spread_of(const std::vector<double>& values) {
    return {quantile(values, 0.25), quantile(values, 0.5), quantile(values, 0.75)};
}

std::optional<Ratio> paired_ratio(std::span<const double> top, std::span<const double> bottom) {
    std::vector<double> differences(std::min(top.size(), bottom.size()));
    if (differences.size() < 2) return std::nullopt;
    for (std::size_t pair = 0; pair < differences.size(); ++pair) {
        differences[pair] = std::log(top[pair]) - std::log(bottom[pair]);
    }
    return ratio_from(trimmed_mean(differences));
}

std::optional<Ratio> unpaired_ratio(std::span<const double> top, std::span<const double> bottom) {
    if (top.size() < 2 || bottom.size() < 2) return std::nullopt;
    const TrimmedMean above = trimmed_mean(logarithms(top));
    const TrimmedMean below = trimmed_mean(logarithms(bottom));
    const double variance = above.variance + below.variance;
    const double share = variance > 0 ? above.variance / variance : 1;
    const double welch_degrees =
        1 / (share * share / above.degrees_of_freedom + (1 - share) * (1 - share) / below.degrees_of_freedom);
    return ratio_from({.mean = above.mean - below.mean, .variance = variance, .degrees_of_freedom = welch_degrees});
}

}  // namespace quadrille::compare
