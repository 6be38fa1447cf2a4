// The file in which a long search keeps its state. docs/exact-cover.md describes the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget_meter.h"
#include "cover/cost/cost_state.h"

namespace quadrille::cover {

/// Of a CountSeries: the counts that it has finished, and how far the next has come.
struct CountState {
    std::vector<BigCount> finished;
    BigCount solutions;
    SavedSearch search;
};

/// With no path in the settings, it has nothing to read and is never due.
class CheckpointFile {
public:
    /// A file belongs to one problem, shard, question and limit. Names are no part of a problem here.
    CheckpointFile(const CoverProblem& problem, const CoverSettings& settings, std::string_view question,
                   std::uint64_t limit);

    [[nodiscard]] bool is_used() const { return !path_.empty(); }
    /// 0 once it is time to write again.
    [[nodiscard]] std::optional<double> seconds_until_due() const;

    /// Nothing if the search has not begun. If there is no file, they make one that says so, which shows at once that
    /// it can be written. They throw InputError for a file that is damaged or belongs to another search.
    [[nodiscard]] std::optional<CountState> read_count();
    [[nodiscard]] std::optional<CostState> read_costs();
    /// The file is replaced in one step. Throws Error.
    void write(const CountState& state);
    void write(const CostState& state);

private:
    template <class State>
    std::optional<State> read();
    template <class State>
    void replace(const State& state);

    std::string path_;
    std::string problem_digest_;
    std::string question_;
    std::string shard_;
    base::Stopwatch stopwatch_;
    double due_ = 0;
};

}  // namespace quadrille::cover
