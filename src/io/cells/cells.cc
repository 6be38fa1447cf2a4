#include "io/cells/cells.h"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "base/message.h"
#include "base/number.h"
#include "io/cells/alphabet.h"
#include "io/cells/classify.h"

namespace quadrille::io {
namespace {

using MaybeFault = std::optional<CellFault>;

bool is_spelt_blank(std::string_view word) {
    constexpr auto spellings = std::to_array<std::string_view>(
        {"", "-1", "-1.0", "..", "__", "--", "**", "??", "xx", "null", "none", "nil", "nan", "na"});
    return word.size() != 1 && word.size() <= 4 && std::ranges::find(spellings, lowered(word)) != spellings.end();
}

/// As in `1.2E+01`.
bool has_small_exponent(std::string_view word) {
    return word.size() >= 5 && is_digit(word.front()) && to_lower(word[word.size() - 4]) == 'e' &&
           (word.ends_with("+00") || word.ends_with("+01"));
}

/// Data tools write 5 as 5.0 in a column that has gaps, and NumPy saves it as 5.000000000000000000e+00.
std::optional<int> whole_number_in(std::string_view word) {
    if (has_small_exponent(word)) {
        double value = 0;
        const bool is_read = std::from_chars(word.data(), word.data() + word.size(), value).ptr == word.end();
        return is_read && value < 100 && value == std::floor(value) ? std::optional(static_cast<int>(value))
                                                                    : std::nullopt;
    }
    if (word.ends_with(".0") || word.ends_with(",0")) word.remove_suffix(2);
    return is_number(word) ? base::parse_number<int>(word) : std::nullopt;
}

CellFault foreign_cell(std::string_view text, std::size_t place, int side, const Symbols& symbols) {
    const std::string_view alphabet = symbols.alphabet();
    std::string cause;
    if (const std::optional<int> number = whole_number_in(text); number > side) {
        cause = fmt::format("{0} is out of range for a {1}x{1} grid", text, side);
    } else if (alphabet.empty() || is_number(alphabet)) {
        cause =
            fmt::format("{} is not a {} or an empty cell", base::quoted(text), alphabet.empty() ? "number" : "digit");
    } else {
        cause = fmt::format("{} is not among the symbols {} or an empty cell (`symbols` names others)",
                            base::quoted(text), alphabet);
    }
    if (text == "O" || text == "o") cause += "; it is the letter O, perhaps typed for a zero";
    if (text.size() == 1 && text != "0" && may_be_blank(text[0])) cause += "; the other empty cells are not written so";
    return {.cause = std::move(cause), .place = place};
}

char character_for(std::string_view text) {
    constexpr char unreadable = '\x7f';
    if (text.size() == 1) return text.front();
    if (is_spelt_blank(text)) return spelt_blank;
    const int number = whole_number_in(text).value_or(10);
    return number <= 9 ? static_cast<char>('0' + number) : unreadable;
}

MaybeFault read_characters(const Words& texts, int side, const Conventions& conventions, std::span<Digit> digits,
                           Symbols& symbols) {
    std::string characters(texts.size(), spelt_blank);
    std::ranges::transform(texts, characters.begin(), character_for);
    const Alphabet alphabet = find_alphabet(characters, side, conventions);
    if (!alphabet.doubt.empty()) return CellFault{.cause = alphabet.doubt};
    symbols = alphabet.symbols;
    for (std::size_t place = 0; place < texts.size(); ++place) {
        digits[place] = alphabet.digits[byte_of(characters[place])];
        if (digits[place] == Alphabet::foreign) return foreign_cell(texts[place], place, side, symbols);
    }
    return std::nullopt;
}

MaybeFault read_numbers(const Words& texts, int side, std::span<Digit> digits, Symbols& symbols) {
    symbols = Symbols::numbers();
    std::size_t zeros = 0;
    std::size_t other_blanks = 0;
    for (std::size_t place = 0; place < texts.size(); ++place) {
        const std::string_view text = texts[place];
        const std::optional<int> number = whole_number_in(text);
        const bool is_blank = !number && (text.size() == 1 ? may_be_blank(text.front()) : is_spelt_blank(text));
        if (!is_blank && (!number || *number > side)) return foreign_cell(text, place, side, symbols);
        digits[place] = static_cast<Digit>(number.value_or(0));
        zeros += number == 0 ? 1 : 0;
        other_blanks += is_blank ? 1 : 0;
    }
    if (zeros > 0 && other_blanks > zeros && std::ranges::find(digits, side) == digits.end()) {
        return CellFault{
            .cause = fmt::format("the numbers seem to run from 0 to {}; they must run from 1 to {}", side - 1, side)};
    }
    return std::nullopt;
}

bool is_written_in_numbers(const Cells& cells, int side, const Conventions& conventions) {
    if (side <= 9 || !cells.are_separated) return false;
    if (conventions.symbols) return conventions.symbols->are_numbers();
    const auto count = [&cells](auto test) { return std::ranges::count_if(cells.texts, test); };
    const auto letters =
        count([](auto text) { return text.size() == 1 && is_letter(text[0]) && !may_be_blank(text[0]); });
    const auto large = count([](auto text) { return text.size() > 1 && whole_number_in(text) > 9; });
    const auto zeros = count([](auto text) { return text == "0"; });
    const bool is_zero_to_nine = side == 10 && large == 0 && zeros > 0 && zeros <= side;
    return letters <= large && !is_zero_to_nine;
}

MaybeFault read_digits(const Cells& cells, int side, const Conventions& conventions, std::span<Digit> digits,
                       Symbols& symbols) {
    MaybeFault fault = is_written_in_numbers(cells, side, conventions)
                           ? read_numbers(cells.texts, side, digits, symbols)
                           : read_characters(cells.texts, side, conventions, digits, symbols);
    if (symbols.alphabet() == Symbols().alphabet().substr(0, side) && side <= 9) symbols = Symbols();
    return fault;
}

/// A cell with one candidate is a given.
void take_givens_from_marks(Puzzle& puzzle) {
    std::ranges::transform(puzzle.marks, puzzle.givens.digits().begin(), [](DigitSet marks) {
        return static_cast<Digit>(std::has_single_bit(marks) ? std::countr_zero(marks) + 1 : 0);
    });
}

/// Sukaku: each cell has a place for each digit, which holds that digit if it is a candidate.
MaybeFault read_candidates(const Cells& cells, int side, const Conventions& conventions, Record& record) {
    std::vector<Digit> digits(cells.texts.size());
    if (MaybeFault fault = read_digits(cells, side, conventions, digits, record.symbols)) return fault;
    record.puzzle.marks.assign(digits.size() / side, 0);
    for (std::size_t place = 0; place < digits.size(); ++place) {
        const int digit = static_cast<int>(place % side) + 1;
        if (digits[place] == 0) continue;
        if (digits[place] != digit) {
            return CellFault{.cause = fmt::format("{} stands in the place of the candidate {}",
                                                  base::quoted(cells.texts[place]), record.symbols.symbol(digit)),
                             .place = place};
        }
        record.puzzle.marks[place / side] |= only(digit);
    }
    take_givens_from_marks(record.puzzle);
    return std::nullopt;
}

/// 64 places are an 8x8, or the candidates of a 4x4. No 8x8 without a clash looks like the latter.
bool are_candidates_of_4x4(const Words& texts) {
    if (texts.size() != 64) return false;
    int candidates = 0;
    for (std::size_t place = 0; place < texts.size(); ++place) {
        const char character = character_for(texts[place]);
        if (character == Symbols().alphabet()[place % 4]) {
            ++candidates;
        } else if (!may_be_blank(character)) {
            return false;
        }
    }
    return candidates > 8;
}

/// SudoCue's mark for a digit that the player placed, which is no part of the puzzle.
bool is_player_entry(std::string_view text) { return text.size() == 2 && text[0] == 'u' && is_digit(text[1]); }

/// In a grid with empty cells, a few long numbers are mistakes and not lists of candidates.
bool are_lists_of_digits(const Words& texts) {
    int lead = 0;
    for (const std::string_view text : texts) {
        if (text.size() > 1 && (is_player_entry(text) || has_only(text, "123456789"))) {
            ++lead;
        } else if (text.empty() || may_be_blank(text.front())) {
            --lead;
        }
    }
    return lead > 0;
}

/// The symbols of cells that list their candidates; nothing if they do not. Such a grid shows every symbol.
std::optional<Symbols> symbols_of_pencil_marks(const Words& texts, Geometry geometry, const Conventions& conventions) {
    // The fewest cells that can be left unsolved with a choice in each.
    constexpr int fewest_lists = 4;
    const auto is_list = [](std::string_view text) { return text.size() > 1 && !is_cell_word(text); };
    if (std::ranges::count_if(texts, is_list) >= fewest_lists) {
        std::string used;
        for (const std::string_view text : texts) used += text;
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        if (used.starts_with(',') && is_number(used.substr(1))) return Symbols::usual(geometry);
        if (std::ssize(used) == geometry.side() && std::ranges::all_of(used, is_alphanumeric) &&
            !has_only(used, "123456789u"))
            return conventions.symbols.value_or(Symbols::characters(used));
    }
    return geometry.side() <= 9 && are_lists_of_digits(texts) ? std::optional(Symbols()) : std::nullopt;
}

MaybeFault read_pencil_marks(const Words& texts, int side, Record& record) {
    const Symbols& symbols = record.symbols;
    record.puzzle.marks.assign(texts.size(), record.puzzle.geometry().all_digits());
    for (std::size_t place = 0; place < texts.size(); ++place) {
        const std::string_view text = texts[place];
        const bool is_open = text.empty() || is_player_entry(text) || (text.size() == 1 && may_be_blank(text.front()));
        if (is_open && symbols == Symbols()) continue;
        record.puzzle.marks[place] = 0;
        // Forum posts star the cells of a pattern.
        const std::string_view list = trimmed(text, "*+^");
        const bool is_parted = symbols.are_numbers() || contains(list, ",");
        for (const std::string_view candidate : is_parted ? pieces_of(list, ",") : characters_of(list)) {
            int digit = 1;
            while (digit <= side && symbols.symbol(digit) != candidate) ++digit;
            if (digit > side) {
                return CellFault{.cause = fmt::format("{} is not a list of candidates from {} to {}",
                                                      base::quoted(text), symbols.symbol(1), symbols.symbol(side)),
                                 .place = place};
            }
            record.puzzle.marks[place] |= only(digit);
        }
    }
    take_givens_from_marks(record.puzzle);
    return std::nullopt;
}

/// A spreadsheet keeps 15 significant digits of a number, and fills the rest with zeros.
bool was_rounded_by_spreadsheet(const Cells& cells) {
    const auto is_significant = [](std::string_view text) { return text != "0"; };
    const auto first = std::ranges::find_if(cells.texts, is_significant);
    return !cells.are_separated && std::cmp_greater(cells.texts.end() - first, most_row_cells) &&
           std::none_of(first + 15, cells.texts.end(), is_significant);
}

void add_note(const Cells& cells, const Conventions& conventions, Record& record) {
    const Geometry geometry = record.puzzle.geometry();
    if (was_rounded_by_spreadsheet(cells)) {
        record.note =
            "everything after the 15th digit is zero, which is what a spreadsheet does to long numbers; export again "
            "with the column set to text";
    } else if (geometry.box_rows() != geometry.box_columns() && !cells.box && !conventions.geometry) {
        record.note = fmt::format("the box shape is not stated, so the usual {} was used; `box` {}x{} gives tall boxes",
                                  geometry.box_name(), geometry.box_columns(), geometry.box_rows());
    }
}

}  // namespace

Record bad_record(std::uint64_t line, std::string cause) {
    Record record;
    record.line = line;
    record.error = std::move(cause);
    return record;
}

std::optional<CellFault> read_cells(const Cells& cells, const Conventions& conventions, Record& record) {
    const std::size_t count = cells.texts.size();
    const int side = are_candidates_of_4x4(cells.texts) ? 4 : side_for_count(count).value_or(0);
    if (side == 0 || side != conventions.side.value_or(side))
        return CellFault{.cause = wrong_count_cause(count, conventions)};
    if (cells.box && cells.box->side() != side) {
        return CellFault{.cause = fmt::format("boxes of {0} do not fit a {1}x{1} grid", cells.box->box_name(), side)};
    }
    const Geometry geometry = conventions.geometry.value_or(cells.box.value_or(Geometry::with_side(side)));
    record.puzzle.givens.reshape(geometry);
    const std::size_t places_per_cell = count / geometry.cell_count();
    MaybeFault fault;
    if (places_per_cell > 1) {
        fault = read_candidates(cells, side, conventions, record);
    } else if (const auto symbols =
                   cells.are_separated ? symbols_of_pencil_marks(cells.texts, geometry, conventions) : std::nullopt) {
        record.symbols = *symbols;
        fault = read_pencil_marks(cells.texts, side, record);
    } else {
        fault = read_digits(cells, side, conventions, record.puzzle.givens.digits(), record.symbols);
    }
    if (!fault) add_note(cells, conventions, record);
    if (fault && fault->place)
        fault->cell_name = geometry.cell_name(static_cast<Cell>(*fault->place / places_per_cell));
    return fault;
}

std::optional<CellFault> read_grid_cells(const Cells& cells, const Conventions& conventions, Grid& grid,
                                         Symbols& symbols) {
    MaybeFault fault = read_digits(cells, grid.geometry().side(), conventions, grid.digits(), symbols);
    if (fault && fault->place) fault->cell_name = grid.geometry().cell_name(static_cast<Cell>(*fault->place));
    return fault;
}

void read_solution_cells(const Cells& cells, Record& record) {
    const Geometry geometry = record.puzzle.geometry();
    if (std::ssize(cells.texts) != geometry.cell_count()) {
        record.stated_solution_error = fmt::format("the stated solution has {} where {} are needed",
                                                   base::counted(cells.texts.size(), "cell"), geometry.cell_count());
        return;
    }
    Conventions conventions;
    const bool has_own_symbols =
        std::ssize(record.symbols.alphabet()) == geometry.side() || record.symbols.are_numbers();
    if (has_own_symbols) conventions.symbols = record.symbols;
    Symbols symbols;
    Grid& solution = record.stated_solution.emplace(geometry);
    if (const MaybeFault fault = read_digits(cells, geometry.side(), conventions, solution.digits(), symbols)) {
        record.stated_solution.reset();
        record.stated_solution_error = "in the stated solution, " + fault->cause;
    }
}

std::optional<int> side_for_count(std::size_t count) {
    for (const bool is_cube : {false, true}) {
        for (int side = 4; side <= Geometry::max_side; ++side) {
            if (std::cmp_equal(count, side * side * (is_cube ? side : 1)) && Geometry::is_valid_side(side)) return side;
        }
    }
    return std::nullopt;
}

std::string wrong_count_cause(std::size_t count, const Conventions& conventions) {
    const auto is_near = [count](std::size_t needed) {
        return count + needed / 10 >= needed && count <= needed + needed / 10;
    };
    int needed = 81;
    for (const int side : {4, 6, 12, 16, 25, 27, 36}) {
        if (is_near(static_cast<std::size_t>(side) * side)) needed = side * side;
    }
    if (const std::optional<int> side = conventions.expected_side()) {
        const int candidates = *side * *side * *side;
        needed = is_near(candidates) ? candidates : *side * *side;
    }
    return fmt::format("the puzzle has {} where {} are needed", base::counted(count, "cell"), needed);
}

bool is_cell_word(std::string_view word) {
    if (word.size() == 1) return is_alphanumeric(word.front()) || is_blank_mark(word.front());
    const bool is_short = word.size() <= (is_number(word) ? 2 : 4) || has_small_exponent(word);
    return is_spelt_blank(word) || (is_short && whole_number_in(word).has_value());
}

bool is_small_puzzle(const Words& cells) {
    if (cells.size() != 16 && cells.size() != 36) return false;
    std::string givens;
    for (const std::string_view cell : cells) {
        const char character = character_for(cell);
        if (character != spelt_blank && !may_be_blank(character)) givens += to_upper(character);
    }
    const std::size_t side = cells.size() == 16 ? 4 : 6;
    return !givens.empty() && (has_only(givens, digits_then_letters.substr(1, side)) ||
                               has_only(givens, digits_then_letters.substr(10, side)));
}

std::optional<Geometry> box_of(int rows, int columns) {
    const auto fits = [](int length) { return length >= Geometry::min_box_side && length <= Geometry::max_box_side; };
    if (!fits(rows) || !fits(columns)) return std::nullopt;
    return Geometry(rows, columns);
}

std::optional<Geometry> box_named(std::string_view text) {
    if (text.size() != 3 || to_lower(text[1]) != 'x') return std::nullopt;
    return box_of(text[0] - '0', text[2] - '0');
}

}  // namespace quadrille::io
