// What follows from taking each node as false, for all the nodes at once.
//
// A breadth-first search from one node would visit the whole graph, and there are hundreds to start from. So each node
// holds a set of starts, 256 to a block, and one pass over the links takes all their searches a link further. The sets
// of every pass are kept, and a chain is traced back through them only once it is known to remove something.
#pragma once

#include <vector>

#include "logic/alternating/graph.h"

namespace quadrille::logic::modern {

class Reach {
public:
    /// The starts of one block. They are numbered from 0 within it, as cells are within a grid.
    using Starts = CellSet;
    static constexpr int block_size = max_cells;

    /// `graph` must last until the next call.
    void reset(const ChainGraph& graph);
    int block_count() const { return block_count_; }

    /// Follows chains of up to so many strong links. False if the last of those links leads to nothing new.
    bool extend_to(int links);

    /// The starts of a block that make `node` true within `links` strong links.
    const Starts& making_true(int node, int links, int block) const { return at(true_, node, links, block); }
    /// Those that make it false, by the weak link after at most `links` strong ones.
    const Starts& making_false(int node, int links, int block) const { return at(false_, node, links, block); }

private:
    const Starts& at(const std::vector<Starts>& passes, int node, int links, int block) const {
        return passes[(static_cast<std::size_t>(std::min(links, depth_)) * block_count_ + block) * size_ + node];
    }

    const ChainGraph* graph_ = nullptr;
    int size_ = 0;
    int block_count_ = 0;
    /// The passes made so far, and whether another would change nothing.
    int depth_ = 0;
    bool is_complete_ = false;
    /// By pass, then block, then node.
    std::vector<Starts> true_;
    std::vector<Starts> false_;
};

}  // namespace quadrille::logic::modern
