#include "compare/stats/profile.h"

#include <algorithm>

#include "compare/stats/statistics.h"

namespace quadrille::compare {

Profile profile_of(std::span<const Sample> samples) {
    Profile profile{.tried = samples.size()};
    std::vector<double> times;
    for (const Sample& sample : samples) {
        if (sample.verdict.outcome != Outcome::ok) continue;
        times.push_back(sample.seconds);
        profile.guesses += static_cast<double>(sample.verdict.guesses);
        profile.share_without_guessing += sample.verdict.guessed ? 0 : 1;
    }
    if (times.empty()) return profile;

    std::ranges::sort(times);
    profile.solved = times.size();
    profile.guesses /= static_cast<double>(times.size());
    profile.share_without_guessing /= static_cast<double>(times.size());
    profile.median_seconds = quantile(times, 0.5);
    profile.p99_seconds = quantile(times, 0.99);
    profile.worst_seconds = times.back();
    constexpr int steps = 20;
    for (int step = 0; step <= steps; ++step) {
        profile.quantile_seconds.push_back(quantile(times, static_cast<double>(step) / steps));
    }
    return profile;
}

void Breakdown::add(const std::string& contestant, RatedPuzzle puzzle, const Sample& sample) {
    auto gathered = std::ranges::find(gathered_, contestant, &Gathered::contestant);
    if (gathered == gathered_.end()) gathered = gathered_.insert(gathered, {contestant, {}});
    gathered->samples.push_back({puzzle, sample});
    highest_ = std::max(highest_, puzzle.rating);
}

std::vector<Band> Breakdown::by_grade() const {
    std::vector<Band> bands;
    for (const GradeInfo& grade : grades()) add_bands(grade.lowest, grade.highest, false, bands);
    return bands;
}

std::vector<Band> Breakdown::by_rating() const {
    constexpr int width = 5;
    std::vector<Band> bands;
    for (int tenths = 0; tenths <= highest_.tenths; tenths += width) {
        add_bands({tenths}, {tenths + width - 1}, true, bands);
    }
    return bands;
}

void Breakdown::add_bands(Rating lowest, Rating highest, bool only_final, std::vector<Band>& bands) const {
    for (const Gathered& gathered : gathered_) {
        std::vector<Sample> within;
        for (const auto& [puzzle, sample] : gathered.samples) {
            const bool fits = lowest <= puzzle.rating && puzzle.rating <= highest;
            if (fits && (puzzle.is_final || !only_final)) within.push_back(sample);
        }
        if (within.empty()) continue;
        bands.push_back({gathered.contestant, lowest, highest, profile_of(within)});
        bands.back().profile.quantile_seconds.clear();
    }
}

}  // namespace quadrille::compare
