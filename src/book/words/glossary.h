// What a book calls each technique, and how it explains it. Techniques that a reader would not tell apart share a term.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "quadrille/technique.h"

namespace quadrille::book {

struct Term {
    /// Messages of the catalogue.
    std::string_view name;
    std::string_view meaning;
    std::vector<Technique> techniques;
};

/// Roughly easiest first. The first is scanning: finding hidden singles in boxes, with no pencil marks.
[[nodiscard]] std::span<const Term> glossary();
[[nodiscard]] const Term& term_for(Technique technique);

}  // namespace quadrille::book
