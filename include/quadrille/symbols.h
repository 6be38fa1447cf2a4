// How digits are written, so that an answer can be given in the symbols of its question.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "quadrille/grid.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// Either one ASCII character for each digit, or decimal numbers with spaces between them.
class Symbols {
public:
    /// The characters 1 to 9.
    Symbols() = default;
    /// Digit d is `alphabet[d - 1]`. Throws Error on a repeat, a dot, a character that is not visible ASCII, or more
    /// than 36 of them.
    [[nodiscard]] static Symbols characters(std::string_view alphabet);
    [[nodiscard]] static Symbols numbers();
    /// Characters up to 9x9, and numbers above.
    [[nodiscard]] static Symbols usual(Geometry geometry);

    [[nodiscard]] bool are_numbers() const { return count_ == 0; }
    /// Empty for numbers.
    [[nodiscard]] std::string_view alphabet() const { return {alphabet_.data(), count_}; }

    /// The symbol of a digit, or `.` for 0.
    [[nodiscard]] std::string symbol(int digit) const;
    /// Appends the grid as one line, with `.` for an empty cell and no line end.
    void append(std::string& text, const Grid& grid) const;
    [[nodiscard]] std::string line(const Grid& grid) const;

    friend bool operator==(const Symbols&, const Symbols&) = default;

private:
    std::array<char, Geometry::max_side> alphabet_{'1', '2', '3', '4', '5', '6', '7', '8', '9'};
    std::uint8_t count_ = 9;
};

/// The grid as one line in its usual symbols.
[[nodiscard]] std::string to_string(const Grid& grid);

}  // namespace quadrille
#pragma GCC visibility pop
