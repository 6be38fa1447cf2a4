// Finding the position of a puzzle in which one technique is the next step.
#pragma once

#include <optional>
#include <vector>

#include "generate/target.h"
#include "logic/human_solver.h"

namespace quadrille::generator {

/// Use one for each thread.
class PracticeSearch {
public:
    /// `reach` is the rating of the hardest step to take on the way.
    PracticeSearch(const Target& target, Rating reach);

    struct Result {
        std::optional<Puzzle> position;
        /// Of the path, as far as the first point at which it got stuck. Its outcome is `timeout` if any part's was.
        Grading path;
        /// How often the solver was run.
        int runs = 0;
    };

    /// With `skips_harder_steps`, where the solver is stuck it takes out a wrong candidate, as some harder step would,
    /// and goes on. That is far quicker than finding the step, and so many more positions come by.
    [[nodiscard]] Result find(const Grid& puzzle, const Grid& solution, bool skips_harder_steps, const Budget& budget);

    /// Grades the rest of the puzzle from that position.
    [[nodiscard]] Grading grade(const Grid& puzzle, const Puzzle& position, const GradeOptions& options);

private:
    /// Nothing if the position would have another next step once it has been written out and read back.
    [[nodiscard]] std::optional<Puzzle> written_form(logic::Position& position, const GradeOptions& options);

    const Target& target_;
    Rating reach_;
    /// While candidates are being taken out, these are left untried until the needed pattern is there.
    std::vector<Technique> skipped_;
    logic::HumanSolver solver_;
};

}  // namespace quadrille::generator
