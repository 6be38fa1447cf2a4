// Turning a book into the bytes of its PDFs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/manuscript.h"
#include "quadrille/budget.h"

namespace quadrille::book {

struct RenderOptions {
    /// For working out hints. 0 uses every core; the bytes do not depend on it.
    int threads = 0;
    /// For the whole PDF.
    Budget budget{};
    /// For working out each hint.
    std::optional<double> hint_seconds{};
};

struct PrintedBook {
    std::string interior{};
    /// Empty unless the manuscript asks for one.
    std::string cover{};
    /// Of the bound book, with any pages before `first_page`.
    int page_count = 0;
    /// In points.
    double spine_width = 0;
    std::vector<std::string> warnings{};
};

/// The same bytes every time. Several threads may call this at once. Throws Error if the layout does not fit, and
/// LimitReached if a limit is reached.
[[nodiscard]] PrintedBook print_book(const Manuscript& book, const RenderOptions& options = {});

/// Throws what `print_book` would, for a manuscript with blanks in place of puzzles, so that nobody waits for those
/// first. Blanks have no rules, so it has to be told of variants.
void check_printable(const Manuscript& book, bool has_variants_to_come);

}  // namespace quadrille::book
