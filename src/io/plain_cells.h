// The fast path for 81 characters of digits and dots. Its plain twin is `read_cells`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "quadrille/read.h"

namespace quadrille::io {

constexpr std::size_t plain_length = 81;

/// Translates 81 characters, 16 at a time. False, leaving rubbish in `grid`, if one is neither a digit nor a dot.
inline bool read_plain_grid(const char* text, Grid& grid) {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Halves = std::uint64_t __attribute__((vector_size(16)));
    if (!grid.geometry().is_classic()) grid.reshape(Geometry());
    Digit* const digits = grid.digits().data();
    Bytes largest{};
    // The last step overlaps the one before, so that nothing beyond the cells is read or written.
#pragma GCC unroll 6
    for (const std::size_t start : {0, 16, 32, 48, 64, 65}) {
        Bytes cells;
        std::memcpy(&cells, text + start, sizeof cells);
        cells = cells == '.' ? Bytes{} : cells - '0';
        largest = cells > largest ? cells : largest;
        std::memcpy(digits + start, &cells, sizeof cells);
    }
    const auto foreign = __builtin_bit_cast(Halves, largest > 9);
    return (foreign[0] | foreign[1]) == 0;
}

/// Sets the givens and symbols of a started record. False if the general reader is needed.
inline bool read_plain_puzzle(const char* text, Record& record) {
    // A long tail of zeros may deserve a note about spreadsheets.
    constexpr std::string_view zeros = "000000000000000000000000";
    if (std::memcmp(text + plain_length - zeros.size(), zeros.data(), zeros.size()) == 0) return false;
    record.symbols = Symbols();
    return read_plain_grid(text, record.puzzle.givens);
}

/// Sets the stated solution of a record that holds a plain puzzle. False if the general reader is needed.
inline bool read_plain_solution(const char* text, Record& record) {
    if (read_plain_grid(text, record.stated_solution.emplace())) return true;
    record.stated_solution.reset();
    return false;
}

}  // namespace quadrille::io
