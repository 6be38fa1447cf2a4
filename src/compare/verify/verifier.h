// Checking answers, to Sudoku and to exact cover.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compare/run/sampler.h"
#include "compare/run/workload.h"
#include "quadrille/solve.h"

namespace quadrille::compare {

/// What a contestant says about one puzzle.
struct Claim {
    /// `ok`, unless it gave up.
    Outcome outcome = Outcome::ok;
    std::uint64_t count = 0;
    const Grid* solution = nullptr;
    const Grid* other_solution = nullptr;
    std::uint64_t guesses = 0;
};

/// A grid is checked against the rules, with no solver. A number of solutions is checked against the default
/// strategy's count for the puzzle as it stands in the corpus, which is found once.
class Verifier {
public:
    Verifier(const Corpus& corpus, const RaceRules& rules, Sampler& sampler);

    /// Adds to `timed` a verdict for each claim. They answer the puzzles of the sequence from the place `first`.
    void verify(std::size_t first, std::span<const Claim> claims, TimedRun& timed);
    /// For the puzzle at this place in the sequence, counted to the limit and at least to 2. Nothing if that took too
    /// long.
    [[nodiscard]] std::optional<std::uint64_t> solution_count(std::size_t place);

private:
    struct Reference {
        /// A lower bound unless it is exact.
        std::uint64_t count = 0;
        bool is_known = false;
        bool is_exact = false;
    };

    void count_solutions(const std::vector<std::size_t>& places);
    [[nodiscard]] bool proves_itself(const Claim& claim) const;
    /// Empty if there is nothing wrong.
    [[nodiscard]] std::string fault_in(const Claim& claim, const Puzzle& puzzle, const Reference& reference) const;

    const Corpus& corpus_;
    RaceRules rules_;
    Sampler& sampler_;
    Solver solver_;
    std::vector<Reference> references_;
};

/// Whether these options are distinct, use each primary item within its bounds, and agree on every secondary item.
[[nodiscard]] bool is_cover(const CoverProblem& problem, std::span<const CoverIndex> options);

}  // namespace quadrille::compare
