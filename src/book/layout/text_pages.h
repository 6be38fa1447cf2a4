// The pages that hold text: those before the puzzles, and the hints.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/budget_meter.h"
#include "book/layout/design.h"
#include "book/layout/hint_text.h"

namespace quadrille::book {

/// Text blocks, for pages with no head and no number. The imprint goes on the back of the title page.
[[nodiscard]] Drawing title_page(const Design& design, const Pack& pack);
[[nodiscard]] Drawing imprint_page(const Design& design, const Pack& pack);

struct ContentsLine {
    std::string heading{};
    /// Shown beside the heading, and under it. Either may be empty.
    std::string note{};
    std::string description{};
    int page = 0;
};

/// The body of each page. How many there are does not depend on the page numbers.
[[nodiscard]] std::vector<Drawing> contents_pages(const Design& design, std::span<const ContentsLine> lines);
[[nodiscard]] std::vector<Drawing> how_to_play_pages(const Design& design, const Pack& pack);

struct HintPages {
    std::vector<Drawing> bodies;
    /// For each entry, a place in `bodies`.
    std::vector<int> page_of;
};

/// The hints, and then what each technique that they name means. Throws Stopped.
[[nodiscard]] HintPages hint_pages(const Design& design, const Pack& pack, std::span<const HintText> hints,
                                   base::BudgetMeter& meter);

}  // namespace quadrille::book
