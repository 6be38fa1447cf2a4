// Hints: for each puzzle, the name of its hardest step and where to look, but not what the step concludes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/pack_types.h"
#include "quadrille/explain.h"

namespace quadrille::book {

struct HintText {
    std::optional<Technique> technique{};
    /// As in `X-wing`.
    std::string name{};
    /// As in `About 12 moves in, see where 5 can go in rows 2 and 7.`
    std::string text{};
};

[[nodiscard]] HintText hint_text_for(const Explanation& explanation, const Symbols& symbols);
/// One for each entry. Throws Stopped if the budget, which is for them all, or the time for one runs out.
[[nodiscard]] std::vector<HintText> hint_texts_for(const Pack& pack, int threads, const Budget& budget,
                                                   std::optional<double> seconds_each = {});

}  // namespace quadrille::book
