// Running engines on several threads, under one budget.
//
// One thread starts at the root. Whenever a thread is idle, a busy one hands it half of the untaken branches nearest
// to the root, as a TBB task. Nothing is split ahead of time, so a lopsided tree is shared as evenly as any other.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/budget_meter.h"
#include "cover/parallel/pending_search.h"

namespace quadrille::cover {

/// One turn at a pending search.
struct SearchRequest {
    /// Called by one thread at a time. If it is empty, solutions are only counted.
    Visitor visit{};
    /// The visitor may lower it.
    const std::atomic<Weight>* ceiling = nullptr;
    /// The turn ends once the search has counted this many solutions, or the turn has taken this much work or time.
    std::optional<std::uint64_t> solution_limit{};
    std::optional<double> work_limit{};
    std::optional<double> seconds_limit{};
};

/// Does requests one after another, and keeps their totals. The budget's clock starts on construction.
class ParallelSearch {
public:
    /// The settings must outlive the search.
    explicit ParallelSearch(const CoverSettings& settings);
    ParallelSearch(const ParallelSearch&) = delete;
    ParallelSearch& operator=(const ParallelSearch&) = delete;
    ~ParallelSearch();

    /// Unless the visitor ends it, what is left undone stays in `search`.
    CoverEnding run(PendingSearch& search, const SearchRequest& request);

    // For work that is done between requests.
    [[nodiscard]] Budget budget_left() const;
    [[nodiscard]] bool has_budget_left();
    void add_nodes(std::uint64_t nodes) { other_nodes_ += nodes; }
    /// Names the strategy in the statistics.
    void credit(std::string_view strategy) { strategy_ = strategy; }
    /// Tells the settings' listener, if it is time to.
    void report(double explored);

    /// Completes each report before the listener has it.
    std::function<void(CoverProgress&)> amend_progress;

    [[nodiscard]] int thread_count() const { return static_cast<int>(workers_.size()); }
    [[nodiscard]] double seconds() const { return stopwatch_.seconds(); }
    [[nodiscard]] BigCount solutions() const;
    [[nodiscard]] CoverStats stats() const;

private:
    struct Worker;
    class Execution;

    /// Over the workers. It saturates.
    [[nodiscard]] std::uint64_t total(std::atomic<std::uint64_t> Worker::*counter) const;
    [[nodiscard]] std::uint64_t nodes() const;

    const CoverSettings& settings_;
    base::Stopwatch stopwatch_;
    base::BudgetMeter meter_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::string_view strategy_;
    std::uint64_t trial_nodes_ = 0;
    std::uint64_t other_nodes_ = 0;
    std::atomic<double> next_report_;
    double explored_ = 0;
};

}  // namespace quadrille::cover
