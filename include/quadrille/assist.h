// Help for a player: checking an attempt, and hints.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "quadrille/budget.h"
#include "quadrille/grid.h"
#include "quadrille/status.h"
#include "quadrille/step.h"
#include "quadrille/symbols.h"

#pragma GCC visibility push(default)
namespace quadrille {

enum class Verdict : std::uint8_t { solved, incomplete, wrong };

[[nodiscard]] std::string_view name_of(Verdict verdict);

struct CheckResult {
    /// Of the puzzle itself. There is a verdict only if it is `unique` or `multiple`.
    Status status = Status::none;
    std::optional<Verdict> verdict;
    /// Ascending. With several solutions, cells whose removal leaves an attempt that can be finished.
    std::vector<Cell> wrong;
};

/// Tells whether an attempt is right so far. The attempt may leave out the givens.
/// Throws Error if it has another size than the puzzle.
[[nodiscard]] CheckResult check(const Puzzle& puzzle, const Grid& attempt, const Budget& budget = {});

struct HintOptions {
    /// Asks for this cell's digit, and for no reasoning.
    std::optional<Cell> cell{};
    /// How the sentences write digits. The default is the grid's usual symbols.
    std::optional<Symbols> symbols{};
    Budget budget{};
};

struct Hint {
    /// Of the attempt. Steps are given only if the puzzle is unique and the attempt is `incomplete`. The status is
    /// `stuck` or `timeout` if no step was found.
    CheckResult check;
    /// The easiest next step and, if that only removes candidates, those that follow it up to a placement.
    std::vector<Step> steps;
    /// The digit of the cell that was asked for.
    std::optional<Candidate> revealed;
};

/// Helps from the player's own position. For a fresh start, pass the givens as the attempt.
[[nodiscard]] Hint hint(const Puzzle& puzzle, const Grid& attempt, const HintOptions& options = {});

}  // namespace quadrille
#pragma GCC visibility pop
