// The lane search as a strategy. It answers nearly every 9x9 itself, and leaves the relay the few on which it gives up.
#include <algorithm>
#include <array>

#include "base/budget_meter.h"
#include "base/cpu.h"
#include "lanes/lane_search.h"
#include "solve/strategy.h"

namespace quadrille::solve {
namespace {

class LanesStrategy final : public Strategy {
public:
    LanesStrategy(Isa isa, const SolveOptions& options)
        : search_(isa), relay_(make_relay(options)), is_repeatable_(options.repeatable) {}

    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        if (collector.has_visitor()) return relay_->search(puzzle, collector, budget);
        search_batch(std::array{&puzzle}, {&collector.result(), 1}, collector.limit(), budget);
    }

    void search_batch(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results, std::uint64_t limit,
                      const Budget& budget) override {
        constexpr std::size_t largest_batch = 2048;
        const Job job{.limit = is_repeatable_ ? std::min(limit, prove_unique) : limit,
                      .order = is_repeatable_ ? lanes::Order::depth_first : lanes::Order::any,
                      .budget = budget};
        for (std::size_t start = 0; start < puzzles.size(); start += largest_batch) {
            const std::size_t size = std::min(largest_batch, puzzles.size() - start);
            search_together(puzzles.subspan(start, size), results.subspan(start, size), job);
        }
        if (job.limit == limit) return;
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            if (results[index].status == Status::multiple) count_on(*puzzles[index], results[index], limit, budget);
        }
    }

private:
    using Masks = std::array<std::uint16_t, 81>;

    struct Job {
        std::uint64_t limit;
        lanes::Order order;
        /// For each puzzle.
        Budget budget;
    };

    /// Counts the solutions of a puzzle whose first two are settled. Any order will do for that.
    void count_on(const Puzzle& puzzle, SolveResult& result, std::uint64_t limit, const Budget& budget) {
        SolveResult counted;
        search_together(std::array{&puzzle}, {&counted, 1}, {limit, lanes::Order::any, budget});
        result.status = counted.status;
        result.count = std::max(result.count, counted.count);
        result.guesses += counted.guesses;
    }

    void search_together(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results, const Job& job) {
        // A batch has one clock. It gets a moment, and what is unfinished then starts again with a clock of its own.
        constexpr double moment = 0.05;
        Budget shared_budget = job.budget;
        const bool shares_clock = job.budget.seconds && puzzles.size() > 1;
        if (shares_clock) shared_budget.seconds = std::min(*job.budget.seconds, moment);
        base::BudgetMeter meter(job.budget);

        questions_.resize(puzzles.size());
        if (masks_.size() < puzzles.size()) masks_.resize(puzzles.size());
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            pose(*puzzles[index], results[index], masks_[index], questions_[index]);
        }
        search_.search(questions_, job.limit, shared_budget, job.order);

        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            lanes::Question& question = questions_[index];
            if (shares_clock && question.gave_up) {
                meter = base::BudgetMeter(job.budget);
                search_.search({&question, 1}, job.limit, job.budget, job.order);
            }
            SolveResult& result = results[index];
            result.count = question.solutions;
            result.guesses = question.guesses;
            result.status = question.gave_up ? Status::timeout : status_for(result.count, job.limit);
            if (question.gave_up) hand_over(*puzzles[index], result, job.limit, meter);
        }
    }

    static void pose(const Puzzle& puzzle, SolveResult& result, Masks& masks, lanes::Question& question) {
        result.solution.reshape(puzzle.geometry());
        result.other_solution.reshape(puzzle.geometry());
        question.first = result.solution.digits().data();
        question.second = result.other_solution.digits().data();
        question.digits = puzzle.marks.empty() ? puzzle.givens.digits().data() : nullptr;
        question.masks = puzzle.marks.empty() ? nullptr : masks.data();
        if (puzzle.marks.empty()) return;
        for (Cell cell = 0; cell < std::ssize(masks); ++cell) {
            masks[cell] = static_cast<std::uint16_t>(puzzle.allowed(cell));
        }
    }

    /// Lets the relay start again on what is left of the budget.
    void hand_over(const Puzzle& puzzle, SolveResult& result, std::uint64_t limit, base::BudgetMeter meter) {
        if (!meter.spend(result.guesses) || !meter.check()) return;
        SolveResult relayed;
        Collector collector(relayed, limit);
        relay_->search(puzzle, collector, meter.remaining());
        if (relayed.status == Status::timeout && relayed.count <= result.count) return;
        relayed.guesses += result.guesses;
        result = relayed;
    }

    lanes::LaneSearch search_;
    std::unique_ptr<Strategy> relay_;
    bool is_repeatable_;
    std::vector<lanes::Question> questions_;
    std::vector<Masks> masks_;
};

}  // namespace

std::unique_ptr<Strategy> make_lanes(const Choice& choice) {
    const Isa isa = base::choose_isa(choice.variant.empty() ? choice.options.isa : parse_isa(choice.variant));
    return std::make_unique<LanesStrategy>(isa, choice.options);
}

}  // namespace quadrille::solve
