#include "io/cells/givens.h"

#include <fmt/core.h>

#include <array>

#include "base/number.h"
#include "io/cells/cells.h"

namespace quadrille::io {
namespace {

/// Going by the middle one of the three maxima, a slip in one number is out of range and not a larger grid.
int side_for_givens(std::span<const Given> givens, int origin) {
    std::array<int, 3> largest{};
    for (const Given& given : givens) {
        largest[0] = std::max(largest[0], given.row - origin);
        largest[1] = std::max(largest[1], given.column - origin);
        largest[2] = std::max(largest[2], base::parse_number<int>(given.digit).value_or(1) - 1);
    }
    std::ranges::sort(largest);
    int side = std::min(largest[1], Geometry::max_side - 1) + 1;
    while (!Geometry::is_valid_side(side)) ++side;
    // A 9x9 may well lack both the digit 9 and any given in its last row.
    return side == 8 && largest[2] == 8 ? 9 : side;
}

std::string givens_error(std::span<const Given> givens, const Conventions& conventions, Record& record) {
    if (givens.empty()) return "the list of givens is empty";
    const bool counts_from_zero =
        std::ranges::any_of(givens, [](const Given& given) { return given.row == 0 || given.column == 0; });
    const int origin = counts_from_zero ? 0 : 1;
    const auto negative =
        std::ranges::find_if(givens, [](const Given& given) { return given.row < 0 || given.column < 0; });
    if (negative != givens.end()) return fmt::format("there is no row {}, column {}", negative->row, negative->column);
    const int side = conventions.side ? *conventions.side : side_for_givens(givens, origin);
    Cells cells{.texts = Words(static_cast<std::size_t>(side) * side), .are_separated = true};
    for (const Given& given : givens) {
        if (std::max(given.row, given.column) - origin >= side) {
            return fmt::format("there is no row {0}, column {1} in a {2}x{2} grid that counts from {3}", given.row,
                               given.column, side, origin);
        }
        std::string_view& text = cells.texts[(given.row - origin) * side + given.column - origin];
        if (!text.empty() && text != given.digit)
            return fmt::format("row {}, column {} is given twice", given.row, given.column);
        text = given.digit;
    }
    const auto has = [&cells](std::string_view text) { return std::ranges::count(cells.texts, text) > 0; };
    if (counts_from_zero && !conventions.symbols && has("0") && has("") && !has(std::to_string(side)))
        return fmt::format("the digits seem to run from 0 to {}; they must run from 1 to {}", side - 1, side);
    return cause_of(read_cells(cells, conventions, record));
}

/// `5 3 7` or `r5c3=7`.
std::optional<Given> parse_given(std::string_view text) {
    const auto digits = std::ranges::count_if(text, is_digit);
    if (digits < 3 || digits > 6 || contains(text, ".")) return std::nullopt;
    // The row of a grid may have three values too, with empty fields or spaces for the rest.
    const auto fields = std::ranges::count_if(text, [](char byte) { return is_one_of(byte, "\t,;"); }) + 1;
    if (fields != 3 && (fields != 1 || contains(text, "   ") || (text.size() == 9 && contains(text, "  "))))
        return std::nullopt;
    const std::string lower = lowered(trimmed(text));
    const bool is_named = lower.starts_with('r') && contains(lower, "c");
    const Words numbers = words_of(lower, is_named ? "rc=: " : " \t,;\"");
    const auto is_small = [](auto number) { return number.size() <= 2 && is_number(number); };
    if (numbers.size() != 3 || !std::ranges::all_of(numbers, is_small)) return std::nullopt;
    const auto value = [](auto number) { return base::parse_number<int>(number).value_or(0); };
    return Given{.row = value(numbers[0]), .column = value(numbers[1]), .digit = std::string(numbers[2])};
}

}  // namespace

std::vector<Given> parse_givens(std::string_view line) {
    constexpr std::size_t longest_triple = 20;
    if (!has_any_of(line, "([{")) {
        if (const auto given = line.size() <= longest_triple ? parse_given(line) : std::nullopt) return {*given};
        if (!contains(line, "=")) return {};
    }
    line = trimmed(line, " \t,;[]{}");
    if (line.empty() || !(is_digit(line[0]) || is_one_of(line[0], "(rR\""))) return {};
    if (const std::optional<Given> given = parse_given(trimmed(line, "()"))) return {*given};
    const bool is_bracketed = line.starts_with('(');
    if (!is_bracketed && to_lower(line[0]) != 'r') return {};
    std::vector<Given> givens;
    int digit_sum = 0;
    for (const std::string_view piece : words_of(line, is_bracketed ? "()" : " \t,;")) {
        if (has_only(piece, " \t,;")) continue;
        const std::optional<Given> given = parse_given(piece);
        if (!given || given->digit == "0") return {};
        digit_sum += given->row + given->column + base::parse_number<int>(given->digit).value_or(0);
        givens.push_back(*given);
    }
    // The cells of a 9x9 in threes have a 0 in some third place, unless the grid is full.
    const bool is_full_grid = is_bracketed && givens.size() == 27 && digit_sum == 9 * 45 &&
                              std::ranges::count(line, '1') == 9 && std::ranges::count(line, '9') == 9;
    return is_full_grid ? std::vector<Given>() : givens;
}

void read_givens(std::span<const Given> givens, const Conventions& conventions, Record& record) {
    record.error = givens_error(givens, conventions, record);
}

}  // namespace quadrille::io
