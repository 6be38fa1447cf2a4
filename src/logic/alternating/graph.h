// The nodes that alternating chains pass through, and the links between them. A strong link joins two nodes of which
// one at least is true, and a weak link two that cannot both be.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logic/modern/board.h"

namespace quadrille::logic::modern {

/// The strong links that a kind of chain may use.
struct LinkKinds {
    /// Between the only two places of a digit in a house.
    bool in_houses = false;
    /// Between the two candidates of a cell.
    bool in_cells = false;
    /// As in houses, where a place may be a group of cells in the crossing of two houses.
    bool with_groups = false;
    /// Between any two digits of an almost locked set.
    bool in_sets = false;

    bool operator==(const LinkKinds&) const = default;
};

class ChainGraph {
public:
    static constexpr int none = -1;

    /// It is true if the digit is in one of its cells.
    struct Node {
        CellSet cells;
        /// The other cells that then lose the digit.
        CellSet cleared;
        int digit;
        /// Its only cell, or `none`.
        int cell;
    };

    struct StrongLink {
        int to;
        /// The place in `Board::almost_locked_sets` of the set that makes it, or `none`.
        int set;
    };

    void build(Board& board, LinkKinds kinds);

    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int node) const { return nodes_[node]; }
    /// The simplest come first.
    std::span<const StrongLink> strong_links(int node) const { return strong_[node]; }
    /// The same nodes, each once.
    std::span<const int> strong_neighbours(int node) const { return strong_neighbours_[node]; }
    std::span<const int> weak_links(int node) const { return weak_[node]; }

private:
    /// Adds the node if it is new. One that clears nothing, and so leads nowhere, is `none`.
    int node_for(const CellSet& cells, int digit);
    void link(int one, int other, int set = none);
    void add_group_links(int house, int digit);
    void add_set_links(bool beside_other_links);
    void add_weak_links(bool in_cells);

    Board* board_ = nullptr;
    std::vector<Node> nodes_;
    /// These keep their memory from one position to the next, so they may be longer than `nodes_`.
    std::vector<std::vector<StrongLink>> strong_;
    std::vector<std::vector<int>> strong_neighbours_;
    std::vector<std::vector<int>> weak_;
    /// By `Mark::code`: the node of that one candidate, and the larger nodes that start with it.
    std::vector<int> single_nodes_;
    std::vector<std::vector<int>> group_nodes_;
};

}  // namespace quadrille::logic::modern
