#include "lanes/matching.h"

#include <bit>
#include <cstddef>

namespace quadrille::lanes {
namespace {

/// Pairs the cells of one house with digits, by augmenting paths.
class Matching {
public:
    /// Adds a cell. False if it and the earlier ones cannot all have different digits.
    bool add(unsigned candidates) {
        visited_ = 0;
        return assign(candidates);
    }

private:
    /// Gives a cell a free digit, or else one whose holder can move on. At most nine calls deep.
    bool assign(unsigned candidates) {
        if (const unsigned free = candidates & ~taken_; free != 0) return hold(std::countr_zero(free), candidates);
        while (const unsigned untried = candidates & ~visited_) {
            const int digit = std::countr_zero(untried);
            visited_ |= 1U << digit;
            if (assign(holder_[digit])) return hold(digit, candidates);
        }
        return false;
    }

    bool hold(int digit, unsigned candidates) {
        taken_ |= 1U << digit;
        holder_[digit] = candidates;
        return true;
    }

    std::array<unsigned, 9> holder_{};  // for each taken digit, the candidates of the cell that has it
    unsigned taken_ = 0;
    unsigned visited_ = 0;
};

}  // namespace

bool every_house_can_be_filled(const std::array<std::uint16_t, cell_count>& masks) {
    for (std::size_t house = 0; house < 9; ++house) {
        Matching row;
        Matching column;
        Matching box;
        const std::size_t corner = house / 3 * 27 + house % 3 * 3;
        for (std::size_t i = 0; i < 9; ++i) {
            if (!row.add(masks[9 * house + i]) || !column.add(masks[house + 9 * i]) ||
                !box.add(masks[corner + i / 3 * 9 + i % 3])) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace quadrille::lanes
