// Phrases that several parts of a book use, in its language.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "book/manuscript.h"

namespace quadrille::book {

/// Those that are not empty, with a dot between them.
[[nodiscard]] std::string dotted(const std::vector<std::string>& parts);

/// As in `Hard`; empty for no grade.
[[nodiscard]] std::string level_name(const Manuscript& book, std::optional<Grade> grade);
/// What a solver can expect of the grade, in a sentence.
[[nodiscard]] std::string description_of(const Catalogue& words, Grade grade);
/// As in `Killer diagonal`; empty for a plain Sudoku.
[[nodiscard]] std::string kind_name(const Catalogue& words, const Entry& entry);
/// The kind of them all, or a word for a mixture.
[[nodiscard]] std::string kind_name(const Catalogue& words, std::span<const Entry> entries);
/// As in `6 × 6`.
[[nodiscard]] std::string size_name(int side);
[[nodiscard]] std::string date_text(const Manuscript& book, std::chrono::sys_days date);
/// As in `200 puzzles · Easy to Expert`.
[[nodiscard]] std::string blurb_of(const Manuscript& book);
/// A heading and a paragraph for each kind of variant in the sections.
[[nodiscard]] Text rules_of(const Catalogue& words, std::span<const Section> sections);

/// Whether the grids are filled with 1, 2, 3 and so on.
[[nodiscard]] bool has_numbers(const Section& section);

}  // namespace quadrille::book
