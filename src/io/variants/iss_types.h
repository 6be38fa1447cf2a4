// The types of constraint in a string of the Interactive Sudoku Solver, with the rule that each stands for.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "quadrille/geometry.h"

namespace quadrille::io {

struct IssType {
    /// What follows the type: nothing; cells; a number and cells; cells of which all side neighbours are paired; or a
    /// row or column with a clue for each end.
    enum class Shape : std::uint8_t { bare, cells, numbered, neighbours, ends };

    std::string_view type;
    std::string_view rule;
    Shape shape;
    /// The rule's value, if the type itself gives it.
    int value = 0;
};

inline constexpr auto iss_types = [] {
    using enum IssType::Shape;
    return std::to_array<IssType>({
        {"Windoku", "windoku", bare},
        {"DisjointSets", "disjoint", bare},
        {"AntiKnight", "anti-knight", bare},
        {"AntiKing", "anti-king", bare},
        {"AntiConsecutive", "non-consecutive", bare},
        {"StrictXV", "negative-xv", bare},
        {"AllDifferent", "extra-region", cells},
        {"Thermo", "thermometer", cells},
        {"Arrow", "arrow", cells},
        {"DoubleArrow", "double-arrow", cells},
        {"Renban", "renban", cells},
        {"Palindrome", "palindrome", cells},
        {"Between", "between", cells},
        {"Zipper", "zipper", cells},
        {"Entropic", "entropic", cells},
        {"RegionSumLine", "region-sum", cells},
        {"Cage", "cage", numbered},
        {"Whisper", "whisper", numbered},
        {"Modular", "modular", numbered},
        {"Lockout", "lockout", numbered},
        {"PillArrow", "arrow", numbered},
        {"WhiteDot", "difference", neighbours},
        {"BlackDot", "ratio", neighbours},
        {"X", "xv", neighbours, 10},
        {"V", "xv", neighbours, 5},
        {"GreaterThan", "greater-than", neighbours},
        {"XSum", "x-sum", ends},
        {"Skyscraper", "skyscraper", ends},
    });
}();

/// Of rows and columns, from 1.
inline constexpr std::string_view iss_coordinates = "123456789abcdefg";
/// The key of a `Pair` has a bit for each two digits, six to a character, lowest first.
inline constexpr std::string_view iss_key_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The digits that stand for the rule `odd` or `even`.
[[nodiscard]] inline DigitSet iss_parity_digits(Geometry geometry, std::string_view rule) {
    return geometry.all_digits() & (rule == "odd" ? 0x5555 : 0xaaaa);
}

/// A little killer states only its first cell, whose edge of the grid gives the direction. Empty if it is on no edge.
[[nodiscard]] std::vector<Cell> iss_diagonal_from(Geometry geometry, Cell cell);

}  // namespace quadrille::io
