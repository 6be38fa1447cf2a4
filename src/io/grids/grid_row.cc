#include "io/grids/grid_row.h"

#include <utility>

#include "io/cells/blanks.h"
#include "io/cells/cells.h"
#include "io/cells/classify.h"
#include "io/formats/table_format.h"
#include "io/limits.h"

namespace quadrille::io {
namespace {

constexpr std::size_t fewest_row_cells = 4;

bool is_candidate_list(std::string_view word) {
    word = trimmed(word, "u*+^");
    return !word.empty() && word.size() <= 9 && has_only(word, "123456789") && std::ranges::is_sorted(word);
}

/// Candidates above 9 or in letters: `2,9,12` or `2BF`.
bool is_symbol_list(std::string_view word) {
    if (contains(word, ","))
        return std::ranges::all_of(pieces_of(word, ","),
                                   [](auto number) { return is_number(number) && number[0] != '0'; });
    const auto is_symbol = [word](char symbol) {
        return is_alphanumeric(symbol) && std::ranges::count(word, symbol) == 1;
    };
    const bool is_mixed_case = std::ranges::any_of(word, is_lower) && std::ranges::any_of(word, is_upper);
    return !word.empty() && !is_mixed_case && std::ranges::all_of(word, is_symbol);
}

bool is_value(std::string_view word) { return is_cell_word(word) || is_candidate_list(word); }

bool is_date(std::string_view word) {
    const Words parts = pieces_of(word, ".-");
    return word.size() == 10 && parts.size() == 3 && std::ranges::all_of(parts, is_number) && parts[1].size() == 2 &&
           std::ranges::any_of(
               parts, [](auto part) { return part.size() == 4 && (part.starts_with("19") || part.starts_with("20")); });
}

/// Whether a leading `- ` starts an item of a YAML list, and is no empty cell.
bool is_list_item(std::string_view line) {
    if (!line.starts_with("- ") || has_only(line, "- ")) return false;
    const Words words = words_of(line.substr(2), " ");
    const auto is_blank = [](auto word) { return word == "." || word == "0"; };
    if (words.size() == 1) return words[0].size() >= fewest_row_cells;
    return is_one_of(words[0][0], "\"'") ||
           (!contains(line.substr(2), "-") && std::ranges::count_if(words, is_blank) > 1);
}

/// Leaves out a note such as `[hard]` after the cells.
std::string_view without_note(std::string_view line) {
    const std::size_t open = std::min(line.find('['), line.find('('));
    if (open == nowhere || open < fewest_row_cells || !is_one_of(line[open - 1], " \t")) return line;
    const std::string_view note = trimmed(line.substr(open));
    const bool is_note = is_one_of(note.back(), "])") && std::ranges::count_if(note, is_lower) > 2 &&
                         !contains(note, ",") && std::ranges::count_if(line.substr(0, open), is_lower) < 2 &&
                         trimmed(line.substr(0, open)).size() > 5;
    return is_note ? line.substr(0, open - 1) : line;
}

/// Leaves out a list's dash, a forum's tag, the `>` of a quoted message, a label such as `Row 3:`, and the variable
/// that an array is assigned to.
std::string_view without_lead_in(std::string_view line) {
    if (line.starts_with("[code]")) line.remove_prefix(6);
    if (is_list_item(trimmed(line))) line = trimmed(line).substr(2);
    while (line.starts_with('>')) line.remove_prefix(line.starts_with("> ") ? 2 : 1);
    const std::size_t end = std::min(line.find(':'), line.find('='));
    if (end == nowhere) return line;
    const std::string lead = lowered(trimmed(line.substr(0, end)));
    const std::string_view rest = trimmed(line.substr(end + 1));
    const bool is_label = lead.starts_with("row") && is_number(trimmed(std::string_view(lead).substr(3)));
    const bool is_variable = line[end] == '=' && (rest.starts_with('[') || rest.starts_with('{'));
    return is_label || is_variable ? rest : line;
}

/// Leaves out a lead-in, a comment, and the brackets around a row of a program's array.
std::string_view row_proper(std::string_view line) {
    if (has_any_of(line, "#/<"))
        line = line.substr(0, std::min({line.find(" #"), line.find(" //"), line.find(" <-"), line.find("[/code]")}));
    line = without_lead_in(line);
    line = without_note(line);
    if (!has_any_of(line, "]})")) return line;
    const std::size_t open = line.find_last_of("[{(");
    const std::size_t close = line.find_first_of("]})");
    if (open > close || close - open <= 7) return line;
    const std::string_view inside = line.substr(open + 1, close - open - 1);
    const bool is_one_cell = is_candidate_list(inside) && words_of(line, " ").size() >= fewest_row_cells;
    return is_one_cell ? line : inside;
}

/// Redraws `[5][ ][3]` as `|5| |3|`.
std::string_view with_borders(std::string_view line, std::string& storage) {
    for (const char character : line) {
        if (character != '[' || !storage.ends_with('|')) storage += is_one_of(character, "[]") ? '|' : character;
    }
    return storage;
}

/// Whole numbers as NumPy prints them: `5. 3. 0.`.
std::optional<GridRow> row_of_floats(std::string_view line) {
    if (contains(line, "|") || (!contains(line, ". ") && !contains(line, "., "))) return std::nullopt;
    GridRow row{.are_separated = true};
    for (std::string_view word : words_of(line, " ,")) {
        if (word.size() > 3 || !word.ends_with('.')) return std::nullopt;
        word.remove_suffix(1);
        if (!is_number(word)) return std::nullopt;
        row.cells.emplace_back(word);
    }
    // `1. 2. 3. 4.` is more likely eight cells in pairs.
    const bool is_clear = row.cells.size() >= (contains(line, "0.") ? fewest_row_cells : 9);
    return is_clear ? std::optional(std::move(row)) : std::nullopt;
}

std::optional<GridRow> sheet_row(std::string_view line) {
    if (!has_any_of(line, ",;\t")) return std::nullopt;
    const auto count_of = [line](char separator) { return std::ranges::count(line, separator); };
    const char separator = std::ranges::max(std::string_view(",;\t"), {}, count_of);
    if (count_of(separator) < 3 || count_of(separator) > 4 * Geometry::max_side) return std::nullopt;
    Fields fields;
    fields.split(line, separator);
    GridRow row{.are_separated = true, .is_sheet = true};
    int lead = 0;
    for (const std::string_view field : fields.all()) {
        const std::string_view cell = trimmed(field, " \t'");
        if (!cell.empty()) lead += is_value(cell) ? 1 : -2;
        row.cells.emplace_back(cell);
    }
    // Where blanks are written out, tabs only align.
    const bool has_blank =
        std::ranges::any_of(row.cells, [](auto& cell) { return cell == "0" || cell == "." || cell == "-1"; });
    if (separator == '\t' && has_blank) std::erase(row.cells, "");
    while (row.cells.size() > most_row_cells && row.cells.back().empty()) row.cells.pop_back();
    return lead >= 0 ? std::optional(std::move(row)) : std::nullopt;
}

/// A row of digits with a space for each empty cell and no borders, known only by its width.
std::optional<GridRow> bare_space_blanked_row(std::string_view line) {
    const std::size_t pitch = line.size() == 9 ? 1 : 2;
    if ((line.size() != 9 && line.size() != 17 && line.size() != 18) || !has_only(line, " 123456789"))
        return std::nullopt;
    GridRow row{.are_separated = true};
    for (std::size_t place = 0; place < line.size(); ++place) {
        if (place % pitch == 0) {
            row.cells.emplace_back(trimmed(line.substr(place, 1)));
        } else if (line[place] != ' ') {
            return std::nullopt;
        }
    }
    // One space and no 9 is more likely a full row of an 8x8.
    return std::ranges::count(row.cells, "") > (contains(line, "9") ? 0 : 1) ? std::optional(std::move(row))
                                                                             : std::nullopt;
}

/// Whether the first word names the row, as in `A | . . 3 |`, `r1: ...` or `1 ..3.2.6..`.
bool starts_with_label(std::string_view line, const Words& words) {
    if (words.size() < 2 && !contains(line, "|")) return false;
    const std::string_view first = words.front();
    const bool is_named = first.size() > 1 && to_lower(first[0]) == 'r' && is_number(first.substr(1));
    const bool is_short = first.size() == 1 ? is_alphanumeric(first[0]) : first.size() == 2 && is_number(first);
    if (!is_short || has_any_of(line.substr(0, offset_in(line, first)), "|!")) return is_named;
    const std::size_t end = offset_in(line, first) + first.size();
    if (line.substr(end).starts_with(')') || (line.substr(end).starts_with(':') && line.rfind(':') == end)) return true;
    const Words parts = pieces_of(line, "|!");
    if (parts.size() > 2 && trimmed(parts[0]) == first && parts[0].size() <= 5) {
        const bool is_closed = trimmed(parts.back()).empty() || trimmed(parts.back()) == first;
        return parts[1].size() > parts[0].size() + 1 ? is_closed || has_any_of(line, ".0_")
                                                     : is_closed && is_letter(first[0]);
    }
    const auto is_group = [&words](auto word) {
        return word.size() == words.back().size() && word.size() > 2 && !is_candidate_list(word);
    };
    return words.size() > 1 && words.size() <= 7 && std::all_of(words.begin() + 1, words.end(), is_group);
}

/// Blanks out the label, at both ends if it is repeated after the last border.
void remove_label(GridRow& row, Words& words) {
    const std::string label(words.front());
    const auto blank_out = [&row](std::string_view word) {
        row.text.replace(offset_in(row.text, word), word.size(), word.size(), ' ');
    };
    if (words.size() > 1 && trimmed(pieces_of(row.text, "|!").back()) == label) {
        blank_out(words.back());
        words.pop_back();
    }
    blank_out(words.front());
    words.erase(words.begin());
    row.has_label = true;
}

/// Whether each word is one cell, and not a run of characters.
bool are_words_cells(const Words& words, bool is_bordered) {
    const std::size_t values = std::ranges::count_if(words, is_value);
    const auto is_run = [](auto word) { return word.size() > 1 && !is_value(word) && has_any_of(word, "._-*"); };
    if (words.size() < fewest_row_cells)
        return is_bordered && std::ranges::all_of(words, [](auto word) { return word.size() == 1; });
    return values * 4 >= words.size() * 3 && std::ranges::count_if(words, is_run) * 5 < std::ssize(words);
}

/// Tells characters such as `53..7....` or `A3..F0.C` from words such as `Grid 01`.
bool are_row_characters(const Words& words, const Words& cells) {
    std::size_t marks = 0;
    std::size_t digits = 0;
    std::string letters;
    for (const std::string_view cell : cells) {
        marks += is_blank_mark(cell[0]) || to_lower(cell[0]) == 'x' ? 1 : 0;
        digits += is_digit(cell[0]) ? 1 : 0;
        if (is_letter(cell[0]) && to_lower(cell[0]) != 'x') letters += cell[0];
    }
    const std::size_t size = cells.size();
    if (marks + digits + letters.size() + 2 < size || (words.size() == 1 && is_date(words[0]))) return false;
    if ((marks + digits) * 4 >= size * 3 && letters.size() <= 1) return true;
    const bool is_mixed_case = std::ranges::any_of(letters, is_lower) && std::ranges::any_of(letters, is_upper);
    const bool are_even = std::ranges::all_of(words, [&](auto word) { return word.size() == words[0].size(); });
    if (!are_even) return false;
    const auto is_beyond = [size](char letter) { return static_cast<std::size_t>(to_lower(letter) - 'a') >= size; };
    std::ranges::sort(letters);
    const bool could_be_symbols =
        std::ranges::adjacent_find(letters) == letters.end() && std::ranges::none_of(letters, is_beyond);
    if (could_be_symbols && Geometry::is_valid_side(static_cast<int>(size))) return !is_mixed_case || size >= 12;
    return !is_mixed_case && marks * 4 >= size && size >= 8;
}

int separator_strength(std::string_view between, bool counts_spaces) {
    int strength = counts_spaces ? static_cast<int>(std::min<std::size_t>(between.size(), 9)) : 0;
    for (const char character : between)
        strength += character == ':' ? 10 : character == '|' ? 20 : character == '!' ? 30 : 0;
    return strength;
}

int box_columns_of(const Words& cells) {
    // Numbers are padded to line up, so their spaces say nothing.
    const bool counts_spaces =
        cells.size() <= 9 && std::ranges::all_of(cells, [](auto cell) { return cell.size() == 1; });
    std::vector<int> strengths;
    strengths.reserve(cells.size());
    for (std::size_t place = 1; place < cells.size(); ++place) {
        strengths.push_back(separator_strength({cells[place - 1].end(), cells[place].begin()}, counts_spaces));
    }
    return period_of_strongest(strengths);
}

std::optional<GridRow> drawn_row(std::string_view line) {
    GridRow row{.text = std::string(line), .is_bordered = has_any_of(line, "|!")};
    Words words = words_of(row.text, " \t|!:,;/\"'()[]{}");
    if (!words.empty() && starts_with_label(row.text, words)) remove_label(row, words);
    row.are_separated = are_words_cells(words, row.is_bordered);
    Words cells = row.are_separated ? words : Words();
    if (!row.are_separated) {
        for (const std::string_view word : words) std::ranges::copy(characters_of(word), std::back_inserter(cells));
    }
    // Between borders, spaces may be cells, so there a row can show any number.
    const bool may_have_spaces =
        row.is_bordered && std::ranges::all_of(words, [](auto word) { return is_number(word) || word.size() == 1; });
    if (cells.size() < fewest_row_cells && !may_have_spaces) return std::nullopt;
    if (!row.are_separated && !may_have_spaces && !are_row_characters(words, cells)) return std::nullopt;
    row.box_columns = box_columns_of(cells);
    row.cells.assign(cells.begin(), cells.end());
    return row;
}

char sole_mark_of(const std::vector<std::string>& cells) {
    if (cells.empty()) return ' ';
    const std::string& first = cells.front();
    if (std::ranges::count(cells, first) != std::ssize(cells)) return 0;
    if (first.empty()) return ' ';
    return is_written_blank(first) ? first[0] : '\0';
}

}  // namespace

std::optional<GridRow> parse_candidates_row(std::string_view line) {
    // Forum posts put these on the cells of a pattern, and a minus on a candidate that it removes.
    constexpr std::string_view marks = "*#+^@%&$-";
    if (contains(line, ".") ||
        !has_any(line, [=](char byte) { return is_letter(byte) || byte == ',' || is_one_of(byte, marks); }))
        return std::nullopt;
    const Words words = words_of(line, " \t|!:");
    const std::size_t boxes = words_of(trimmed(line), "|").size();
    const bool is_framed = trimmed(line).starts_with('|') && trimmed(line).ends_with('|') && boxes > 1 &&
                           words.size() > boxes && words.size() % boxes == 0;
    if (words.size() != 9 &&
        (!is_framed || contains(line, "-") || !Geometry::is_valid_side(static_cast<int>(words.size()))))
        return std::nullopt;
    GridRow row{.text = std::string(line), .are_separated = true, .is_bordered = has_any_of(line, "|!")};
    bool has_list = is_framed && contains(line, "#");
    for (const std::string_view word : words) {
        std::string& cell = row.cells.emplace_back(word);
        std::erase_if(cell, [=](char byte) { return is_one_of(byte, marks); });
        if (word == "-1" || !(is_candidate_list(cell) || (is_framed && is_symbol_list(cell)))) return std::nullopt;
        has_list = has_list || cell.size() > 1;
    }
    row.box_columns = box_columns_of(words);
    return has_list ? std::optional(std::move(row)) : std::nullopt;
}

std::optional<GridRow> parse_grid_row(std::string_view line) {
    if (line.size() > max_puzzle_bytes) return std::nullopt;
    // A short cut for the commonest row: nine digits and dots.
    if (line.size() == 9 && !has_any(line, [](char cell) { return !is_digit(cell) && cell != '.'; })) {
        GridRow row{.text = std::string(line), .cells = std::vector<std::string>(9), .box_columns = 1};
        std::ranges::copy(line, row.cells.begin());
        row.sole_mark = sole_mark_of(row.cells);
        return row;
    }
    if (std::optional<GridRow> row = parse_candidates_row(line)) return row;
    constexpr std::size_t longest_row = 1000;
    if (line.size() > longest_row) return std::nullopt;
    std::string storage;
    line = line.starts_with('[') && contains(line, "][") ? with_borders(line, storage) : row_proper(line);
    std::optional<GridRow> row = row_of_floats(line);
    if (!row) row = sheet_row(line);
    if (!row) row = bare_space_blanked_row(line);
    if (!row) row = drawn_row(line);
    if (!row || row->cells.size() > most_row_cells) return std::nullopt;
    row->sole_mark = sole_mark_of(row->cells);
    if (row->sole_mark == 0 && is_rule(line)) return std::nullopt;
    return row;
}

std::optional<GridRow> parse_noted_row(std::string_view line, std::size_t width) {
    const auto are_letters = [](char one, char two) { return is_letter(one) && is_letter(two); };
    const std::size_t note = std::ranges::adjacent_find(line, are_letters) - line.begin();
    if (note == line.size()) return std::nullopt;
    constexpr std::string_view breaks = " \t,;";
    for (std::size_t end = line.find_first_of(breaks, width); end < note; end = line.find_first_of(breaks, end + 1)) {
        std::optional<GridRow> row = parse_grid_row(line.substr(0, end));
        const bool is_whole = !has_any_of(words_of(line.substr(end), breaks).front(), ".0123456789");
        if (row && row->cells.size() == width && is_whole) return row;
    }
    return std::nullopt;
}

bool is_rule(std::string_view line) { return has_only(line, " \t-+=|!:.'`*_~,/\\>"); }

int period_of_strongest(std::span<const int> strengths) {
    if (strengths.empty()) return 0;
    const int strongest = std::ranges::max(strengths);
    const std::size_t period = std::ranges::find(strengths, strongest) - strengths.begin() + 1;
    for (std::size_t place = 0; place < strengths.size(); ++place) {
        if ((strengths[place] == strongest) != ((place + 1) % period == 0)) return 0;
    }
    return (strengths.size() + 1) % period == 0 ? static_cast<int>(period) : 0;
}

}  // namespace quadrille::io
