// The names of Sudoku's variants. A puzzle whose file names other rules is never answered as a classic one.
#pragma once

#include <cstddef>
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
/// For a link to a variant's page: `.../sudokux.htm?bd=...`.
[[nodiscard]] std::string_view variant_in_link(std::string_view line);

/// Longer lines are prose, which may mention a variant without stating it.
constexpr std::size_t longest_title = 60;

/// Whether a title says that the rules are the classic ones.
[[nodiscard]] bool names_classic(std::string_view title);

/// Follows the titles of a file, to tell which puzzles stand under a variant's name. A name at the top of the file or
/// above numbered titles holds until a title says `classic`; any other, until the next title.
class VariantScope {
public:
    /// Any line that is no puzzle.
    void take_title(std::string_view line);
    void take_puzzle() { has_puzzles_ = is_used_ = true; }
    /// Of the next puzzle, or empty.
    [[nodiscard]] const std::string& variant() const { return variant_; }

private:
    std::string variant_;
    bool is_lasting_ = false;
    bool is_used_ = false;
    bool has_puzzles_ = false;
};

/// For a key that holds a list of objects or of lists, as `cages` does.
[[nodiscard]] std::string_view variant_of_list(std::string_view key);

/// Whether `variant_in_field` could find anything under this key.
[[nodiscard]] bool may_state_variant(std::string_view key);
/// Whether a variant that is stated inside a member or element of this name is that of the puzzle around it.
[[nodiscard]] bool describes_parent(std::string_view key);
/// Whether a label for each cell of a grid only spells out the usual boxes.
[[nodiscard]] bool is_map_of_boxes(const Words& regions);

/// The error of a record that is said to be of that variant, and lacks its rules.
[[nodiscard]] std::string variant_cause(std::string_view variant);

}  // namespace quadrille::io
