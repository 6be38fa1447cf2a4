// The digits on a between line lie strictly between its ends. On a lockout line they lie strictly outside them.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

/// The least difference between the ends.
template <bool is_lockout>
int end_gap(const Use& use) {
    return is_lockout ? lockout_gap(use) : 0;
}

template <bool is_lockout>
bool bounded_line_holds(const Use& use, const Grid& grid) {
    const int low = std::min(grid[use.cells.front()], grid[use.cells.back()]);
    const int high = std::max(grid[use.cells.front()], grid[use.cells.back()]);
    return high - low >= end_gap<is_lockout>(use) &&
           std::ranges::all_of(use.cells.subspan(1, use.length() - 2), [&](Cell cell) {
               return is_lockout ? grid[cell] < low || grid[cell] > high : grid[cell] > low && grid[cell] < high;
           });
}

template <bool is_lockout>
void lower_bounded_line(const Use& use, Model& model) {
    Table table{use.own_cells()};
    for (int first = 1; first <= use.side(); ++first) {
        for (int last = 1; last <= use.side(); ++last) {
            const auto [low, high] = std::minmax(first, last);
            const Mask middle = is_lockout ? model.all_digits() ^ mask_of(low, high) : mask_of(low + 1, high - 1);
            if (high - low < end_gap<is_lockout>(use) || (middle == 0 && use.length() > 2)) continue;
            const std::span<Mask> row = table.add_row(middle);
            row.front() = mask_of(first);
            row.back() = mask_of(last);
        }
    }
    model.tables.push_back(std::move(table));
}

std::string lockout_fault(const Use& use) { return range_fault(use, "gap", 1, use.side() - 1); }

}  // namespace

std::vector<Rule> between_rules() {
    return {{"between", line_cells, no_value, bounded_line_holds<false>, lower_bounded_line<false>},
            {"lockout", line_cells, optional_value, bounded_line_holds<true>, lower_bounded_line<true>, lockout_fault}};
}

}  // namespace quadrille::variants
