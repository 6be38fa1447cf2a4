#include "quadrille/grade.h"

#include "logic/human_solver.h"
#include "logic/modern/grades.h"

namespace quadrille {

static_assert(max_graded_side == logic::max_side);

Grade Grading::grade() const {
    if (is_variant) return logic::modern::starting_grade(rating);
    return scale == Scale::modern ? logic::modern::grade_of(rating, effort, reached.geometry()) : grade_of(rating);
}

struct Grader::State {
    logic::HumanSolver solver;
};

Grader::Grader() = default;
Grader::Grader(Grader&& other) noexcept = default;
Grader& Grader::operator=(Grader&& other) noexcept = default;
Grader::~Grader() = default;

Grading Grader::grade(const Puzzle& puzzle, const GradeOptions& options) {
    logic::Position position = logic::position_of(puzzle);
    if (!state_) state_ = std::make_unique<State>();
    return state_->solver.solve(position, options);
}

}  // namespace quadrille
