#include "cover/dlx/dancing_links.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/random.h"

namespace quadrille::cover {

// ---- Setting the problem ----

SearchPlan plan_links(Matrix matrix, Purpose /*purpose*/, const CoverSettings& /*settings*/) {
    const auto shared = std::make_shared<const Matrix>(std::move(matrix));
    const auto make_engine = [shared] { return std::make_unique<DancingLinks>(*shared); };
    return {.strategy = "dlx", .shape = {.engine = "dlx"}, .matrix = shared, .make_engine = make_engine};
}

DancingLinks::DancingLinks(const Matrix& matrix, Branching branching, std::uint64_t seed)
    : matrix_(matrix),
      branching_(branching),
      seed_(seed),
      nodes_(matrix.item_count()),
      items_(matrix.item_count() + 1),
      members_(matrix.item_count()),
      available_(matrix.option_count()),
      starting_room_(matrix.item_count()),
      scarce_(matrix.use_count() + matrix.primary_count() + 1) {
    matrix.check_budget();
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
        for (const Member other : matrix_.members(use.item)) {
            if (colours_clash(use.colour, other.colour)) available[other.option] = 0;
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
        Item& state = items_[item] = {.left = item, .right = item, .ways = not_scarce, .room = starting_room_[item]};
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

void DancingLinks::queue_scarce_items() {
    queue_ = {scarce_.data(), scarce_.data()};
    for (Index item = items_[head()].right; item != head(); item = items_[item].right) {
        if (items_[item].ways <= 1) *queue_.end++ = item;
    }
}

// ---- The search ----

void DancingLinks::search(SearchPath& path, const Visitor& visit, SearchTotals& totals) {
    if (const Part* const part = path.part()) {
        restore();
        for (const Index option : part->taken) force(option);
        for (const Index option : part->excluded) exclude(option);
    }
    if (has_clash_) return;
    link_available_options();
    levels_.clear();
    untried_ = 0;
    withdrawn_.clear();
    chosen_ = forced_;
    weight_ = 0;
    if (!matrix_.weights().empty()) {
        for (const Index option : forced_) weight_ += matrix_.weights()[option];
    }
    is_dead_end_ = false;
    queue_scarce_items();

    while (path.step()) {
        assert(!path.is_audit_due(matrix_) || passes_audit());
        arrive(path, visit, totals);
        const bool goes_on = advance(path);
        totals.updates += static_cast<std::uint64_t>(updates_);
        totals.effort.work += static_cast<double>(work_per_node + work_per_update * std::exchange(updates_, 0));
        if (!goes_on) break;
    }
}

/// A node of the tree is a solution, a dead end, or a new level.
inline void DancingLinks::arrive(SearchPath& path, const Visitor& visit, SearchTotals& totals) {
    const Weight ceiling = path.ceiling();
    if (is_dead_end_ || weight_ > ceiling) return;
    if (items_[head()].right == head()) {
        totals.solutions += 1;
        if (visit && !visit(chosen_)) path.stop();
        return;
    }
    const Index item = choose_item();
    if (items_[item].ways <= 0) return;
    path.open(static_cast<Index>(items_[item].ways), ceiling);
    open_level(item);
}

/// Moves to the next branch of the deepest level that has one. False if none has.
inline bool DancingLinks::advance(SearchPath& path) {
    while (untried_ > 0 && !levels_.empty() && !path.stopped()) {
        Level& level = levels_.back();
        if (level.passed > 0) leave_branch(level);
        if (const std::optional<Index> branch = path.next_branch()) {
            enter_branch(level, *branch);
            return true;
        }
        path.close();
        close_level();
    }
    return false;
}

inline Index DancingLinks::choose_item() {
    const Index end = head();
    Index best = items_[end].right;
    if (branching_ == Branching::first) return best;
    while (queue_.next != queue_.end) {
        const Index item = *queue_.next++;
        if (items_[item].ways <= 1) return item;
    }
    // With the queue empty, no item has fewer than two ways.
    std::int32_t fewest = items_[best].ways;
    for (Index item = items_[best].right; item != end && fewest > 2; item = items_[item].right) {
        if (items_[item].ways < fewest) {
            best = item;
            fewest = items_[item].ways;
        }
    }
    return branching_ == Branching::random ? draw_item(fewest) : best;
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

/// Every open item has room and the ways that its list gives it, and every option in that list is wholly linked and
/// could be taken.
bool DancingLinks::passes_audit() const {
    for (Index item = items_[head()].right; item != head(); item = items_[item].right) {
        const Item& state = items_[item];
        std::int32_t ways = 1 - std::max(state.room - state.slack, 0);
        for (Index node = nodes_[item].down; node != item; node = nodes_[node].down, ++ways) {
            const Index option = members_[node].option;
            for (Index use = first_nodes_[option]; use != first_nodes_[option + 1]; ++use) {
                if (nodes_[nodes_[use].up].down != use || nodes_[nodes_[use].down].up != use) return false;
                if (items_[nodes_[use].item].room <= 0 && members_[use].colour == 0) return false;
            }
        }
        if (state.ways != ways || state.room <= 0 || items_[state.right].left != item) return false;
    }
    return true;
}

// ---- The dance ----

/// Whichever option is tried will use the item, so that is done once for them all.
inline void DancingLinks::open_level(Index item) {
    untried_ += static_cast<std::size_t>(items_[item].ways);
    use(item);
    hide_conflicts(item);
    levels_.push_back({.item = item,
                       .node = item,
                       .withdrawn = static_cast<Index>(withdrawn_.size()),
                       .weight = weight_,
                       .queue = queue_});
}

inline void DancingLinks::close_level() {
    const Level& level = levels_.back();
    for (; withdrawn_.size() > level.withdrawn; withdrawn_.pop_back()) {
        relink(withdrawn_.back());
        unhide(withdrawn_.back());
    }
    unhide_conflicts(level.item);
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
    level.queue = queue_;
    is_dead_end_ = false;
    if (level.node != level.item) {
        take_option(level.node);
    } else if (still_open) {
        close(level.item);
    }
}

inline void DancingLinks::leave_branch(const Level& level) {
    if (level.node != level.item) {
        untake_option(level.node);
    } else if (items_[level.item].room > 0) {
        reopen(level.item);
    }
    weight_ = level.weight;
    queue_ = level.queue;
}

/// The node's own item has been seen to by its level. The others are all counted before any is cleared, so that none
/// of them is taken for a dead end.
inline void DancingLinks::take_option(Index node) {
    const Index option = members_[node].option;
    chosen_.push_back(option);
    if (!matrix_.weights().empty()) weight_ += matrix_.weights()[option];
    for (Index other = nodes_[node].beside; other != node; other = nodes_[other].beside) use(nodes_[other].item);
    for (Index other = nodes_[node].beside; other != node; other = nodes_[other].beside) hide_conflicts(other);
}

inline void DancingLinks::untake_option(Index node) {
    const Index option = chosen_.back();
    chosen_.pop_back();
    // The circle is linked one way only, but its nodes lie side by side.
    const Index first = first_nodes_[option];
    const Index last = first_nodes_[option + 1] - 1;
    const auto before = [=](Index other) { return other == first ? last : other - 1; };
    for (Index other = before(node); other != node; other = before(other)) {
        unhide_conflicts(other);
        unuse(nodes_[other].item);
    }
}

/// Counts a use. Later uses in the same colour take the item's room below zero, and change nothing else.
inline void DancingLinks::use(Index item) {
    Item& state = items_[item];
    if (--state.room == 0) {
        close(item);
    } else if (state.room >= state.slack) {
        ++state.ways;
    }
}

inline void DancingLinks::unuse(Index item) {
    Item& state = items_[item];
    if (state.room == 0) {
        reopen(item);
    } else if (state.room >= state.slack) {
        --state.ways;
    }
    ++state.room;
}

/// Takes an item out of the list of those to choose from. One that was never in it is a list of its own.
inline void DancingLinks::close(Index item) {
    Item& state = items_[item];
    items_[state.left].right = state.right;
    items_[state.right].left = state.left;
    state.ways += not_scarce;
    ++updates_;
}

inline void DancingLinks::reopen(Index item) {
    Item& state = items_[item];
    items_[state.left].right = item;
    items_[state.right].left = item;
    state.ways -= not_scarce;
}

/// If the node's use has just filled its item, takes out the options that clash with it there. An item's own head
/// serves as a node with no colour.
inline void DancingLinks::hide_conflicts(Index node) {
    const Index item = nodes_[node].item;
    if (items_[item].room != 0) return;
    if (members_[node].colour == 0) {
        cover(item);
    } else {
        purify(node);
    }
}

inline void DancingLinks::unhide_conflicts(Index node) {
    const Index item = nodes_[node].item;
    if (items_[item].room != 0) return;
    if (members_[node].colour == 0) {
        uncover(item);
    } else {
        unpurify(node);
    }
}

/// Takes the item's options out of every list but its own.
inline void DancingLinks::cover(Index item) {
    for (Index node = nodes_[item].down; node != item; node = nodes_[node].down) hide(node);
}

inline void DancingLinks::uncover(Index item) {
    for (Index node = nodes_[item].up; node != item; node = nodes_[node].up) unhide(node);
}

/// Gives the node's item the node's colour, and takes out the options that want it otherwise.
void DancingLinks::purify(Index node) {
    const Index item = nodes_[node].item;
    for (Index other = nodes_[item].down; other != item; other = nodes_[other].down) {
        if (members_[other].colour != members_[node].colour) hide(other);
    }
}

void DancingLinks::unpurify(Index node) {
    const Index item = nodes_[node].item;
    for (Index other = nodes_[item].up; other != item; other = nodes_[other].up) {
        if (members_[other].colour != members_[node].colour) unhide(other);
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
    const Index up = nodes_[node].up;
    const Index down = nodes_[node].down;
    const Index item = nodes_[node].item;
    assert(nodes_[up].down == node && nodes_[down].up == node);
    nodes_[up].down = down;
    nodes_[down].up = up;
    ++updates_;

    // The item is written to the queue whether or not it is to stay there, since a branch would be mispredicted.
    const std::int32_t ways = --items_[item].ways;
    *queue_.end = item;
    queue_.end += ways <= 1 ? 1 : 0;
    is_dead_end_ |= ways <= 0;
}

inline void DancingLinks::relink(Index node) {
    const Index up = nodes_[node].up;
    const Index down = nodes_[node].down;
    assert(nodes_[up].down == down && nodes_[down].up == up);
    ++items_[nodes_[node].item].ways;
    nodes_[up].down = node;
    nodes_[down].up = node;
}

}  // namespace quadrille::cover
