#include "base/budget_meter.h"

#include <algorithm>

namespace quadrille::base {
namespace {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

BudgetMeter::BudgetMeter(const Budget& budget, std::uint64_t interval)
    : budget_(budget), interval_(interval), exhausted_(budget.cancelled()) {
    if (budget_.seconds) deadline_ = seconds_now() + *budget_.seconds;
    plan_next_check();
}

bool BudgetMeter::check() {
    exhausted_ = exhausted_ || budget_.cancelled() || (budget_.nodes && spent_ > *budget_.nodes) ||
                 (budget_.seconds && seconds_now() >= deadline_);
    plan_next_check();
    return !exhausted_;
}

Budget BudgetMeter::remaining() const {
    Budget left = budget_;
    if (left.seconds) left.seconds = std::max(0.0, deadline_ - seconds_now());
    if (left.nodes) left.nodes = *left.nodes - std::min(*left.nodes, spent_);
    return left;
}

void BudgetMeter::plan_next_check() {
    next_check_ = exhausted_ ? 0 : spent_ + interval_;
    if (budget_.nodes && *budget_.nodes < next_check_) next_check_ = *budget_.nodes + 1;
}

}  // namespace quadrille::base
