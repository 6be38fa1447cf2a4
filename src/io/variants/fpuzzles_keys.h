// The keys of f-puzzles, and of the scripts that setters add to it, with the rule that each stands for.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace quadrille::io {

struct FpuzzlesKey {
    /// `flag` is just true. The others are lists of entries, each with perhaps a `value`.
    enum class Shape : std::uint8_t { flag, cell, cells, lines, outside, arrow, clone, quadruple };

    std::string_view key;
    std::string_view rule;
    Shape shape;
    /// For a line that f-puzzles and SudokuPad show only if a drawing goes with it.
    std::string_view colour{};
};

/// The first key of a rule is the one that is written.
inline constexpr auto fpuzzles_keys = [] {
    using enum FpuzzlesKey::Shape;
    return std::to_array<FpuzzlesKey>({
        {"diagonal+", "rising-diagonal", flag},
        {"diagonal-", "falling-diagonal", flag},
        {"antiknight", "anti-knight", flag},
        {"antiking", "anti-king", flag},
        {"disjointgroups", "disjoint", flag},
        {"nonconsecutive", "non-consecutive", flag},
        {"nonconsecutive", "negative-difference", flag},
        {"odd", "odd", cell},
        {"even", "even", cell},
        {"minimum", "minimum", cell},
        {"maximum", "maximum", cell},
        {"killercage", "cage", cells},
        {"extraregion", "extra-region", cells},
        {"difference", "difference", cells},
        {"ratio", "ratio", cells},
        {"xv", "xv", cells},
        {"littlekillersum", "little-killer", cells},
        {"columnindexer", "column-indexer", cells},
        {"rowindexer", "row-indexer", cells},
        {"thermometer", "thermometer", lines},
        {"palindrome", "palindrome", lines},
        {"betweenline", "between", lines},
        {"lockout", "lockout", lines},
        {"lockoutline", "lockout", lines},
        {"slowthermometer", "slow-thermometer", lines, "#B0B0B0"},
        {"whispers", "whisper", lines, "#67F067"},
        {"renban", "renban", lines, "#F067F0"},
        {"regionsumline", "region-sum", lines, "#2ECBFF"},
        {"entropicline", "entropic", lines, "#FFCCAA"},
        {"modularline", "modular", lines, "#33BBAA"},
        {"zipperline", "zipper", lines, "#CDBAF0"},
        {"doublearrow", "double-arrow", lines, "#808080"},
        {"sandwichsum", "sandwich", outside},
        {"xsum", "x-sum", outside},
        {"skyscraper", "skyscraper", outside},
        {"arrow", "arrow", arrow},
        {"clone", "clone", clone},
        {"quadruple", "quadruple", quadruple},
    });
}();

}  // namespace quadrille::io
