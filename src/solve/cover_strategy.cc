// Sudoku by any of the general exact-cover strategies.
#include <algorithm>

#include "base/budget_meter.h"
#include "solve/strategy.h"
#include "variants/encode/cover.h"

namespace quadrille::solve {
namespace {

class CoverStrategy final : public Strategy {
public:
    explicit CoverStrategy(const Selection& selection) {
        // There is one of these for each thread, so each gets a modest share of memory.
        constexpr std::size_t memory = std::size_t{64} << 20;
        settings_ = {.strategy = std::string(selection.name), .memory = memory, .isa = selection.options.isa};
    }

    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        const base::BudgetMeter meter(budget);
        const sudoku::Encoding encoding = puzzle.is_variant()
                                              ? variants::encode_cover(puzzle)
                                              : sudoku::encode(puzzle.geometry(), sudoku::candidates_of(puzzle));
        Grid grid(puzzle.geometry());
        // Past the two solutions that are kept, counting is faster than visiting.
        const bool counts_the_rest = !collector.has_visitor() && collector.limit() > prove_unique;
        const auto visit = [&](std::span<const CoverIndex> options) {
            encoding.apply(options, grid);
            return collector.add([&] { return grid; }) && !(counts_the_rest && collector.result().count == 2);
        };
        CoverSettings settings = settings_;
        settings.budget = meter.remaining();
        CoverResult found = visit_covers(encoding.problem, visit, settings);
        if (counts_the_rest && found.ending == CoverEnding::enough) {
            settings.budget = meter.remaining();
            if (collector.limit() != all_solutions) settings.limit = collector.limit();
            found = count_covers(encoding.problem, settings);
            collector.result().count = std::max(collector.result().count, found.count);
        }
        collector.finish(found.ending == CoverEnding::timeout, found.stats.guesses);
    }

private:
    CoverSettings settings_;
};

}  // namespace

std::unique_ptr<Strategy> make_cover(const Selection& selection) { return std::make_unique<CoverStrategy>(selection); }

}  // namespace quadrille::solve
