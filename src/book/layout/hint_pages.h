// The section of hints.
#pragma once

#include <span>
#include <vector>

#include "base/budget_meter.h"
#include "book/layout/design.h"
#include "book/layout/hint_text.h"

namespace quadrille::book {

struct HintPages {
    std::vector<Drawing> bodies;
    /// For each entry, a place in `bodies`.
    std::vector<int> page_of;
};

/// The hints, and then what each technique that they name means. Throws Stopped.
[[nodiscard]] HintPages hint_pages(const Design& design, const Pack& pack, std::span<const HintText> hints,
                                   base::BudgetMeter& meter);

}  // namespace quadrille::book
