#include "service/play/builtin_6x6.h"

#include <array>
#include <string_view>

#include "quadrille/read.h"
#include "quadrille/solve.h"
#include "sudoku/isomorph.h"

namespace quadrille::service {
namespace {

/// Made by `quadrille generate --size 6 --grade extreme --distinct`.
constexpr auto builtin_lines = std::to_array<std::string_view>({
    "...13......63...5..56...4......3.4..",
    "2.51...6.2..6........3.......3.5..4.",
    ".6....3..65...1..5..2.4...6......4..",
    ".6.53......6..1...23.......2......43",
    ".2.5...1...645..3...3....4..5.......",
    ".45.1.3...45...1.......4.3....1...6.",
    "........35..4...5..35..2.16......61.",
    "5.1....3.........2..3.4......4.6.23.",
    ".........54.61......26..2..16...1..3",
    "..2.1..4..5..2...66..3..4...6.......",
    ".4....5.64....53......5...3.1.2....3",
    "4..5....5.....3...2....4....62.6.4..",
    "...5...1......14..6..2...5...31...5.",
    "...54....3.1..2.....61..2.4.1..6....",
    ".5..2....6.52..1....3........4.3..6.",
    "..2.6..1..3..54..6...4.......1.6....",
});

Grid with_boxes_turned(const Grid& grid, Geometry turned) {
    Grid result(turned);
    for (Cell cell = 0; cell < turned.cell_count(); ++cell)
        result[cell] = grid[grid.geometry().cell_at(turned.column_of(cell), turned.row_of(cell))];
    return result;
}

}  // namespace

bool is_built_in(Geometry geometry, Grade grade) {
    return geometry.is_plain() && geometry.side() == 6 && grade == Grade::extreme;
}

std::optional<GeneratedPuzzle> builtin_puzzle(Geometry geometry, std::uint64_t seed) {
    // A rating depends on the order of the cells, so an isomorph may fall below the grade.
    constexpr int most_tries = 20;
    base::Random random(seed);
    for (int tries = 0; tries < most_tries; ++tries) {
        const Puzzle original = parse_record(builtin_lines.at(random.below(builtin_lines.size()))).puzzle;
        Puzzle puzzle = sudoku::Isomorphism(original.geometry(), random)(original);
        if (geometry != original.geometry()) puzzle = {with_boxes_turned(puzzle.givens, geometry)};
        const Grading grading = Grader().grade(puzzle);
        if (grading.grade() != Grade::extreme) continue;
        return GeneratedPuzzle{
            .puzzle = puzzle.givens, .solution = Solver().solve(puzzle).solution, .grading = grading};
    }
    return std::nullopt;
}

}  // namespace quadrille::service
