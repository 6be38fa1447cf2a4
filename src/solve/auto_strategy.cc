// The one place that chooses a strategy for the user.
#include <algorithm>

#include "solve/strategy.h"

namespace quadrille::solve {
namespace {

class AutoStrategy final : public Strategy {
public:
    explicit AutoStrategy(const SolveOptions& options)
        : lanes_(make_lanes({"lanes", "", options})), dlx_then_sat_(make_dlx_then_sat(options)) {}

    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        strategy_for(puzzle).search(puzzle, collector, budget);
    }

    /// Hands over each run of puzzles that go to the same strategy.
    void search_batch(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results, std::uint64_t limit,
                      const Budget& budget) override {
        while (!puzzles.empty()) {
            Strategy& strategy = strategy_for(*puzzles.front());
            const auto goes_elsewhere = [&](const Puzzle* puzzle) { return &strategy_for(*puzzle) != &strategy; };
            const auto run = static_cast<std::size_t>(std::ranges::find_if(puzzles, goes_elsewhere) - puzzles.begin());
            strategy.search_batch(puzzles.first(run), results.first(run), limit, budget);
            puzzles = puzzles.subspan(run);
            results = results.subspan(run);
        }
    }

private:
    Strategy& strategy_for(const Puzzle& puzzle) { return puzzle.geometry().is_classic() ? *lanes_ : *dlx_then_sat_; }

    std::unique_ptr<Strategy> lanes_;
    std::unique_ptr<Strategy> dlx_then_sat_;
};

}  // namespace

std::unique_ptr<Strategy> make_auto(const Selection& selection) {
    return std::make_unique<AutoStrategy>(selection.options);
}

}  // namespace quadrille::solve
