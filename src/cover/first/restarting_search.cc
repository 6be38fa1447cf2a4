#include "cover/first/restarting_search.h"

#include <bit>

namespace quadrille::cover {
namespace {

/// 1, 1, 2, 1, 1, 2, 4, 1, ... for terms from 1 on.
std::uint64_t luby_term(std::uint64_t number) {
    while (!std::has_single_bit(number + 1)) number -= std::bit_floor(number) - 1;
    return (number + 1) / 2;
}

}  // namespace

Verdict RestartingSearch::run(const Turn& turn) {
    constexpr std::uint64_t nodes_between_checks = 16;
    base::BudgetMeter meter(turn.budget, nodes_between_checks);
    while (work() < turn.until && meter.spend() && !turn.is_decided.load(std::memory_order_relaxed)) {
        ++nodes_;
        if (!board_.propagate()) {
            if (branches_.empty()) return Verdict::none;
            learn_from_failure(board_.starved_item());
            ++failures_;
            board_.undo(branches_.back().before);
            board_.drop(branches_.back().option);
            branches_.pop_back();
        } else if (board_.is_solved()) {
            return Verdict::found;
        } else if (failures_ >= failures_per_run_ * luby_term(runs_)) {
            if (!branches_.empty()) board_.undo(branches_.front().before);
            branches_.clear();
            failures_ = 0;
            ++runs_;
            restart();
        } else {
            const Index option = choose();
            branches_.push_back({board_.mark(), option});
            board_.take(option);
        }
    }
    return Verdict::open;
}

}  // namespace quadrille::cover
