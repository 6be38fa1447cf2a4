// One thread's depth-first search of the LP tree, which can stop after any node.
#pragma once

#include <memory>
#include <optional>

#include "cover/cost/lagrangian_rounds.h"
#include "cover/cost/root_relaxation.h"
#include "cover/cost/strong_branching.h"

namespace quadrille::cover {

class BranchAndBound {
public:
    /// Both must outlive it. A `greedy` one makes no trials, and is for finding a good solution early.
    BranchAndBound(const CostJob& job, const RootRelaxation& root, bool greedy);

    /// Takes up a task, in which it seeks the wanted solutions that cost at most `target`. It must be idle.
    void start(const TreeTask& task, WideCost target);
    /// Goes on until it is idle or has done about this much work, and returns how much it did.
    double run(double work, const Budget& budget);

    [[nodiscard]] bool is_idle() const { return is_idle_; }
    /// What is left of its task.
    [[nodiscard]] TreeTask rest() const;
    /// Gives up the untried side nearest to the root, if there is one.
    [[nodiscard]] std::optional<TreeTask> share_work();
    /// Since this was last asked.
    std::uint64_t take_nodes() { return std::exchange(nodes_, 0); }
    [[nodiscard]] std::uint64_t dead_ends() const { return dead_ends_; }

private:
    struct Level {
        Decision decision;
        /// The board before it, how many relaxations served that board, and the last one's basis if it was solved.
        TrailBoard::Mark before;
        std::size_t relaxations = 0;
        LpBasis basis{};
    };

    [[nodiscard]] WideCost ceiling() const { return std::min(target_, job_.pool.ceiling()); }
    /// Each of these returns false at a dead end.
    [[nodiscard]] bool visit_node(const Budget& budget);
    [[nodiscard]] bool offer_board();
    [[nodiscard]] bool fix_by_reduced_costs(std::span<const Index> options);
    Relaxation& fitting_relaxation();
    void backtrack();

    const CostJob& job_;
    const RootRelaxation& root_;
    bool is_greedy_;
    TrailBoard board_;
    /// The board with all that the root's prices rule out for `target_`. Nothing if that leaves no solution.
    std::optional<TrailBoard::Mark> top_;
    TrailBoard::Mark bottom_;
    WideCost target_ = -1;
    StrongBranching branching_;

    bool is_idle_ = true;
    Index part_ = 0;
    std::vector<Level> levels_;
    /// A relaxation is made afresh as options die. Each serves the boards below the one that it was made for.
    std::vector<std::unique_ptr<Relaxation>> relaxations_;
    ExactBound bound_;
    double lp_work_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t dead_ends_ = 0;
};

}  // namespace quadrille::cover
