#include "quadrille/grade.h"

#include "logic/human_solver.h"
#include "logic/modern/grades.h"
#include "logic/variant/solver.h"

namespace quadrille {

static_assert(max_graded_side == logic::max_side);

Grade Grading::grade() const {
    if (is_variant) return logic::modern::starting_grade(rating);
    return scale == Scale::modern ? logic::modern::grade_of(rating, effort, reached.geometry()) : grade_of(rating);
}

struct Grader::State {
    logic::HumanSolver solver;
    logic::variant::VariantSolver variant_solver;
};

Grader::Grader() = default;
Grader::Grader(Grader&& other) noexcept = default;
Grader& Grader::operator=(Grader&& other) noexcept = default;
Grader::~Grader() = default;

Grading Grader::grade(const Puzzle& puzzle, const GradeOptions& options) {
    if (!state_) state_ = std::make_unique<State>();
    if (puzzle.is_variant()) return state_->variant_solver.grade(puzzle, options);
    logic::Position position = logic::position_of(puzzle);
    return state_->solver.solve(position, options);
}

}  // namespace quadrille
