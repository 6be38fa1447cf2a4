// Phrases that several parts of a book use.
#pragma once

#include <string>
#include <string_view>

#include "book/pack_types.h"

namespace quadrille::book {

/// As in `Hard`.
[[nodiscard]] std::string heading_of(Grade grade);
/// What a solver can expect of the grade, in a sentence.
[[nodiscard]] std::string_view description_of(Grade grade);
/// `digit`, `number`, `letter` or `symbol`: what the grids are filled with.
[[nodiscard]] std::string_view symbol_noun(const Pack& pack);

}  // namespace quadrille::book
