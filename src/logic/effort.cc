#include "logic/effort.h"

#include <algorithm>
#include <cmath>

namespace quadrille::logic {
namespace {

// From tools/fit_effort.py.
constexpr double minutes_scale = 0.4845;
constexpr double cost_power = 0.3227;
constexpr double rating_power = 0.1789;

constexpr double hardest_single = 15;
constexpr double naked_single = 23;

double round_cost(int empty_cells, int box_singles) { return empty_cells * empty_cells / (2.0 + box_singles); }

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
    const double minutes = minutes_scale * std::pow(cost_, cost_power) * std::pow(rating / 10.0, rating_power);
    // Rounded, so that the last bits of a machine's `pow` cannot reorder puzzles.
    return std::round(minutes * 1000) / 1000;
}

}  // namespace quadrille::logic
