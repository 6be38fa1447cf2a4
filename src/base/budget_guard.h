// A budget for work that is nested too deeply to hand back "stopped" from every level.
#pragma once

#include <cstdint>
#include <exception>

#include "base/budget_meter.h"

namespace quadrille::base {

/// Whoever made the guard catches it, so it never leaves the library.
struct OutOfBudget : std::exception {};

class BudgetGuard {
public:
    explicit BudgetGuard(const Budget& budget = {}) : meter_(budget) {}

    void spend(std::uint64_t nodes = 1) {
        if (!meter_.spend(nodes)) throw OutOfBudget();
    }
    [[nodiscard]] Budget remaining() const { return meter_.remaining(); }

private:
    BudgetMeter meter_;
};

}  // namespace quadrille::base
