#include "io/cells/field.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <utility>

#include "base/message.h"
#include "base/number.h"
#include "io/cells/notations.h"
#include "io/cells/plain_cells.h"
#include "io/formats/variants.h"
#include "io/grids/drawn_rules.h"
#include "io/limits.h"
#include "io/variants/readers.h"
#include "io/variants/stated_rules.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

constexpr std::string_view cell_padding = " \t\n/|[](){}\"'";

/// Whether the values are rows or boxes of characters, as in `53..7..../6..195.../...`.
bool are_groups(const Words& values) {
    const auto is_list = [](std::string_view value) {
        return has_only(value, "123456789") && std::ranges::is_sorted(value);
    };
    const std::size_t long_values = std::ranges::count_if(values, [](auto value) { return !is_cell_word(value); });
    const bool are_candidates = side_for_count(values.size()) && std::ranges::all_of(values, is_list);
    return long_values * 2 > values.size() && !are_candidates;
}

/// The characters, without any `-`, `+` or `_` that joins each row of a grid to the next.
Words characters_of_rows(std::string_view text) {
    Words cells = characters_of(text);
    const auto side = static_cast<std::size_t>(std::sqrt(cells.size()));
    if (side < 9 || cells.size() != side * (side + 1) - 1 || !has_only(cells[side], "-+_")) return cells;
    Words rows;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if (place % (side + 1) < side) {
            rows.push_back(cells[place]);
        } else if (cells[place] != cells[side]) {
            return cells;
        }
    }
    return rows;
}

std::string spreadsheet_cause(std::string_view number) {
    return fmt::format(
        "a spreadsheet turned the puzzle into a number ({}) and its digits are lost; export again with the "
        "column set to text",
        base::quoted(number));
}

std::string hint_for_count(std::string_view puzzle) {
    if (is_number(puzzle) && puzzle.front() != '0' && contains(puzzle, "00") && puzzle.size() < plain_length &&
        puzzle.size() > 60) {
        return "; if it was saved as a number, it has lost its leading zeros";
    }
    return has_only(puzzle, " 123456789") && contains(puzzle, "  ") ? "; spaces at its ends may have been trimmed" : "";
}

std::string read_variant_cells(std::string_view variant, const Words& cells, const Conventions& conventions,
                               Record& record) try {
    if (variant == "killer") return variant_cause(variant);
    read_mapped_cells(cells, conventions, record);
    return "";
} catch (const Error& error) {
    return error.what();
}

std::string puzzle_error(const RecordText& text, const Conventions& conventions, Record& record) {
    if (text.puzzle.size() > max_puzzle_bytes) {
        return fmt::format("the text is longer than the limit of {} KiB for one puzzle", max_puzzle_bytes / 1024);
    }
    std::string storage;
    const std::string_view whole = text.line.empty() ? folded(text.puzzle, storage) : text.line;
    const std::string_view puzzle = unguarded(text.line.empty() ? whole : text.puzzle);
    if (puzzle.empty()) return "the puzzle is missing";
    if (const auto notation = text.line.empty() ? find_notation_in_field(whole) : find_notation(whole))
        return notation->read(notation->text, conventions, record);
    if (is_huge_number(puzzle)) return spreadsheet_cause(puzzle);

    Cells cells = split_cells(puzzle);
    if (const std::string_view box = trimmed(text.box); !box.empty()) {
        cells.box = box_named(box);
        if (!cells.box) return fmt::format("{} is not a box shape from 2x2 to 6x6", base::quoted(box));
    }
    const std::size_t count = cells.texts.size();
    const std::optional<int> side = side_for_count(count);
    if (const std::string_view variant = side ? "" : variant_of_cells(cells.texts); !variant.empty())
        return read_variant_cells(variant, cells.texts, conventions, record);
    if (!side && !looks_like_grid(puzzle) && !has_only(puzzle, "0123456789. ")) {
        return fmt::format("{} is not a puzzle", base::quoted(puzzle));
    }
    if (!side) return wrong_count_cause(count, conventions) + hint_for_count(puzzle);
    const std::optional<CellFault> fault = read_cells(cells, conventions, record);
    const bool is_odd_size = !cells.box && *side != conventions.usual_side.value_or(*side);
    if (is_odd_size && (fault || (side < conventions.usual_side && may_be_cut_short(record.puzzle.givens))))
        return wrong_count_cause(count, conventions);
    if (!fault || !fault->place || cells.are_separated) return cause_of(fault);
    const std::size_t before = characters_of(whole.substr(0, offset_in(whole, cells.texts[*fault->place]))).size();
    return fmt::format("character {} ({}): {}", before + 1, fault->cell_name, fault->cause);
}

void read_solution_text(std::string_view text, Record& record) {
    const bool is_plain =
        text.size() == plain_length && record.puzzle.geometry().is_classic() && record.symbols == Symbols();
    if (text.empty() || (is_plain && read_plain_solution(text.data(), record))) return;
    std::string storage;
    text = unguarded(folded(text, storage));
    if (is_huge_number(text)) {
        record.stated_solution_error = "a spreadsheet turned the stated solution into a number";
    } else if (looks_like_grid(text)) {
        Cells cells = split_cells(text);
        const std::string_view variant = variant_of_map(cells.texts);
        if (record.puzzle.geometry().corners().size() > 1) std::erase(cells.texts, "-");
        if (variant.empty()) read_solution_cells(cells, record);
        if (!variant.empty()) settle_rules({{std::string(variant), true, std::string(text)}}, {}, record);
    }
}

}  // namespace

void read_record_text(const RecordText& text, const Conventions& conventions, Record& record) {
    const bool may_be_plain =
        text.puzzle.size() == plain_length && is_plain_box(text.box) && conventions.allows_plain_lines();
    if (!may_be_plain || !read_plain_puzzle(text.puzzle.data(), record))
        record.error = puzzle_error(text, conventions, record);
    // A puzzle may lack a symbol, but its solution shows them all.
    if (Record solved; !record.is_valid() && !text.solution.empty() &&
                       puzzle_error({.puzzle = text.solution}, conventions, solved).empty()) {
        Conventions shown = conventions;
        shown.usual_symbols = solved.symbols;
        if (puzzle_error(text, shown, record).empty()) record.error.clear();
    }
    if (record.is_valid()) read_solution_text(text.solution, record);
    const std::string_view linked = variant_in_link(text.line.empty() ? text.puzzle : text.line);
    if (!linked.empty()) settle_rules({{std::string(linked), true}}, conventions, record);
}

bool may_be_cut_short(const Grid& givens) {
    DigitSet used = 1;
    for (const Digit digit : givens.digits()) used |= DigitSet{1} << digit;
    return std::popcount(used) < givens.geometry().side() || find_clash(givens);
}

Cells split_cells(std::string_view text) {
    text = text.substr(0, max_puzzle_bytes);
    if (space_blanked_cells(text) || !(has_any_of(text, ",;") || has_any_of(text, cell_padding)))
        return {.texts = characters_of_rows(text)};
    Words values = separated_values(text);
    if (!are_groups(values)) return {.texts = std::move(values), .are_separated = true};
    // In a few uneven groups the separators are slips, and the message should point at one.
    const bool are_even =
        std::ranges::all_of(values, [&](auto value) { return value.size() == values.front().size(); });
    if (!are_even && values.size() <= 3 && side_for_count(text.size())) return {.texts = characters_of(text)};
    Cells cells;
    for (const std::string_view group : values) {
        const Words characters = characters_of(group);
        cells.texts.insert(cells.texts.end(), characters.begin(), characters.end());
    }
    return cells;
}

std::optional<std::string_view> space_blanked_cells(std::string_view text) {
    if (!contains(text, "  ") || !has_only(text, " 123456789") || trimmed(text).empty()) return std::nullopt;
    // Spaces beyond the last cell are harmless.
    for (const std::size_t count : {81, 64, 36, 16}) {
        if (text.size() >= count && text.size() < count + 4 && trimmed(text.substr(count)).empty())
            return text.substr(0, count);
    }
    // One of the wrong length is still taken as such, for the sake of the message.
    const bool is_near_classic = text.size() > 60 && text.size() < 90 && words_of(text, " ").size() > 4;
    return is_near_classic && contains(trimmed(text), "   ") ? std::optional(text) : std::nullopt;
}

std::string_view unguarded(std::string_view text) {
    text = trimmed(text, "\"'`=\n");
    return space_blanked_cells(text).value_or(trimmed(text, " \t\n\"'`="));
}

Words separated_values(std::string_view text) {
    Words values;
    for (const std::string_view piece : pieces_of(text, ",;")) {
        const Words words = words_of(piece, cell_padding);
        values.insert(values.end(), words.begin(), words.end());
        if (words.empty()) values.push_back(piece.substr(0, 0));
    }
    if (values.back().empty() && !side_for_count(values.size())) values.pop_back();
    // A drawn grid inside one string has rules, which have no cells.
    if (contains(text, "\n") && has_any_of(text, ".0")) {
        std::erase_if(values, [](std::string_view value) { return value.size() > 2 && has_only(value, "-+="); });
    }
    return values;
}

bool is_huge_number(std::string_view word) {
    const std::size_t mark = word.find_first_of("eE");
    if (mark == nowhere || mark == 0 || !has_only(word.substr(0, mark), "0123456789.,")) return false;
    return word.substr(mark + 1).starts_with('+') && base::parse_number<int>(word.substr(mark + 2)) >= 15;
}

}  // namespace quadrille::io
