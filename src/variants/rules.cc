// The public functions that need the catalogue of rules.
#include "quadrille/rules.h"

#include <fmt/core.h>

#include "base/message.h"
#include "quadrille/error.h"
#include "sudoku/validate.h"
#include "variants/rule.h"

namespace quadrille {
namespace {

std::string count_fault(std::size_t count, variants::Count wanted, std::string_view noun) {
    if (std::cmp_greater_equal(count, wanted.least) && std::cmp_less_equal(count, wanted.most)) return "";
    const std::string range = wanted.most == 0              ? "none"
                              : wanted.least == wanted.most ? std::to_string(wanted.most)
                                                            : fmt::format("{} to {}", wanted.least, wanted.most);
    return fmt::format("it has {}, and takes {}", base::counted(count, noun), range);
}

std::string fault_of(const variants::Rule& rule, const variants::Use& use) {
    std::string fault = count_fault(use.cells.size(), rule.cells, "cell");
    if (fault.empty()) fault = count_fault(use.values.size(), rule.values, "value");
    return fault.empty() && rule.fault != nullptr ? rule.fault(use) : fault;
}

}  // namespace

Rules::Rules(Geometry geometry, std::vector<Clue> clues) {
    if (clues.empty()) return;
    if (geometry.side() > Geometry::max_variant_side) {
        throw Error(
            fmt::format("a variant has a side of 4 to {}, not {}", Geometry::max_variant_side, geometry.side()));
    }
    if (clues.size() > max_clues)
        throw Error(fmt::format("there are more than the limit of {} clues", base::with_commas(max_clues)));
    // A rule that is stated twice would only be enforced twice.
    std::vector<Clue> kept;
    kept.reserve(clues.size());
    for (Clue& clue : clues) {
        const std::string_view rule = variants::rule_named(clue.rule).name;
        for (const Cell cell : clue.cells) {
            if (cell < 0 || cell >= geometry.cell_count())
                throw Error(fmt::format("cell {} of a clue of the rule {} is outside the grid", cell, rule));
        }
        if (!clue.cells.empty() || std::ranges::count(kept, clue) == 0) kept.push_back(std::move(clue));
    }
    for (const Clue& clue : kept) {
        const std::string fault = fault_of(variants::rule_named(clue.rule), {geometry, kept, clue});
        if (!fault.empty()) throw Error(fmt::format("{}: {}", variants::clue_name(geometry, clue), fault));
    }
    shared_ = std::make_shared<const Shared>(Shared{geometry, std::move(kept)});
}

bool is_solution(const Puzzle& puzzle, const Grid& grid) {
    sudoku::validate_any(puzzle);
    const Geometry geometry = puzzle.geometry();
    if (grid.geometry() != geometry) {
        // Nothing in the digits of a jigsaw's solution says that it has no boxes.
        if (geometry.has_boxes() || !grid.geometry().is_plain() || grid.geometry().side() != geometry.side())
            return false;
        Grid reshaped(geometry);
        std::ranges::copy(grid.digits(), reshaped.digits().begin());
        return is_solution(puzzle, reshaped);
    }
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        const Digit digit = grid[cell];
        if (digit == 0 || digit > geometry.side() || (puzzle.allowed(cell) & only(digit)) == 0) return false;
    }
    const std::span<const Clue> clues = puzzle.rules.clues();
    return !find_clash(grid) && std::ranges::all_of(clues, [&](const Clue& clue) {
        return variants::rule_named(clue.rule).holds({geometry, clues, clue}, grid);
    });
}

}  // namespace quadrille
