// The stopwatch for strategies.
#pragma once

#include <algorithm>
#include <ctime>

#include "base/budget_meter.h"
#include "compare/run/workload.h"

namespace quadrille::compare {

/// Wall time, except that work on one thread is not charged for time in which the system ran something else.
class WorkClock {
public:
    explicit WorkClock(int threads) : is_alone_(threads == 1) {}

    /// Adds the time so far to the run.
    void charge(TimedRun& timed) const {
        // The thread's own clock is slow to read, so it is read outside the other and wins only after an interruption.
        const double wall = wall_.seconds();
        const double own = is_alone_ ? std::min(wall, thread_seconds() - thread_start_) : wall;
        timed.seconds += own;
        if (is_alone_) timed.load += {.own_seconds = own, .lost_seconds = wall - own};
    }

private:
    static double thread_seconds() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
    }

    bool is_alone_;
    double thread_start_ = thread_seconds();
    base::Stopwatch wall_;
};

}  // namespace quadrille::compare
