// The notations of variants. docs/variants.md describes them.
//
// Each `find_` function gives the part of a line or field that bears its signature, or nothing. Each `read_` function
// sets the puzzle of a started record from that part, or throws Error with the place and the cause.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/cells/notations.h"
#include "io/variants/building.h"

namespace quadrille::io {

/// Any of those below.
[[nodiscard]] std::optional<Notation> find_variant_notation(std::string_view text);

[[nodiscard]] std::string_view find_own_json(std::string_view text);
void read_own_json(std::string_view text, const Conventions& conventions, Record& record);

/// A link, its payload, or its JSON as `as_variant_json` gives it. SudokuPad's own links are found, to be refused.
[[nodiscard]] std::string_view find_fpuzzles(std::string_view text);
void read_fpuzzles(std::string_view text, const Conventions& conventions, Record& record);

/// If a JSON object is ours or one of f-puzzles, the same on one line in ASCII; else empty.
[[nodiscard]] std::string as_variant_json(std::string_view object);

[[nodiscard]] std::string_view find_iss(std::string_view text);
void read_iss(std::string_view text, const Conventions& conventions, Record& record);

/// `3x3::k:`, SumoCue, pointers and SudokuWiki.
[[nodiscard]] std::string_view find_killer(std::string_view text);
void read_killer(std::string_view text, const Conventions& conventions, Record& record);

/// Givens and a map of regions, an Andoku line, or a samurai on one line.
[[nodiscard]] std::string_view find_mapped(std::string_view text);
void read_mapped(std::string_view text, const Conventions& conventions, Record& record);
/// The cells of a samurai, or givens and then a label for each.
void read_mapped_cells(const Words& cells, const Conventions& conventions, Record& record);

/// The rules, givens, regions and cages of a row of a table.
[[nodiscard]] std::string_view find_columns_row(std::string_view text);
void read_columns_row(std::string_view text, const Conventions& conventions, Record& record);
/// A label for each cell, a colon, and the sums in the order of the labels.
void add_labelled_cages(Puzzle& puzzle, std::string_view text);

/// What follows the givens of a Solo id, by the letters among its parameters.
void add_solo_rules(Puzzle& puzzle, std::string_view letters, std::string_view rest);

}  // namespace quadrille::io
