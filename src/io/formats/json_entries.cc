// The value is folded up from its leaves as the parser goes, so no tree is ever built: scalars join into rows, rows
// into grids, and grids become entries of the list or object around them.
#include <fmt/core.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "base/message.h"
#include "io/cells/field.h"
#include "io/cells/solo.h"
#include "io/formats/json_format.h"
#include "io/limits.h"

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
};

/// Whether an item is a whole puzzle, and not a cell or a row. Sixteen cells could be either.
bool is_whole(const Value& item) {
    if (item.is_grid || (item.text.size() >= 12 && find_solo_id(item.text))) return true;
    if (item.text.size() < 16) return false;
    const Words cells = split_cells(item.text).texts;
    return cells.size() > 40 || is_small_puzzle(cells);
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

std::string misfit_row_cause(const std::vector<Value>& rows) {
    std::vector<std::size_t> widths;
    widths.reserve(rows.size());
    for (const Value& row : rows)
        widths.push_back(row.is_array ? pieces_of(row.text, ",").size() : split_cells(row.text).texts.size());
    const std::size_t side =
        std::ranges::max(widths, {}, [&](std::size_t width) { return std::ranges::count(widths, width); });
    if (side < 4) return "";
    const auto misfit = std::ranges::find_if(widths, [side](std::size_t width) { return width != side; });
    if (misfit != widths.end()) {
        return fmt::format("row {} has {} where {} are needed", misfit - widths.begin() + 1,
                           base::counted(*misfit, "cell"), side);
    }
    return rows.size() == side ? ""
                               : fmt::format("the grid has {} of {} cells", base::counted(rows.size(), "row"), side);
}

Value joined(const Frame& array) {
    Value value{.text = "", .line = array.line, .is_array = true};
    for (const Value& item : array.items) {
        value.text.append(trimmed(item.text).empty() ? "null" : item.text).append(1, ',');
        value.is_grid = value.is_grid || item.is_array;
    }
    value.text.pop_back();
    const bool has_rows = value.is_grid || (array.items.size() <= Geometry::max_side &&
                                            array.items[0].text.size() >= 4 && array.items[0].text != "null");
    if (has_rows) value.error = misfit_row_cause(array.items);
    return value;
}

class EntryFinder final : public nlohmann::json_sax<nlohmann::json> {
public:
    EntryFinder(std::string_view json, std::uint64_t first_line, const Conventions& conventions)
        : place_(json.data()),
          end_(json.data() + json.size()),
          counted_(place_),
          line_(first_line),
          puzzle_key_(normal_name(conventions.column)) {}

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
        object.role = role_of(name);
        if (!puzzle_key_.empty() && normal_name(name) == puzzle_key_) object.role = Role::puzzle;
        return true;
    }

    bool end_object() override {
        Frame object = close();
        if (!object.is_muted) finish_object(object);
        return !is_swamped();
    }

    bool end_array() override {
        if (std::optional<Entry> row = table_row(frames_.back().items); row && is_table_row(*row)) {
            const bool is_muted = close().is_muted;
            list_items();
            if (!is_muted) add(std::move(*row));
            return true;
        }
        if (are_whole(frames_.back().items)) list_items();
        const Frame array = close();
        if (!array.is_list) return array.items.empty() || deliver(joined(array));
        if (!has_sure_entry(array) && !is_named_puzzle()) drop_entries(array);
        return true;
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
        }
    }

    bool is_swamped() {
        constexpr std::size_t most_doubtful = 200'000;
        if (doubtful_ <= most_doubtful) return false;
        std::erase_if(entries_, [](const Entry& entry) { return !entry.is_sure; });
        return !stop(
            fmt::format("the JSON lists more than {} values that are not puzzles", base::with_commas(most_doubtful)));
    }

    bool scalar(std::string text) { return deliver({.text = std::move(text), .line = line()}); }

    bool open(bool is_object) {
        if (frames_.size() == max_nesting)
            return stop(fmt::format("the JSON is nested deeper than the limit of {} levels", max_nesting));
        if (is_object) list_items();
        const bool is_muted = !frames_.empty() && (frames_.back().is_muted || frames_.back().role == Role::solution ||
                                                   frames_.back().role == Role::ignored);
        frames_.push_back(
            {.is_object = is_object, .line = line(), .first_entry = entries_.size(), .is_muted = is_muted});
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
        const bool is_sure = is_convincing(item.text);
        if (!array.is_muted) add_value(std::move(item), is_sure);
    }

    bool deliver(Value value) {
        if (frames_.empty()) {
            if (looks_like_grid(value.text)) add_value(std::move(value), true);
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
        const bool may_be_puzzle = is_puzzle_role(object.role) || object.role == Role::unknown;
        if (object.is_muted || (may_be_puzzle && !puzzle_key_.empty() && normal_name(object.key) != puzzle_key_))
            return;
        if (object.role != Role::unknown) {
            object.named.take(object.role, std::move(value));
        } else if (is_convincing(value.text)) {
            add_value(std::move(value), true);
            entries_.back().id = object.key;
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
                         .error = "the object holds no puzzle (--column names its key)"};
            const bool is_member = !frames_.empty() && frames_.back().is_object;
            if (is_member && named.id.empty() && frames_.back().role == Role::unknown) named.id = frames_.back().key;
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
    std::string puzzle_key_;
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
