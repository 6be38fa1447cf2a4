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
#include "cover/engine.h"

namespace quadrille::cover {

/// One search of one matrix.
struct SearchRequest {
    /// Called by one thread at a time. If it is empty, solutions are only counted.
    Visitor visit{};
    /// The visitor may lower it.
    const std::atomic<Weight>* ceiling = nullptr;
    /// The request is cut short once the search has counted this many solutions, or the request has taken this many
    /// nodes.
    std::optional<std::uint64_t> solution_limit{};
    std::optional<std::uint64_t> node_limit{};
    /// The stretch of the progress bar that it fills.
    double progress_from = 0;
    double progress_to = 1;
};

/// Does requests one after another, and keeps their totals. The budget's clock starts on construction.
class ParallelSearch {
public:
    /// The settings must outlive the search.
    explicit ParallelSearch(const CoverSettings& settings);
    ParallelSearch(const ParallelSearch&) = delete;
    ParallelSearch& operator=(const ParallelSearch&) = delete;
    ~ParallelSearch();

    CoverEnding run(const SearchPlan& plan, const SearchRequest& request);

    /// For work that is done between requests.
    [[nodiscard]] Budget time_left() const { return meter_.remaining(); }
    [[nodiscard]] BigCount solutions() const;
    [[nodiscard]] CoverStats stats() const;

private:
    struct Worker;
    class Execution;

    const CoverSettings& settings_;
    base::Stopwatch stopwatch_;
    base::BudgetMeter meter_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::string_view strategy_;
    std::uint64_t trial_nodes_ = 0;
    std::atomic<double> next_report_;
};

}  // namespace quadrille::cover
