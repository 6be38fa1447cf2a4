// Splitting a problem into parts that hold each solution once.
#pragma once

#include <cstdint>
#include <vector>

#include "cover/trail_board.h"

namespace quadrille::cover {

/// The leaves of the top of a search tree. Parts that plainly have no solution may be missing.
class Partition {
public:
    /// Makes about `wanted` parts, and at least `needed` if it can. With `sweep` it splits on the items in their order,
    /// and otherwise on the scarcest. The matrix must have the problem's own numbers for its options.
    /// Throws OutOfBudget if its time runs out.
    Partition(Matrix matrix, bool sweep, std::uint64_t wanted, std::uint64_t needed);

    /// Forgets the parts of the other shards.
    void keep_only(Shard shard);

    [[nodiscard]] Index size() const { return static_cast<Index>(leaves_.size()); }
    [[nodiscard]] Part operator[](Index number) const;
    /// The options in the problem.
    [[nodiscard]] Index option_count() const { return matrix_.option_count(); }

private:
    /// Says that the first of an item's options in a solution is one of its members from `first` up to `last`. If
    /// `first` is past them all, the item is used no further.
    struct Node {
        Index parent = nothing;
        Index item = nothing;
        Index first = 0;
        Index last = 0;
        /// Whether the item's other options outlive the taking of one.
        bool has_room = false;
        /// What that forces, once the node has been split.
        std::vector<Index> forced{};
    };

    /// A node on the way to the one being split, and the board as it is there.
    struct Visit {
        Index node;
        TrailBoard::Mark mark;
    };

    /// False if the target plainly has no solution.
    bool move_to(Index target, TrailBoard& board, std::vector<Visit>& path);
    void add_children(Index parent, const TrailBoard& board, Index item, std::uint64_t most);
    void add_branch(const Node& step, Part& part) const;

    Matrix matrix_;
    std::vector<Node> nodes_;
    std::vector<Index> leaves_;
};

}  // namespace quadrille::cover
