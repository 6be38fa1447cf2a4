// Which characters mean an empty cell.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "io/text.h"

namespace quadrille::io {

/// Stands for a cell that is empty in so many words: an empty field, `null`, `-1`.
constexpr char spelt_blank = '\0';

/// A character that can only mean an empty cell. `0`, `x` and a space can too, but they have other uses.
constexpr bool is_blank_mark(char character) { return is_one_of(character, "._-*?+"); }
constexpr bool may_be_blank(char character) { return is_blank_mark(character) || is_one_of(character, "0xX"); }

/// A blank as one cell, where it may be doubled to line up with numbers of two digits.
constexpr bool is_written_blank(std::string_view cell) {
    return !cell.empty() && cell.size() <= 2 && cell.front() == cell.back() && may_be_blank(cell.front());
}

inline std::size_t blank_count(std::string_view text) { return std::ranges::count_if(text, may_be_blank); }

/// How often each character occurs, whatever its case.
class CharacterCounts {
public:
    void add(char cell) { ++counts_[byte_of(to_upper(cell))]; }
    [[nodiscard]] int of(char character) const { return counts_[byte_of(to_upper(character))]; }
    [[nodiscard]] int of(std::string_view characters) const {
        int total = 0;
        for (const char character : characters) total += of(character);
        return total;
    }
    /// In ascending order and upper case.
    [[nodiscard]] std::string present_but(std::string_view excluded) const {
        std::string present;
        for (std::size_t byte = 0; byte < counts_.size(); ++byte) {
            if (counts_[byte] > 0 && !is_one_of(static_cast<char>(byte), excluded)) present += static_cast<char>(byte);
        }
        return present;
    }

    /// The one rule for blanks, given those that are `certain`. Of the other marks a puzzle uses one, so that a typing
    /// slip is not taken for an empty cell. 0, X and + are empty where they fill more cells than a symbol can.
    [[nodiscard]] std::string blanks(std::string_view certain, int most_of_a_symbol) const {
        std::string found(certain);
        const char commonest = std::ranges::max(std::string_view("_-*? "), {}, [this](char mark) { return of(mark); });
        if (of(commonest) > of(certain)) found += commonest;
        for (const char doubtful : {'0', 'X', '+'}) {
            if (of(doubtful) > most_of_a_symbol) found += doubtful;
        }
        return found;
    }

private:
    std::array<int, 256> counts_{};
};

}  // namespace quadrille::io
