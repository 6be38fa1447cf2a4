#include "logic/alternating/graph.h"

#include <algorithm>
#include <utility>

namespace quadrille::logic::modern {

void ChainGraph::build(Board& board, LinkKinds kinds) {
    board_ = &board;
    const Layout& layout = board.layout();
    single_nodes_.resize(max_cells * max_side, none);
    group_nodes_.resize(max_cells * max_side);
    for (const Node& node : nodes_) {
        const int code = Mark(node.cells.first(), node.digit).code();
        single_nodes_[code] = none;
        group_nodes_[code].clear();
    }
    nodes_.clear();

    for (const int cell : kinds.in_cells ? board.bivalue_cells() : CellSet()) {
        const Mask digits = board.candidates(cell);
        const int first = node_for(CellSet::of(cell), lowest(digits));
        link(first, node_for(CellSet::of(cell), lowest(digits & (digits - 1))));
    }
    for (int digit = 0; kinds.in_houses && digit < layout.side(); ++digit) {
        for (const auto& [house, ends] : board.conjugate_pairs(digit)) {
            const int first = node_for(CellSet::of(ends[0]), digit);
            link(first, node_for(CellSet::of(ends[1]), digit));
        }
    }
    for (int house = 0; kinds.with_groups && house < layout.house_count(); ++house) {
        for (const int digit : SetBits(board.marks().missing_digits(house))) add_group_links(house, digit);
    }
    if (kinds.in_sets) add_set_links(kinds.in_cells);
    add_weak_links(kinds.in_houses && kinds.in_cells);
}

int ChainGraph::node_for(const CellSet& cells, int digit) {
    const int first = cells.first();
    const int code = Mark(first, digit).code();
    const bool is_single = cells == CellSet::of(first);
    if (is_single && single_nodes_[code] != none) return single_nodes_[code];
    for (const int node : group_nodes_[code]) {
        if (nodes_[node].cells == cells) return node;
    }
    const CellSet cleared = board_->cleared_by(cells, digit);
    if (!is_single && cleared.empty()) return none;

    const int node = size();
    nodes_.push_back({cells, cleared, digit, is_single ? first : none});
    if (is_single) single_nodes_[code] = node;
    if (!is_single) group_nodes_[code].push_back(node);
    if (strong_.size() < nodes_.size()) {
        strong_.emplace_back();
        strong_neighbours_.emplace_back();
        weak_.emplace_back();
    }
    strong_[node].clear();
    strong_neighbours_[node].clear();
    weak_[node].clear();
    return node;
}

void ChainGraph::link(int one, int other, int set) {
    if (one == none || other == none) return;
    const bool is_new = std::ranges::find(strong_neighbours_[one], other) == strong_neighbours_[one].end();
    if (is_new) {
        strong_neighbours_[one].push_back(other);
        strong_neighbours_[other].push_back(one);
    }
    // Two sets may make the same link, and clear different digits in a loop.
    if (!is_new && set == none) return;
    strong_[one].push_back({other, set});
    strong_[other].push_back({one, set});
}

void ChainGraph::add_group_links(int house, int digit) {
    const Layout& layout = board_->layout();
    if (size_of(board_->marks().spots(house, digit)) < 3) return;
    const CellSet places = board_->places(house, digit);
    HouseSet met = 0;
    HouseSet met_twice = 0;
    for (const int cell : places) {
        met_twice |= met & layout.houses_of(cell);
        met |= layout.houses_of(cell);
    }
    for (const int crossing : SetBits(met_twice & ~house_bit(house))) {
        const CellSet rest = places - layout.cells_of(crossing);
        if (rest.empty() || layout.houses_holding(rest) == house_bit(house)) continue;
        const int group = node_for(places - rest, digit);
        link(group, node_for(rest, digit));
    }
}

void ChainGraph::add_set_links(bool beside_other_links) {
    const std::span<const AlmostLockedSet> sets = board_->almost_locked_sets();
    for (int index = 0; index < std::ssize(sets); ++index) {
        const AlmostLockedSet& set = sets[index];
        if (beside_other_links && set.size == 1) continue;
        std::array<int, max_side> nodes{};
        int count = 0;
        for (const int digit : SetBits(set.digits)) {
            nodes[count] = node_for(set.cells & board_->cells_with(digit), digit);
            for (int earlier = 0; earlier < count; ++earlier) link(nodes[earlier], nodes[count], index);
            ++count;
        }
    }
}

void ChainGraph::add_weak_links(bool in_cells) {
    for (int index = 0; index < size(); ++index) {
        const Node& node = nodes_[index];
        const auto add_single = [&](Mark mark) {
            if (single_nodes_[mark.code()] != none) weak_[index].push_back(single_nodes_[mark.code()]);
        };
        for (const int cell : node.cleared) add_single({cell, node.digit});
        if (in_cells && node.cell != none) {
            for (const int digit : SetBits(board_->candidates(node.cell) & ~bit(node.digit)))
                add_single({node.cell, digit});
        }
        for (const int cell : node.cleared) {
            for (const int group : group_nodes_[Mark(cell, node.digit).code()]) {
                if (nodes_[group].cells.is_within(node.cleared)) weak_[index].push_back(group);
            }
        }
    }
}

}  // namespace quadrille::logic::modern
