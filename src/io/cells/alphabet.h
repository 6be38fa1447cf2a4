// Working out which characters of a puzzle are its symbols, and which mean an empty cell.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/cells/conventions.h"
#include "io/text.h"

namespace quadrille::io {

constexpr std::string_view digits_then_letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Stands for a cell that is empty in so many words: an empty field, `null`, `-1`.
constexpr char spelt_blank = '\0';

/// A character that can only mean an empty cell. `0`, `x` and a space can too, but they have other uses.
constexpr bool is_blank_mark(char character) { return is_one_of(character, "._-*?+"); }
constexpr bool may_be_blank(char character) { return is_blank_mark(character) || is_one_of(character, "0xX"); }

/// A blank as one cell, where it may be doubled to line up with numbers of two digits.
constexpr bool is_written_blank(std::string_view cell) {
    return !cell.empty() && cell.size() <= 2 && cell.front() == cell.back() && may_be_blank(cell.front());
}

struct Alphabet {
    static constexpr std::uint8_t foreign = 0xff;

    Symbols symbols;
    /// For each byte: its digit, 0 for an empty cell, or `foreign`.
    std::array<std::uint8_t, 256> digits{};
    /// Why the symbols cannot be told, or empty.
    std::string doubt;
};

/// The alphabet that fits `cells` best, one character standing for each.
[[nodiscard]] Alphabet find_alphabet(std::string_view cells, int side, const Conventions& conventions);

}  // namespace quadrille::io
