// What a technique hands back: its conclusion and the evidence for it, as plain data.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/budget_guard.h"
#include "logic/board/marks.h"
#include "logic/board/small_list.h"
#include "quadrille/technique.h"

namespace quadrille::logic {

/// A node of the grader's budget is a step, or one assumption followed up.
using base::BudgetGuard;

struct Deduction;

using MarkList = SmallList<Mark, 24>;

/// A mark taken as true (on) or false (off).
struct Claim {
    Mark mark;
    bool on = false;

    bool operator==(const Claim&) const = default;
};

/// One link of a chain: a claim, and the earlier claims that force it.
struct Inference {
    static constexpr int in_cell = -1;

    Claim claim;
    /// Indexes in the same branch, with the one that triggered it first. Empty for the assumption.
    std::vector<int> parents;
    /// The house through which it follows, or `in_cell`.
    int house = in_cell;
    /// Set if it follows from a whole pattern that its parents left behind.
    std::shared_ptr<const Deduction> inner;
};

/// An assumption first, its conclusion last, and between them only what the conclusion needs.
using Branch = std::vector<Inference>;

/// Why the branches of a chain prove its conclusion. The order is the scale's preference among equals.
enum class Argument : std::uint8_t {
    both_ways,     ///< A candidate leads there whether it is true or false.
    cycle,         ///< One branch returns to its assumption.
    reversal,      ///< One branch ends in the opposite of its assumption.
    cell,          ///< Every candidate of a cell leads there.
    house,         ///< Every spot of a digit in a house leads there.
    contradiction  ///< Two branches from one assumption end in opposites.
};

struct Proof {
    Argument argument = Argument::reversal;
    std::vector<Branch> branches;
};

/// The forms of unique loops and BUGs.
enum class Form : std::uint8_t { none, one_cell, one_digit, naked_subset, hidden_subset, locked_digit };

/// The number by which players know a form. Both kinds of subset are type 3.
constexpr int type_of(Form form) { return static_cast<int>(form) - (form >= Form::hidden_subset ? 1 : 0); }

/// A node of an alternating chain: the digit is in one of these cells.
struct ChainNode {
    static constexpr int no_set = -1;

    CellSet cells;
    int digit = 0;
    /// The almost locked set that makes its strong link, as a place in `Parts::sets`.
    int set = no_set;

    bool is_one_cell() const { return cells == CellSet::of(cells.first()); }
};

/// What modern patterns have besides cells and houses.
struct Parts {
    /// An alternating chain: a strong link joins each even node to the next, and a weak link each odd one.
    std::vector<ChainNode> nodes{};
    /// Whether a weak link also joins the last node to the first.
    bool is_loop = false;
    /// Almost locked sets, colours, or the crossing and the two sides of a Sue de Coq.
    std::vector<CellSet> sets{};
};

struct Deduction {
    Technique technique{};
    /// In tenths.
    int rating = 0;
    std::optional<Mark> placement;
    MarkList removals;

    Form form = Form::none;
    /// The pattern's own digits and cells.
    Mask digits = 0;
    SmallList<std::uint8_t, 16> cells;
    /// Digits and cells in a supporting part: excluders, extras, fins, the partners of a subset.
    Mask other_digits = 0;
    CellSet other_cells;
    /// The candidates of a BUG, one of which must be true.
    std::vector<Mark> extras;
    /// The houses in which the pattern lies, and those on which it acts.
    HouseSet bases = 0;
    HouseSet covers = 0;
    /// For a chain, when the caller asked for it.
    std::shared_ptr<const Proof> proof;
    std::shared_ptr<const Parts> parts;

    /// At the lowest rating that the catalogue gives it.
    explicit Deduction(Technique used) : Deduction(used, info_of(used).lowest.tenths) {}
    Deduction(Technique used, int tenths) : technique(used), rating(tenths) {}

    void add_cell(int cell) { cells.push_back(static_cast<std::uint8_t>(cell)); }
    void add_cells(const CellSet& more) {
        for (const int cell : more) add_cell(cell);
    }
    void add_cells(const Layout& layout, int house, Mask places) {
        for (const int place : SetBits(places)) add_cell(layout.cell_at(house, place));
    }

    void set_parts(Parts its_parts) { parts = std::make_shared<const Parts>(std::move(its_parts)); }

    /// These three remove whichever of `unwanted` are still candidates there.
    void remove(const Marks& marks, int cell, Mask unwanted) {
        for (const int digit : SetBits(marks.candidates(cell) & unwanted)) removals.emplace_back(cell, digit);
    }
    void remove(const Marks& marks, const CellSet& from, Mask unwanted) {
        from.for_each([&](int cell) { remove(marks, cell, unwanted); });
    }
    void remove(const Marks& marks, int house, Mask places, Mask unwanted) {
        for (const int place : SetBits(places)) remove(marks, marks.layout().cell_at(house, place), unwanted);
    }
};

/// Receives the steps that a technique finds, in scan order.
class Findings {
public:
    enum class Want : std::uint8_t { first, all };

    explicit Findings(Want want) : want_(want) {}

    /// Drops a pattern that neither places nor removes. Returns whether the search should stop.
    bool offer(Deduction step) {
        if (!step.placement && step.removals.empty()) return false;
        steps_.push_back(std::move(step));
        return want_ == Want::first;
    }

    bool empty() const { return steps_.empty(); }
    const std::vector<Deduction>& steps() const { return steps_; }
    std::vector<Deduction>& steps() { return steps_; }
    void clear() { steps_.clear(); }

private:
    Want want_;
    std::vector<Deduction> steps_;
};

}  // namespace quadrille::logic
