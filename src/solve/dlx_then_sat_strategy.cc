// Exact cover settles most grids in less time than a SAT solver needs to start, and then takes hours over a few.
// So it goes first, on an allowance of nodes. Nodes and not seconds, so that every machine reports the same solutions.
#include <algorithm>

#include "base/budget_meter.h"
#include "solve/strategy.h"

namespace quadrille::solve {
namespace {

class DlxThenSatStrategy final : public Strategy {
public:
    explicit DlxThenSatStrategy(const SolveOptions& options)
        : dlx_(make_dlx({"dlx", "", options})), counter_(make_cover({"auto", "", options})) {}

    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        // With this many solutions in easy reach, exact cover will list the rest faster than SAT.
        constexpr std::uint64_t plenty = 16;
        base::BudgetMeter meter(budget);
        const std::uint64_t allowance = allowance_for(puzzle.geometry());
        Budget trial_budget = budget;
        trial_budget.nodes = std::min(allowance, budget.nodes.value_or(allowance));
        SolveResult trial;
        Collector trial_collector(trial, std::min(collector.limit(), plenty));
        dlx_->search(puzzle, trial_collector, trial_budget);

        const bool has_failed = trial.status == Status::timeout;
        const bool is_out_of_budget = has_failed && !(meter.spend(allowance) && meter.check());
        const bool is_answered = !has_failed && (trial.count < plenty || collector.limit() == plenty);
        if (!collector.has_visitor() && (is_answered || is_out_of_budget)) {
            collector.result() = trial;
            return;
        }
        if (has_failed) {
            search_by_sat(puzzle, collector, meter.remaining());
        } else {
            (collector.has_visitor() ? dlx_ : counter_)->search(puzzle, collector, meter.remaining());
        }
        collector.result().guesses += trial.guesses;
    }

private:
    /// About as long as SAT takes on an easy grid of this size. Below 16x16 exact cover seldom stalls, so it gets
    /// longer; but a 9x9 comes here only after it has defeated another search.
    static std::uint64_t allowance_for(Geometry geometry) {
        const std::uint64_t nodes_per_cell = geometry.side() < 16 && !geometry.is_classic() ? 64 : 8;
        return nodes_per_cell * static_cast<std::uint64_t>(geometry.cell_count());
    }

    std::unique_ptr<Strategy> dlx_;
    std::unique_ptr<Strategy> counter_;
};

}  // namespace

std::unique_ptr<Strategy> make_dlx_then_sat(const SolveOptions& options) {
    return std::make_unique<DlxThenSatStrategy>(options);
}

}  // namespace quadrille::solve
