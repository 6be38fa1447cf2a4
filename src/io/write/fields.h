// Single values as CSV holds them.
#pragma once

#include <string>
#include <string_view>

#include "base/escape.h"
#include "quadrille/symbols.h"

namespace quadrille::io {

/// What CSV starts with. Excel takes a file for UTF-8 only if it has a byte-order mark.
constexpr std::string_view csv_start(bool excel) { return excel ? "\ufeff" : ""; }
/// A user's text: quoted where needed, and after an apostrophe if a spreadsheet would take it for a formula.
void append_csv_text(std::string& text, std::string_view value);
/// A grid on one line, guarded as a user's text is. `excel` writes it as `="..."`, which a spreadsheet keeps as text.
void append_csv_grid(std::string& text, std::string_view line, bool excel);

/// The givens on one line; or, if there are marks, each cell's allowed symbols in their places with dots for the rest.
/// A variant is in our own JSON form.
[[nodiscard]] std::string puzzle_text(const Puzzle& puzzle, const Symbols& symbols);

}  // namespace quadrille::io
