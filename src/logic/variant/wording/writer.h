// The wording of a variant's own steps. Each reason states only what a player can see on the grid.
#pragma once

#include <string>
#include <vector>

#include "logic/variant/board/fillings.h"
#include "logic/variant/finders/search.h"
#include "logic/variant/wording/names.h"

namespace quadrille::logic::variant {

/// Words findings in one state, and notes in `step` the houses and clues that the sentences name.
class Writer {
public:
    Writer(const State& before, const Symbols& symbols, Step& step) : state(before), symbols_(symbols), step_(step) {}

    const Network& network() const { return state.network(); }

    std::string cell(Cell cell) const { return network().geometry().cell_name(cell); }
    /// In cell order, each once.
    std::string cells(std::vector<Cell> cells, std::string_view last_word = "and") const;
    /// As in `r5c3 (2 or 7) and r5c4 (1)`, in the order given.
    std::string cells_with_options(std::span<const Cell> cells) const;
    /// As in `1, 2 and 5 to 9`.
    std::string digits(Mask digits, std::string_view last_word = "and") const;
    /// As in `1+2+6 or 1+3+5`.
    std::string sums(std::span<const PackedMask> sets) const;
    /// As in `r5c3 is 7`, or `remove 7 from r5c3 and r5c4`.
    std::string conclusion(const Finding& finding) const;

    /// These four note what they name.
    void note(int unit);
    std::string name(int unit);
    std::string names(std::span<const int> units);
    std::string demand(int unit);
    /// Why two peers see each other: a house, a cage, or `a knight's move`.
    std::string sight(Cell one, Cell other);

    /// Those of the unit's open cells that have any of the digits.
    std::vector<Cell> places(int unit, Mask digits) const;

    const State& state;

private:
    const Symbols& symbols_;
    Step& step_;
};

struct DigitCells {
    Mask digits;
    std::vector<Cell> cells;
};

std::string capitalised(std::string text);
/// The candidates that a list of removals has, by cell, each cell once.
std::vector<CellDigits> by_cell(std::vector<CellDigits> removals);
/// The same, with the cells that lose the same digits put together.
std::vector<DigitCells> by_digits(const std::vector<CellDigits>& removals);
/// Those of a finding's first units that are houses.
std::span<const int> leading_houses(const Network& network, const Finding& finding);

/// Each of these gives a reason, to be followed by `. So` and the conclusion.
std::string house_reason(const Finding& finding, Writer& writer);
std::string clue_reason(const Finding& finding, Writer& writer);
std::string chain_reason(const Chain& chain, Writer& writer);
/// What the equation of innies and outies allows. `terms` are the finding's, in cell order.
std::string equation_reason(const Finding& finding, std::span<const Term> terms, Writer& writer);

}  // namespace quadrille::logic::variant
