// Where a search is in its tree, and which parts of the tree are its to search.
//
// An engine opens a fork at each node that has branches, and takes the branches that the fork hands out. It needs to
// know no more than that to be stopped and resumed, to give work to another thread, to report progress or to walk at
// random. All that is asked of it is that the same branches always lead it to the same node.
#pragma once

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/budget_meter.h"
#include "cover/matrix.h"

namespace quadrille::cover {

/// Of a node's `width` branches, those from `next` up to `end` are still to be taken.
struct Fork {
    Index next = 0;
    Index end = 0;
    Index width = 0;
    /// The ceiling under which the node was reached, since it shapes the tree.
    Weight ceiling = heaviest;
};

/// A stretch of the tree, as the forks from the root down. It starts at each fork's next branch, and has every later
/// branch that any of them offers. Empty for the whole tree.
using Route = std::vector<Fork>;

/// The share of the tree that a route leads to, taking the branches of each node to be equal.
[[nodiscard]] double share_of(const Route& route);

/// The solutions that have every option of `taken` and no other option of `excluded`. In plain exact cover, the
/// excluded options all have one item in common.
struct Part {
    std::vector<Index> taken;
    std::vector<Index> excluded;
};

/// Throws Error. Within one run the same branches always lead to the same node, so what does not has come from a file.
[[noreturn]] void refuse_saved_state();

class SearchPath {
public:
    static constexpr std::uint64_t usual_pause_interval = 256;

    /// `on_pause` is called every few hundred nodes, and may call any method.
    explicit SearchPath(const Budget& budget, std::function<void()> on_pause = {});

    /// Readies the path for a search from the root of `part`, if there is one, which must outlive the search. Counts
    /// and the budget run on.
    void start(const Route& route = {}, const Part* part = nullptr);
    [[nodiscard]] const Part* part() const { return part_; }
    /// From now on, pauses come every so many nodes.
    void set_pause_interval(std::uint64_t nodes) { pause_interval_ = nodes; }
    /// From now on, each fork offers only the branch that `pick` draws from its width.
    void branch_at_random(std::function<Index(Index width)> pick) { pick_ = std::move(pick); }
    /// From now on, only solutions that weigh at most `ceiling`, if there is one, are wanted. Any thread may lower it.
    void set_ceiling(const std::atomic<Weight>* ceiling) { shared_ceiling_ = ceiling; }

    /// Counts a node, before anything is done there. False once the search has been stopped.
    bool step() { return ++nodes_ < next_pause_ || pause(); }
    /// Counts nodes and guesses that were made without forks.
    void add_nodes(std::uint64_t nodes, std::uint64_t guesses) {
        nodes_ += nodes;
        guesses_ += guesses;
    }
    void stop();
    /// Stops in a pause, and keeps what is left to do. Running out of budget does the same.
    void suspend();
    /// What a suspended search left undone.
    [[nodiscard]] const std::optional<Route>& rest() const { return rest_; }
    /// Whether the search has got past the node at which its route started.
    [[nodiscard]] bool has_advanced() const {
        return depth_ > given_ || given_ < route_length_ || (given_ > 0 && forks_[given_ - 1].next > first_branch_ + 1);
    }

    /// The ceiling for the node being entered.
    [[nodiscard]] Weight ceiling() const {
        if (depth_ < given_) return forks_[depth_].ceiling;
        return shared_ceiling_ == nullptr ? heaviest : shared_ceiling_->load(std::memory_order_relaxed);
    }

    void open(Index width, Weight ceiling) {
        assert(width > 0);
        if (depth_ < given_ && forks_[depth_].width != width) refuse_saved_state();
        if (depth_ == forks_.size()) forks_.resize(2 * depth_ + 128);
        if (depth_ >= given_) forks_[depth_] = {.next = 0, .end = width, .width = width, .ceiling = ceiling};
        if (pick_) pick_branch();
        ++depth_;
    }
    /// The next branch of the innermost fork, counting from 0. Some may be skipped.
    std::optional<Index> next_branch() {
        Fork& fork = forks_[depth_ - 1];
        if (fork.next >= fork.end) return std::nullopt;
        guesses_ += fork.next + 1 < fork.width ? 1 : 0;
        return fork.next++;
    }
    /// Returns whether this search took every branch below the fork.
    bool close() {
        assert(depth_ > 0);
        const bool whole = --depth_ >= shared_;
        if (!whole) {
            shared_ = depth_;
            given_ = std::min(given_, depth_);
        }
        return whole;
    }
    /// Whether every branch below the node being entered is this search's to take.
    [[nodiscard]] bool owns_subtree() const { return depth_ >= given_ && !pick_; }

    /// Gives up half of the untaken branches nearest to the root, if there are any.
    [[nodiscard]] std::optional<Route> share_work();
    /// The share of the whole tree that this search has still to do.
    [[nodiscard]] double share_left() const;

    /// An audit reads the whole matrix, so builds with assertions space theirs out to a few reads for each node.
    [[nodiscard]] bool is_audit_due(const Matrix& matrix) const {
        return (nodes_ - 1) % (matrix.use_count() / 16 + 1) == 0;
    }

    [[nodiscard]] bool stopped() const { return stopped_; }
    [[nodiscard]] bool out_of_budget() const { return meter_.exhausted(); }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] std::uint64_t guesses() const { return guesses_; }

private:
    bool pause();
    void plan_pause();
    void pick_branch();

    std::vector<Fork> forks_;
    std::size_t depth_ = 0;
    /// This many forks came with the route, and this many have branches that are not this search's to take.
    std::size_t given_ = 0;
    std::size_t shared_ = 0;
    /// The route as it came: its forks, and the branch at which the last of them started.
    std::size_t route_length_ = 0;
    Index first_branch_ = 0;
    const Part* part_ = nullptr;
    std::optional<Route> rest_;
    const std::atomic<Weight>* shared_ceiling_ = nullptr;
    std::function<Index(Index)> pick_;

    base::BudgetMeter meter_;
    std::optional<std::uint64_t> node_limit_;
    std::function<void()> on_pause_;
    std::uint64_t nodes_ = 0;
    std::uint64_t guesses_ = 0;
    std::uint64_t next_pause_ = 0;
    std::uint64_t pause_interval_ = usual_pause_interval;
    bool stopped_ = false;
};

}  // namespace quadrille::cover
