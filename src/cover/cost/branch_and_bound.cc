#include "cover/cost/branch_and_bound.h"

#include <algorithm>
#include <cassert>

namespace quadrille::cover {
namespace {

/// A relaxation is made afresh once no more than this share of its options is live.
constexpr double least_live_share = 0.7;
/// A solver that stalls is stopped after this many pivots for each row. Its prices still prove something.
constexpr int most_pivots_per_row = 4;
constexpr int most_solves_per_node = 8;

}  // namespace

BranchAndBound::BranchAndBound(const CostJob& job, const RootRelaxation& root, bool greedy)
    : job_(job), root_(root), is_greedy_(greedy), board_(job.matrix) {
    // The root has a relaxation, so its own board got this far too.
    [[maybe_unused]] const bool is_alive = board_.propagate();
    assert(is_alive);
    bottom_ = board_.mark();
}

void BranchAndBound::start(const TreeTask& task, WideCost target) {
    assert(is_idle_ && levels_.empty());
    if (std::exchange(target_, target) != target) {
        board_.undo(bottom_);
        relaxations_.clear();
        top_ = board_.assume(root_.fixed_by(ceiling())) ? std::optional(board_.mark()) : std::nullopt;
        if (top_) fitting_relaxation();
    }
    if (!top_) return;
    board_.undo(*top_);
    relaxations_.resize(1);
    part_ = task.part;
    if (job_.parts && !board_.assume((*job_.parts)[part_])) return;
    is_idle_ = false;
    for (const Decision& decision : task.decisions) {
        levels_.push_back({decision, board_.mark(), relaxations_.size()});
        if (!apply_decision(board_, decision)) return backtrack();
    }
}

double BranchAndBound::run(double work, const Budget& budget) {
    base::BudgetMeter meter(budget, 1);
    const double board_work = board_.work();
    const auto done = [&] { return lp_work_ + board_.work() - board_work; };
    while (!is_idle_ && meter.spend()) {
        ++nodes_;
        const bool is_alive = visit_node(meter.remaining());
        lp_work_ += 1000 + relaxations_.back()->take_work();
        if (!is_alive) backtrack();
        if (done() >= work) break;
    }
    const double total = done();
    lp_work_ = 0;
    return total;
}

bool BranchAndBound::visit_node(const Budget& budget) {
    if (!offer_board()) return false;
    Relaxation& relaxation = fitting_relaxation();
    const int most_pivots =
        1000 + most_pivots_per_row * static_cast<int>(std::min<std::size_t>(relaxation.row_count(), 1 << 20));
    // A solve that stops early, at too high a cost, leaves old prices. The next one brings them up to date.
    for (int attempts = 0; attempts < most_solves_per_node; ++attempts) {
        const bool is_done = relaxation.solve(board_, most_pivots, ceiling(), budget);
        relaxation.prove_bound(board_, relaxation.options(), bound_);
        if (bound_.floor > ceiling() * price_units) return false;
        if (is_done) break;
    }

    const std::vector<Relaxation::Share> support = relaxation.support();
    const TrailBoard::Mark mark = board_.mark();
    if (take_if_whole(board_, support)) job_.pool.offer(board_.taken());
    board_.undo(mark);
    if (!fix_by_reduced_costs(relaxation.options()) || !offer_board()) return false;

    LpBasis basis = relaxation.basis();
    const Decision decision =
        is_greedy_ ? StrongBranching::choose_greedily(board_, support)
                   : branching_.choose({board_, root_.terms(), relaxation, basis, support, ceiling(), budget});
    if (!is_greedy_) relaxation.set_basis(basis);
    levels_.push_back({decision, board_.mark(), relaxations_.size(), std::move(basis)});
    return apply_decision(board_, decision);
}

/// A solution is no dead end while it could take more options, since those make other solutions.
bool BranchAndBound::offer_board() {
    if (board_.is_solved()) job_.pool.offer(board_.taken());
    return board_.live_count() > 0 && job_.pool.cost_of(board_.taken()) <= ceiling();
}

bool BranchAndBound::fix_by_reduced_costs(std::span<const Index> options) {
    const WideCost slack = ceiling() * price_units - bound_.floor;
    if (slack < 0) return false;
    for (std::size_t place = 0; place < options.size(); ++place) {
        if (bound_.reduced_costs[place] > slack) board_.drop(options[place]);
    }
    return board_.propagate();
}

Relaxation& BranchAndBound::fitting_relaxation() {
    const Relaxation* const last = relaxations_.empty() ? nullptr : relaxations_.back().get();
    if (last != nullptr && board_.live_count() > least_live_share * static_cast<double>(last->options().size())) {
        return *relaxations_.back();
    }
    std::vector<Index> live =
        last != nullptr ? std::vector(last->options().begin(), last->options().end()) : job_.matrix.usable_options();
    std::erase_if(live, [&](Index option) { return !board_.is_live(option); });
    return *relaxations_.emplace_back(std::make_unique<Relaxation>(board_, root_.terms(), std::move(live),
                                                                   last != nullptr ? last : root_.relaxation()));
}

/// Moves to the deepest side that is still to be searched, or falls idle.
void BranchAndBound::backtrack() {
    ++dead_ends_;
    for (; !levels_.empty(); levels_.pop_back()) {
        Level& level = levels_.back();
        if (!level.decision.has_sibling) continue;
        board_.undo(level.before);
        relaxations_.resize(level.relaxations);
        if (!level.basis.empty()) relaxations_.back()->set_basis(std::exchange(level.basis, {}));
        level.decision.answer = !level.decision.answer;
        level.decision.has_sibling = false;
        if (apply_decision(board_, level.decision)) return;
    }
    is_idle_ = true;
}

TreeTask BranchAndBound::rest() const {
    TreeTask task{.part = part_};
    for (const Level& level : levels_) task.decisions.push_back(level.decision);
    return task;
}

std::optional<TreeTask> BranchAndBound::share_work() {
    const auto fork = std::ranges::find_if(levels_, [](const Level& level) { return level.decision.has_sibling; });
    if (fork == levels_.end()) return std::nullopt;
    fork->decision.has_sibling = false;
    TreeTask task = rest();
    task.decisions.resize(static_cast<std::size_t>(fork - levels_.begin()) + 1);
    task.decisions.back().answer = !fork->decision.answer;
    return task;
}

}  // namespace quadrille::cover
