// Choosing a variant's givens. They are added where the propagator is stuck, and those that later ones have made
// needless are then dug out. That tests a third as many as digging a full grid would.
#include <algorithm>
#include <numeric>

#include "generate/draws.h"
#include "generate/variant/setter.h"

namespace quadrille::generator {

void Setter::choose_givens(Grid& givens) {
    const auto is_unproved = [this](Cell cell) { return is_open(propagator_.candidates()[cell]); };
    std::vector<int> added;
    propagator_.start();
    propagator_.propagate_singles();
    for (const int orbit : shuffled_orbits()) {
        if (std::ranges::none_of(target_.orbits[orbit], is_unproved)) continue;
        for (const Cell cell : target_.orbits[orbit]) givens[cell] = solution_[cell];
        give(givens, orbit);
        propagator_.propagate_singles();
        added.push_back(orbit);
    }
    // The last ones settled the least, so they are the likeliest to give way to a harder step.
    std::ranges::reverse(added);
    dig(givens, added);
}

int Setter::add_givens(Grid& givens, const Grid& view) {
    if (view.is_full()) return -1;
    const std::vector<int> orbits = shuffled_orbits();
    const int orbit = *std::ranges::find_if(orbits, [&](int each) {
        return std::ranges::any_of(target_.orbits[each], [&](Cell cell) { return view[cell] == 0; });
    });
    for (const Cell cell : target_.orbits[orbit]) givens[cell] = solution_[cell];
    return orbit;
}

/// `orbits` are all those of the givens, in the order in which to try them. Too few givens are made up instead.
void Setter::dig(Grid& givens, std::span<const int> orbits) {
    int spare = givens.filled_count() - draw_stop();
    if (spare > 0) {
        harder_left_ = approach_.harder_removals;
        propagator_.start();
        propagator_.propagate_singles();
        dig_from_top(givens, orbits, spare);
    }
    while (spare < 0) spare += static_cast<int>(target_.orbits[add_givens(givens, givens)].size());
}

/// The top position has every given but those of `orbits`. Halving them lets the tests share their deductions, so n
/// givens are placed n log n times in all, and not n squared.
void Setter::dig_from_top(Grid& givens, std::span<const int> orbits, int& spare) {
    if (spare <= 0 || harder_left_ == 0) return;
    if (orbits.size() == 1) {
        const std::span<const Cell> cells = target_.orbits[orbits.front()];
        if (std::ssize(cells) > spare || !is_implied(orbits.front())) return;
        for (const Cell cell : cells) givens[cell] = 0;
        spare -= static_cast<int>(cells.size());
        return;
    }
    const std::span earlier = orbits.first(orbits.size() / 2);
    const std::span later = orbits.subspan(earlier.size());
    const auto dig_with = [&](std::span<const int> tried, std::span<const int> others) {
        if (spare <= 0 || harder_left_ == 0) return;
        for (const int orbit : others) give(givens, orbit);
        propagator_.propagate_singles();
        dig_from_top(givens, tried, spare);
    };
    const int depth = propagator_.depth();
    propagator_.push();
    dig_with(earlier, later);
    propagator_.pop_to(depth);
    dig_with(later, earlier);
}

/// Whether the top position, which this uses up, can be shown to force the orbit's digits.
bool Setter::is_implied(int orbit) {
    const std::span<const Cell> cells = target_.orbits[orbit];
    const auto is_proved = [this](Cell cell) { return !is_open(propagator_.candidates()[cell]); };
    if (std::ranges::all_of(cells, is_proved)) return true;
    const int depth = propagator_.depth();
    const bool is_forced = std::ranges::all_of(cells, [&](Cell cell) {
        propagator_.propagate();
        if (is_proved(cell) || approach_.guesses == 0) return is_proved(cell);
        const Mask digit = variants::mask_of(solution_[cell]);
        propagator_.push();
        propagator_.keep(cell, static_cast<Mask>(~digit));
        // Ruling out the digit is the first guess.
        const Guesser::Outcome outcome = guesser_.find_other(solution_, approach_.guesses - 1);
        propagator_.pop_to(depth);
        propagator_.keep(cell, digit);
        return outcome == Guesser::Outcome::none;
    });
    harder_left_ -= is_forced ? 1 : 0;
    return is_forced;
}

void Setter::give(const Grid& givens, int orbit) {
    for (const Cell cell : target_.orbits[orbit]) {
        if (givens[cell] != 0) propagator_.keep(cell, variants::mask_of(givens[cell]));
    }
}

/// A given would make a cell's shading idle, and is hard to read on a line, so such cells come last.
std::vector<int> Setter::shuffled_orbits() {
    std::vector<int> orbits(target_.orbits.count());
    std::iota(orbits.begin(), orbits.end(), 0);
    draw_order(*random_, orbits);
    if (kind_.ignores_values()) return orbits;
    std::vector<char> is_drawn_on(target_.geometry.cell_count());
    for (const Clue& clue : rules_.clues()) {
        if (clue.rule != "odd" && clue.rule != "even" && clue.rule != "arrow" && clue.rule != "thermometer") continue;
        for (const Cell cell : clue.cells) is_drawn_on[cell] = 1;
    }
    std::ranges::stable_partition(orbits, [&](int orbit) { return is_drawn_on[target_.orbits[orbit].front()] == 0; });
    return orbits;
}

int Setter::draw_stop() { return target_.stops[draw_below(*random_, static_cast<int>(target_.stops.size()))]; }

}  // namespace quadrille::generator
