// What is written by each grid, and over each run of puzzles.
#pragma once

#include <span>
#include <vector>

#include "book/layout/arrangement.h"
#include "book/layout/text_pages.h"

namespace quadrille::book {

/// One for each puzzle of the book, with no pointers.
[[nodiscard]] std::vector<Caption> captions_of(const Manuscript& book);
/// Adds those that the book has. A worksheet has none, since its other pages stay with the teacher.
[[nodiscard]] Caption with_pointers(const Manuscript& book, Caption caption, int hint_page, int solution_page);

/// The entries that stand under each heading: those of each grade, unless the section has a title or mingles them.
[[nodiscard]] std::vector<std::span<const Entry>> runs_of(const Manuscript& book, const Section& section);
[[nodiscard]] ContentsLine contents_line_of(const Manuscript& book, const Section& section, std::span<const Entry> run);

}  // namespace quadrille::book
