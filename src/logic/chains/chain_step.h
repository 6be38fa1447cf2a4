// What all chains share: how length adds to a rating, and the form in which one serves as a link of another.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "base/random.h"
#include "logic/chains/link_graph.h"
#include "logic/deduction.h"

namespace quadrille::logic {

inline constexpr int no_limit = std::numeric_limits<int>::max();

/// The greatest complexity that adds at most `bonus` tenths: 6, 8, 10, 14, 18, 26, 34, 50, ...
constexpr int most_complex_with(int bonus) {
    if (bonus < 0) return 0;
    return bonus > 50 ? no_limit : ((bonus % 2 == 0 ? 4 : 6) << (bonus / 2)) + 2;
}

constexpr int length_bonus(int complexity) {
    int bonus = 0;
    while (complexity > most_complex_with(bonus)) ++bonus;
    return bonus;
}

/// Whether the caller needs to read a chain, or only to apply it.
enum class Detail : std::uint8_t { conclusion, proof };

/// A chain found under the assumption of another chain.
struct InnerStep {
    int complexity = 0;
    /// A hash of its branch ends and nodes, so that a step used twice counts once.
    std::uint64_t identity = 0;
    /// In cell order.
    SmallList<Mark, 4> removals;
    /// The groups that it takes to have no other members.
    SmallList<std::uint16_t, 16> groups;
    /// With `Detail::proof`.
    std::shared_ptr<const Deduction> deduction;
};

/// Best first, and no two with the same removals.
using InnerSteps = std::vector<InnerStep>;

inline std::uint64_t hash_of(Claim claim) { return base::mix(2U * claim.mark.code() + (claim.on ? 2U : 1U)); }

/// What a conclusion removes: the mark if it is false, and otherwise the rest of its cell.
inline void add_removals(const Marks& marks, Claim conclusion, InnerStep& step) {
    const Mask own = bit(conclusion.mark.digit());
    const int cell = conclusion.mark.cell();
    for (const int digit : SetBits(conclusion.on ? marks.candidates(cell) & ~own : own)) {
        step.removals.emplace_back(cell, digit);
    }
}

inline void conclude(Claim conclusion, Deduction& step) {
    if (conclusion.on) {
        step.placement = conclusion.mark;
    } else {
        step.removals.push_back(conclusion.mark);
    }
}

/// A slot below twice the graph's size, the same for conclusions that remove the same candidates.
inline int removal_slot(const LinkGraph& graph, int id, bool on) {
    if (!on) return 2 * id;
    const std::span<const Id> cell = graph.members(graph.groups(id)[0]);
    return cell.size() == 2 ? 2 * (cell[0] + cell[1] - id) : 2 * id + 1;
}

/// As `Inference::house` has it.
inline int link_house(const Layout& layout, int group) {
    return is_cell_group(layout, group) ? Inference::in_cell : house_of_group(layout, group);
}

}  // namespace quadrille::logic
