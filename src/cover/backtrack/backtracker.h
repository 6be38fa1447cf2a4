// The search that the faster engines share. It walks the same kind of tree as dancing links, on a board, and takes two
// short cuts at forks: it recalls subproblems that it has met before, and hands small ones to the endgame.
//
// A board holds a Subproblem, and can
//   reset, push, pop                  go back to the root; save the subproblem; go back to the last one saved
//   take, exclude, keep_only_first    choose an option; rule one out; rule out all but the first so many
//   choose                            name an item to branch on
//   first_option, list_options        give an item's live options, ascending
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <vector>

#include "cover/endgame/endgame_policy.h"
#include "cover/engine.h"
#include "cover/memo/memo.h"

namespace quadrille::cover {

struct BacktrackerSetup {
    const Matrix& matrix;
    const Kernels& kernels;
    BranchRule rule;
    std::size_t cache_bytes = 0;
    /// If there is one.
    MemoTable* memo_table = nullptr;
};

template <class Board>
class Backtracker final : public Engine {
public:
    Backtracker(const BacktrackerSetup& setup, const typename Board::Shared& shared)
        : matrix_(setup.matrix),
          kernels_(setup.kernels),
          board_(setup.matrix, shared, setup.kernels, setup.rule, setup.cache_bytes),
          work_per_node_(Board::work_per_node(setup.matrix, setup.rule)),
          has_endgames_(!setup.rule.sweep),
          counted_uses_(matrix_.has_multiplicities() ? 1 + matrix_.use_count() / (matrix_.option_count() + 1) : 0) {
        if (setup.memo_table != nullptr) memo_.emplace(matrix_, *setup.memo_table, setup.rule.sweep);
    }

    void search(SearchPath& path, const Visitor& visit, SearchTotals& totals) override {
        path_ = &path;
        visit_ = &visit;
        totals_ = &totals;
        board_.reset();
        chosen_.clear();
        weight_ = 0;
        restricted_item_ = nothing;
        lists_all_ = visit && totals.next_wanted == nullptr;
        if (path.part() != nullptr) assume(*path.part());
        arrive();
        while (advance()) arrive();
    }

private:
    /// A fork on the way from the root to the present node.
    struct Level {
        /// Its item's options, in `options_`. If it has one more branch than options, that one takes none of them.
        Index first_option = 0;
        Index option_count = 0;
        /// How many of them are excluded, and whether taking one leaves the item room for another.
        Index excluded = 0;
        bool has_room = false;
        bool is_in_branch = false;
        bool is_pending_in_memo = false;
        /// The size of `chosen_`, its weight, and the effort so far, on arrival.
        Index chosen = 0;
        Weight weight = 0;
        Effort effort;
        /// No options if it is too large for the endgame.
        EndgamePolicy::Size size;
    };

    void assume(const Part& part) {
        for (const Index option : part.taken) take(option);
        for (const Index option : part.excluded) board_.exclude(option);
        if (memo_) restricted_item_ = memo_->item_that_hides(part.excluded);
    }

    /// Takes forced options until there is a solution, a dead end or a fork.
    void arrive() {
        const Weight ceiling = path_->ceiling();
        while (path_->step() && weight_ <= ceiling) {
            totals_->effort.work += work_per_node_;
            totals_->effort.nodes += 1;
            if (!matrix_.weights().empty()) board_.keep_only_first(options_within(ceiling - weight_));

            const Choice choice = board_.choose();
            assert(!is_audit_due() || passes_audit(matrix_, chosen_, board_.subproblem(), choice));
            if (choice.item == nothing) return finish(ceiling);
            if (choice.ways <= 0) return;
            if (choice.ways > 1) return fork(choice, ceiling);
            take(board_.first_option(choice.item));
        }
    }

    /// Without multiplicities the audit takes every option that fits to be live, but a part may have excluded some.
    [[nodiscard]] bool is_audit_due() const {
        const bool has_exclusions = path_->part() != nullptr && !path_->part()->excluded.empty();
        return path_->is_audit_due(matrix_) && (matrix_.has_multiplicities() || !has_exclusions);
    }

    /// No item needs another use, but with multiplicities some may still have one.
    void finish(Weight ceiling) {
        const Index spare = matrix_.has_multiplicities() ? first_member(board_.subproblem().live) : nothing;
        if (spare != nothing) return fork({.item = matrix_.uses(spare).front().item, .ways = 0}, ceiling);
        totals_->solutions += 1;
        if (*visit_ && !(*visit_)(chosen_)) path_->stop();
    }

    /// A choice with no ways stands for an item that may be used or not.
    void fork(Choice choice, Weight ceiling) {
        Level level{
            .chosen = static_cast<Index>(chosen_.size()), .weight = weight_, .effort = totals_->effort, .size = {}};
        if ((memo_ || has_endgames_) && path_->owns_subtree() && take_short_cut(level, ceiling - weight_)) return;

        level.first_option = static_cast<Index>(options_.size());
        board_.list_options(choice.item, options_);
        level.option_count = static_cast<Index>(options_.size()) - level.first_option;
        level.has_room = matrix_.has_multiplicities() && board_.subproblem().room[choice.item] > 1;
        levels_.push_back(level);
        if (needs_saving(level)) board_.push();
        path_->open(choice.ways > 0 ? static_cast<Index>(choice.ways) : level.option_count + 1, ceiling);
    }

    /// The memo will want the subproblem as it was before any exclusions.
    [[nodiscard]] bool needs_saving(const Level& level) const {
        return level.is_pending_in_memo && matrix_.has_multiplicities();
    }

    /// Moves to the next branch of the deepest fork that has one. False if none has.
    bool advance() {
        while (!levels_.empty()) {
            Level& level = levels_.back();
            if (level.is_in_branch) board_.pop();
            chosen_.resize(level.chosen);
            weight_ = level.weight;
            if (const std::optional<Index> branch = path_->next_branch()) {
                enter(level, *branch);
                return true;
            }
            if (needs_saving(level)) board_.pop();
            conclude(level, path_->close());
            options_.resize(level.first_option);
            levels_.pop_back();
        }
        return false;
    }

    /// Branch k says that the item's option k is the first of them in the solution.
    void enter(Level& level, Index branch) {
        const bool takes_none = branch == level.option_count;
        if (level.has_room || takes_none) {
            while (level.excluded < branch) board_.exclude(options_[level.first_option + level.excluded++]);
        }
        board_.push();
        level.is_in_branch = true;
        if (!takes_none) take(options_[level.first_option + branch]);
    }

    void take(Index option) {
        assert(holds(board_.subproblem().live.data(), option));
        board_.take(option);
        chosen_.push_back(option);
        if (!matrix_.weights().empty()) weight_ += matrix_.weights()[option];
    }

    [[nodiscard]] Index options_within(Weight allowance) const {
        // std::upper_bound would mispredict half of its branches.
        const std::span<const Weight> weights = matrix_.weights();
        std::size_t count = 0;
        for (std::size_t left = weights.size(); left > 1; left -= left / 2) {
            count += weights[count + left / 2 - 1] <= allowance ? left / 2 : 0;
        }
        return static_cast<Index>(count + (weights[count] <= allowance ? 1 : 0));
    }

    /// Returns whether the subproblem has been dealt with.
    bool take_short_cut(Level& level, Weight allowance) {
        const Index needy_count = board_.needy_count();
        const bool has_true_key =
            restricted_item_ == nothing || !holds(board_.subproblem().needy.data(), restricted_item_);
        if (memo_ && has_true_key && memo_->is_worth_trying(needy_count, totals_->effort.work)) {
            totals_->effort.work += memo_->look_up_work();
            if (const std::optional<MemoEntry> known = memo_->recall(board_.subproblem(), totals_->solutions)) {
                if (holds_wanted(known->solutions)) return false;
                totals_->solutions += known->solutions;
                ++totals_->memo_hits;
                // The policy needs small differences to stay exact, and needs to know no more than "too many".
                const double nodes = known->effort.nodes;
                totals_->effort.nodes += has_endgames_ ? std::min(nodes, 2.0 * EndgameTables::most_nodes) : nodes;
                return true;
            }
            level.is_pending_in_memo = true;
        }

        if (!has_endgames_ || needy_count > EndgameTables::most_items) return false;
        const EndgamePolicy::Size size{needy_count, board_.live_count(), counted_uses_};
        if (size.options > EndgameTables::most_options) return false;
        if (policy_.should_play(size) && play_endgame(size, allowance)) {
            conclude(level, !path_->stopped());
            return true;
        }
        level.size = size;
        return false;
    }

    bool play_endgame(EndgamePolicy::Size size, Weight allowance) {
        Endgame& endgame = endgame_ ? *endgame_ : endgame_.emplace(matrix_, kernels_);
        if (!endgame.play(board_.subproblem(), allowance, lists_all_)) {
            policy_.learn_from_failure(size);
            return false;
        }
        if (holds_wanted(BigCount(endgame.solution_count()))) return false;
        totals_->solutions += endgame.solution_count();
        const std::size_t chosen = chosen_.size();
        for (Index solution = 0; lists_all_ && solution < endgame.solution_count() && !path_->stopped(); ++solution) {
            endgame.append_solution(solution, chosen_);
            if (!(*visit_)(chosen_)) path_->stop();
            chosen_.resize(chosen);
        }
        totals_->effort.work += EndgamePolicy::work_of(size, endgame.node_count());
        totals_->effort.nodes += endgame.node_count();
        path_->add_nodes(endgame.node_count(), endgame.guess_count());
        return true;
    }

    /// Whether the solution that the visitor wants next is among the next `count`, which must then be searched.
    [[nodiscard]] bool holds_wanted(const BigCount& count) const {
        return totals_->next_wanted != nullptr && *totals_->next_wanted - totals_->solutions < count;
    }

    /// Only a subtree that this thread has searched from end to end has anything to teach.
    void conclude(const Level& level, bool is_whole) {
        const Effort effort = totals_->effort - level.effort;
        if (is_whole && level.size.options > 0) policy_.learn_from_search(level.size, effort);
        if (!level.is_pending_in_memo || !memo_) return;
        // A count cannot stand in for solutions that must be shown, unless it is 0.
        is_whole ? memo_->remember(board_.subproblem(), totals_->solutions, effort, lists_all_) : memo_->forget();
    }

    const Matrix& matrix_;
    const Kernels& kernels_;
    Board board_;
    double work_per_node_;
    bool has_endgames_;
    Index counted_uses_;
    std::optional<Memo> memo_;
    std::optional<Endgame> endgame_;
    EndgamePolicy policy_;

    SearchPath* path_ = nullptr;
    const Visitor* visit_ = nullptr;
    SearchTotals* totals_ = nullptr;
    bool lists_all_ = false;
    /// While this item is needy, the part has ruled out options that the memo's keys take to be live.
    Index restricted_item_ = nothing;

    std::vector<Level> levels_;
    std::vector<Index> options_;
    std::vector<Index> chosen_;
    Weight weight_ = 0;
};

}  // namespace quadrille::cover
