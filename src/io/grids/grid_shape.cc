#include "io/grids/grid_shape.h"

#include <array>
#include <iterator>
#include <map>

#include "base/number.h"
#include "io/cells/blanks.h"

namespace quadrille::io {
namespace {

using Rows = std::span<const GridRow* const>;

bool is_side(std::size_t side) { return Geometry::is_valid_side(static_cast<int>(side)); }

std::size_t commonest_width(Rows rows) {
    std::map<std::size_t, int> counts;
    for (const GridRow* row : rows) ++counts[row->cells.size()];
    return std::ranges::max_element(
               counts, {},
               [](auto entry) { return std::pair(entry.second * 2 + (is_side(entry.first) ? 1 : 0), entry.first); })
        ->first;
}

/// A space if the only blanks are empty fields, and 0 if there are none. A symbol fills at most one cell of a row.
char commonest_blank(Rows rows) {
    CharacterCounts counts;
    for (const GridRow* row : rows) {
        for (const std::string& cell : row->cells) {
            if (cell.empty() || is_written_blank(cell)) counts.add(cell.empty() ? spelt_blank : cell[0]);
        }
    }
    const std::string blanks = counts.blanks(".", static_cast<int>(rows.size()));
    const char written = std::ranges::max(blanks, {}, [&](char mark) { return counts.of(mark); });
    if (counts.of(written) > 0) return written;
    return counts.of(spelt_blank) > 0 ? ' ' : '\0';
}

/// The place of a label in its series: 3, C and r3 are all third.
int ordinal_of(std::string_view label) {
    if (label.size() == 1 && is_letter(label[0])) return to_lower(label[0]) - 'a' + 1;
    return base::parse_number<int>(trimmed(label, "rRcC")).value_or(-2);
}

/// Whether the first cells are the only letters, or count off exactly as many rows as there are other cells.
bool are_labelled(Rows rows, std::size_t width) {
    if (!rows.empty() && is_sequence(*rows.front())) rows = rows.subspan(1);
    if (rows.empty() || rows[0]->cells.empty() || !is_side(width - 1)) return false;
    const auto is_lettered = [](const GridRow* row) {
        const auto is_name = [](const std::string& cell) {
            return !cell.empty() && is_letter(cell[0]) && !may_be_blank(cell[0]);
        };
        return std::ranges::count_if(row->cells, is_name) == 1 && is_name(row->cells[0]);
    };
    if (rows.size() > 1 && std::ranges::count_if(rows, is_lettered) * 4 >= std::ssize(rows) * 3) return true;
    const int first = ordinal_of(rows[0]->cells[0]);
    const auto is_next = [&](std::size_t place) {
        return place < rows.size() && !rows[place]->cells.empty() &&
               ordinal_of(rows[place]->cells[0]) == first + static_cast<int>(place);
    };
    std::size_t count = 0;
    while (is_next(count)) ++count;
    const bool could_be_cells = is_side(width) && rows.size() % width == 0 && rows.size() % (width - 1) != 0;
    return (first == 0 || first == 1) &&
           (count == width - 1 ? !could_be_cells
                               : count == rows.size() && count >= 4 && count < width && !is_side(width));
}

int largest_number(Rows rows) {
    int largest = 0;
    for (const GridRow* row : rows) {
        for (const std::string& cell : row->cells)
            largest = std::max(largest, base::parse_number<int>(cell).value_or(0));
    }
    return largest;
}

/// Whether `cells` evenly spaced cells, with or without padding, take up `width` characters.
bool fills_width(std::size_t cells, std::size_t width) {
    return width == cells || (width + 1 >= 2 * cells && width <= 2 * cells + 1) || width == 3 * cells ||
           width == 3 * cells + 1 || width + 1 == 4 * cells;
}

}  // namespace

GridShape::GridShape(Rows rows, std::optional<int> expected_side) : side_(expected_side.value_or(9)) {
    std::vector<const GridRow*> marked;
    std::ranges::copy_if(rows, std::back_inserter(marked), [](auto row) { return row->sole_mark == 0; });
    blank_ = commonest_blank(marked);
    has_labels_ = std::ranges::count_if(marked, &GridRow::has_label) * 2 > std::ssize(marked);
    if (blank_ == 0 && fit_spaces(rows, marked)) return;
    std::vector<const GridRow*> measured = marked;
    std::ranges::copy_if(rows, std::back_inserter(measured),
                         [](auto row) { return row->sole_mark == '.' || row->sole_mark == '0'; });
    // A line or two cannot show the size of a grid.
    if (measured.size() < 3 && rows.size() < 4) return;
    std::size_t width = commonest_width(measured.empty() ? rows : measured);
    if (are_labelled(marked, width)) {
        has_labels_ = true;
        margin_ = 1;
    }
    if (is_side(width - margin_)) side_ = width - margin_;
    if (!marked.empty() && marked.back()->is_sheet) fit_sheet(rows, marked, width);
}

/// Between borders, with no other blank and an uneven number of values, the empty cells are spaces.
bool GridShape::fit_spaces(Rows rows, Rows marked) {
    std::vector<const GridRow*> drawn;
    std::ranges::copy_if(rows, std::back_inserter(drawn),
                         [](auto row) { return row->is_bordered && (row->sole_mark == 0 || row->sole_mark == ' '); });
    const auto is_complete = [&drawn](auto row) {
        return row->cells.size() == drawn[0]->cells.size() && row->box_columns > 0;
    };
    if (drawn.size() * 2 <= marked.size() || marked.empty() || std::ranges::all_of(drawn, is_complete)) return false;
    has_outer_border_ =
        std::ranges::all_of(drawn, [](auto row) { return is_one_of(trimmed(row->text).front(), "|!"); });
    const std::size_t compartments = compartments_of(*drawn.front()).size();
    for (const GridRow* row : drawn) {
        for (const std::string_view part : compartments_of(*row))
            compartment_width_ = std::max(compartment_width_, part.size());
    }
    std::size_t best = 0;
    for (std::size_t cells = 1; cells <= Geometry::max_box_side; ++cells) {
        cells_per_compartment_ = cells;
        side_ = cells * compartments;
        if (!is_side(side_) || !(cells == 1 ? compartment_width_ <= 5 : fills_width(cells, compartment_width_)))
            continue;
        const auto fits = [this](auto row) {
            const Words placed = placed_cells(*row);
            return placed.size() == side_ && std::ranges::all_of(placed, [this](auto cell) {
                       return base::parse_number<std::size_t>(cell).value_or(0) <= side_;
                   });
        };
        if (std::ranges::count_if(drawn, fits) + 1 < std::ssize(drawn)) continue;
        if (best == 0 || (drawn.size() % side_ == 0 && drawn.size() % (best * compartments) != 0)) best = cells;
    }
    cells_per_compartment_ = best;
    side_ = best == 0 ? 9 : best * compartments;
    if (best != 0) blank_ = ' ';
    return best != 0;
}

/// A sheet may have empty columns beside its grid, and a grid may have empty columns of its own.
void GridShape::fit_sheet(Rows rows, Rows marked, std::size_t width) {
    const auto is_empty_column = [marked](std::size_t column) {
        return std::ranges::all_of(
            marked, [column](auto row) { return column >= row->cells.size() || row->cells[column].empty(); });
    };
    std::size_t end = width;
    while (end > margin_ && is_empty_column(end - 1)) --end;
    std::size_t begin = margin_;
    while (begin < end && is_empty_column(begin)) ++begin;
    const std::size_t largest = largest_number(marked);
    const auto merit = [&](std::size_t side) {
        const Geometry usual = Geometry::with_side(static_cast<int>(side));
        const bool is_common = side == 6 || side == 12 || usual.box_rows() == usual.box_columns();
        const bool is_tight = blank_ != ' ' && side == end - begin;
        const bool fits_rows = rows.size() % side == 0 || (rows.size() + 1) % (side + 1) == 0;
        return std::array{is_tight, side >= largest, is_common || side == largest, fits_rows, side <= largest + 1};
    };
    std::size_t best = 0;
    for (std::size_t side = width - margin_; side >= std::max<std::size_t>(end - begin, 4); --side) {
        if (is_side(side) && (best == 0 || merit(side) > merit(best))) best = side;
    }
    if (best == 0) return;
    side_ = best;
    margin_ = std::max(margin_ + best, end) - best;
}

Words GridShape::compartments_of(const GridRow& row) const {
    // A double border has nothing between its lines; but so has an empty cell in a row without padding.
    const bool is_padded = contains(trimmed(row.text), " ");
    Words parts = pieces_of(has_outer_border_ ? trimmed(row.text) : row.text, "|!");
    if (has_outer_border_ && parts.size() > 2) {
        if (parts.back().empty()) parts.pop_back();
        parts.erase(parts.begin());
    }
    const auto inner_end = parts.end() - (has_outer_border_ ? 0 : 1);
    if (is_padded) parts.erase(std::remove(parts.begin(), inner_end, ""), inner_end);
    return parts;
}

/// Each value goes to the cell that its middle falls in. Two in one cell lengthen the row, which is then reported.
Words GridShape::placed_cells(const GridRow& row) const {
    Words cells;
    const bool are_characters = compartment_width_ == cells_per_compartment_;
    for (const std::string_view part : compartments_of(row)) {
        const std::size_t first = cells.size();
        cells.resize(first + cells_per_compartment_);
        for (const std::string_view value : are_characters ? characters_of(part) : words_of(part, " \t")) {
            const std::size_t twice_middle = 2 * offset_in(part, value) + value.size();
            const std::size_t place =
                std::min(twice_middle * cells_per_compartment_ / (2 * compartment_width_), cells_per_compartment_ - 1);
            (cells[first + place].empty() ? cells[first + place] : cells.emplace_back()) = trimmed(value);
        }
    }
    return cells;
}

Words GridShape::cells_of(const GridRow& row) const {
    if (cells_per_compartment_ > 0 && row.is_bordered) return placed_cells(row);
    Words cells(row.cells.begin() + static_cast<std::ptrdiff_t>(std::min(margin_, row.cells.size())), row.cells.end());
    while (cells.size() > side_ && cells.back().empty()) cells.pop_back();
    return cells;
}

int GridShape::box_columns_of(const GridRow& row) const {
    if (cells_per_compartment_ != 1)
        return cells_per_compartment_ == 0 ? row.box_columns : static_cast<int>(cells_per_compartment_);
    const Words parts = compartments_of(row);
    std::vector<int> strengths;
    for (std::size_t place = 1; place < parts.size(); ++place) {
        const std::string_view border(parts[place - 1].end(), parts[place].begin());
        strengths.push_back(border == "|" ? 1 : 2);
    }
    return period_of_strongest(strengths);
}

bool GridShape::has_row(const GridRow& row) const {
    if (cells_per_compartment_ > 0 && !row.is_bordered) return false;
    const Words cells = cells_of(row);
    const bool is_near = std::max(cells.size(), side_) - std::min(cells.size(), side_) <= side_ / 4;
    if (row.sole_mark != 0) {
        const bool is_never_rule = row.sole_mark == '0' || to_lower(row.sole_mark) == 'x';
        if (is_never_rule || (row.sole_mark == '.' && (blank_ == '.' || blank_ == 0))) return is_near;
        return row.sole_mark == blank_ && cells.size() == side_;
    }
    if (has_labels_ && !row.has_label && is_sequence(row) &&
        (margin_ == 0 || row.cells.size() == side_ || row.cells[0].empty()))
        return false;
    if (is_near) return true;
    const std::size_t blanks =
        std::ranges::count_if(cells, [](auto cell) { return cell.empty() || may_be_blank(cell[0]); });
    const bool is_count = cells.size() < 8 && is_number(trimmed(row.text)) && trimmed(row.text).front() != '0';
    return blanks * 3 >= cells.size() && blanks > 0 && !is_count;
}

bool is_sequence(const GridRow& row) {
    int next = -1;
    std::size_t count = 0;
    for (const std::string& cell : row.cells) {
        if (cell.empty()) continue;
        const int ordinal = ordinal_of(cell);
        if (count++ == 0 ? ordinal != 0 && ordinal != 1 : ordinal != next) return false;
        next = ordinal + 1;
    }
    return count >= 4 && count + 2 >= row.cells.size();
}

}  // namespace quadrille::io
