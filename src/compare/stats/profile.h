// Summing up puzzles that were timed one at a time, by corpus and by difficulty.
#pragma once

#include <map>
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

[[nodiscard]] Profile profile_of(std::span<const Sample> samples, bool is_program);

struct RatedSample {
    RatedPuzzle puzzle;
    Sample sample;
};
/// For each contestant, from every corpus.
using RatedSamples = std::map<std::string, std::vector<RatedSample>>;

/// Fills in the results' bands: by grade, and by rating in steps of half a point.
void add_bands(const RatedSamples& samples, Results& results);

}  // namespace quadrille::compare
