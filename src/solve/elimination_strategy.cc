// Singles only. They never guess, so a grid that they fill is the only solution.
#include "solve/strategy.h"
#include "sudoku/candidates.h"

namespace quadrille::solve {
namespace {

class EliminationStrategy final : public Strategy {
public:
    void search(const Puzzle& puzzle, Collector& collector, const Budget& /*budget*/) override {
        sudoku::Candidates candidates = sudoku::candidates_of(puzzle);
        if (!sudoku::settle_singles(puzzle.geometry(), candidates)) return collector.finish(false, 0);
        Grid reached = sudoku::settled_cells(puzzle.geometry(), candidates);
        if (reached.is_full()) {
            collector.add([&] { return reached; });
            return collector.finish(false, 0);
        }
        collector.result().status = Status::stuck;
        collector.result().solution = std::move(reached);
    }
};

}  // namespace

std::unique_ptr<Strategy> make_elimination(const Selection& /*selection*/) {
    return std::make_unique<EliminationStrategy>();
}

}  // namespace quadrille::solve
