#include "cover/dancing_links.h"

#include <algorithm>
#include <cassert>

#include "base/random.h"

namespace quadrille::cover {

// ---- Setting the problem ----

DancingLinks::DancingLinks(const Matrix& matrix, Branching branching, std::uint64_t seed)
    : matrix_(matrix),
      branching_(branching),
      seed_(seed),
      nodes_(matrix.item_count()),
      items_(matrix.item_count() + 1),
      members_(matrix.item_count()),
      available_(matrix.option_count()),
      starting_room_(matrix.item_count()),
      scarce_(matrix.use_count() + 1) {
    nodes_.reserve(matrix.item_count() + matrix.use_count());
    members_.reserve(matrix.item_count() + matrix.use_count());
    for (Index item = 0; item < matrix.item_count(); ++item) nodes_[item].item = item;
    for (Index option = 0; option < matrix.option_count(); ++option) {
        const auto first = static_cast<Index>(nodes_.size());
        first_nodes_.push_back(first);
        for (const Use use : matrix.uses(option)) {
            nodes_.push_back({.item = use.item, .beside = static_cast<Index>(nodes_.size() + 1)});
            members_.push_back({option, use.colour});
        }
        if (nodes_.size() > first) nodes_.back().beside = first;
    }
    first_nodes_.push_back(static_cast<Index>(nodes_.size()));

    // Each level takes an option or closes an item.
    levels_.reserve(matrix.option_count() + matrix.primary_count());
    chosen_.reserve(matrix.option_count());
    withdrawn_.reserve(matrix.option_count());
    restore();
}

void DancingLinks::restore() {
    std::ranges::fill(available_, 1);
    std::ranges::fill(starting_room_, 1);
    if (matrix_.has_multiplicities()) {
        for (Index item = 0; item < matrix_.primary_count(); ++item) {
            starting_room_[item] = static_cast<std::int32_t>(matrix_.bounds(item).upper);
        }
    }
    forced_.clear();
    has_clash_ = false;
}

bool DancingLinks::force(Index option) {
    if (available_[option] == 0 || matrix_.uses(option).empty()) {
        has_clash_ = true;
        return false;
    }
    const std::span available(available_);
    available[option] = 0;
    forced_.push_back(option);
    for (const Use use : matrix_.uses(option)) {
        if (--starting_room_[use.item] != 0) continue;
        for (const Member rival : matrix_.members(use.item)) {
            if (colours_clash(use.colour, rival.colour)) available[rival.option] = 0;
        }
    }
    return true;
}

/// Linking only what is available costs far less than linking everything and then dancing the rest out. It also means
/// that a stopped search has nothing to put back.
void DancingLinks::link_available_options() {
    Index last_open = head();
    for (Index item = 0; item < matrix_.item_count(); ++item) {
        nodes_[item].up = nodes_[item].down = item;
        Item& state = items_[item] = {.left = item, .right = item, .room = starting_room_[item]};
        if (item >= matrix_.primary_count() || state.room == 0) continue;
        state.slack = static_cast<std::int32_t>(matrix_.bounds(item).upper - matrix_.bounds(item).lower);
        state.ways = 1 - std::max(state.room - state.slack, 0);
        state.left = last_open;
        items_[last_open].right = item;
        last_open = item;
    }
    items_[last_open].right = head();
    items_[head()].left = last_open;

    for (Index option = 0; option < matrix_.option_count(); ++option) {
        if (available_[option] == 0) continue;
        for (Index node = first_nodes_[option], end = first_nodes_[option + 1]; node != end; ++node) {
            nodes_[node].down = nodes_[node].item;
            nodes_[node].up = nodes_[nodes_[node].item].up;
            relink(node);
        }
    }
}

// ---- The search ----

CoverEnding DancingLinks::search(const Visitor& visit, const Budget& budget) {
    Trail trail(budget);
    search(visit, trail);
    if (trail.out_of_budget()) return CoverEnding::out_of_budget;
    return trail.stopped() ? CoverEnding::enough : CoverEnding::exhausted;
}

void DancingLinks::search(const Visitor& visit, Trail& trail) {
    if (has_clash_) return;
    link_available_options();
    levels_.clear();
    untried_ = 0;
    withdrawn_.clear();
    chosen_ = forced_;
    scarce_end_ = scarce_.data();
    weight_ = 0;

    const LinkWork before{.nodes = trail.nodes(), .guesses = trail.guesses()};
    while (trail.step()) {
        arrive(visit, trail);
        if (!advance(trail)) break;
    }
    work_.nodes += trail.nodes() - before.nodes;
    work_.guesses += trail.guesses() - before.guesses;
}

/// A node of the tree is a solution, a dead end, or a new level.
inline void DancingLinks::arrive(const Visitor& visit, Trail& trail) {
    const Weight ceiling = trail.ceiling();
    if (weight_ > ceiling) return;
    if (items_[head()].right == head()) {
        if (!visit(chosen_)) trail.stop();
        return;
    }
    const Index item = choose_item();
    if (items_[item].ways <= 0) return;
    trail.open(static_cast<Index>(items_[item].ways), ceiling);
    open_level(item);
}

/// Moves to the next branch of the deepest level that has one. False if none has.
inline bool DancingLinks::advance(Trail& trail) {
    while (untried_ > 0 && !levels_.empty() && !trail.stopped()) {
        Level& level = levels_.back();
        if (level.passed > 0) leave_branch(level);
        if (const std::optional<Index> branch = trail.next_branch()) {
            enter_branch(level, *branch);
            return true;
        }
        trail.close();
        close_level();
    }
    return false;
}

inline Index DancingLinks::choose_item() {
    const Index end = head();
    Index best = items_[end].right;
    if (branching_ == Branching::first) return best;
    while (scarce_end_ != scarce_.data()) {
        const Index item = *--scarce_end_;
        if (is_open(item) && items_[item].ways <= 1) return item;
    }
    // An item with one way is good enough: looking further for one with none costs more than it saves.
    std::int32_t fewest = items_[best].ways;
    for (Index item = items_[best].right; item != end && fewest > 1; item = items_[item].right) {
        if (items_[item].ways < fewest) {
            best = item;
            fewest = items_[item].ways;
        }
    }
    return branching_ == Branching::random && fewest > 1 ? draw_item(fewest) : best;
}

inline bool DancingLinks::is_open(Index item) const {
    return item < matrix_.primary_count() && items_[items_[item].left].right == item;
}

/// The draw depends only on the seed and the last choice, so that the same branches lead to the same node.
Index DancingLinks::draw_item(std::int32_t ways) const {
    base::Random random(seed_, levels_.empty() ? 0 : levels_.back().node);
    Index drawn = head();
    Index ties = 0;
    for (Index item = items_[head()].right; item != head(); item = items_[item].right) {
        if (items_[item].ways == ways && random.below(++ties) == 0) drawn = item;
    }
    return drawn;
}

// ---- The dance ----

/// Whichever option is tried will use the item, so that is done once for them all.
inline void DancingLinks::open_level(Index item) {
    levels_.push_back({.item = item,
                       .node = item,
                       .is_guess = items_[item].ways > 1,
                       .withdrawn = static_cast<Index>(withdrawn_.size()),
                       .weight = weight_});
    untried_ += static_cast<std::size_t>(items_[item].ways);
    use(item);
}

inline void DancingLinks::close_level() {
    const Level& level = levels_.back();
    for (; withdrawn_.size() > level.withdrawn; withdrawn_.pop_back()) {
        relink(withdrawn_.back());
        unhide(withdrawn_.back());
    }
    unuse(level.item);
    levels_.pop_back();
}

/// Branch k says that the item's option k is the first of them in the solution. If the item has had all the uses
/// that it needs, one more branch says that none of them is.
inline void DancingLinks::enter_branch(Level& level, Index branch) {
    // An item with room to spare is still open. Its earlier options must go, or a solution would be found once for
    // each order of its options.
    const bool still_open = items_[level.item].room > 0;
    for (; level.passed <= branch; ++level.passed, --untried_) {
        level.node = nodes_[level.node].down;
        if (still_open && level.node != level.item) {
            hide(level.node);
            unlink(level.node);
            withdrawn_.push_back(level.node);
        }
    }
    // A guess must lead to the same choices whether its elders were tried or skipped.
    if (level.is_guess) scarce_end_ = scarce_.data();
    if (level.node == level.item) {
        if (still_open) cover(level.item);
        return;
    }
    const Index option = members_[level.node].option;
    chosen_.push_back(option);
    if (!matrix_.weights().empty()) weight_ += matrix_.weights()[option];
    for (Index node = first_nodes_[option], end = first_nodes_[option + 1]; node != end; ++node) {
        if (node != level.node) use(node);
    }
}

inline void DancingLinks::leave_branch(const Level& level) {
    scarce_end_ = scarce_.data();
    if (level.node == level.item) {
        if (items_[level.item].room > 0) uncover(level.item);
        return;
    }
    const Index option = chosen_.back();
    chosen_.pop_back();
    weight_ = level.weight;
    for (Index node = first_nodes_[option + 1], first = first_nodes_[option]; node-- != first;) {
        if (node != level.node) unuse(node);
    }
}

/// Counts a use of the node's item. Later uses in the same colour take its room below zero, and change nothing else.
inline void DancingLinks::use(Index node) {
    Item& item = items_[nodes_[node].item];
    if (--item.room != 0) {
        if (item.room >= item.slack) ++item.ways;
    } else if (members_[node].colour == 0) {
        cover(nodes_[node].item);
    } else {
        purify(node);
    }
}

inline void DancingLinks::unuse(Index node) {
    Item& item = items_[nodes_[node].item];
    if (item.room != 0) {
        if (item.room >= item.slack) --item.ways;
    } else if (members_[node].colour == 0) {
        uncover(nodes_[node].item);
    } else {
        unpurify(node);
    }
    ++item.room;
}

/// Closes an item, and takes its options out of every list but its own.
inline void DancingLinks::cover(Index item) {
    const Item& state = items_[item];
    items_[state.left].right = state.right;
    items_[state.right].left = state.left;
    ++work_.updates;
    for (Index node = nodes_[item].down; node != item; node = nodes_[node].down) hide(node);
}

inline void DancingLinks::uncover(Index item) {
    for (Index node = nodes_[item].up; node != item; node = nodes_[node].up) unhide(node);
    const Item& state = items_[item];
    items_[state.left].right = item;
    items_[state.right].left = item;
}

/// Gives the node's item the node's colour, and takes out the options that want it otherwise.
void DancingLinks::purify(Index node) {
    const Index item = nodes_[node].item;
    for (Index rival = nodes_[item].down; rival != item; rival = nodes_[rival].down) {
        if (members_[rival].colour != members_[node].colour) hide(rival);
    }
}

void DancingLinks::unpurify(Index node) {
    const Index item = nodes_[node].item;
    for (Index rival = nodes_[item].up; rival != item; rival = nodes_[rival].up) {
        if (members_[rival].colour != members_[node].colour) unhide(rival);
    }
}

/// Takes the other nodes of this node's option out of their lists. No two share a list, so their order is free.
inline void DancingLinks::hide(Index node) {
    for (Index other = nodes_[node].beside; other != node; other = nodes_[other].beside) unlink(other);
}

inline void DancingLinks::unhide(Index node) {
    for (Index other = nodes_[node].beside; other != node; other = nodes_[other].beside) relink(other);
}

inline void DancingLinks::unlink(Index node) {
    const Node links = nodes_[node];
    assert(nodes_[links.up].down == node && nodes_[links.down].up == node);
    nodes_[links.up].down = links.down;
    nodes_[links.down].up = links.up;
    // Written whether or not it is kept, since a branch here would be mispredicted.
    *scarce_end_ = links.item;
    scarce_end_ += --items_[links.item].ways <= 1 ? 1 : 0;
    ++work_.updates;
}

inline void DancingLinks::relink(Index node) {
    const Node links = nodes_[node];
    assert(nodes_[links.up].down == links.down && nodes_[links.down].up == links.up);
    nodes_[links.up].down = node;
    nodes_[links.down].up = node;
    ++items_[links.item].ways;
}

}  // namespace quadrille::cover
