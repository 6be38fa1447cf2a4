// Summing up puzzles that were timed one at a time, by corpus and by difficulty.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "compare/results.h"
#include "compare/run/workload.h"

namespace quadrille::compare {

struct Sample {
    Verdict verdict;
    double seconds = 0;
};

[[nodiscard]] Profile profile_of(std::span<const Sample> samples);

/// Gathers samples of rated puzzles from every corpus.
class Breakdown {
public:
    void add(const std::string& contestant, RatedPuzzle puzzle, const Sample& sample);

    [[nodiscard]] std::vector<Band> by_grade() const;
    /// In steps of half a point.
    [[nodiscard]] std::vector<Band> by_rating() const;

private:
    struct RatedSample {
        RatedPuzzle puzzle;
        Sample sample;
    };
    struct Gathered {
        std::string contestant;
        std::vector<RatedSample> samples;
    };

    void add_bands(Rating lowest, Rating highest, bool only_final, std::vector<Band>& bands) const;

    std::vector<Gathered> gathered_;
    Rating highest_;
};

}  // namespace quadrille::compare
