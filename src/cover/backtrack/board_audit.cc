#include <algorithm>

#include "cover/subproblem.h"

namespace quadrille::cover {

bool passes_audit(const Matrix& matrix, std::span<const Index> chosen, const Subproblem& board, Choice choice) {
    std::vector<Index> used(matrix.item_count());
    std::vector<Index> colours(matrix.item_count());
    for (const Index option : chosen) {
        for (const Use use : matrix.uses(option)) {
            ++used[use.item];
            colours[use.item] = use.colour;
        }
    }
    const auto fits = [&](Use use) {
        if (use.item < matrix.primary_count()) return used[use.item] < matrix.bounds(use.item).upper;
        return used[use.item] == 0 || !colours_clash(colours[use.item], use.colour);
    };
    const auto is_live = [&](Index option) {
        return option / word_bits < board.live.size() && holds(board.live.data(), option);
    };
    // Only these make the backtracker rule out options that would fit.
    const bool may_exclude = matrix.has_multiplicities() || !matrix.weights().empty();
    for (const Index option : matrix.usable_options()) {
        if (is_live(option) != std::ranges::all_of(matrix.uses(option), fits) && (is_live(option) || !may_exclude))
            return false;
    }
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        const std::int64_t need = std::int64_t{matrix.bounds(item).lower} - used[item];
        if (holds(board.needy.data(), item) != (need > 0)) return false;
        if (!board.room.empty() && board.room[item] + used[item] != matrix.bounds(item).upper) return false;
        if (item != choice.item) continue;
        if (choice.ways != std::ranges::count_if(matrix.members(item), is_live, &Member::option) + 1 - need)
            return false;
    }
    return (choice.item == nothing) == (first_member(board.needy) == nothing);
}

}  // namespace quadrille::cover
