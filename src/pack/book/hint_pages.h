// The section of hints.
#pragma once

#include <span>
#include <vector>

#include "pack/book/design.h"
#include "pack/book/nudge.h"

namespace quadrille::pack {

struct HintPages {
    std::vector<Drawing> bodies;
    /// For each entry, a place in `bodies`.
    std::vector<int> page_of;
};

/// The nudges, and then what each technique that they name means.
[[nodiscard]] HintPages hint_pages(const Design& design, const Pack& pack, std::span<const Nudge> nudges);

}  // namespace quadrille::pack
