// The names of Sudoku's variants. A puzzle that states other rules is refused by name, never answered as a classic one.
#pragma once

#include <string>
#include <string_view>

#include "io/text.h"

namespace quadrille::io {

// Each `variant_` function but the last gives the variant's usual name, such as `diagonal`, or nothing. Case and
// punctuation are free.

/// For text that is all name: `XSudoku`, `Killer Sudoku`, `anti-knight`.
[[nodiscard]] std::string_view variant_named(std::string_view name);
/// For a key, attribute or column with its value: `variant` and `diagonal`, `cages` and anything but an empty or false
/// value. Under `variant`, an unknown name is given back as it is, as a view of `value`.
[[nodiscard]] std::string_view variant_in_field(std::string_view key, std::string_view value);
/// For a heading, label or comment: `Jigsaw 12`, `Daily Killer Sudoku`, `Variant: diagonal`, but not `diagonal
/// symmetry`.
[[nodiscard]] std::string_view variant_in_title(std::string_view title);

/// For a key that holds a list of objects or of lists, as `cages` does.
[[nodiscard]] std::string_view variant_of_list(std::string_view key);

/// Whether `variant_in_field` could find anything under this key.
[[nodiscard]] bool may_state_variant(std::string_view key);
/// Whether a variant that is stated inside a member or element of this name is that of the puzzle around it.
[[nodiscard]] bool describes_parent(std::string_view key);
/// Whether a label for each cell of a grid only spells out the usual boxes.
[[nodiscard]] bool is_map_of_boxes(const Words& regions);

/// The error of a record of that variant.
[[nodiscard]] std::string variant_cause(std::string_view variant);

}  // namespace quadrille::io
