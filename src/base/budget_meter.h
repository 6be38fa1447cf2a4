// Spending a Budget.
#pragma once

#include <chrono>
#include <cstdint>

#include "quadrille/budget.h"

namespace quadrille::base {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// Counts the work of one search against its budget. The clock starts on construction. Not for sharing between threads.
class BudgetMeter {
public:
    /// The clock and the cancel flag are read once in `interval` nodes.
    explicit BudgetMeter(const Budget& budget = {}, std::uint64_t interval = 256);

    /// False once the budget is used up. Cheap enough for every node.
    bool spend(std::uint64_t nodes = 1) {
        spent_ += nodes;
        return spent_ < next_check_ || check();
    }
    /// The same verdict, looking at the clock and the flag now.
    bool check();

    [[nodiscard]] bool exhausted() const { return exhausted_; }
    [[nodiscard]] std::uint64_t spent() const { return spent_; }
    /// What is left, to hand to another search.
    [[nodiscard]] Budget remaining() const;

private:
    void plan_next_check();

    Budget budget_;
    std::uint64_t interval_;
    double deadline_ = 0;
    std::uint64_t spent_ = 0;
    std::uint64_t next_check_ = 0;
    bool exhausted_ = false;
};

}  // namespace quadrille::base
