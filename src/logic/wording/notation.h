// The names that sentences use for cells, digits and houses.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "logic/deduction.h"
#include "quadrille/symbols.h"

namespace quadrille::logic {

/// `a`, `a and b`, `a, b and c`.
std::string joined(const std::vector<std::string>& items, std::string_view last_word = "and");
/// As in `rows 2 and 7`, `box 1 and row 2` or `the cages at r1c1 and r1c3`, from the names of each.
std::string joined_houses(const std::vector<std::string>& names);

class Notation {
public:
    /// `marks` and `values` are the position before the step that is being worded.
    Notation(const Marks& marks, std::span<const Digit> values, const Symbols& symbols, Scale scale = Scale::explainer)
        : marks_(marks), values_(values), symbols_(symbols), scale_(scale) {}

    Scale scale() const { return scale_; }
    /// The same names, for a step that is told inside another.
    Notation on_one_line() const { return {marks_, values_, symbols_}; }

    const Marks& marks() const { return marks_; }
    const Layout& layout() const { return marks_.layout(); }
    /// The digit that fills the cell, as a set; empty if the cell is open.
    Mask placed(int cell) const { return bit(values_[cell]) >> 1; }

    const Symbols& symbols() const { return symbols_; }

    const std::string& cell(int cell) const { return layout().cell_name(cell); }
    /// In cell order.
    std::string cells(const CellSet& cells, std::string_view last_word = "and") const;
    /// All the candidates of these cells.
    Mask candidates(const CellSet& cells) const;
    /// As in `r5c3 (2 or 7)`.
    std::string cell_with_candidates(int cell) const;
    std::string cells_with_candidates(const CellSet& cells) const;
    std::string digit(int digit) const { return symbols_.symbol(digit + 1); }
    std::string digits(Mask digits, std::string_view last_word = "and") const;
    const std::string& house(int house) const { return layout().house_name(house); }
    /// As in `rows 2 and 7`, or `box 1 and row 2`.
    std::string houses(HouseSet houses) const;
    /// A house that holds all of these cells: one of `preferred` if possible, and else a line before a box.
    std::string shared_house(const CellSet& cells, HouseSet preferred = 0) const;
    /// The same for a house in which the digit has no other place.
    std::string confining_house(const CellSet& cells, int digit, HouseSet preferred = 0) const;
    /// As in `r5c3 is not 7`.
    std::string claim(Claim claim) const;
    /// As in `r5c3 is 7`, or `remove 7 from r5c3 and r5c4`.
    std::string conclusion(const Deduction& step) const;

private:
    const Marks& marks_;
    std::span<const Digit> values_;
    const Symbols& symbols_;
    Scale scale_;
};

CellSet cell_set_of(const Deduction& step);
/// The cells that lose a candidate.
CellSet targets_of(const Deduction& step);

/// A step's whole reasoning, ending in its conclusion.
std::string sentences_for(const Deduction& step, const Notation& notation);
/// The same, for a step with a proof.
std::string chain_sentences(const Deduction& step, const Notation& notation);
/// Why a pattern that only the modern scale has, an alternating chain, or a chain of almost locked sets holds.
std::string modern_pattern_reason(const Deduction& step, const Notation& notation);
std::string alternating_chain_reason(const Deduction& step, const Notation& notation);
std::string almost_locked_reason(const Deduction& step, const Notation& notation);
/// Empty unless the step is one alternating chain.
std::string eureka_for(const Deduction& step, const Notation& notation);
/// Why a single holds, by the digits on the grid where they are enough.
std::string single_reason(const Deduction& step, const Notation& notation);

/// What players call the step.
std::string common_name(const Deduction& step, const Marks& marks);

}  // namespace quadrille::logic
