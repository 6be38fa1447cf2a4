#include "support/puzzles.h"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "base/bits.h"
#include "base/random.h"
#include "quadrille/symbols.h"
#include "sudoku/isomorph.h"

namespace quadrille {

std::ostream& operator<<(std::ostream& stream, const Grid& grid) { return stream << to_string(grid); }

}  // namespace quadrille

namespace quadrille::tests {
namespace {

/// `allowed` has what each cell may still take.
void extend(Grid& grid, const std::vector<DigitSet>& allowed, std::size_t limit, std::vector<Grid>& found) {
    Cell chosen = -1;
    for (Cell cell = 0; cell < grid.geometry().cell_count(); ++cell) {
        if (grid[cell] != 0) continue;
        if (chosen < 0 || std::popcount(allowed[cell]) < std::popcount(allowed[chosen])) chosen = cell;
        if (std::has_single_bit(allowed[chosen])) break;
    }
    if (chosen < 0) return found.push_back(grid);
    for (const int bit : base::SetBits(allowed[chosen])) {
        if (found.size() >= limit) break;
        std::vector<DigitSet> narrowed = allowed;
        for (const Cell peer : grid.geometry().peers(chosen)) narrowed[peer] &= ~only(bit + 1);
        grid[chosen] = static_cast<Digit>(bit + 1);
        extend(grid, narrowed, limit, found);
    }
    grid[chosen] = 0;
}

std::vector<Cell> shuffled_cells(Geometry geometry, std::uint64_t seed) {
    std::vector<Cell> cells(geometry.cell_count());
    std::iota(cells.begin(), cells.end(), 0);
    base::Random(seed, 1).shuffle(cells);
    return cells;
}

/// Two random lines of one band or stack trade digits at a random place, and then wherever that leaves one twice.
void swap_along_a_cycle(Grid& grid, base::Random& random) {
    const Geometry geometry = grid.geometry();
    const int side = geometry.side();
    const bool in_rows = random.below(2) == 0;
    const int group = in_rows ? geometry.box_rows() : geometry.box_columns();
    const int line = random.below(side);
    const int other = line / group * group + (line + 1 + random.below(group - 1)) % group;
    Digit* const digits = grid.digits().data();
    const auto at = [&](int which, int place) -> Digit& {
        return digits[in_rows ? which * side + place : place * side + which];
    };
    std::array<int, Geometry::max_side + 1> place_in_line{};
    for (int place = 0; place < side; ++place) place_in_line[at(line, place)] = place;
    const int start = random.below(side);
    int place = start;
    do {
        std::swap(at(line, place), at(other, place));
        place = place_in_line[at(line, place)];
    } while (place != start);
}

}  // namespace

Puzzle puzzle_from(std::string_view cells) {
    Grid grid(Geometry::with_side(static_cast<int>(std::lround(std::sqrt(cells.size())))));
    for (Cell cell = 0; cell < grid.geometry().cell_count(); ++cell) {
        const char symbol = cells.at(cell);
        if (symbol != '.') grid[cell] = static_cast<Digit>(symbol <= '9' ? symbol - '0' : symbol - 'A' + 10);
    }
    return {grid};
}

std::vector<Grid> oracle_solutions(const Puzzle& puzzle, std::size_t limit) {
    const Geometry geometry = puzzle.geometry();
    std::vector<DigitSet> allowed(geometry.cell_count());
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        allowed[cell] = puzzle.allowed(cell);
        for (const Cell peer : geometry.peers(cell)) {
            if (puzzle.givens[peer] != 0) allowed[cell] &= ~only(puzzle.givens[peer]);
        }
        if (allowed[cell] == 0) return {};
    }
    Grid grid = puzzle.givens;
    std::vector<Grid> found;
    extend(grid, allowed, limit, found);
    return found;
}

Grid random_solution(Geometry geometry, std::uint64_t seed) {
    Grid grid(geometry);
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        const int row = geometry.row_of(cell);
        const int shift = row % geometry.box_rows() * geometry.box_columns() + row / geometry.box_rows();
        grid[cell] = static_cast<Digit>((geometry.column_of(cell) + shift) % geometry.side() + 1);
    }
    base::Random random(seed);
    grid = sudoku::Isomorphism(geometry, random)(grid);
    if (geometry.side() > 9) {
        // A plain search is too slow here, so a random walk through valid grids leaves the pattern behind.
        for (int step = 0; step < 2 * geometry.cell_count(); ++step) swap_along_a_cycle(grid, random);
        return grid;
    }
    // Completing a few of its cells another way leaves the pattern behind.
    Puzzle sparse{Grid(geometry)};
    for (int clue = 0; clue < 3 * geometry.side(); ++clue) {
        const Cell cell = random.below(geometry.cell_count());
        sparse.givens[cell] = grid[cell];
    }
    return oracle_solutions(sparse, 1).front();
}

Puzzle random_puzzle(Geometry geometry, int clues, std::uint64_t seed) {
    Puzzle puzzle{random_solution(geometry, seed)};
    const std::vector<Cell> cells = shuffled_cells(geometry, seed);
    for (std::size_t place = clues; place < cells.size(); ++place) puzzle.givens[cells[place]] = 0;
    return puzzle;
}

Puzzle random_unique_puzzle(Geometry geometry, std::uint64_t seed, int fewest_clues) {
    Puzzle puzzle{random_solution(geometry, seed)};
    for (const Cell cell : shuffled_cells(geometry, seed)) {
        if (puzzle.givens.filled_count() <= fewest_clues) break;
        const Digit digit = std::exchange(puzzle.givens[cell], 0);
        if (oracle_solutions(puzzle, 2).size() > 1) puzzle.givens[cell] = digit;
    }
    return puzzle;
}

}  // namespace quadrille::tests
