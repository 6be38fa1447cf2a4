#include "logic/variant/finders/leftovers.h"

#include <algorithm>

#include "logic/variant/finders/workspace.h"

namespace quadrille::logic::variant {
namespace {

/// What one side's leftovers have or may have, once the digits that fill a cell on both sides are paired off.
struct Leftover {
    Mask candidates = 0;
    Mask unpaired = 0;
};

std::array<Leftover, 2> leftovers_of(const State& state, const std::array<CellList, 2>& sides) {
    std::array<Leftover, 2> left;
    std::array<std::int8_t, max_side> surplus{};
    Mask placed = 0;
    for (int side = 0; side < 2; ++side) {
        for (const Cell cell : sides[side]) {
            left[side].candidates |= state.candidates(cell);
            placed |= state.placed(cell);
            if (!state.is_open(cell)) surplus[lowest(state.placed(cell))] += side == 0 ? 1 : -1;
        }
    }
    for (const int digit : SetBits(placed)) {
        if (surplus[digit] != 0) left[surplus[digit] > 0 ? 0 : 1].unpaired |= bit(digit);
    }
    return left;
}

/// Returns false if the side has no place for a digit that the other has.
bool match_other_side(Search& search, const CellList& side, Leftover other) {
    for (const Cell cell : side) search.remove(cell, ~(other.candidates | other.unpaired));
    for (const int digit : SetBits(other.unpaired)) {
        CellList places;
        for (const Cell cell : side) {
            if (contains(search.state.candidates(cell), digit)) places.push_back(cell);
        }
        if (places.empty()) return false;
        if (places.size() == 1) {
            search.remove(places.front(), ~bit(digit));
        } else {
            search.remove_from_peers(places, bit(digit));
        }
    }
    return true;
}

}  // namespace

Leftovers::Leftovers(const Network& network) : network_(network) {
    for (std::vector<Balance>& list : balances_) list.reserve(4);
    network.by_role().for_each(static_cast<int>(Role::grid), [&](int grid) {
        const GridHouses found = network.houses_of(network[grid]);
        for (const auto* lines : {&found.rows, &found.columns})
            add_runs({lines->data(), lines->size()}, {found.boxes.data(), found.boxes.size()});
    });
}

void Leftovers::add_runs(std::span<const int> lines, std::span<const int> regions) {
    const int side = network_.side();
    const int region_count = static_cast<int>(regions.size());
    // For each cell, its line and its region, as sets.
    std::vector<Mask> line_of(network_.cell_count());
    std::vector<Mask> region_of(network_.cell_count());
    for (int line = 0; line < side; ++line) {
        for (const Cell cell : network_[lines[line]].cells) line_of[cell] = bit(line);
    }
    for (int region = 0; region < region_count; ++region) {
        for (const Cell cell : network_[regions[region]].cells) region_of[cell] = bit(region);
    }
    for (int first = 0; first < side; ++first) {
        // Cells with no region are counted past the last.
        std::array<int, max_side + 1> shares{};
        for (int count = 1; first + count <= side && count <= region_count; ++count) {
            for (const Cell cell : network_[lines[first + count - 1]].cells)
                ++shares[lowest(region_of[cell] | bit(max_side))];
            // The other lines give the same cells.
            const bool is_at_edge = first == 0 || first + count == side;
            if (is_at_edge && region_count == side && 2 * count + (first == 0 ? 0 : 1) > side) continue;
            // The regions with the greatest shares.
            Mask chosen = 0;
            int left_over = count * side;
            for (int region = 0; region < region_count; ++region) {
                int rank = 0;
                for (int other = 0; other < region_count; ++other)
                    rank += shares[other] + (other < region ? 1 : 0) > shares[region] ? 1 : 0;
                chosen |= Mask{rank < count} << region;
                left_over -= rank < count ? shares[region] : 0;
            }
            if (left_over == 0 || left_over > most_cells) continue;
            Balance& balance = balances_[left_over].emplace_back();
            const auto add = [&](int house, CellList& cells, const std::vector<Mask>& owners, Mask others) {
                balance.units.push_back(house);
                for (const Cell cell : network_[house].cells) {
                    if ((owners[cell] & others) == 0) cells.push_back(cell);
                }
            };
            const Mask run = (bit(count) - 1) << first;
            for (const int line : SetBits(run)) add(lines[line], balance.sides[0], region_of, chosen);
            for (const int region : SetBits(chosen)) add(regions[region], balance.sides[1], line_of, run);
        }
    }
}

bool Leftovers::find(Search& search) const {
    for (int size = search.rung->least; size <= std::min(search.rung->most, most_cells); ++size) {
        for (const Balance& balance : balances_[size]) {
            if (try_balance(search, balance)) return true;
        }
    }
    return false;
}

bool Leftovers::try_balance(Search& search, const Balance& balance) {
    const auto& [units, sides] = balance;
    const std::array<Leftover, 2> left = leftovers_of(search.state, sides);
    Finding& finding = search.start(none);
    const bool can_match = match_other_side(search, sides[0], left[1]) && match_other_side(search, sides[1], left[0]);
    if (can_match && !search.has_effect()) return false;
    finding.units.assign(units.begin(), units.end());
    for (const CellList& side : sides) finding.cells.insert(finding.cells.end(), side.begin(), side.end());
    return can_match ? search.offer() : search.offer_contradiction();
}

bool find_leftovers(Search& search, int /*unused*/) {
    if (!search.work.leftovers) search.work.leftovers.emplace(search.network());
    return search.work.leftovers->find(search);
}

}  // namespace quadrille::logic::variant
