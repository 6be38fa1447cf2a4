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

/// How much a hint tells.
enum class HintKind : std::uint8_t {
    placement,  ///< The easiest next step and, if that only removes candidates, those after it up to a placement.
    one_step,   ///< The easiest next step.
    nudge,      ///< Its name, and where to look.
    all_steps,  ///< Every step that is open, easiest first. This is always on the modern scale.
};

struct HintOptions {
    /// Asks for this cell's digit, and for no reasoning.
    std::optional<Cell> cell{};
    /// How the sentences write digits. The default is the grid's usual symbols.
    std::optional<Symbols> symbols{};
    Budget budget{};
    HintKind kind = HintKind::placement;
    /// For classic puzzles. A variant always has the modern scale.
    Scale scale = Scale::explainer;
    /// Techniques of the modern scale to switch off.
    std::vector<Technique> without{};
    /// With `all_steps`: lists just these techniques, and also the steps whose effect an easier one has.
    std::vector<Technique> only{};
    /// The player's pencil marks: empty, or a set for each cell. A cell with none may be anything, and an empty cell
    /// whose marks lack its digit is wrong.
    std::vector<DigitSet> marks{};
    /// Gives each step its `position`.
    bool with_positions = false;
};

struct Hint {
    /// Of the attempt. Steps are given only if the puzzle is unique and the attempt is `incomplete`. The status is
    /// `stuck` or `timeout` if no step was found.
    CheckResult check;
    /// As many as the kind of hint calls for.
    std::vector<Step> steps;
    /// The digit of the cell that was asked for.
    std::optional<Candidate> revealed;
    std::optional<Nudge> nudge{};
};

/// Helps from the player's own position. For a fresh start, pass the givens as the attempt.
[[nodiscard]] Hint hint(const Puzzle& puzzle, const Grid& attempt, const HintOptions& options = {});

}  // namespace quadrille
#pragma GCC visibility pop
