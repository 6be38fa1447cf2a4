#include "base/message.h"
#include "io/variants/fpuzzles_keys.h"
#include "io/variants/json_values.h"
#include "io/variants/lz_string.h"
#include "io/variants/readers.h"

namespace quadrille::io {
namespace {

/// What lz-string makes of `{"`.
constexpr std::string_view payload_start = "N4Ig";

bool is_among(std::string_view word, std::string_view list) {
    return std::ranges::count(words_of(list, " "), word) > 0;
}

bool is_blank_value(const Json& value) {
    return value.is_null() || value == false || (value.is_string() ? as_text(value).empty() : value.empty());
}

const FpuzzlesKey* key_named(std::string_view name) {
    const auto* const key = std::ranges::find(fpuzzles_keys, name, &FpuzzlesKey::key);
    return key == fpuzzles_keys.end() ? nullptr : key;
}

bool is_cell_key(std::string_view key) {
    return is_among(
        key,
        "value given region givenPencilMarks centerPencilMarks cornerPencilMarks candidates c cArray highlight parity");
}

/// Other programs also keep a `size`, and a `grid` with an object for each cell, but they have no use for `given`.
bool is_fpuzzles_object(const Json& json) {
    const Json& grid = member_of(json, "grid");
    if (!json.contains("size") || !grid.is_array() || !grid.at(0).is_array() || !grid.at(0).at(0).is_object())
        return false;
    for (const auto& [key, value] : json.items()) {
        if (key_named(key) != nullptr || key == "ruleset") return true;
    }
    bool has_values = false;
    bool has_givens = false;
    const Json leaves = grid.flatten();
    for (const auto& [path, value] : leaves.items()) {
        const Words parts = words_of(path, "/");
        if (parts.size() < 3) continue;
        if (!is_cell_key(parts[2])) return false;
        has_values = has_values || parts[2] == "value";
        has_givens = has_givens || parts[2] == "given";
    }
    return has_givens || !has_values;
}

class FpuzzlesReader {
public:
    FpuzzlesReader(const Json& json, Record& record) : json_(json), record_(record) {}

    void read() {
        read_grid();
        geometry_ = record_.puzzle.geometry();
        for (const auto& [key, value] : json_.items()) {
            if (!is_blank_value(value)) read_member(key, value);
        }
        // Dots spare their cells from the rule.
        const auto is_dot = [](const Clue& clue) { return clue.rule == "difference" || clue.rule == "ratio"; };
        for (Clue& clue : clues_) {
            if (clue.rule == "non-consecutive" && std::ranges::any_of(clues_, is_dot))
                clue.rule = "negative-difference";
        }
        add_clues(record_.puzzle, with_parts_joined(geometry_, std::move(clues_)));
        if (drawings_.empty()) return;
        record_.warning = fmt::format("the puzzle has drawings ({}), which were passed over and may stand for a rule",
                                      base::listed(drawings_, std::identity()));
    }

private:
    void read_grid() {
        const int side = as_number(member_of(json_, "size"), "the size");
        const Geometry usual = usual_frame(side);
        start_puzzle(usual, record_);
        const Json& rows = as_list(member_of(json_, "grid"), "the grid");
        const auto is_whole = [side](const Json& row) { return row.is_array() && std::ssize(row) == side; };
        if (!is_whole(rows) || !std::ranges::all_of(rows, is_whole))
            throw Error(fmt::format("the grid must be {0} rows of {0} cells", side));
        std::vector<int> regions;
        for (Cell cell = 0; cell < usual.cell_count(); ++cell) {
            const Json& object = rows[usual.row_of(cell)][usual.column_of(cell)];
            read_cell(object, cell);
            const Json& region = member_of(object, "region");
            // At 14x14 f-puzzles has boxes of 2x7, which here are regions.
            const int box = side == 14 ? cell / 28 * 2 + cell % 14 / 7 : usual.box_of(cell);
            regions.push_back(!object.contains("region") ? box : region.is_null() ? -1 : as_number(region, "a region"));
        }
        set_regions(record_.puzzle, regions);
    }

    void read_cell(const Json& object, Cell cell) {
        const Geometry geometry = record_.puzzle.geometry();
        if (!object.is_object() && !object.is_null()) throw Error(geometry.cell_name(cell) + " must be an object");
        for (const auto& [key, value] : object.items()) {
            if (is_blank_value(value)) continue;
            if (!is_cell_key(key))
                throw Error(fmt::format("{} has the unknown key {}", geometry.cell_name(cell), base::quoted(key)));
            if (key == "givenPencilMarks") restrict_cell(record_.puzzle, cell, as_digits(value, geometry, cell));
            if (key == "value" && value != 0 && member_of(object, "given") == true)
                restrict_cell(record_.puzzle, cell, only(as_digit(value, geometry, cell)));
            if (key == "c" || key == "cArray") note_drawing("colour");
        }
    }

    void note_drawing(std::string_view kind) {
        if (std::ranges::count(drawings_, kind) == 0) drawings_.emplace_back(kind);
    }

    void read_member(const std::string& name, const Json& value) {
        if (const FpuzzlesKey* const key = key_named(name)) {
            if (key->shape == FpuzzlesKey::Shape::flag) return clues_.push_back({std::string(key->rule)});
            for (const Json& entry : as_list(value, name)) read_entry(*key, entry);
        } else if (name == "negative") {
            for (const Json& rule : as_list(value, name)) {
                if (rule != "foglight") clues_.push_back({"negative-" + as_text(rule)});
            }
        } else if (is_among(name, "line cage text circle rectangle")) {
            for (const Json& entry : as_list(value, name)) {
                if (!entry.contains("fromConstraint") && !entry.contains("isNewConstraint")) note_drawing(name);
            }
        } else if (name == "solution") {
            read_solution(value);
        } else if (name == "title" || name == "id") {
            if (record_.id.empty()) record_.id = as_text(value);
        } else if (!is_among(name,
                             "size grid author ruleset difficulty source date highlightConflicts disabledlogic "
                             "truecandidatesoptions successMessage fogofwar foglight")) {
            throw Error(fmt::format("the rule {} is unknown", base::quoted(name)));
        }
    }

    void read_solution(const Json& digits) {
        try {
            if (std::ssize(as_list(digits, "it")) != geometry_.cell_count())
                throw Error("the number of cells is wrong");
            Grid solution(geometry_);
            for (Cell cell = 0; cell < geometry_.cell_count(); ++cell)
                solution[cell] = digits[cell] == 0 || digits[cell] == "." ? 0 : as_digit(digits[cell], geometry_, cell);
            record_.stated_solution = std::move(solution);
        } catch (const Error& error) {
            record_.stated_solution_error = fmt::format("in the stated solution, {}", error.what());
        }
    }

    /// The row or column that a clue outside the grid looks along.
    [[nodiscard]] std::vector<Cell> line_seen_from(const std::string& name) const {
        const Words numbers = words_of(name, "RrCc");
        if (numbers.size() != 2) throw Error(fmt::format("{} is not a cell", base::quoted(name)));
        const int row = std::clamp(number_in(numbers[0], "a row"), -1, 99) - 1;
        const int column = std::clamp(number_in(numbers[1], "a column"), -1, 99) - 1;
        const auto inward = [this](int line) { return line == -1 ? 1 : line == geometry_.side() ? -1 : 0; };
        const int down = inward(row);
        const int across = inward(column);
        if ((down == 0) == (across == 0) || !geometry_.has_cell(row + down, column + across))
            throw Error(fmt::format("{} is not at the end of a row or a column", base::quoted(name)));
        return ray_from(geometry_, row + down, column + across, down, across);
    }

    [[nodiscard]] static std::vector<int> values_in(const FpuzzlesKey& key, const Json& value) {
        if (is_blank_value(value) || (key.rule == "cage" && as_text(value) == "0")) return {};
        if (key.rule == "xv" && is_among(as_text(value), "X x V v")) return {is_among(as_text(value), "X x") ? 10 : 5};
        return {as_number(value, fmt::format("the value of a clue in {}", key.key))};
    }

    void read_entry(const FpuzzlesKey& key, const Json& entry) {
        using enum FpuzzlesKey::Shape;
        if (!entry.is_object()) throw Error(fmt::format("each clue in {} must be an object", key.key));
        Clue clue{std::string(key.rule), as_cells(member_of(entry, "cells"), geometry_),
                  values_in(key, member_of(entry, "value"))};
        // With no number, these say nothing.
        if (clue.values.empty() && (key.shape == outside || key.rule == "little-killer" || key.rule == "xv"))
            return note_drawing(fmt::format("{} with no value", key.key));
        if (key.shape == lines || key.shape == arrow) return read_lines(key, clue, member_of(entry, "lines"));
        if (key.shape == cell) return mark_cell(key.rule, geometry_.parse_cell(as_text(member_of(entry, "cell"))));
        if (key.shape == outside) clue.cells = line_seen_from(as_text(member_of(entry, "cell")));
        if (key.shape == clone) {
            const std::vector<Cell> twins = as_cells(member_of(entry, "cloneCells"), geometry_);
            if (twins.size() != clue.cells.size()) throw Error("the two shapes of a clone differ in size");
            std::ranges::copy(twins, back_inserter(clue.cells));
        }
        if (key.shape == quadruple) {
            for (const Json& digit : as_list(member_of(entry, "values"), "the values of a quadruple"))
                clue.values.push_back(as_number(digit, "a digit of a quadruple"));
            if (clue.values.empty()) return note_drawing("quadruple with no value");
        }
        clues_.push_back(std::move(clue));
    }

    /// The cells that are marked alike make one clue.
    void mark_cell(std::string_view rule, Cell cell) {
        if (clues_.empty() || clues_.back().rule != rule) clues_.push_back({std::string(rule)});
        clues_.back().cells.push_back(cell);
    }

    void read_lines(const FpuzzlesKey& key, Clue entry, const Json& paths) {
        const bool is_arrow = key.shape == FpuzzlesKey::Shape::arrow;
        if (as_list(paths, "the lines of a clue").empty()) note_drawing(fmt::format("{} with no line", key.key));
        std::ranges::sort(entry.cells);
        for (const Json& path : paths) {
            std::vector<Cell> cells = as_cells(path, geometry_);
            // A setter's click that was not dragged.
            if (cells.size() < 2) continue;
            Clue& clue = clues_.emplace_back(Clue{entry.rule, std::move(cells), entry.values});
            if (!is_arrow) continue;
            if (entry.cells.empty()) throw Error("an arrow has no bulb");
            clue.cells.insert(clue.cells.erase(clue.cells.begin()), entry.cells.begin(), entry.cells.end());
            if (entry.cells.size() > 1) clue.values = {static_cast<int>(entry.cells.size())};
        }
    }

    const Json& json_;
    Record& record_;
    Geometry geometry_;
    Clues clues_;
    std::vector<std::string> drawings_;
};

/// A link that holds no rules that could be read.
bool is_unreadable_link(std::string_view text) {
    const bool is_picture = text.starts_with("sclN4") || text.starts_with("ctcN4");
    const bool has_host = contains(text, "f-puzzles.com/") || contains(text, "sudokupad.app/") ||
                          contains(text, "app.crackingthecryptic.com/");
    return (is_picture || has_host) && !has_any_of(text, " \t,");
}

}  // namespace

std::string as_variant_json(std::string_view object) try {
    if (object.size() > max_line_bytes) return "";
    const Json json = json_object_in(object);
    const bool is_ours = member_of(json, "format") == "quadrille-variant";
    return is_ours || is_fpuzzles_object(json) ? one_line_of(json) : "";
} catch (const std::exception&) {
    return "";
}

std::string_view find_fpuzzles(std::string_view text) {
    if (text.starts_with('{') && contains(text, R"("grid":[[{)") && contains(text, R"("size":)")) return text;
    if (const std::size_t picture = text.find("sclN4"); picture != nowhere)
        return text.substr(picture, text.find('\t', picture) - picture);
    const std::size_t start = text.find(payload_start);
    const std::string_view before = text.substr(0, start);
    const bool is_set_off =
        before.empty() || !is_alphanumeric(before.back()) || before.ends_with("fpuz") || before.ends_with("fpuzzles");
    if (start == nowhere || !is_set_off) return is_unreadable_link(trimmed(text)) ? trimmed(text) : "";
    const std::string_view payload = trimmed(text.substr(start, text.find_first_of("\t,;\"'#&?)", start) - start));
    // A space may be a `+`, but a long number after one is the solution.
    const std::string_view last = payload.substr(payload.rfind(' ') + 1);
    return last.size() >= 16 && is_number(last) ? payload.substr(0, payload.size() - last.size() - 1) : payload;
}

void read_fpuzzles(std::string_view text, const Conventions& /*conventions*/, Record& record) {
    if (contains(text, "sclN4") || contains(text, "ctcN4"))
        throw Error(
            "this SudokuPad link describes a picture and states no rules; an f-puzzles link of the puzzle would");
    if (!text.starts_with('{') && !text.starts_with(payload_start))
        throw Error("this link names a puzzle on a server and does not hold it; the long link, with 'N4Ig', does");
    const Json json =
        json_object_in(text.starts_with('{') ? std::string(text) : lz_expanded(percent_decoded(text), max_link_units));
    FpuzzlesReader(json, record).read();
}

}  // namespace quadrille::io
