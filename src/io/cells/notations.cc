#include "io/cells/notations.h"

#include <fmt/core.h>

#include "io/cells/cells.h"
#include "io/cells/field.h"
#include "io/cells/givens.h"
#include "io/cells/plain_cells.h"
#include "io/cells/solo.h"
#include "io/limits.h"
#include "io/variants/readers.h"

namespace quadrille::io {
namespace {

/// The cells of `:technique:digits:cells:deleted candidates:...`, where the technique starts with four digits.
std::optional<std::string_view> find_hodoku_cells(std::string_view text) {
    const std::size_t start = text.find(':');
    if (start == nowhere || !is_number(text.substr(start + 1, 4))) return std::nullopt;
    const Words fields = pieces_of(text.substr(start + 1), ":");
    const bool is_position = fields.size() >= 3 && (fields[0].size() == 4 || fields[0].find('-') == 4) &&
                             fields[1].size() <= 9 && fields[2].size() >= 9 && has_only(fields[2], ".+0123456789");
    return is_position ? std::optional(fields[2]) : std::nullopt;
}

/// `+5` is a digit that the player placed, and so no given.
std::string read_hodoku_cells(std::string_view text, const Conventions& conventions, Record& record) {
    Cells cells;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const bool is_placed = text[place] == '+' && is_number(text.substr(place + 1, 1));
        cells.texts.push_back(is_placed ? "." : text.substr(place, 1));
        if (is_placed) ++place;
    }
    if (cells.texts.size() != plain_length) return wrong_count_cause(cells.texts.size(), {});
    return cause_of(read_cells(cells, conventions, record));
}

/// Each character is a number n in `0-9A-Za-z`: the cell n mod 10, and then n div 10 empty cells.
std::string cells_of_short_link(std::string_view code) {
    std::string cells;
    for (const char character : code) {
        const int number = is_digit(character)   ? character - '0'
                           : is_upper(character) ? character - 'A' + 10
                                                 : character - 'a' + 36;
        cells.append(1, static_cast<char>('0' + number % 10)).append(number / 10, '0');
    }
    return cells;
}

/// The `s=` of a link as Sudoku Exchange shortens it.
std::optional<std::string_view> find_short_link(std::string_view text) {
    const std::size_t key = std::min(text.find("?s="), text.find("&s="));
    if (key == nowhere) return std::nullopt;
    const std::string_view code(text.begin() + key + 3,
                                std::find_if_not(text.begin() + key + 3, text.end(), is_alphanumeric));
    const bool is_short = std::ranges::any_of(code, is_letter) && code.size() < plain_length &&
                          (contains(text, "sudokuexchange") || cells_of_short_link(code).size() == plain_length);
    return is_short ? std::optional(code) : std::nullopt;
}

std::string read_short_link(std::string_view code, const Conventions& conventions, Record& record) {
    const std::string cells = cells_of_short_link(code);
    if (cells.size() != plain_length) return "in the short link, " + wrong_count_cause(cells.size(), {});
    return cause_of(read_cells({.texts = characters_of(cells)}, conventions, record));
}

/// `0,0,3,0.1,0,0,4....`: as many rows between full stops as each has cells between commas.
bool are_dotted_rows(std::string_view text) {
    const auto stops = std::ranges::count(text, '.');
    if (stops < 3 || stops > Geometry::max_side || std::ranges::count(text, ',') < stops * (stops - 1)) return false;
    const Words rows = words_of(text, ".");
    return has_only(text, "0123456789,. ") && std::ranges::all_of(rows, [&rows](std::string_view row) {
               return std::ranges::count(row, ',') + 1 == std::ssize(rows);
           });
}

std::optional<std::string_view> find_dotted_rows(std::string_view text) {
    if (!contains(text, ",")) return std::nullopt;
    for (const std::string_view separators : {"\t#:;\"", " \t"}) {
        const Words pieces = words_of(text, separators);
        if (const auto found = std::ranges::find_if(pieces, are_dotted_rows); found != pieces.end())
            return trimmed(*found);
    }
    return std::nullopt;
}

std::string read_dotted_rows(std::string_view text, const Conventions& conventions, Record& record) {
    Cells cells{.texts = pieces_of(trimmed(text, "."), ",."), .are_separated = true};
    for (std::string_view& cell : cells.texts) cell = trimmed(cell);
    return cause_of(read_cells(cells, conventions, record));
}

std::string read_listed_givens(std::string_view text, const Conventions& conventions, Record& record) {
    read_givens(parse_givens(text), conventions, record);
    return record.error;
}

}  // namespace

std::optional<Notation> find_notation(std::string_view text) {
    if (text.size() > max_puzzle_bytes) return std::nullopt;
    if (const auto variant = find_variant_notation(text)) return variant;
    if (const auto id = find_solo_id(text)) return Notation{*id, read_solo_id, solo_id_has_rules(*id)};
    if (const auto cells = find_hodoku_cells(text)) return Notation{*cells, read_hodoku_cells};
    if (const auto code = find_short_link(text)) return Notation{*code, read_short_link};
    if (const auto rows = find_dotted_rows(text)) return Notation{*rows, read_dotted_rows};
    if (has_any_of(text, "(=") && parse_givens(text).size() >= fewest_givens) return Notation{text, read_listed_givens};
    return std::nullopt;
}

std::optional<Notation> find_notation_in_field(std::string_view text) {
    const std::string_view bare = unguarded(text);
    // A killer's pointers may end in what would be trimmed as a quote.
    const std::optional<Notation> variant = bare.size() == text.size() ? std::nullopt : find_variant_notation(text);
    return variant ? variant : find_notation(bare);
}

}  // namespace quadrille::io
