#include "io/formats/cell_list.h"

#include <fmt/core.h>

#include <tuple>
#include <unordered_map>
#include <utility>

#include "base/number.h"
#include "io/cells/field.h"
#include "io/cells/givens.h"
#include "io/formats/variants.h"

namespace quadrille::io {
namespace {

using CellVector = std::vector<CellFields>;

constexpr std::size_t fewest_cells = 16;

enum class Part : std::uint8_t { none, digit, row, column, index, position, given, editable, region };

Part part_named(std::string_view name) {
    static const auto parts = [] {
        std::unordered_map<std::string, Part> by_name;
        for (const auto& [part, names] : {
                 std::pair{Part::digit, "value values val v digit digits d number num n cellvalue"},
                 {Part::row, "row r y rowindex"},
                 {Part::column, "column col c x columnindex colindex"},
                 {Part::index, "index idx"},
                 {Part::position, "cell position pos coordinates location"},
                 {Part::given,
                  "given isgiven fixed isfixed locked islocked readonly isreadonly clue isclue initial isinitial"},
                 {Part::editable, "editable iseditable"},
                 {Part::region, "region"},
             }) {
            for (const std::string_view known : words_of(names, " ")) by_name.emplace(known, part);
        }
        return by_name;
    }();
    const auto found = parts.find(normal_name(name));
    return found == parts.end() ? Part::none : found->second;
}

/// The row and column in `r1c2`, `1,2`, `(1, 2)` or `A2`, where the letter is the row.
std::optional<std::pair<int, int>> place_named(std::string_view name) {
    if (name.size() == 2 && to_upper(name[0]) >= 'A' && to_upper(name[0]) <= 'I' && name[1] >= '1' && name[1] <= '9')
        return std::pair(to_upper(name[0]) - 'A' + 1, name[1] - '0');
    if (name.size() > 10 || std::ranges::count_if(name, is_digit) < 2) return std::nullopt;
    const Words numbers = words_of(name, to_lower(name[0]) == 'r' ? "rRcC_" : ",;:-_ ()[]");
    if (numbers.size() != 2) return std::nullopt;
    const std::optional<int> row = base::parse_number<int>(numbers[0]);
    const std::optional<int> column = base::parse_number<int>(numbers[1]);
    return row && column ? std::optional(std::pair(*row, *column)) : std::nullopt;
}

/// Coordinates far from any grid belong to some other kind of data.
bool is_on_a_grid(const CellFields& cell) {
    return cell.is_placed() && std::min(*cell.row, *cell.column) >= 0 &&
           std::max(*cell.row, *cell.column) <= Geometry::max_side;
}

/// Gives both coordinates to cells that state only their place within a row, or within a 9x9 that counts from 0.
void complete_places(CellVector& cells) {
    const bool has_zero =
        std::ranges::any_of(cells, [](const CellFields& cell) { return cell.column == 0 || cell.index == 0; });
    for (CellFields& cell : cells) {
        if (cell.group > 0 || cell.row) {
            if (!cell.column) cell.column = cell.index;
            if (cell.column && !cell.row && !cell.needs_place) cell.row = cell.group - (has_zero ? 1 : 0);
        } else if (cell.index && has_zero && cells.size() < 81) {
            cell.row = *cell.index / 9;
            cell.column = *cell.index % 9;
        }
    }
}

bool are_indexed_in_full(const CellVector& cells) {
    if (!std::ranges::all_of(cells, [](const CellFields& cell) { return cell.index && cell.group == 0; })) return false;
    const auto [first, last] = std::ranges::minmax_element(cells, {}, &CellFields::index);
    return std::int64_t{*last->index} - *first->index + 1 == std::ssize(cells);
}

Value placed_grid(const CellVector& cells, const Conventions& conventions) {
    std::vector<Given> givens;
    for (const CellFields& cell : cells) {
        if (cell.is_placed()) {
            givens.push_back({.row = *cell.row, .column = *cell.column, .digit = cell.digit});
        } else if (!cell.digit.empty()) {
            return {.text = "",
                    .error = fmt::format("item {} of the list is not a row, a column and a digit",
                                         &cell - cells.data() + 1)};
        }
    }
    Record record;
    read_givens(givens, conventions, record);
    return {.text = record.is_valid() ? record.symbols.line(record.puzzle.givens) : "", .error = record.error};
}

Value ordered_grid(CellVector cells) {
    std::ranges::stable_sort(cells, {},
                             [](const CellFields& cell) { return std::tuple(cell.row, cell.group, cell.index); });
    std::vector<Value> items;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const CellFields& cell = cells[place];
        if (cell.group > 0 && place > 0 && cells[place - 1].group == cell.group) {
            items.back().text.append(1, ',').append(cell.digit);
            items.back().is_array = true;
        } else {
            items.push_back({.text = cell.digit});
        }
    }
    return joined(items, 0);
}

/// f-puzzles gives a cell's region only where that is not its box. Other programs give every cell's.
bool has_odd_regions(const CellVector& cells) {
    Words regions;
    for (const CellFields& cell : cells) regions.push_back(cell.region);
    const bool has_any_region = std::ranges::any_of(regions, [](std::string_view region) { return !region.empty(); });
    return has_any_region && side_for_count(cells.size()) && !is_map_of_boxes(regions);
}

}  // namespace

void CellFields::take(std::string_view name, std::string_view text) {
    if (text.size() > max_row_bytes) return;
    const std::string_view word = trimmed(text);
    const auto is = [word](std::string_view truth, std::string_view bit) {
        return word == bit || lowered(word) == truth;
    };
    switch (part_named(name)) {
        case Part::digit:
            digit = text;
            break;
        case Part::row:
            row = word.size() == 1 && is_letter(word[0]) ? to_upper(word[0]) - 'A' + 1 : base::parse_number<int>(word);
            break;
        case Part::column:
            column = base::parse_number<int>(word);
            break;
        case Part::position:
            if (const auto place = place_named(word)) std::tie(row, column) = *place;
            [[fallthrough]];
        case Part::index:
            index = base::parse_number<int>(word);
            break;
        case Part::given:
            is_given = is("true", "1");
            break;
        case Part::editable:
            is_given = is("false", "0");
            break;
        case Part::region:
            region = word;
            break;
        case Part::none:
            break;
    }
}

bool names_position(std::string_view name) { return part_named(name) == Part::position; }

void CellList::add(CellFields cell) {
    constexpr std::size_t most_cells = std::size_t{2} * Geometry::max_side * Geometry::max_side;
    if (cells_.size() == most_cells) rule_out();
    if (is_ruled_out_) return;
    has_digits_ = has_digits_ || !cell.digit.empty();
    cells_.push_back(std::move(cell));
}

void CellList::add_keyed(std::string_view key, std::string_view digit) {
    if (digit.size() > 4 || !std::ranges::any_of(key, is_digit)) return;
    // A key that is no place is kept, so that it is reported.
    CellFields cell{.digit = std::string(digit), .needs_place = true};
    if (const auto place = place_named(key)) std::tie(cell.row, cell.column) = *place;
    add(std::move(cell));
}

void CellList::add_row(CellList row, std::optional<int> number) {
    if (row.is_ruled_out_ || (row.groups_ > 1 && !row.may_be_part())) return rule_out();
    ++groups_;
    for (CellFields& cell : row.cells_) {
        cell.group = groups_;
        if (!cell.row) cell.row = number;
        add(std::move(cell));
    }
}

void CellList::take_name(std::string_view name) {
    const std::string normal = normal_name(name);
    if (!normal.starts_with("col") && !normal.starts_with("box") && !normal.starts_with("block")) return;
    for (CellFields& cell : cells_) cell.needs_place = true;
}

void CellList::rule_out() {
    cells_.clear();
    has_digits_ = false;
    is_ruled_out_ = true;
}

bool CellList::may_be_part() const {
    if (cells_.size() > Geometry::max_side) return false;
    if (has_cells() && std::ranges::all_of(cells_, is_on_a_grid)) {
        const auto extent = [this](std::optional<int> CellFields::*coordinate) {
            const auto [low, high] = std::ranges::minmax_element(cells_, {}, coordinate);
            return *((*high).*coordinate) - *((*low).*coordinate) + 1;
        };
        const int height = extent(&CellFields::row);
        const int width = extent(&CellFields::column);
        return height == 1 || width == 1 || (cells_.size() < fewest_cells && height * width == std::ssize(cells_));
    }
    if (std::ranges::any_of(cells_, is_on_a_grid)) return false;
    Words digits;
    for (const CellFields& cell : cells_) digits.push_back(cell.digit);
    const bool has_rows =
        std::ranges::count_if(digits, [](std::string_view text) { return !is_cell_word(trimmed(text)); }) > 1;
    return groups_ <= 1 && !has_rows && !is_small_puzzle(digits);
}

std::optional<Value> CellList::grid(std::uint64_t line, const Conventions& conventions) const {
    if (!has_digits_ || cells_.size() < fewest_givens) return std::nullopt;
    CellVector cells = cells_;
    // Where some cells are marked as givens, the digits of the others are a player's.
    const bool has_marks = std::ranges::any_of(cells, &CellFields::is_given);
    for (CellFields& cell : cells) {
        if (has_marks && !cell.is_given) cell.digit.clear();
        if (groups_ == 1) cell.group = 0;
    }
    if (!are_indexed_in_full(cells)) complete_places(cells);
    const auto filled = std::ranges::count_if(cells, [](const CellFields& cell) { return !cell.digit.empty(); });
    const auto placed =
        std::ranges::count_if(cells, [](const CellFields& cell) { return !cell.digit.empty() && is_on_a_grid(cell); });
    Value value;
    if (placed * 2 > filled) {
        value = placed_grid(cells, conventions);
    } else if (std::ranges::any_of(cells, [](const CellFields& cell) { return cell.needs_place || cell.column; })) {
        return std::nullopt;
    } else if (groups_ <= 1 && cells.front().index && !are_indexed_in_full(cells)) {
        value.error = "the cells are numbered with gaps, and nothing shows whether from 0 or from 1";
    } else {
        value = ordered_grid(cells);
        if (!looks_like_grid(value.text)) return std::nullopt;
    }
    if (has_odd_regions(cells)) value.error = variant_cause("jigsaw");
    return Value{.text = std::move(value.text),
                 .line = line,
                 .is_array = true,
                 .is_grid = true,
                 .is_cell_list = true,
                 .error = std::move(value.error)};
}

}  // namespace quadrille::io
