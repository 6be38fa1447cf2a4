// The strategies `lanes`, `slices` and `auto`, which chooses between those two. They answer nearly every 9x9
// themselves, and leave dlx_then_sat the few on which they give up, and all other sizes.
#include <algorithm>
#include <array>

#include "base/budget_meter.h"
#include "base/cpu.h"
#include "lanes/batch_search.h"
#include "solve/strategy.h"

namespace quadrille::solve {
namespace {

class LanesStrategy final : public Strategy {
public:
    explicit LanesStrategy(const SolveOptions& options)
        : search_(make_batch_search(options)),
          dlx_then_sat_(make_dlx_then_sat(options)),
          is_repeatable_(options.repeatable) {}

    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        if (collector.has_visitor() || !is_classic(&puzzle)) return dlx_then_sat_->search(puzzle, collector, budget);
        search_classic(std::array{&puzzle}, {&collector.result(), 1}, collector.limit(), budget);
    }

    void search_batch(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results, std::uint64_t limit,
                      const Budget& budget) override {
        while (!puzzles.empty()) {
            const auto classic =
                static_cast<std::size_t>(std::ranges::find_if_not(puzzles, is_classic) - puzzles.begin());
            search_classic(puzzles.first(classic), results.first(classic), limit, budget);
            if (classic == puzzles.size()) return;
            Collector collector(results[classic], limit);
            dlx_then_sat_->search(*puzzles[classic], collector, budget);
            puzzles = puzzles.subspan(classic + 1);
            results = results.subspan(classic + 1);
        }
    }

private:
    using Masks = std::array<std::uint16_t, 81>;

    struct BatchLimits {
        std::uint64_t limit;
        lanes::Order order;
        /// For each puzzle.
        Budget budget;
    };

    static bool is_classic(const Puzzle* puzzle) { return puzzle->geometry().is_classic(); }

    void search_classic(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results, std::uint64_t limit,
                        const Budget& budget) {
        constexpr std::size_t largest_batch = 4096;
        const BatchLimits limits{.limit = is_repeatable_ ? std::min(limit, prove_unique) : limit,
                                 .order = is_repeatable_ ? lanes::Order::depth_first : lanes::Order::any,
                                 .budget = budget};
        for (std::size_t start = 0; start < puzzles.size(); start += largest_batch) {
            const std::size_t size = std::min(largest_batch, puzzles.size() - start);
            search_together(puzzles.subspan(start, size), results.subspan(start, size), limits);
        }
        if (limits.limit == limit) return;
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            if (results[index].status == Status::multiple) count_on(*puzzles[index], results[index], limit, budget);
        }
    }

    /// Counts the solutions of a puzzle whose first two are settled. Any order will do for that.
    void count_on(const Puzzle& puzzle, SolveResult& result, std::uint64_t limit, const Budget& budget) {
        SolveResult counted;
        search_together(std::array{&puzzle}, {&counted, 1}, {limit, lanes::Order::any, budget});
        result.status = counted.status;
        result.count = std::max(result.count, counted.count);
        result.guesses += counted.guesses;
    }

    void search_together(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results,
                         const BatchLimits& limits) {
        Budget shared_budget = limits.budget;
        const bool shares_clock = limits.budget.seconds && puzzles.size() > 1;
        if (shares_clock) shared_budget.seconds = std::min(*limits.budget.seconds, seconds_for_batch);
        base::BudgetMeter meter(limits.budget);

        queries_.resize(puzzles.size());
        if (masks_.size() < puzzles.size()) masks_.resize(puzzles.size());
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            load(*puzzles[index], results[index], masks_[index], queries_[index]);
        }
        search_->search(queries_, limits.limit, shared_budget, limits.order);

        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            lanes::Query& query = queries_[index];
            if (shares_clock && query.gave_up) {
                meter = base::BudgetMeter(limits.budget);
                search_->search({&query, 1}, limits.limit, limits.budget, limits.order);
            }
            SolveResult& result = results[index];
            result.count = query.solutions;
            result.guesses = query.guesses;
            result.status = query.gave_up ? Status::timeout : status_for(result.count, limits.limit);
            if (query.gave_up) hand_over(*puzzles[index], result, limits.limit, meter);
        }
    }

    static void load(const Puzzle& puzzle, SolveResult& result, Masks& masks, lanes::Query& query) {
        result.solution.reshape(puzzle.geometry());
        result.other_solution.reshape(puzzle.geometry());
        query.first = result.solution.digits().data();
        query.second = result.other_solution.digits().data();
        query.digits = puzzle.marks.empty() ? puzzle.givens.digits().data() : nullptr;
        query.masks = puzzle.marks.empty() ? nullptr : masks.data();
        if (puzzle.marks.empty()) return;
        for (Cell cell = 0; cell < std::ssize(masks); ++cell) {
            masks[cell] = static_cast<std::uint16_t>(puzzle.allowed(cell));
        }
    }

    /// Lets dlx_then_sat start again on what is left of the budget.
    void hand_over(const Puzzle& puzzle, SolveResult& result, std::uint64_t limit, base::BudgetMeter meter) {
        if (!meter.spend(result.guesses) || !meter.check()) return;
        SolveResult second_try;
        Collector collector(second_try, limit);
        dlx_then_sat_->search(puzzle, collector, meter.remaining());
        if (second_try.status == Status::timeout && second_try.count <= result.count) return;
        second_try.guesses += result.guesses;
        result = second_try;
    }

    std::unique_ptr<lanes::BatchSearch> search_;
    std::unique_ptr<Strategy> dlx_then_sat_;
    bool is_repeatable_;
    std::vector<lanes::Query> queries_;
    std::vector<Masks> masks_;
};

}  // namespace

std::unique_ptr<lanes::BatchSearch> make_batch_search(const SolveOptions& options) {
    const Selection selection = Selection::of(options);
    const lanes::Method method = selection.name == "lanes"    ? lanes::Method::lanes
                                 : selection.name == "slices" ? lanes::Method::slices
                                                              : lanes::Method::automatic;
    if (method == lanes::Method::automatic && selection.name != "auto") return nullptr;
    const Isa isa = base::choose_isa(selection.variant.empty() ? options.isa : parse_isa(selection.variant));
    return std::make_unique<lanes::BatchSearch>(isa, method);
}

std::unique_ptr<Strategy> make_lanes(const Selection& selection) {
    return std::make_unique<LanesStrategy>(selection.options);
}

}  // namespace quadrille::solve
