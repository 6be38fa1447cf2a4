// From the text of each cell to a puzzle. Every layout ends here, so all of them take the same symbols and blanks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/cells/conventions.h"
#include "io/text.h"

namespace quadrille::io {

struct Cells {
    /// The text of each cell, row by row; or of each candidate of each cell.
    Words texts;
    /// Whether something stood between them, as it must between numbers.
    bool are_separated = false;
    /// The box shape, if the file gives it.
    std::optional<Geometry> box{};
};

struct CellFault {
    std::string cause;
    /// The place in `Cells::texts` and the cell's name, if one cell is at fault.
    std::optional<std::size_t> place{};
    std::string cell_name{};
};

/// As in `r5c5: 'q' is not a digit or an empty cell`; empty if there is no fault.
[[nodiscard]] inline std::string cause_of(const std::optional<CellFault>& fault) {
    if (!fault) return "";
    return fault->place ? fault->cell_name + ": " + fault->cause : fault->cause;
}

/// Empties everything but the givens, keeping the storage.
inline void start_record(Record& record, std::uint64_t line) {
    record.puzzle.marks.clear();
    record.line = line;
    record.id.clear();
    record.stated_solution.reset();
    record.stated_solution_error.clear();
    record.error.clear();
    record.note.clear();
    record.warning.clear();
    if (!record.puzzle.rules.empty()) record.puzzle.rules = {};
}

[[nodiscard]] Record bad_record(std::uint64_t line, std::string cause);

/// Sets the record's puzzle, symbols and note, or says why it cannot.
[[nodiscard]] std::optional<CellFault> read_cells(const Cells& cells, const Conventions& conventions, Record& record);
/// Sets the digits of a grid that has the right shape already, whatever that is.
[[nodiscard]] std::optional<CellFault> read_grid_cells(const Cells& cells, const Conventions& conventions, Grid& grid,
                                                       Symbols& symbols);
/// Sets the stated solution of a good record, or its error.
void read_solution_cells(const Cells& cells, Record& record);

/// The side of the grid with this many cells, or with this many candidates in all.
[[nodiscard]] std::optional<int> side_for_count(std::size_t count);
/// As in `the puzzle has 80 cells where 81 are needed`.
[[nodiscard]] std::string wrong_count_cause(std::size_t count, const Conventions& conventions);
/// Whether `word`, standing alone, could be one cell: a symbol, a small number or a blank.
[[nodiscard]] bool is_cell_word(std::string_view word);
/// Whether 16 or 36 cells hold only the symbols of a 4x4 or a 6x6, as the row of a larger grid seldom does.
[[nodiscard]] bool is_small_puzzle(const Words& cells);
/// The geometry with boxes of this shape, if there is one.
[[nodiscard]] std::optional<Geometry> box_of(int rows, int columns);
/// The same from text such as `3x2`.
[[nodiscard]] std::optional<Geometry> box_named(std::string_view text);

}  // namespace quadrille::io
