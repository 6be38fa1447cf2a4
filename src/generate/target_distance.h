// How far a puzzle is from the target.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>

#include "generate/counted_search.h"
#include "generate/dig.h"
#include "generate/setting/practice.h"
#include "generate/target.h"
#include "quadrille/grade.h"

namespace quadrille::generator {

/// All zero for a hit. The fields are in order of importance, and the local search never lets the whole grow.
struct Distance {
    /// Of clues in a pattern.
    int extra_solutions = 0;
    int clues_over = 0;
    /// Needed techniques that are absent, and forbidden ones that are present.
    int wrong_techniques = 0;
    /// By how much the puzzle is too easy, in a unit that depends on the target.
    int too_easy = 0;
    /// The cells left when every step allowed has been taken: the puzzle is too hard.
    int cells_unsolved = 0;
    /// Tenths of a minute too many for the effort or the modern grade, and too few.
    int too_slow = 0;
    int too_quick = 0;

    friend auto operator<=>(const Distance&, const Distance&) = default;
};

[[nodiscard]] Distance distance_of(const Grading& grading, const Target& target);
/// The rating above which grading stops. Sparse large grids are slow to rate, so there the search aims at the low end
/// of an open range.
[[nodiscard]] Rating ceiling_for(const Target& target);

struct Evaluation {
    Distance distance;
    /// Missing if the target is not graded, or the puzzle has too many clues to be worth grading.
    std::optional<Grading> grading;
    /// An estimate from the ratings reached, in units of one 9x9 dig. The grader's own counts may change as it is
    /// tuned, and a clock is not repeatable.
    std::uint64_t work = 0;
    /// For practice. The grading is then that of this position.
    std::optional<Puzzle> position{};
};

/// The nearest miss so far.
struct Incumbent {
    /// Null if there is none yet.
    const Distance* distance = nullptr;
    /// Whether a puzzle that looks further off may be counted as a miss without the dearest grading.
    bool is_binding = false;
};

/// Use one for each thread.
class TargetDistance {
public:
    explicit TargetDistance(const Target& target);

    /// Nothing if the budget ran out.
    [[nodiscard]] std::optional<Evaluation> evaluate(const Draft& draft, Incumbent incumbent, const Budget& budget);

private:
    void evaluate_by_rating(const Grid& puzzle, const Budget& budget, Evaluation& evaluation);
    void evaluate_by_resistance(const Draft& draft, Incumbent incumbent, const Budget& budget, Evaluation& evaluation);
    void evaluate_for_practice(const Draft& draft, Incumbent incumbent, const Budget& budget, Evaluation& evaluation);
    /// Sets the evaluation's grading, and measures its distance from that.
    void grade(const Grid& puzzle, Rating ceiling, const Budget& budget, Evaluation& evaluation);

    const Target& target_;
    /// Grading stops above this.
    Rating ceiling_;
    /// A lower ceiling for a first look, below which the needed techniques have had their chance.
    Rating screen_;
    CountedSearch search_;
    std::optional<Grader> grader_;
    std::unique_ptr<PracticeSearch> practice_;
};

}  // namespace quadrille::generator
