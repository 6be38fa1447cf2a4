#include "io/cells/givens.h"

#include <fmt/core.h>

#include <array>

#include "base/number.h"
#include "io/cells/cells.h"

namespace quadrille::io {
namespace {

/// Going by the middle one of the three maxima, a slip in one number is out of range and not a larger grid.
int side_for_givens(std::span<const Given> givens, int origin) {
    std::array<int, 3> largest{};
    for (const Given& given : givens) {
        largest[0] = std::max(largest[0], given.row - origin);
        largest[1] = std::max(largest[1], given.column - origin);
        largest[2] = std::max(largest[2], base::parse_number<int>(given.digit).value_or(1) - 1);
    }
    std::ranges::sort(largest);
    int side = std::min(largest[1], Geometry::max_side - 1) + 1;
    while (!Geometry::is_valid_side(side)) ++side;
    return side;
}

std::string givens_error(std::span<const Given> givens, const Conventions& conventions, Record& record) {
    if (givens.empty()) return "the list of givens is empty";
    const bool counts_from_zero =
        std::ranges::any_of(givens, [](const Given& given) { return given.row == 0 || given.column == 0; });
    const int origin = counts_from_zero ? 0 : 1;
    const auto negative =
        std::ranges::find_if(givens, [](const Given& given) { return given.row < 0 || given.column < 0; });
    if (negative != givens.end()) return fmt::format("there is no row {}, column {}", negative->row, negative->column);
    const int side = conventions.side ? *conventions.side : side_for_givens(givens, origin);
    Cells cells{.texts = Words(static_cast<std::size_t>(side) * side), .are_separated = true};
    for (const Given& given : givens) {
        if (std::max(given.row, given.column) - origin >= side) {
            return fmt::format("there is no row {0}, column {1} in a {2}x{2} grid that counts from {3}", given.row,
                               given.column, side, origin);
        }
        std::string_view& text = cells.texts[(given.row - origin) * side + given.column - origin];
        if (!text.empty() && text != given.digit)
            return fmt::format("row {}, column {} is given twice", given.row, given.column);
        text = given.digit;
    }
    const auto has = [&cells](std::string_view text) { return std::ranges::count(cells.texts, text) > 0; };
    if (counts_from_zero && !conventions.symbols && has("0") && has("") && !has(std::to_string(side)))
        return fmt::format("the digits seem to run from 0 to {}; they must run from 1 to {}", side - 1, side);
    const std::optional<CellFault> fault = read_cells(cells, conventions, record);
    if (!fault) return "";
    return fault->place ? fault->cell_name + ": " + fault->cause : fault->cause;
}

}  // namespace

void read_givens(std::span<const Given> givens, const Conventions& conventions, Record& record) {
    record.error = givens_error(givens, conventions, record);
}

}  // namespace quadrille::io
