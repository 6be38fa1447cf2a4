// Alternating inference chains. A chain starts and ends with a strong link, so if its first node is false its last is
// true: one end is true, and whatever both ends rule out goes. If the ends are weakly linked too it is a continuous
// loop, in which every weak link has a true end.
//
// X-chains, XY-chains, grouped chains and the chains of almost locked sets differ only in the links that they may use.
#pragma once

#include <optional>

#include "logic/alternating/graph.h"
#include "logic/alternating/reach.h"

namespace quadrille::logic::modern {

/// The graph that was last built, which the next technique may share. It keeps its memory between positions.
class ChainSearch {
public:
    /// Call when the position changes.
    void forget() { kinds_.reset(); }
    void prepare(Board& board, LinkKinds kinds);

    const ChainGraph& graph() const { return graph_; }
    Reach& reach() { return reach_; }
    /// The starts of a block that rule out some candidate that `node` does too.
    const Reach::Starts& partners(int node, int block) const { return partners_[block * graph_.size() + node]; }

private:
    std::optional<LinkKinds> kinds_;
    ChainGraph graph_;
    Reach reach_;
    std::vector<Reach::Starts> partners_;
    /// By cell, then digit: the starts of one block that rule out that candidate.
    std::vector<Reach::Starts> ruling_out_;
};

}  // namespace quadrille::logic::modern
