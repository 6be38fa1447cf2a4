#include "random_rules.h"

#include <algorithm>

#include "quadrille/error.h"
#include "quadrille/symbols.h"
#include "support/puzzles.h"
#include "variants/rule.h"

namespace quadrille::tests {
namespace {

int between(int least, int most, base::Random& random) {
    return least + static_cast<int>(random.below(most - least + 1));
}

/// A house from either end, a straight run, or a walk that may cross itself.
std::vector<Cell> random_cells(Geometry geometry, variants::Count count, base::Random& random) {
    const int kind = between(0, 3, random);
    if (count.most == 0) return {};
    std::vector<Cell> cells = geometry.houses()[random.below(geometry.houses().size())].cells;
    if (kind == 0 && random.below(2) == 0) std::ranges::reverse(cells);
    if (kind == 0) return cells;
    cells = {static_cast<Cell>(random.below(geometry.cell_count()))};
    const int length = between(count.least, std::min(count.most, geometry.side() + 1), random);
    for (int step = 0; step < 40 && std::ssize(cells) < length; ++step) {
        const int row = geometry.row_of(cells.back()) + (kind == 1 ? 1 : between(-1, 1, random));
        const int column = geometry.column_of(cells.back()) + (kind == 1 ? 1 : between(-1, 1, random));
        if (geometry.has_cell(row, column) && geometry.cell_at(row, column) != cells.back())
            cells.push_back(geometry.cell_at(row, column));
    }
    return cells;
}

Clue random_clue(const variants::Rule& rule, Geometry geometry, base::Random& random) {
    const int side = geometry.side();
    Clue clue{std::string(rule.name), random_cells(geometry, rule.cells, random)};
    if (rule.name == "relation") {
        for (int digit = 0; digit < side; ++digit)
            clue.values.push_back(static_cast<int>(random.below(1U << side) | random.below(1U << side)));
    } else if (rule.name == "sum" && random.below(2) == 0) {
        clue.values = {between(-side, 3 * side, random)};
        while (clue.values.size() <= clue.cells.size()) clue.values.push_back(between(-3, 3, random));
    } else {
        clue.values.resize(between(rule.values.least, rule.name == "sum" ? 1 : rule.values.most, random));
        for (int& value : clue.values) value = between(0, random.below(2) == 0 ? side : side * (side + 1) / 2, random);
    }
    return clue;
}

}  // namespace

bool add_random_clue(Puzzle& puzzle, std::string_view rule, const Grid& planted, base::Random& random) {
    std::optional<Rules> chosen;
    const variants::Rule& kind = variants::rule_named(rule);
    for (int attempt = 0; attempt < (kind.cells.most == 0 ? 1 : 300); ++attempt) {
        std::vector<Clue> clues(puzzle.rules.clues().begin(), puzzle.rules.clues().end());
        clues.push_back(random_clue(kind, puzzle.geometry(), random));
        try {
            chosen = Rules(puzzle.geometry(), std::move(clues));
        } catch (const Error&) {
            continue;
        }
        if (is_solution({puzzle.givens, {}, *chosen}, planted)) break;
    }
    if (chosen) puzzle.rules = *chosen;
    return chosen.has_value();
}

Puzzle random_variant(Geometry geometry, int givens, int rules, std::uint64_t seed) {
    base::Random random(seed);
    Puzzle puzzle = random_puzzle(geometry, givens, seed);
    const Grid planted = random_solution(geometry, seed);
    while (std::ssize(puzzle.rules.clues()) < rules) {
        const variants::Rule& rule = variants::all_rules()[random.below(variants::all_rules().size())];
        Puzzle more = puzzle;
        // A few have no solution.
        if (add_random_clue(more, rule.name, planted, random) &&
            (is_solution(more, planted) || random.below(30) == 0 || !is_solution(puzzle, planted)))
            puzzle = more;
    }
    return puzzle;
}

std::vector<std::string> solutions_by_brute_force(const Puzzle& puzzle) {
    std::vector<std::string> found;
    for (const Grid& grid : oracle_solutions({puzzle.givens, puzzle.marks}, SIZE_MAX)) {
        if (is_solution(puzzle, grid)) found.push_back(to_string(grid));
    }
    std::ranges::sort(found);
    return found;
}

std::vector<std::string> solutions_by(Solver& solver, const Puzzle& puzzle) {
    std::vector<std::string> found;
    solver.for_each_solution(puzzle, [&](const Grid& grid) {
        found.push_back(to_string(grid));
        return true;
    });
    std::ranges::sort(found);
    return found;
}

}  // namespace quadrille::tests
