// The lane search as a strategy. It answers nearly every 9x9 itself, and leaves the relay two jobs: puzzles on which it
// gives up, and choosing the solutions to report for an ambiguous one, since its own depend on the rest of the batch.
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
        for (std::size_t start = 0; start < puzzles.size(); start += largest_batch) {
            const std::size_t size = std::min(largest_batch, puzzles.size() - start);
            search_together(puzzles.subspan(start, size), results.subspan(start, size), limit, budget);
        }
    }

private:
    using Masks = std::array<std::uint16_t, 81>;

    void search_together(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results, std::uint64_t limit,
                         const Budget& budget) {
        // A batch has one clock. It gets a moment, and what is unfinished then starts again with a clock of its own.
        constexpr double moment = 0.05;
        Budget shared_budget = budget;
        const bool shares_clock = budget.seconds && puzzles.size() > 1;
        if (shares_clock) shared_budget.seconds = std::min(*budget.seconds, moment);
        base::BudgetMeter meter(budget);

        questions_.clear();
        masks_.resize(puzzles.size());
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            questions_.push_back(question_for(*puzzles[index], results[index], masks_[index]));
        }
        search_.search(questions_, search_limit(limit), shared_budget);

        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            if (shares_clock && needs_relay(questions_[index])) meter = base::BudgetMeter(budget);
            if (shares_clock && questions_[index].gave_up) {
                search_.search({&questions_[index], 1}, search_limit(limit), budget);
            }
            settle(*puzzles[index], questions_[index], results[index], limit, meter);
        }
    }

    static lanes::Question question_for(const Puzzle& puzzle, SolveResult& result, Masks& masks) {
        result.solution.reshape(puzzle.geometry());
        result.other_solution.reshape(puzzle.geometry());
        lanes::Question question;
        question.first = result.solution.digits().data();
        question.second = result.other_solution.digits().data();
        if (puzzle.marks.empty()) {
            question.digits = puzzle.givens.digits().data();
        } else {
            for (Cell cell = 0; cell < std::ssize(masks); ++cell)
                masks[cell] = static_cast<std::uint16_t>(puzzle.allowed(cell));
            question.masks = masks.data();
        }
        return question;
    }

    /// A first solution is repeatable only if it is known to be the only one.
    [[nodiscard]] std::uint64_t search_limit(std::uint64_t limit) const {
        return is_repeatable_ ? std::max(limit, prove_unique) : limit;
    }

    [[nodiscard]] bool needs_relay(const lanes::Question& question) const {
        return question.gave_up || (is_repeatable_ && question.solutions > 1);
    }

    void settle(const Puzzle& puzzle, const lanes::Question& question, SolveResult& result, std::uint64_t limit,
                base::BudgetMeter meter) {
        result.count = std::min(question.solutions, limit);
        result.guesses = question.guesses;
        result.status = question.gave_up ? Status::timeout : status_for(result.count, limit);
        if (!needs_relay(question) || !meter.spend(question.guesses) || !meter.check()) return;

        SolveResult relayed;
        Collector collector(relayed, question.gave_up ? limit : std::min(limit, prove_unique));
        relay_->search(puzzle, collector, meter.remaining());
        if (relayed.status == Status::timeout && relayed.count <= result.count) return;
        result.solution = relayed.solution;
        result.other_solution = relayed.other_solution;
        if (!question.gave_up) return;
        result.status = relayed.status;
        result.count = relayed.count;
        result.guesses += relayed.guesses;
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
