// The interface of the Sudoku strategies, and their makers. `strategies.cc` has the table that names them.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "quadrille/solve.h"
#include "solve/collector.h"

namespace quadrille::lanes {
class BatchSearch;
}  // namespace quadrille::lanes

namespace quadrille::solve {

class Strategy {
public:
    virtual ~Strategy() = default;

    /// Adds solutions to the collector, in a repeatable order if it has a visitor, and finishes it.
    virtual void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) = 0;

    /// The budget is for each puzzle.
    virtual void search_batch(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results,
                              std::uint64_t limit, const Budget& budget) {
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            Collector collector(results[index], limit);
            search(*puzzles[index], collector, budget);
        }
    }
};

/// What was asked for, with the strategy's name split from its variant.
struct Selection {
    std::string_view name;
    std::string_view variant;
    const SolveOptions& options;

    [[nodiscard]] static Selection of(const SolveOptions& options) {
        const std::string_view wanted = options.strategy;
        const std::size_t colon = wanted.find(':');
        return {wanted.substr(0, colon), colon == std::string_view::npos ? "" : wanted.substr(colon + 1), options};
    }
};

/// A batch has one clock. It gets this many seconds, and what is unfinished then starts again with a clock of its own.
inline constexpr double seconds_for_batch = 0.05;

/// Gives dlx_then_sat the puzzles on which it gives up, and those of other sizes.
[[nodiscard]] std::unique_ptr<Strategy> make_lanes(const Selection& selection);
/// The vector search of the strategy that the options name, or null if it has none. They must be good options.
[[nodiscard]] std::unique_ptr<lanes::BatchSearch> make_batch_search(const SolveOptions& options);
/// Exact cover, handing over to SAT when that goes badly.
[[nodiscard]] std::unique_ptr<Strategy> make_dlx_then_sat(const SolveOptions& options);
[[nodiscard]] std::unique_ptr<Strategy> make_dlx(const Selection& selection);
/// The general exact-cover strategy of that name.
[[nodiscard]] std::unique_ptr<Strategy> make_cover(const Selection& selection);

/// What `auto` and `lanes` do with a variant.
[[nodiscard]] std::unique_ptr<Strategy> make_variant_search(const Selection& selection);

/// A strategy that keeps nothing between puzzles is just its `search`.
void search_by_sat(const Puzzle& puzzle, Collector& collector, const Budget& budget);
void search_by_backtracking(const Puzzle& puzzle, Collector& collector, const Budget& budget);
void search_by_elimination(const Puzzle& puzzle, Collector& collector, const Budget& budget);

struct ChosenStrategy {
    std::unique_ptr<Strategy> strategy;
    StrategyInfo info;
    /// For puzzles that are variants, or null.
    std::unique_ptr<Strategy> for_rules;
};

[[nodiscard]] TrueCandidates find_true_candidates(Strategy& strategy, Puzzle puzzle, const Budget& budget);

/// Throws Error for an unknown name or variant.
[[nodiscard]] ChosenStrategy choose_strategy(const SolveOptions& options);

}  // namespace quadrille::solve
