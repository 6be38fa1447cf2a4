// Working out which characters of a puzzle are its symbols, and which mean an empty cell.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/cells/blanks.h"
#include "io/cells/conventions.h"

namespace quadrille::io {

constexpr std::string_view digits_then_letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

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
