// A setter's tools for a puzzle that exists already: taking out needless givens, and mending a faulty one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quadrille/budget.h"
#include "quadrille/generate.h"
#include "quadrille/grid.h"
#include "quadrille/status.h"
#include "quadrille/step.h"
#include "quadrille/symbols.h"

#pragma GCC visibility push(default)
namespace quadrille {

struct MinimizeOptions {
    /// Givens go only in whole symmetric groups.
    Symmetry symmetry = Symmetry::none;
    /// Tries the givens in a random order, in place of reading order.
    std::optional<std::uint64_t> seed{};
    Budget budget{};
};

struct MinimizeResult {
    /// `unique`; `none` or `multiple` if that is what the puzzle was; or `timeout`.
    Status status = Status::none;
    /// No given of it can go. After a timeout, it is as far as the work got.
    Puzzle puzzle;
    Grid solution;
    /// The givens that were taken out, in cell order.
    std::vector<Candidate> redundant;
    /// Those that the original could lose one at a time. The redundant ones are among them.
    std::vector<Candidate> removable;
};

[[nodiscard]] MinimizeResult minimize(const Puzzle& puzzle, const MinimizeOptions& options = {});

/// One cell's given before and after, where 0 is none.
struct Change {
    Cell cell = 0;
    Digit from = 0;
    Digit to = 0;

    friend bool operator==(Change, Change) = default;
};

/// A typing slip that would turn a puzzle with one solution into this impossible one.
struct Slip {
    /// What undoes it.
    std::vector<Change> changes;
    /// As in `r3c4 should be 1, not 7`.
    std::string text;
};

struct RepairOptions {
    /// The solution that was meant. It is used if it is a full grid that breaks no rule.
    std::optional<Grid> solution{};
    /// How the sentences write digits. The default is the grid's usual symbols.
    std::optional<Symbols> symbols{};
    Budget budget{};
};

struct RepairResult {
    /// `unique`; `timeout`; or `none` if the pencil marks allow no solution whatever the givens.
    Status status = Status::none;
    /// Of the puzzle as it was given.
    Status original_status = Status::none;
    /// Unless the status is `unique`, the original.
    Puzzle puzzle;
    Grid solution;
    /// In cell order.
    std::vector<Change> changes;
    /// For an impossible puzzle, likeliest first. The repair follows the first.
    std::vector<Slip> slips;
};

/// Finds a nearby puzzle with one solution. The changes are few, but not always the fewest.
[[nodiscard]] RepairResult repair(const Puzzle& puzzle, const RepairOptions& options = {});

}  // namespace quadrille
#pragma GCC visibility pop
