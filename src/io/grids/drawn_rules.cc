#include "io/grids/drawn_rules.h"

#include <array>
#include <bitset>
#include <cmath>
#include <iterator>
#include <utility>

#include "base/number.h"
#include "io/formats/variants.h"
#include "io/variants/samurai.h"
#include "quadrille/grid.h"

namespace quadrille::io {
namespace {

/// Numbers above 9 get characters beyond ASCII.
char label_of(std::string_view cell) {
    if (cell.size() == 1) return cell[0];
    const int number = base::parse_number<int>(cell).value_or(0);
    return number > 0 ? static_cast<char>(0x80 + number % 0x80) : '.';
}

std::string labels_of(const auto& cells) {
    std::string labels;
    for (const std::string_view cell : cells) labels += label_of(cell);
    return labels;
}

/// Regions may be in pieces. Unlike a solution with a few slips, such a map has repeats in every row and column.
bool is_scattered(std::string_view labels, std::size_t side) {
    for (std::size_t line = 0; line < 2 * side; ++line) {
        std::bitset<256> seen;
        for (std::size_t place = 0; place < side; ++place)
            seen.set(byte_of(labels[line < side ? line * side + place : place * side + line - side]));
        if (seen.count() == side) return false;
    }
    return side >= 6;
}

/// In a map no label fills more cells than a house has, and cells often match their neighbours, across and down. A
/// puzzle has too many blanks for that, and a solution no matches.
std::string_view variant_of_labels(std::string_view labels) {
    const auto side = static_cast<std::size_t>(std::sqrt(labels.size()));
    if (side * side != labels.size() || side < 4 || has_any_of(labels, "._-*?+ ")) return {};
    std::array<std::size_t, 256> counts{};
    std::size_t across = 0;
    std::size_t down = 0;
    for (std::size_t cell = 0; cell < labels.size(); ++cell) {
        if (++counts[byte_of(labels[cell])] > side) return {};
        across += cell % side > 0 && labels[cell] == labels[cell - 1] ? 1 : 0;
        down += cell >= side && labels[cell] == labels[cell - side] ? 1 : 0;
    }
    const bool is_even = std::cmp_equal(std::ranges::count(counts, side), side);
    const bool is_patchy = std::min(across, down) * 8 >= labels.size() && (across + down) * 3 > labels.size();
    if (!is_patchy && !(is_even && is_scattered(labels, side))) return {};
    Words cells;
    for (const char& label : labels) cells.emplace_back(&label, 1);
    if (is_map_of_boxes(cells)) return {};
    return is_even ? "jigsaw" : "killer";
}

/// The gaps of a samurai's canvas may be filled with anything but givens, or be left out.
bool is_samurai_row(std::string_view labels, std::size_t row) {
    const bool is_middle = row >= 9 && row < 12;
    const bool is_full = row >= 6 && row < 15 && !is_middle;
    if (labels.size() != samurai_side) return !is_full && labels.size() == (is_middle ? 9 : 18);
    return is_full || !has_any_of(is_middle ? labels.substr(0, 6) : labels.substr(9, 3), "123456789");
}

std::string samurai_cells_in(std::string_view labels, std::size_t row) {
    if (labels.size() != samurai_side) return std::string(labels);
    std::string cells;
    for (int column = 0; column < std::ssize(labels); ++column) {
        if (samurai_frame().has_cell(static_cast<int>(row), column)) cells += labels[column];
    }
    return cells;
}

std::string with_commas_between(std::string_view labels) {
    std::string seen;
    std::string text;
    for (const char label : labels) {
        if (!is_one_of(label, seen)) seen += label;
        text.append(text.empty() ? "" : ",").append(std::to_string(seen.find(label)));
    }
    return text;
}

}  // namespace

bool is_region_map(std::string_view labels) { return variant_of_labels(labels) == "jigsaw"; }

std::string_view variant_of_map(const Words& cells) { return variant_of_labels(labels_of(cells)); }

std::string_view variant_of_cells(const Words& cells) {
    if (cells.size() == samurai_side * samurai_side || cells.size() == samurai_cells) return "samurai";
    return variant_of_labels(labels_of(cells).substr(cells.size() / 2));
}

std::optional<Drawing> DrawingFinder::take(std::string_view line, const std::optional<GridRow>& row,
                                           std::uint64_t number) {
    if (trimmed(line).empty()) run_ = 0;
    if (is_rule(line) && !(row && (row->has_cells() || row->cells.size() == samurai_side) && !contains(line, "--")) &&
        (contains(line, "+") || !contains(line, ".")))
        return std::nullopt;
    std::string labels;
    if (row && row->are_separated) {
        labels = labels_of(row->cells);
    } else if (row && row->cells.size() == line.size()) {
        labels = line;
    } else {
        std::ranges::copy_if(line, std::back_inserter(labels), [](char byte) { return !is_one_of(byte, " \t|!"); });
    }
    const std::size_t side = labels.size();
    run_ = !lines_.empty() && lines_.back().labels.size() == side ? run_ + 1 : 1;
    lines_.push_back({std::move(labels), number});
    if (lines_.size() > Geometry::max_side) lines_.pop_front();

    std::optional<Drawing> drawing;
    if (ends_samurai()) {
        drawing = {.variant = "samurai", .labels = "", .first_line = lines_[lines_.size() - samurai_side].number};
        for (std::size_t place = 0; place < samurai_side; ++place)
            drawing->labels += samurai_cells_in(lines_[lines_.size() - samurai_side + place].labels, place);
    } else if (Geometry::is_valid_side(static_cast<int>(side)) && side <= lines_.size() && run_ % side == 0) {
        std::string square;
        for (std::size_t place = lines_.size() - side; place < lines_.size(); ++place) square += lines_[place].labels;
        if (const std::string_view variant = variant_of_labels(square); !variant.empty())
            drawing = {.variant = variant,
                       .labels = with_commas_between(square),
                       .first_line = lines_[lines_.size() - side].number,
                       .is_map = true};
    }
    if (drawing) *this = {};
    return drawing;
}

bool DrawingFinder::ends_samurai() const {
    if (lines_.size() < samurai_side) return false;
    for (std::size_t row = 0; row < samurai_side; ++row) {
        if (!is_samurai_row(lines_[lines_.size() - samurai_side + row].labels, row)) return false;
    }
    return true;
}

}  // namespace quadrille::io
