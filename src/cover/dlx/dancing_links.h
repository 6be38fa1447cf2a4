// Algorithm X with dancing links (Knuth, The Art of Computer Programming, section 7.2.2.1).
//
// To find the solutions, choose an item. Every solution uses one of that item's options, so try each in turn: take it,
// remove the options that clash with it, solve what is left, and put them back.
//
// Each item keeps its options in a circular, doubly linked list. A node that leaves a list keeps its own links,
//
//     nodes[node.up].down = node.down;      nodes[node.down].up = node.up;
//
// and so it still knows its place. As long as nodes return in the reverse of the order in which they left,
//
//     nodes[node.up].down = node;           nodes[node.down].up = node;
//
// undoes the removal. Backtracking therefore needs no copies and no log.
//
// Colours and multiplicities are Knuth's Algorithms C and M. Here all three are one loop, because every item counts
// down the uses that it has room for, and acts when that count reaches zero.
//
// The search is quickest if it chooses the item with the fewest options. Most often that is one that has just been
// left with one or none, so removals queue such items as they go, and the items are scanned only before a guess.
#pragma once

#include <cstdint>
#include <vector>

#include "cover/engine.h"

namespace quadrille::cover {

/// Which item to branch on.
enum class Branching : std::uint8_t {
    first,   ///< The first that is not yet covered.
    fewest,  ///< The first to be left with a single option or none, or else the first of those with the fewest.
    random,  ///< One of those with the fewest options, drawn by a seed.
};

/// One matrix can serve many related problems, such as every Sudoku of one size: `restore`, `exclude` and `force` the
/// options that set the problem apart, and `search`. Nothing is allocated after the first search.
class DancingLinks final : public Engine {
public:
    /// The matrix must outlive this object. Throws OutOfBudget if it is large and its time has run out.
    explicit DancingLinks(const Matrix& matrix, Branching branching = Branching::fewest, std::uint64_t seed = 0);
    explicit DancingLinks(Matrix&&, Branching = {}, std::uint64_t = 0) = delete;

    /// Puts an option in every solution. False, and then there are no solutions, if it has been excluded or forced
    /// already, or clashes with the options that have been forced.
    bool force(Index option);
    /// Keeps an option, unless it is forced, out of every solution.
    void exclude(Index option) { available_[option] = 0; }
    /// Forgets what was forced and excluded.
    void restore();

    /// The visitor sees the forced options first.
    void search(SearchPath& path, const Visitor& visit, SearchTotals& totals) override;

    /// In the units of Effort. An update is a removal from a list.
    static constexpr std::uint32_t work_per_node = 100;
    static constexpr std::uint32_t work_per_update = 16;

private:
    /// Node i heads the list of item i. After the heads comes a node for each use, option by option.
    struct Node {
        Index up = 0;
        Index down = 0;
        Index item = 0;
        /// The next node of the same option, in a circle.
        Index beside = 0;
    };

    /// Added to the ways of a closed or secondary item, so that it never counts as scarce.
    static constexpr std::int32_t not_scarce = 2;

    /// The primary items that are still open form a circular list too, with one extra item as its head.
    struct Item {
        Index left = 0;
        Index right = 0;
        /// The branches that choosing this item would make: its options, plus one, less the uses that it still needs.
        /// For an item that is needed exactly once, that is just its options.
        std::int32_t ways = 0;
        /// The uses that it may still have, and how many of them it can do without.
        std::int32_t room = 1;
        std::int32_t slack = 0;
    };

    /// The part of `scarce_` that is still to be looked at. What lies before it is kept, so backing up is an
    /// assignment.
    struct Queue {
        Index* next = nullptr;
        Index* end = nullptr;
    };

    /// A node of the search tree, on the way from the root to the present one.
    struct Level {
        /// The item that it branches on.
        Index item = 0;
        /// The branch being tried: a node of the item's list, or the item itself for using it no further.
        Index node = 0;
        /// How many branches have been tried or skipped.
        Index passed = 0;
        /// The size of `withdrawn_`, and the weight of the chosen options, on arrival.
        Index withdrawn = 0;
        Weight weight = 0;
        /// As it was before the branch's option was taken.
        Queue queue;
    };

    // The search.
    void link_available_options();
    void queue_scarce_items();
    void arrive(SearchPath& path, const Visitor& visit, SearchTotals& totals);
    bool advance(SearchPath& path);
    [[nodiscard]] Index choose_item();
    [[nodiscard]] Index draw_item(std::int32_t ways) const;
    [[nodiscard]] bool passes_audit() const;

    // The dance. Each step is followed by the one that undoes it.
    void open_level(Index item);
    void close_level();
    void enter_branch(Level& level, Index branch);
    void leave_branch(const Level& level);
    void take_option(Index node);
    void untake_option(Index node);
    void use(Index item);
    void unuse(Index item);
    void close(Index item);
    void reopen(Index item);
    void hide_conflicts(Index node);
    void unhide_conflicts(Index node);
    void cover(Index item);
    void uncover(Index item);
    void purify(Index node);
    void unpurify(Index node);
    void hide(Index node);
    void unhide(Index node);
    void unlink(Index node);
    void relink(Index node);

    [[nodiscard]] Index head() const { return matrix_.item_count(); }

    const Matrix& matrix_;
    Branching branching_;
    std::uint64_t seed_;

    std::vector<Node> nodes_;
    std::vector<Item> items_;
    /// The option and the colour of each node, which the inner loops do not need.
    std::vector<Member> members_;
    /// Each option's first node, and then the end of the last.
    std::vector<Index> first_nodes_;

    /// The problem as `force` and `exclude` have left it.
    std::vector<std::uint8_t> available_;
    std::vector<std::int32_t> starting_room_;
    std::vector<Index> forced_;
    bool has_clash_ = false;

    std::vector<Level> levels_;
    /// Branches of those levels that have not been passed. Once there are none, backing out would serve no purpose.
    std::size_t untried_ = 0;
    std::vector<Index> chosen_;
    /// Options that have had their turn at an item that is still open.
    std::vector<Index> withdrawn_;
    /// Items as they run down to one way or none. Most choices are found here without a scan.
    std::vector<Index> scarce_;
    Queue queue_;
    /// Whether the last option taken left some item with no way.
    bool is_dead_end_ = false;
    Weight weight_ = 0;
    /// Since the last node.
    std::int64_t updates_ = 0;
};

}  // namespace quadrille::cover
