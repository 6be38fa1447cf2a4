#include "logic/effort.h"

#include <algorithm>
#include <cmath>

#include "logic/catalogue.h"

namespace quadrille::logic {
namespace {

// From tools/fit_effort.py.
constexpr double minutes_scale = 0.4845;
constexpr double cost_power = 0.3227;
constexpr double rating_power = 0.1789;

constexpr double hardest_single = 15;
constexpr double naked_single = 23;

double round_cost(int empty_cells, int box_singles) { return empty_cells * empty_cells / (2.0 + box_singles); }

double minutes_of(double cost, int rating) {
    return minutes_scale * std::pow(cost, cost_power) * std::pow(rating / 10.0, rating_power);
}

/// What a single costs beside a round with no single in view. With it, classic puzzles get about the same effort both
/// ways.
constexpr double single_share = 0.1;

}  // namespace

void EffortEstimate::add_singles(const Position& position) {
    if (position.houses_with_lone_digits() == 0) return;
    Position replay = position;
    const Layout& layout = position.layout();
    std::array<Mark, max_cells + 1> singles;
    while (true) {
        std::size_t count = 0;
        CellSet cells;
        int box_singles = 0;
        for (const int house : SetBits(replay.houses_with_lone_digits())) {
            for (const int digit : SetBits(replay.lone_digits(house))) {
                const Mask spots = replay.spots(house, digit);
                if (spots == 0) return;  // The puzzle has no solution.
                const int cell = layout.cell_at(house, lowest(spots));
                singles[count] = {cell, digit};
                count += cells.contains(cell) ? 0 : 1;
                cells.insert(cell);
                box_singles += house < layout.side() ? 1 : 0;
            }
        }
        if (count == 0) return;
        cost_ += round_cost(replay.open_count(), box_singles);
        replay.place_all({singles.data(), count});
    }
}

void EffortEstimate::add_harder_step(const Position& position, int rating) {
    const double cost = round_cost(position.open_count(), 0) * rating / hardest_single;
    cost_ += scale_ == Scale::modern ? cost * rating / naked_single : cost;
}

double EffortEstimate::minutes(int rating) const {
    // Rounded, so that the last bits of a machine's `pow` cannot reorder puzzles.
    return std::round(minutes_of(cost_, rating) * 1000) / 1000;
}

VariantEffort::VariantEffort(Geometry geometry)
    : grids_(static_cast<double>(geometry.cell_count()) / (geometry.side() * geometry.side())) {}

void VariantEffort::add_step(Technique technique, int rating, int open_cells) {
    const double round = round_cost(open_cells, 0) * rating / hardest_single;
    // A clue shows where to look, so its easier steps are found as readily as singles.
    const bool is_in_view = rating < naked_single || (is_for_variants(technique) && rating <= 25);
    cost_ += is_in_view ? round * single_share : round * rating / naked_single;
}

double VariantEffort::minutes(int rating) const {
    return std::round(grids_ * minutes_of(cost_ / (grids_ * grids_ * grids_), rating) * 10) / 10;
}

}  // namespace quadrille::logic
