// The value is folded up from its leaves as the parser goes, so no tree is ever built: scalars join into rows, rows
// into grids, and grids become entries of the list or object around them.
#include <fmt/core.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "base/message.h"
#include "io/cells/field.h"
#include "io/cells/notations.h"
#include "io/formats/cell_list.h"
#include "io/formats/json_format.h"
#include "io/formats/variants.h"
#include "io/limits.h"
#include "io/variants/readers.h"

namespace quadrille::io {
namespace {

/// An iterator that lets the handler see how far the parser has read.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return **place; }
    Cursor& operator++() {
        ++*place;
        return *this;
    }
    bool operator==(const Cursor& other) const { return *place == *other.place; }

    const char** place;
};

struct Frame {
    bool is_object = false;
    std::uint64_t line = 0;
    /// The number of entries when it opened.
    std::size_t first_entry = 0;
    /// Whether it lies under a key such as `solution`, and so holds no puzzles.
    bool is_muted = false;

    /// An array holds back its items while they may yet be the cells or rows of one grid.
    std::vector<Value> items{};
    bool is_list = false;

    std::string key{};
    Role role = Role::unknown;
    /// What an object's named members say.
    Assembler named{};
    bool holds_list = false;
    /// Where its text starts, and whether it has a key that the strict forms of variants have.
    const char* start = nullptr;
    bool may_be_variant = false;

    /// Beside all that, it may prove to be one cell, or a list of them.
    CellFields cell{};
    CellList cells{};
};

/// Whether an item is a whole puzzle, and not a cell or a row. Sixteen cells could be either.
bool is_whole(const Value& item) {
    if (item.is_grid || (item.text.size() >= fewest_puzzle_cells && find_notation(item.text))) return true;
    if (item.text.size() < 16) return false;
    const Words cells = split_cells(item.text).texts;
    return cells.size() > most_row_cells || is_small_puzzle(cells);
}

bool has_empty_cells(std::string_view grid) { return has_any_of(grid, ".0_-*n "); }

/// Reads an array such as `[id, puzzle, solution, rating]`, if it is one.
std::optional<Entry> table_row(const std::vector<Value>& items) {
    constexpr std::size_t most_columns = 8;
    if (items.size() < 2 || items.size() > most_columns) return std::nullopt;
    Entry row{.line = items.front().line, .is_sure = true};
    for (const Value& item : items) {
        if (!looks_like_grid(item.text)) {
            if (&item == items.data()) row.id = item.text;
            continue;
        }
        std::string& part = has_empty_cells(item.text) ? row.puzzle : row.solution;
        if (!part.empty() || !is_whole(item)) return std::nullopt;
        part = item.text;
    }
    return row.puzzle.empty() ? std::nullopt : std::optional(std::move(row));
}

class EntryFinder final : public nlohmann::json_sax<nlohmann::json> {
public:
    EntryFinder(std::string_view json, std::uint64_t first_line, const Conventions& conventions)
        : place_(json.data()),
          end_(json.data() + json.size()),
          counted_(place_),
          line_(first_line),
          conventions_(conventions) {}

    JsonEntries run() {
        constexpr auto format = nlohmann::json::input_format_t::json;
        const bool is_read = nlohmann::json::sax_parse(Cursor{&place_}, Cursor{&end_}, this, format, true, true);
        return {std::move(entries_), !is_read};
    }

    bool null() override { return scalar(""); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
    /// The text is kept, since a puzzle may have been written as one long number.
    bool number_float(number_float_t /*value*/, const string_t& text) override { return scalar(text); }
    bool string(string_t& text) override { return scalar(text); }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }

    bool key(string_t& name) override {
        Frame& object = frames_.back();
        object.key = name;
        object.role = role_of(name, conventions_.column);
        object.may_be_variant = object.may_be_variant || name == "size" || name == "format";
        return true;
    }

    bool end_object() override {
        if (std::string variant = variant_json(); !variant.empty()) {
            frames_.back().named = {};
            return replace_with({.text = std::move(variant), .line = frames_.back().line, .is_grid = true});
        }
        if (std::optional<Value> grid = grid_of_cells()) return replace_with(std::move(*grid));
        Frame object = close();
        if (!object.is_muted) finish_object(object);
        state_rules(object, object.named.rules);
        pass_up(object);
        return !is_swamped();
    }

    bool end_array() override {
        if (std::optional<Value> grid = grid_of_cells()) return replace_with(std::move(*grid));
        if (std::optional<Entry> row = table_row(frames_.back().items); row && is_table_row(*row)) {
            const bool is_muted = close().is_muted;
            list_items();
            if (!is_muted) add(std::move(*row));
            return true;
        }
        if (are_whole(frames_.back().items)) list_items();
        Frame array = close();
        if (array.is_list && !has_sure_entry(array) && !is_named_puzzle()) drop_entries(array);
        pass_up(array);
        return array.is_list || array.items.empty() || deliver(joined(array.items, array.line));
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // As in "... while parsing value - unexpected ']'; expected ...". The rest may quote raw bytes.
        std::string_view reason = error.what();
        const bool is_cut = place_ == end_ && (contains(reason, "end of input") ||
                                               contains(reason, "missing closing") || !is_one_of(end_[-1], "]}"));
        reason = contains(reason, " - ") ? reason.substr(reason.find(" - ") + 3) : "a number is too large";
        keep_finished_entries();
        return stop(is_cut ? fmt::format("the JSON ends inside puzzle {}", entries_.size() + 1)
                           : fmt::format("the JSON is malformed: {}", reason.substr(0, reason.find(';'))));
    }

private:
    /// The parser has read one character past a number, so the last one is left out of the count.
    std::uint64_t line() {
        if (place_ - 1 > counted_) line_ += std::count(std::exchange(counted_, place_ - 1), place_ - 1, '\n');
        return line_;
    }

    bool stop(std::string cause) {
        entries_.push_back({.line = line(), .error = std::move(cause), .is_sure = true});
        return false;
    }

    void keep_finished_entries() {
        for (; !frames_.empty(); frames_.pop_back()) {
            if (are_whole(frames_.back().items)) list_items();
            if (!has_sure_entry(frames_.back())) drop_entries(frames_.back());
            state_rules(frames_.back(), frames_.back().named.rules);
        }
    }

    bool is_swamped() {
        constexpr std::size_t most_doubtful = 200'000;
        if (doubtful_ <= most_doubtful) return false;
        std::erase_if(entries_, [](const Entry& entry) { return !entry.is_sure; });
        return !stop(
            fmt::format("the JSON lists more than {} values that are not puzzles", base::with_commas(most_doubtful)));
    }

    bool scalar(std::string text) {
        if (!frames_.empty() && !frames_.back().is_object) {
            // Among objects for cells, an empty one may be null or 0.
            text.empty() || text == "0" ? frames_.back().cells.add({}) : frames_.back().cells.rule_out();
        }
        return deliver({.text = std::move(text), .line = line()});
    }

    /// The innermost object on one line, if it is a variant in a strict form.
    [[nodiscard]] std::string variant_json() const {
        const std::string_view text(frames_.back().start, place_);
        return frames_.back().may_be_variant && (text.find('{', 1) != nowhere || !find_own_json(text).empty())
                   ? as_variant_json(text)
                   : "";
    }

    /// The grid that the innermost frame makes, if it is a whole list of cells.
    std::optional<Value> grid_of_cells() {
        Frame& frame = frames_.back();
        if (!frame.cells.has_digits() || frame.named.evidence >= Evidence::fair || has_sure_entry(frame))
            return std::nullopt;
        if (frames_.size() > 1 && frame.cells.may_be_part()) return std::nullopt;
        const auto holder =
            std::find_if(frames_.rbegin() + 1, frames_.rend(), [](const Frame& outer) { return outer.is_object; });
        const Role role = holder == frames_.rend() ? Role::puzzle : holder->role;
        const bool is_named = is_puzzle_role(role) || role == Role::solution;
        // Programs keep lists of moves and of cells under all sorts of keys.
        constexpr std::size_t deepest_unnamed = 3;
        if (!is_named &&
            (role != Role::unknown || frames_.size() > deepest_unnamed || !holder->named.entry.puzzle.empty()))
            return std::nullopt;
        if (!is_named) frame.cells.take_name(holder->key);
        std::optional<Value> grid = frame.cells.grid(frame.line, conventions_);
        // Triples that place no puzzle, and have zeros for digits, are a grid's cells three at a time.
        const auto is_blank = [](const Value& triple) { return triple.text.ends_with(",0"); };
        if (grid && !grid->error.empty() && side_for_count(3 * frame.items.size()) &&
            std::ranges::count_if(frame.items, is_blank) > 1)
            return std::nullopt;
        return is_named || (grid && grid->error.empty()) ? grid : std::nullopt;
    }

    bool replace_with(Value grid) {
        drop_entries(frames_.back());
        const Frame frame = close();
        if (!frame.named.rules.empty()) grid.error = variant_cause(frame.named.rules.front().variant);
        if (!frames_.empty() && !frames_.back().is_object) frames_.back().cells.rule_out();
        return deliver(std::move(grid));
    }

    /// Tells the frame around a closed one what that says of cells and of rules.
    void pass_up(Frame& child) {
        if (frames_.empty()) return;
        Frame& parent = frames_.back();
        const bool has_puzzles = has_sure_entry(child);
        if (!parent.is_object) {
            add_to_cells(child, has_puzzles, parent.cells);
        } else if (child.is_object && names_position(parent.key)) {
            parent.cell.row = child.cell.row;
            parent.cell.column = child.cell.column;
        } else if (parent.role == Role::grid && child.cells.has_cells() && !has_puzzles) {
            parent.cells = std::move(child.cells);
        } else if (parent.role == Role::unknown && !child.cell.digit.empty()) {
            parent.cells.add_keyed(parent.key, child.cell.digit);
        }
        const Frame& holder = parent.is_object || frames_.size() == 1 ? parent : frames_[frames_.size() - 2];
        if (!has_puzzles && !child.named.rules.empty() && describes_parent(holder.key))
            parent.named.take_rules(child.named.rules);
        if (!parent.is_object || parent.role != Role::unknown || child.is_muted) return;
        const std::string_view variant = variant_of_list(parent.key);
        if (variant.empty() || !(child.is_list || !child.key.empty())) return;
        if (has_puzzles && !variant_named(parent.key).empty()) {
            // Puzzles may be grouped under the name of their variant.
            state_rules(child, {{std::string(variant)}});
        } else {
            drop_entries(child);
            parent.named.take_variant(variant);
        }
    }

    static void add_to_cells(Frame& item, bool has_puzzles, CellList& cells) {
        const std::vector<Value>& values = item.items;
        const bool is_pair = values.size() == 2 && values[0].is_array && !values[1].is_array;
        if (is_pair || (!values.empty() && values.size() <= 4 && is_number(values[0].text))) {
            // `[row, column, digit]` or `[[row, column], digit]`. One of the wrong length is kept, to be reported.
            CellFields cell{.digit = values.back().text, .needs_place = true};
            if (is_pair || values.size() == 3)
                cell.take("cell", is_pair ? values[0].text : values[0].text + ',' + values[1].text);
            cells.add(std::move(cell));
        } else if (has_puzzles || item.cells.is_ruled_out()) {
            cells.rule_out();
        } else if (item.cells.has_cells()) {
            cells.add_row(std::move(item.cells), item.cell.row_number());
        } else if (item.is_object) {
            cells.add(std::move(item.cell));
        } else {
            cells.add_row({}, std::nullopt);
        }
    }

    void state_rules(const Frame& frame, const StatedRules& rules) {
        if (rules.empty()) return;
        for (std::size_t place = frame.first_entry; place < entries_.size(); ++place)
            add_stated(entries_[place].rules, rules);
    }

    bool open(bool is_object) {
        if (frames_.size() == max_nesting)
            return stop(fmt::format("the JSON is nested deeper than the limit of {} levels", max_nesting));
        if (is_object) list_items();
        const bool is_muted = !frames_.empty() && (frames_.back().is_muted || frames_.back().role == Role::solution ||
                                                   frames_.back().role == Role::ignored);
        frames_.push_back({.is_object = is_object,
                           .line = line(),
                           .first_entry = entries_.size(),
                           .is_muted = is_muted,
                           .start = place_ - 1});
        return true;
    }

    Frame close() {
        Frame frame = std::move(frames_.back());
        frames_.pop_back();
        if (!frames_.empty() && (frame.is_list || frame.holds_list) && has_sure_entry(frame))
            frames_.back().holds_list = true;
        return frame;
    }

    /// Outside a list, only a solution shows that the items belong together.
    [[nodiscard]] bool is_table_row(const Entry& row) const {
        return !row.solution.empty() || (frames_.size() > 1 && !frames_[frames_.size() - 2].is_object);
    }

    [[nodiscard]] bool is_named_puzzle() const { return !frames_.empty() && frames_.back().role == Role::puzzle; }

    [[nodiscard]] bool has_sure_entry(const Frame& frame) const {
        return std::any_of(entries_.begin() + static_cast<std::ptrdiff_t>(frame.first_entry), entries_.end(),
                           [](const Entry& entry) { return entry.is_sure; });
    }

    void drop_entries(const Frame& frame) {
        for (; entries_.size() > frame.first_entry; entries_.pop_back()) doubtful_ -= entries_.back().is_sure ? 0 : 1;
    }

    void add(Entry entry) {
        doubtful_ += entry.is_sure ? 0 : 1;
        entries_.push_back(std::move(entry));
    }

    void add_value(Value value, bool is_sure) {
        add({.line = value.line, .puzzle = std::move(value.text), .error = std::move(value.error), .is_sure = is_sure});
    }

    static bool are_whole(const std::vector<Value>& items) {
        if (items.size() > Geometry::max_side + 1) return false;
        const std::size_t whole = std::ranges::count_if(items, is_whole);
        const bool could_be_rows = items.size() == 16 || items.size() == 36;
        return could_be_rows ? whole * 2 > items.size() : whole > 0;
    }

    /// The innermost array has proved to be a list, and so have the arrays around it.
    void list_items() {
        auto first = frames_.end();
        while (first != frames_.begin() && !std::prev(first)->is_object) --first;
        for (; first != frames_.end(); ++first) {
            if (!first->is_list && first != frames_.begin())
                first->first_entry = std::max(first->first_entry, entries_.size());
            first->is_list = true;
            for (Value& item : std::exchange(first->items, {})) list(std::move(item), *first);
        }
    }

    void list(Value item, const Frame& array) {
        const bool is_sure = item.is_cell_list || is_convincing(item.text);
        if (!array.is_muted) add_value(std::move(item), is_sure);
    }

    bool deliver(Value value) {
        if (frames_.empty()) {
            if (value.is_cell_list || looks_like_grid(value.text)) add_value(std::move(value), true);
        } else if (frames_.back().is_object) {
            take_member(std::move(value), frames_.back());
        } else if (frames_.back().is_list) {
            list(std::move(value), frames_.back());
        } else {
            constexpr std::size_t most_cells =
                std::size_t{Geometry::max_side} * Geometry::max_side * Geometry::max_side;
            std::vector<Value>& items = frames_.back().items;
            const bool is_too_long =
                items.size() >= (value.is_array || value.text.size() >= 12 ? Geometry::max_side + 1 : most_cells);
            const bool is_listed = is_too_long || value.is_grid;
            items.push_back(std::move(value));
            if (is_listed) list_items();
        }
        return !is_swamped();
    }

    void take_member(Value value, Frame& object) {
        if (object.role != Role::puzzle && object.role != Role::solution) object.cell.take(object.key, value.text);
        if (object.role == Role::unknown) object.cells.add_keyed(object.key, value.text);
        if (object.is_muted) return;
        const bool may_be_puzzle =
            object.role == Role::unknown && conventions_.column.empty() && !names_prediction(object.key);
        if (may_be_puzzle && is_convincing(value.text) && variant_of_list(object.key).empty()) {
            if (!has_empty_cells(value.text)) object.named.entry.other_solutions.push_back({object.key, value.text});
            add_value(std::move(value), true);
            entries_.back().id = object.key;
        } else {
            object.named.take(object.key, object.role, std::move(value));
        }
    }

    /// Of two grids under unknown names, a full one is the other's solution.
    void pair_up(const Frame& object) {
        if (entries_.size() != object.first_entry + 2 || object.holds_list) return;
        const auto is_open = [](const Entry& entry) { return has_empty_cells(entry.puzzle); };
        Entry& first = entries_[object.first_entry];
        if (!first.is_sure || !entries_.back().is_sure || is_open(first) == is_open(entries_.back())) return;
        if (!is_open(first)) std::swap(first, entries_.back());
        first.solution = std::move(entries_.back().puzzle);
        entries_.pop_back();
    }

    void finish_object(Frame& object) {
        Entry& named = object.named.entry;
        const bool has_others = has_sure_entry(object);
        if (!has_others || object.named.evidence >= (object.holds_list ? Evidence::certain : Evidence::strong)) {
            drop_entries(object);
            named.is_sure = object.named.evidence != Evidence::none;
            if (!named.is_sure)
                named = {.line = object.line,
                         .id = named.id,
                         .error = "the object holds no puzzle (`column` names its key)"};
            const bool is_member = !frames_.empty() && frames_.back().is_object;
            if (is_member && named.id.empty() && frames_.back().role == Role::unknown) named.id = frames_.back().key;
            // A Killer may have no givens at all.
            if (!object.named.rules.empty() && !is_member &&
                (frames_.size() <= 1 || is_puzzle_role(frames_[frames_.size() - 2].role)))
                named.is_sure = true;
            if (named.is_sure || (!frames_.empty() && !is_member)) add(std::move(named));
            return;
        }
        pair_up(object);
        const bool is_one = entries_.size() == object.first_entry + 1 && !object.holds_list;
        if (is_one && !named.solution.empty()) entries_.back().solution = std::move(named.solution);
        if (is_one && !named.id.empty()) entries_.back().id = std::move(named.id);
        for (std::size_t place = object.first_entry; place < entries_.size() && !named.box.empty(); ++place) {
            if (entries_[place].box.empty()) entries_[place].box = named.box;
        }
    }

    const char* place_;
    const char* end_;
    /// Line ends before this are in `line_`.
    const char* counted_;
    std::uint64_t line_;
    const Conventions& conventions_;
    std::vector<Frame> frames_;
    std::deque<Entry> entries_;
    /// How many entries are not sure.
    std::size_t doubtful_ = 0;
};

}  // namespace

JsonEntries find_json_entries(std::string_view json, std::uint64_t first_line, const Conventions& conventions) {
    if (is_ascii(json)) return EntryFinder(json, first_line, conventions).run();
    return EntryFinder(as_utf8(json), first_line, conventions).run();
}

}  // namespace quadrille::io
