#include "compare/stats/profile.h"

#include <algorithm>

#include "compare/stats/statistics.h"

namespace quadrille::compare {

Profile profile_of(std::span<const Sample> samples, bool is_program) {
    std::vector<double> times;
    double guesses = 0;
    double without_guessing = 0;
    for (const Sample& sample : samples) {
        if (sample.verdict.outcome != Outcome::ok) continue;
        times.push_back(sample.seconds);
        guesses += static_cast<double>(sample.verdict.guesses);
        without_guessing += sample.verdict.guessed ? 0 : 1;
    }
    Profile profile{.tried = samples.size(), .solved = times.size()};
    if (!is_program) {
        const double solved = std::max(1.0, static_cast<double>(times.size()));
        profile.guesses = guesses / solved;
        profile.share_without_guessing = without_guessing / solved;
    }
    if (times.empty()) return profile;

    std::ranges::sort(times);
    profile.median_seconds = quantile(times, 0.5);
    profile.p99_seconds = quantile(times, 0.99);
    profile.worst_seconds = times.back();
    constexpr int steps = 20;
    for (int step = 0; step <= steps; ++step) {
        profile.quantile_seconds.push_back(quantile(times, static_cast<double>(step) / steps));
    }
    return profile;
}

void add_bands(const RatedSamples& samples, Results& results) {
    const auto add = [&](std::vector<Band>& bands, Rating lowest, Rating highest, bool only_final) {
        for (const std::string& contestant : results.contestants(Kind::sudoku)) {
            if (!samples.contains(contestant)) continue;
            std::vector<Sample> within;
            for (const auto& [puzzle, sample] : samples.at(contestant)) {
                const bool fits = lowest <= puzzle.rating && puzzle.rating <= highest;
                if (fits && (puzzle.is_final || !only_final)) within.push_back(sample);
            }
            if (within.empty()) continue;
            bands.push_back({contestant, lowest, highest, profile_of(within, results.is_program(contestant))});
            bands.back().profile.quantile_seconds.clear();
        }
    };
    for (const GradeInfo& grade : grades()) add(results.by_grade, grade.lowest, grade.highest, false);

    int top = 0;
    for (const auto& [contestant, its_samples] : samples) {
        for (const RatedSample& each : its_samples) top = std::max(top, each.puzzle.rating.tenths);
    }
    constexpr int width = 5;
    for (int tenths = 0; tenths <= top; tenths += width) add(results.by_rating, {tenths}, {tenths + width - 1}, true);
}

}  // namespace quadrille::compare
