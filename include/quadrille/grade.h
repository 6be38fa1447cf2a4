// Rating a puzzle by the human techniques that it needs.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "quadrille/budget.h"
#include "quadrille/grid.h"
#include "quadrille/technique.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// Larger grids cannot be graded.
inline constexpr int max_graded_side = 16;

struct GradeOptions {
    /// Stop instead of taking a step rated above this.
    std::optional<Rating> max_rating{};
    Budget budget{};
    /// Leaving out the effort, which then stays 0, saves time on easy puzzles. The modern scale always needs it.
    bool with_effort = true;
    /// For classic puzzles. A variant is always graded on the modern scale.
    Scale scale = Scale::explainer;
    /// Techniques to switch off. Only the modern scale allows any.
    std::vector<Technique> without{};
};

enum class GradeOutcome : std::uint8_t {
    solved,   ///< The rating is final.
    stuck,    ///< The next step is above `max_rating`, or beyond every technique.
    timeout,  ///< The budget ran out, so the rating is a lower bound.
};

struct TechniqueCount {
    Technique technique{};
    int count = 0;
};

struct Grading {
    GradeOutcome outcome = GradeOutcome::solved;
    /// The hardest step taken (ER), or 20.0 if no technique offers a step.
    Rating rating;
    /// The hardest step up to the first placement (EP), and the first step (ED).
    Rating ep;
    Rating ed;
    /// The technique of the hardest step; none if no step was taken.
    std::optional<Technique> hardest;
    /// Predicted minutes for a typical player.
    double effort = 0;
    /// The techniques used, in the order of the scale.
    std::vector<TechniqueCount> techniques;
    /// The grid as far as it was solved.
    Grid reached;
    Scale scale = Scale::explainer;
    bool is_variant = false;

    /// It follows from the rating, and for a classic puzzle on the modern scale also from the effort.
    [[nodiscard]] Grade grade() const;
};

/// Keeps its working memory from puzzle to puzzle. Use one for each thread.
class Grader {
public:
    Grader();
    Grader(Grader&& other) noexcept;
    Grader& operator=(Grader&& other) noexcept;
    ~Grader();

    /// A classic puzzle must have exactly one solution: ask a Solver first. A variant that has not ends `stuck`.
    /// Throws Error above `max_graded_side`.
    [[nodiscard]] Grading grade(const Puzzle& puzzle, const GradeOptions& options = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace quadrille
#pragma GCC visibility pop
