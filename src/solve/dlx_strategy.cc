// Sudoku by dancing links. The matrix of the empty grid is built once, and each puzzle forces its givens in it.
#include <optional>

#include "base/bits.h"
#include "cover/dlx/dancing_links.h"
#include "solve/strategy.h"
#include "sudoku/encoding.h"

namespace quadrille::solve {
namespace {

class DlxStrategy final : public Strategy {
public:
    explicit DlxStrategy(cover::Branching branching) : branching_(branching) {}

    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        const base::BudgetMeter meter(budget);
        try {
            if (!board_ || board_->grid.geometry() != puzzle.geometry())
                board_.emplace(puzzle.geometry(), branching_, budget);
        } catch (const base::OutOfBudget&) {
            return collector.finish(true, 0);
        }
        Board& board = *board_;
        if (!board.load(puzzle)) return collector.finish(false, 0);

        const auto visit = [&](std::span<const CoverIndex> options) {
            return collector.add([&]() -> const Grid& {
                board.encoding.apply(options, board.grid);
                return board.grid;
            });
        };
        cover::SearchPath path(meter.remaining());
        cover::SearchTotals totals;
        board.links.search(path, visit, totals);
        collector.finish(path.out_of_budget(), path.guesses());
    }

private:
    struct Board {
        /// That of a 36x36 takes milliseconds, and throws OutOfBudget if the time runs out.
        Board(Geometry geometry, cover::Branching branching, const Budget& budget)
            : meter(budget),
              grid(geometry),
              encoding(sudoku::encode(geometry, sudoku::Candidates(geometry.cell_count(), geometry.all_digits()),
                                      sudoku::ItemNames::none, budget)),
              matrix(encoding.problem, meter.remaining()),
              links(matrix, branching) {}

        /// False if the givens clash.
        bool load(const Puzzle& puzzle) {
            const Geometry geometry = puzzle.geometry();
            const auto option = [&](Cell cell, int digit) {
                return static_cast<CoverIndex>(cell * geometry.side() + digit - 1);
            };
            links.restore();
            for (Cell cell = 0; cell < std::ssize(puzzle.marks); ++cell) {
                for (const int bit : base::SetBits(geometry.all_digits() & ~puzzle.marks[cell])) {
                    links.exclude(option(cell, bit + 1));
                }
            }
            for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
                if (puzzle.givens[cell] != 0 && !links.force(option(cell, puzzle.givens[cell]))) return false;
            }
            return true;
        }

        base::BudgetMeter meter;
        Grid grid;
        sudoku::Encoding encoding;
        cover::Matrix matrix;
        cover::DancingLinks links;
    };

    cover::Branching branching_;
    std::optional<Board> board_;
};

}  // namespace

std::unique_ptr<Strategy> make_dlx(const Selection& selection) {
    if (selection.variant == "first") return std::make_unique<DlxStrategy>(cover::Branching::first);
    return std::make_unique<DlxStrategy>(selection.variant == "random" ? cover::Branching::random
                                                                       : cover::Branching::fewest);
}

}  // namespace quadrille::solve
