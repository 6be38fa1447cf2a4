// Singles only. They never guess, so a grid that they fill is the only solution.
#include "solve/strategy.h"
#include "sudoku/candidates.h"

namespace quadrille::solve {

void search_by_elimination(const Puzzle& puzzle, Collector& collector, const Budget& /*budget*/) {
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

}  // namespace quadrille::solve
