#include "generate/orbits.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille {
namespace {

struct SymmetryInfo {
    std::string_view name;
    /// The symmetry is all that these moves generate.
    bool half_turn = false;
    bool quarter_turn = false;
    bool left_to_right = false;
    bool transpose = false;
};

/// In the order of `Symmetry`.
constexpr std::array<SymmetryInfo, 6> symmetry_table{{
    {.name = "none"},
    {.name = "rotate-180", .half_turn = true},
    {.name = "rotate-90", .quarter_turn = true},
    {.name = "mirror", .left_to_right = true},
    {.name = "diagonal", .transpose = true},
    {.name = "dihedral", .quarter_turn = true, .transpose = true},
}};

/// Where each of the symmetry's moves takes `cell`; a move that it lacks leaves the cell in place.
std::array<Cell, 4> images_of(Cell cell, Geometry geometry, const SymmetryInfo& moves) {
    const int down = geometry.row_of(cell);
    const int across = geometry.column_of(cell);
    const int last = geometry.width() - 1;
    if (geometry.width() != geometry.height() && (moves.quarter_turn || moves.transpose)) {
        throw Error(fmt::format("{} symmetry needs a square, and these grids cover {} cells by {}", moves.name,
                                geometry.width(), geometry.height()));
    }
    const auto at = [&](int row, int column) {
        if (geometry.has_cell(row, column)) return geometry.cell_at(row, column);
        throw Error(fmt::format("the layout of these grids lacks {} symmetry", moves.name));
    };
    return {moves.half_turn ? at(geometry.height() - 1 - down, last - across) : cell,
            moves.quarter_turn ? at(across, last - down) : cell, moves.left_to_right ? at(down, last - across) : cell,
            moves.transpose ? at(across, down) : cell};
}

}  // namespace

std::string_view name_of(Symmetry symmetry) { return symmetry_table.at(static_cast<std::size_t>(symmetry)).name; }

Symmetry parse_symmetry(std::string_view name) {
    const auto* const found = std::ranges::find(symmetry_table, name, &SymmetryInfo::name);
    if (found == symmetry_table.end()) {
        throw Error(fmt::format("unknown symmetry {}; choose from {}", base::quoted(name),
                                base::listed(symmetry_table, [](const SymmetryInfo& info) { return info.name; })));
    }
    return static_cast<Symmetry>(found - symmetry_table.begin());
}

namespace generator {

std::vector<CellMap> symmetry_maps(Geometry geometry, Symmetry symmetry) {
    const SymmetryInfo& moves = symmetry_table.at(static_cast<std::size_t>(symmetry));
    std::vector<CellMap> maps(1, CellMap(geometry.cell_count()));
    std::iota(maps[0].begin(), maps[0].end(), 0);
    for (std::size_t next = 0; symmetry != Symmetry::none && next < maps.size(); ++next) {
        std::array<CellMap, 4> moved;
        for (const Cell cell : maps[next]) {
            const std::array<Cell, 4> images = images_of(cell, geometry, moves);
            for (std::size_t move = 0; move < moved.size(); ++move) moved[move].push_back(images[move]);
        }
        for (CellMap& map : moved) {
            if (std::ranges::count(maps, map) == 0) maps.push_back(std::move(map));
        }
    }
    return maps;
}

Orbits::Orbits(Geometry geometry, Symmetry symmetry) {
    const SymmetryInfo& moves = symmetry_table.at(static_cast<std::size_t>(symmetry));
    std::vector<bool> taken(geometry.cell_count());
    const auto take = [&](Cell cell) {
        if (!taken[cell]) cells_.push_back(cell);
        taken[cell] = true;
    };
    for (Cell first = 0; first < geometry.cell_count(); ++first) {
        if (taken[first]) continue;
        take(first);
        for (std::size_t next = starts_.back(); next < cells_.size(); ++next) {
            std::ranges::for_each(images_of(cells_[next], geometry, moves), take);
        }
        starts_.push_back(static_cast<int>(cells_.size()));
    }
}

std::vector<int> Orbits::totals_within(Range<int> range) const {
    std::vector<char> reached(cells_.size() + 1);
    reached[0] = 1;
    for (int orbit = 0; orbit < count(); ++orbit) {
        for (int total = starts_[orbit]; total >= 0; --total) {
            if (reached[total] != 0) reached[total + (*this)[orbit].size()] = 1;
        }
    }
    std::vector<int> totals;
    for (int total = 0; total <= starts_.back(); ++total) {
        if (reached[total] != 0 && range.contains(total)) totals.push_back(total);
    }
    return totals;
}

}  // namespace generator
}  // namespace quadrille
