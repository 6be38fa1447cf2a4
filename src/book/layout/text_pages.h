// The pages that hold text: those before the puzzles, and the hints.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/budget_meter.h"
#include "book/layout/design.h"
#include "book/words/hint_text.h"

namespace quadrille::book {

/// Text blocks, for pages with no head and no number. The imprint goes on the back of the title page.
[[nodiscard]] Drawing title_page(const Design& design);
[[nodiscard]] Drawing imprint_page(const Design& design);
/// Centred, as a dedication is.
[[nodiscard]] Drawing display_page(const Design& design, const Text& text);

/// The title and subtitle, as large as they can be in this room without breaking a word.
[[nodiscard]] Drawing title_block(const Design& design, double width, double height, double largest, double grey);

struct ContentsLine {
    std::string heading{};
    /// Shown beside the heading, and under it. Either may be empty.
    std::string note{};
    std::string description{};
    /// If not, the description is left out to save a page.
    bool is_users = false;
    int page = 0;
};

/// The body of each page. How many there are does not depend on the page numbers.
[[nodiscard]] std::vector<Drawing> contents_pages(const Design& design, std::span<const ContentsLine> lines);
[[nodiscard]] std::vector<Drawing> how_to_play_pages(const Design& design);

struct HintPages {
    std::vector<Drawing> bodies;
    /// For each entry, a place in `bodies`.
    std::vector<int> page_of;
};

/// The hints, and then what each technique that they name means. Throws LimitReached.
[[nodiscard]] HintPages hint_pages(const Design& design, std::span<const HintText> hints, base::BudgetMeter& meter);

}  // namespace quadrille::book
