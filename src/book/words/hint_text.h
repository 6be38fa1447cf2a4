// Hints. An easy puzzle's says how to begin. Any other names the hardest step, and says when and where to look.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "book/manuscript.h"
#include "book/words/glossary.h"
#include "quadrille/explain.h"

namespace quadrille::book {

struct HintText {
    /// Null only in a trial layout.
    const Term* term = nullptr;
    /// As in `X-wing`.
    std::string name{};
    /// As in `With about 30 cells left, see where 5 can go in rows 2 and 7.`
    std::string text{};
};

/// `numerals` has the text of each digit from 1.
[[nodiscard]] HintText hint_text_for(const Puzzle& puzzle, const Explanation& explanation,
                                     std::span<const std::string> numerals, const Catalogue& words);
/// One for each puzzle of the book. Throws LimitReached if the budget, which is for them all, or the time for one runs
/// out.
[[nodiscard]] std::vector<HintText> hint_texts_for(const Manuscript& book, int threads, const Budget& budget,
                                                   std::optional<double> seconds_each = {});

}  // namespace quadrille::book
