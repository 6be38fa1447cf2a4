// Cages grow from single cells. Every join is made in all the images of the symmetry at once, so the layout keeps it.
#include <algorithm>
#include <array>
#include <numeric>

#include "generate/draws.h"
#include "generate/variant/layout.h"

namespace quadrille::generator {

CageCutter::CageCutter(Geometry frame, std::span<const CellMap> images)
    : images_(images), largest_(std::min(frame.side() / 2 + 1, 5)), neighbours_(frame.cell_count()) {
    for (Cell cell = 0; cell < frame.cell_count(); ++cell) {
        for (const auto& [down, across] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
            const int row = frame.row_of(cell) + down;
            const int column = frame.column_of(cell) + across;
            if (frame.has_cell(row, column)) neighbours_[cell].push_back(frame.cell_at(row, column));
        }
    }
}

void CageCutter::cut(CageMap& cages, const Grid& solution, int growth, base::Random& random) {
    cages.resize(neighbours_.size());
    loose_.resize(neighbours_.size());
    std::iota(loose_.begin(), loose_.end(), 0);
    grow_loose_cells(cages, solution, growth, random);
}

void CageCutter::recut(CageMap& cages, const Grid& solution, Cell cell, int growth, base::Random& random) {
    constexpr int most_steps = 12;
    const int wanted = 2 + draw_below(random, 2);
    std::vector<char> is_undone(cages.size());
    for (int step = 0, undone = 0; step < most_steps && undone < wanted; ++step) {
        undone += is_undone[cages[cell]] == 0 ? 1 : 0;
        for (const CellMap& image : images_) is_undone[cages[image[cell]]] = 1;
        cell = neighbours_[cell][draw_below(random, static_cast<int>(neighbours_[cell].size()))];
    }
    loose_.clear();
    for (Cell each = 0; each < std::ssize(cages); ++each) {
        if (is_undone[cages[each]] != 0) loose_.push_back(each);
    }
    grow_loose_cells(cages, solution, growth, random);
}

void CageCutter::grow_loose_cells(CageMap& cages, const Grid& solution, int growth, base::Random& random) {
    for (const Cell cell : loose_) cages[cell] = static_cast<std::uint16_t>(cell);
    digits_.assign(cages.size(), 0);
    sizes_.assign(cages.size(), 0);
    for (Cell cell = 0; cell < std::ssize(cages); ++cell) {
        digits_[cages[cell]] |= variants::mask_of(solution[cell]);
        ++sizes_[cages[cell]];
    }
    draw_order(random, loose_);
    for (const Cell cell : loose_) {
        if (sizes_[cages[cell]] > 1) continue;
        int size = 2;
        while (size < largest_ && draw_below(random, 100) < growth) ++size;
        grow(cages, cell, size, random);
    }
    for (const Cell cell : loose_) {
        if (sizes_[cages[cell]] == 1) adopt(cages, cell);
    }
}

/// It prefers a cell that would otherwise be shut in, and one that squares the cage off.
void CageCutter::grow(CageMap& cages, Cell first, int size, base::Random& random) {
    variants::Cells members{first};
    variants::Cells refused;
    while (sizes_[cages[first]] < size) {
        variants::CellPair best{-1, -1};
        int best_merit = -1;
        for (const Cell member : members) {
            for (const Cell next : neighbours_[member]) {
                if (sizes_[cages[next]] > 1 || cages[next] == cages[first] || std::ranges::count(refused, next) > 0)
                    continue;
                int merit = draw_below(random, 6);
                for (const Cell beyond : neighbours_[next])
                    merit += cages[beyond] == cages[first] ? 3 : sizes_[cages[beyond]] > 1 ? 2 : 0;
                merit += 2 * (4 - static_cast<int>(neighbours_[next].size()));
                if (merit > best_merit) best = {member, next};
                best_merit = std::max(best_merit, merit);
            }
        }
        if (best_merit < 0) return;
        (join(cages, best.first, best.second, largest_) ? members : refused).push_back(best.second);
    }
}

/// Into the smallest neighbour that can take it.
void CageCutter::adopt(CageMap& cages, Cell cell) {
    for (int size = 1; size <= largest_; ++size) {
        for (const Cell next : neighbours_[cell]) {
            if (sizes_[cages[next]] == size && join(cages, next, cell, largest_ + 1)) return;
        }
    }
}

bool CageCutter::join(CageMap& cages, Cell first, Cell second, int most_cells) {
    struct Join {
        std::uint16_t into;
        std::uint16_t from;
    };
    // Until all are known to be legal, only the tables by cage change.
    boost::container::small_vector<Join, 8> joins;
    const auto cage_of = [&](Cell cell) {
        std::uint16_t cage = cages[cell];
        for (const Join earlier : joins) cage = cage == earlier.from ? earlier.into : cage;
        return cage;
    };
    for (const CellMap& image : images_) {
        const Join next{cage_of(image[first]), cage_of(image[second])};
        if (next.into == next.from) continue;
        if ((digits_[next.into] & digits_[next.from]) != 0 || sizes_[next.into] + sizes_[next.from] > most_cells) {
            for (; !joins.empty(); joins.pop_back()) {
                digits_[joins.back().into] ^= digits_[joins.back().from];
                sizes_[joins.back().into] -= sizes_[joins.back().from];
            }
            return false;
        }
        digits_[next.into] |= digits_[next.from];
        sizes_[next.into] += sizes_[next.from];
        joins.push_back(next);
    }
    for (const Join made : joins) {
        for (std::uint16_t& cage : cages) cage = cage == made.from ? made.into : cage;
    }
    return true;
}

std::vector<variants::Group> CageCutter::groups_of(const CageMap& cages, const Grid& solution) {
    std::vector<variants::Group> groups;
    groups.reserve(cages.size());
    std::vector<int> numbers(cages.size(), -1);
    for (Cell cell = 0; cell < std::ssize(cages); ++cell) {
        int& number = numbers[cages[cell]];
        if (number < 0) {
            number = static_cast<int>(groups.size());
            groups.emplace_back();
        }
        groups[number].cells.push_back(cell);
        groups[number].sum += solution[cell];
    }
    for (variants::Group& group : groups) {
        const auto sets =
            variants::combinations(solution.geometry().side(), static_cast<int>(group.cells.size()), group.sum);
        group.sets.assign(sets.begin(), sets.end());
    }
    return groups;
}

}  // namespace quadrille::generator
