#include "io/formats/line_format.h"

#include <array>
#include <span>
#include <utility>

#include "io/cells/blanks.h"
#include "io/cells/notations.h"
#include "io/cells/plain_cells.h"
#include "io/formats/names.h"
#include "io/formats/variants.h"
#include "io/grids/grid_row.h"
#include "io/limits.h"
#include "io/variants/readers.h"
#include "io/variants/stated_rules.h"

namespace quadrille::io {
namespace {

constexpr std::string_view word_breaks = " \t,;:|=\"'&#/()[]{}<>`";

std::string_view span_of(std::string_view first, std::string_view last) { return {first.begin(), last.end()}; }

/// Whether a word is long enough to be a whole puzzle with a few cells too many or too few.
bool has_puzzle_length(std::string_view word, const Conventions& conventions) {
    const std::size_t side = conventions.expected_side().value_or(9);
    return word.size() > most_row_cells || word.size() * 4 >= side * side * 3 || side_for_count(word.size());
}

/// A solution in letters has nothing to tell it from a word, but the puzzle beside it.
std::string_view find_solution(const Words& words, std::string_view puzzle) {
    std::string_view solution;
    for (const std::string_view word : words) {
        const bool is_as_long = word.size() == puzzle.size() || (word.size() > most_row_cells && looks_like_grid(word));
        if (word.data() != puzzle.data() && is_as_long && word.size() > solution.size()) solution = word;
    }
    return solution;
}

/// Among words that look like grids, the puzzle is the one with most empty cells. So a solution beside a damaged puzzle
/// is never taken for it.
std::optional<LineParts> find_in_one_word(const Words& words, const Conventions& conventions) {
    Words grids;
    for (const std::string_view word : words) {
        if (is_huge_number(word)) {
            if (grids.empty()) return LineParts{.text = {.puzzle = word}};
        } else if (has_puzzle_length(word, conventions) && looks_like_grid(word)) {
            grids.push_back(word);
        }
    }
    if (grids.empty()) return std::nullopt;
    const auto rank = [](std::string_view word) {
        return std::pair(classify(word) > Likeness::fragment, blank_count(word));
    };
    const std::string_view puzzle = grids.size() == 1 ? grids.front() : std::ranges::max(grids, {}, rank);
    const std::string_view other = find_solution(words, puzzle);
    const bool is_unsolved =
        other.size() == puzzle.size() && blank_count(other) * 4 > other.size() && looks_like_grid(other);
    return LineParts{.text = {.puzzle = puzzle, .solution = other}, .has_second_puzzle = is_unsolved};
}

/// The longest run of words that are single cells, or else groups of cells of one length.
std::string_view longest_run(const Words& words) {
    const auto group_length = [](std::string_view word) -> std::size_t {
        if (is_cell_word(word)) return 1;
        const bool is_group = word.size() <= Geometry::max_side && std::ranges::all_of(word, [](char cell) {
                                  return is_alphanumeric(cell) || is_blank_mark(cell);
                              });
        return is_group ? word.size() : 0;
    };
    std::string_view longest;
    for (std::size_t first = 0, end = 0; first < words.size(); first = end) {
        const std::size_t length = group_length(words[first]);
        for (end = first + 1; end < words.size() && group_length(words[end]) == length;) ++end;
        const std::string_view run = span_of(words[first], words[end - 1]);
        if (length > 0 && end - first >= 3 && run.size() > longest.size()) longest = run;
    }
    return longest;
}

bool has_whole_grid(std::string_view text) { return classify(text) == Likeness::whole; }

/// A run of cells may take in a label or a solution, set off by a stronger separator or by nothing at all.
std::optional<LineParts> find_in_run(std::string_view run) {
    if (has_whole_grid(run)) return LineParts{.text = {.puzzle = run}};
    for (const std::string_view separator : {"\t", "#", ";", ":", ",", "|"}) {
        const Words pieces = pieces_of(run, separator);
        if (pieces.size() > 8) continue;
        const auto largest = std::ranges::max_element(pieces, {}, blank_count);
        if (!has_whole_grid(*largest)) continue;
        const auto solution = std::find_if(largest + 1, pieces.end(), has_whole_grid);
        return LineParts{.text = {.puzzle = *largest, .solution = solution == pieces.end() ? "" : *solution}};
    }
    const Words cells = split_cells(run).texts;
    const std::size_t half = cells.size() / 2;
    if (cells.size() != 2 * half || half < 81 || !side_for_count(half)) return std::nullopt;
    const std::string_view second = span_of(cells[half], cells.back());
    if (blank_count(second) * 8 > second.size()) return std::nullopt;
    return LineParts{.text = {.puzzle = span_of(run, cells[half - 1]), .solution = second}};
}

/// A short cut for the commonest labelled line: a plain puzzle with too little beside it to hold another.
std::optional<std::string_view> find_plain_word(std::string_view line) {
    constexpr std::size_t most_beside = plain_length / 2;
    if (line.size() < plain_length || line.size() > plain_length + most_beside) return std::nullopt;
    const auto is_plain = [](char cell) { return is_digit(cell) || cell == '.'; };
    // Wherever the puzzle starts, it covers this place.
    std::size_t start = line.size() - plain_length;
    while (start > 0 && is_plain(line[start - 1])) --start;
    const std::string_view word = line.substr(start, plain_length);
    const std::size_t end = start + plain_length;
    const bool is_set_off =
        (start == 0 || is_one_of(line[start - 1], " \t,;")) && (end == line.size() || is_one_of(line[end], " \t,;"));
    Grid grid;
    return is_set_off && read_plain_grid(word.data(), grid) ? std::optional(word) : std::nullopt;
}

/// A line with a puzzle's length that one stray separator has split, or with many cells that make no grid.
bool is_damaged_whole(std::string_view whole, const Words& words, const std::optional<LineParts>& word) {
    if (whole.size() <= most_row_cells || classify(whole) <= Likeness::fragment) return false;
    if (!word) return true;
    return side_for_count(whole.size()) && words.size() <= 3 && !is_cell_word(words.front()) &&
           !is_cell_word(words.back());
}

/// Four whole rows of a damaged 9x9 have as many cells as a 6x6.
bool is_fragment(std::string_view run, std::string_view whole) {
    return run.size() * 2 < whole.size() && words_of(whole, word_breaks).size() == 9 && looks_like_grid(whole);
}

LineParts parts_around(const Notation& notation, std::string_view line) {
    LineParts parts{.text = {.puzzle = notation.text}, .states_rules = notation.is_for_variants};
    if (!parts.states_rules) return parts;
    for (const std::string_view word :
         words_of(line.substr(offset_in(line, notation.text) + notation.text.size()), " \t,;|\"")) {
        const bool is_full_grid = word.size() >= 16 && !has_any_of(word, ".:/_") && looks_like_grid(word);
        if (parts.text.solution.empty() && is_full_grid) parts.text.solution = word;
    }
    return parts;
}

std::optional<LineParts> find_grids(std::string_view line, const Conventions& conventions) {
    if (const auto plain = find_plain_word(line); plain && find_columns_row(line).empty())
        return LineParts{.text = {.puzzle = *plain}};
    if (line.size() > max_puzzle_bytes) return LineParts{.text = {.puzzle = line}};
    if (const auto notation = find_notation(line)) return parts_around(*notation, line);
    const std::string_view bare = trimmed(line.substr(0, line.find_first_of("\t#")), "\"");
    if (const auto cells = space_blanked_cells(bare)) return LineParts{.text = {.puzzle = *cells}};
    // A lone `?` is no empty cell: it starts the query of an address.
    const bool has_query = std::ranges::count(line, '?') == 1 && contains(line, "://");
    const Words words = words_of(line, has_query ? std::string(word_breaks) + '?' : std::string(word_breaks));
    const std::optional<LineParts> word = find_in_one_word(words, conventions);
    if (word && word->text.puzzle.size() > most_row_cells && side_for_count(word->text.puzzle.size())) return word;

    const std::string_view whole = trimmed(line);
    std::string_view run = longest_run(words);
    // Empty cells at either end of a row of values are not words.
    if (!run.empty() && words.front().data() == run.data() && words.back().end() == run.end()) run = whole;
    if (!run.empty() && (!word || run.size() > word->text.puzzle.size())) {
        const std::optional<LineParts> parts = find_in_run(run);
        if (parts && !is_fragment(run, whole)) return parts;
    }
    if (is_damaged_whole(whole, words, word)) return LineParts{.text = {.puzzle = whole}};
    if (!word && run.size() >= plain_length && classify(run) > Likeness::fragment)
        return LineParts{.text = {.puzzle = run}};
    return word;
}

/// Takes a tag such as `box=3x2` off the front of a comment.
std::string_view take_box_tag(std::string_view& comment) {
    constexpr std::string_view tag = "box=";
    if (!comment.starts_with(tag)) return {};
    const std::string_view box = comment.substr(tag.size(), 3);
    comment.remove_prefix(tag.size() + box.size());
    return box;
}

void find_label(std::string_view line, LineParts& parts) {
    const auto tidied = [](std::string_view text) { return trimmed(text, " \t,;:|=\"'#/[]{}`"); };
    std::string_view first = parts.text.puzzle;
    std::string_view last = parts.text.solution.empty() ? first : parts.text.solution;
    if (last.data() < first.data()) std::swap(first, last);
    const std::string_view before = tidied(line.substr(0, offset_in(line, first)));
    std::string_view after = trimmed(line.substr(offset_in(line, last) + last.size()));
    const bool is_remark = after.starts_with("# ") || after.starts_with("box=");
    if (!is_remark) after = tidied(after);
    parts.text.box = take_box_tag(after);
    after = trimmed(after);
    if (after.starts_with("# ")) after.remove_prefix(2);
    // Columns of ratings, as `grade` prints them, name nothing.
    if (!is_remark && contains(after, "\t")) after = {};
    if (contains(before, "://") || (parts.states_rules && contains(before, ".") && contains(before, "/"))) return;
    parts.label = before.empty() ? after : before;
}

/// As in `#12 53..7....`, where the `#` starts a serial number and not a comment.
bool is_numbered_puzzle(std::string_view line) {
    if (line.size() < plain_length || line[0] != '#' || !is_digit(line[1])) return false;
    const Words words = words_of(line, " \t,;:");
    return words.size() > 1 && words[0].size() < 10 && words[1].size() > most_row_cells && looks_like_grid(words[1]);
}

/// As in `#239 4 57 ...`, a row of pencil marks whose first cell a forum post points out.
bool starts_with_marked_cell(std::string_view line) {
    return line.size() > 1 && line[0] == '#' && is_digit(line[1]) && parse_candidates_row(line);
}

/// What a spreadsheet puts in a cell whose formula failed.
bool starts_with_sheet_error(std::string_view line) {
    constexpr auto errors = std::to_array<std::string_view>({"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"});
    if (line.starts_with('"')) line.remove_prefix(1);
    return std::ranges::any_of(errors, [line](auto error) { return line.starts_with(error); });
}

}  // namespace

std::optional<LineParts> find_line_parts(std::string_view line, const Conventions& conventions) {
    std::optional<LineParts> parts = find_grids(line, conventions);
    if (parts) {
        parts->text.line = line;
        find_label(line, *parts);
    }
    return parts;
}

void read_line_parts(const LineParts& parts, const Conventions& conventions, Record& record) {
    record.id = parts.label;
    if (parts.has_second_puzzle) {
        record.error = "the line holds more than one unsolved grid; choose one with `column`";
        return;
    }
    read_record_text(parts.text, conventions, record);
    const bool may_name_rules = !parts.states_rules && parts.label.size() <= longest_title;
    const std::string_view variant = may_name_rules ? variant_in_title(parts.label) : "";
    if (!variant.empty()) settle_rules({{std::string(variant)}}, conventions, record);
}

bool read_line(std::string_view line, const Conventions& conventions, Record& record) {
    std::string storage;
    line = folded(line, storage);
    if (is_comment(line)) return false;
    const std::optional<LineParts> parts = find_line_parts(line, conventions);
    if (parts) {
        const bool is_answer =
            !parts->states_rules && !has_any_of(parts->text.puzzle, ".0") && role_of(parts->label) == Role::solution;
        if (!is_answer) read_line_parts(*parts, conventions, record);
        return !is_answer;
    }
    if (is_filler(line) || is_heading(line)) return false;
    read_record_text({.puzzle = trimmed(line), .line = line}, conventions, record);
    return true;
}

bool is_comment(std::string_view line) {
    constexpr auto openings = std::to_array<std::string_view>({"#", "\"#", "//", "%", "```", "~~~"});
    line = trimmed(line);
    if (line.starts_with("; ")) return line.find(';', 1) == nowhere;
    return std::ranges::any_of(openings, [line](auto opening) { return line.starts_with(opening); }) &&
           !is_numbered_puzzle(line) && !starts_with_marked_cell(line) && !starts_with_sheet_error(line);
}

bool is_heading(std::string_view line) {
    line = trimmed(line, " \t-=*_,;\"");
    if (line.size() > longest_title || line.empty()) return false;
    if (line.starts_with('[')) return line.ends_with(']') && line.size() > 2 && is_letter(line[1]);
    const Words words = words_of(line, " #.");
    const bool names_rules = !variant_in_title(line).empty() || (words.size() <= 2 && names_classic(line));
    const bool is_numbered =
        words.size() == 2 && is_number(words.back()) && std::ranges::all_of(words.front(), is_letter);
    return is_letter(line.front()) &&
           (is_numbered || line.ends_with(':') || contains(line, ": ") || names_columns(line) || names_rules);
}

bool is_filler(std::string_view line) { return has_only(line, " \t,;|\"-=+*_~:[]"); }

bool is_status_word(std::string_view line) {
    constexpr auto statuses = std::to_array<std::string_view>({"invalid", "none", "multiple", "timeout", "stuck"});
    return std::ranges::find(statuses, trimmed(line)) != statuses.end();
}

bool is_step(std::string_view line) {
    const std::size_t name = line.find(". ");
    const std::size_t text = line.find("): ");
    if (name == nowhere || text == nowhere || text < name + 6 || !is_number(line.substr(0, name))) return false;
    const std::string_view sentence = line.substr(text + 3);
    return line[text - 2] == '.' && is_digit(line[text - 1]) && sentence.ends_with('.') && sentence.find(' ') < 16 &&
           std::ranges::any_of(sentence, is_lower);
}

bool heads_position(std::string_view line) { return line.ends_with(". The grid and its candidates so far:"); }

}  // namespace quadrille::io
