// The budget of one puzzle, as the searches see it.
#pragma once

#include <cstdint>
#include <exception>

#include "base/budget_meter.h"

namespace quadrille::logic {

/// Unwinds searches nested many levels deep. It never leaves this module.
struct OutOfBudget : std::exception {};

class BudgetGuard {
public:
    void start(const Budget& budget) { meter_ = base::BudgetMeter(budget); }

    /// A node is a step, or one assumption followed up.
    void spend(std::uint64_t nodes = 1) {
        if (!meter_.spend(nodes)) throw OutOfBudget();
    }

private:
    base::BudgetMeter meter_;
};

}  // namespace quadrille::logic
