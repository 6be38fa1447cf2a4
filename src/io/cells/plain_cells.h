// The fast path for 81 characters of digits and dots. Its plain twin is `read_cells`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "quadrille/read.h"

namespace quadrille::io {

constexpr std::size_t plain_length = 81;

/// The givens of a classic 9x9, with 0 for an empty cell.
using ClassicCells = std::array<Digit, plain_length>;

/// Translates 81 characters, 16 at a time. False, leaving rubbish in `digits`, if one is neither a digit nor a dot.
inline bool read_plain_cells(const char* text, Digit* digits) {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Flags = std::int8_t __attribute__((vector_size(16)));
    using Halves = std::uint64_t __attribute__((vector_size(16)));
    Flags foreign{};
    // The last step overlaps the one before, so that nothing beyond the cells is read or written.
#pragma GCC unroll 6
    for (const std::size_t start : {0, 16, 32, 48, 64, 65}) {
        Bytes cells;
        std::memcpy(&cells, text + start, sizeof cells);
        cells = cells == '.' ? Bytes{} : cells - '0';
        foreign |= cells > 9;
        std::memcpy(digits + start, &cells, sizeof cells);
    }
    const auto halves = __builtin_bit_cast(Halves, foreign);
    return (halves[0] | halves[1]) == 0;
}

/// Appends a full grid as a line.
inline void append_plain_line(std::string& text, const ClassicCells& digits) {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    const std::size_t line = text.size();
    text.resize(line + plain_length + 1, '\n');
    char* const out = &text[line];
#pragma GCC unroll 6
    for (const std::size_t start : {0, 16, 32, 48, 64, 65}) {
        Bytes cells;
        std::memcpy(&cells, &digits[start], sizeof cells);
        cells += '0';
        std::memcpy(out + start, &cells, sizeof cells);
    }
}

inline bool read_plain_grid(const char* text, Grid& grid) {
    if (!grid.geometry().is_classic()) grid.reshape(Geometry());
    return read_plain_cells(text, grid.digits().data());
}

/// Whether a record's box shape, which it need not state, is that of a plain puzzle.
constexpr bool is_plain_box(std::string_view box) { return box.empty() || box == "3x3"; }

/// Sets the givens and symbols of a started record. False if the general reader is needed.
inline bool read_plain_puzzle(const char* text, Record& record) {
    // A long tail of zeros may deserve a note about spreadsheets.
    constexpr std::uint64_t eight_zeros = 0x3030'3030'3030'3030;
    std::array<std::uint64_t, 3> tail;
    std::memcpy(tail.data(), text + plain_length - sizeof tail, sizeof tail);
    if (tail[0] == eight_zeros && tail[1] == eight_zeros && tail[2] == eight_zeros) return false;
    static constexpr Symbols digits;
    record.symbols = digits;
    return read_plain_grid(text, record.puzzle.givens);
}

/// Sets the stated solution of a record that holds a plain puzzle. False if the general reader is needed.
inline bool read_plain_solution(const char* text, Record& record) {
    // In a map of regions, the corner matches a neighbour.
    if (text[0] == text[1] || text[0] == text[9]) return false;
    if (read_plain_grid(text, record.stated_solution.emplace())) return true;
    record.stated_solution.reset();
    return false;
}

}  // namespace quadrille::io
