// Variants by the vector search. Above 9x9 it can stall as exact cover does, so `auto` then hands over to SAT.
#include <algorithm>

#include "base/cpu.h"
#include "solve/strategy.h"
#include "variants/search/search.h"

namespace quadrille::solve {
namespace {

class VariantStrategy final : public Strategy {
public:
    VariantStrategy(Isa isa, bool may_hand_over) : search_(isa), may_hand_over_(may_hand_over) {}

    void search(const Puzzle& puzzle, Collector& collector, const Budget& budget) override {
        // About half a second at 16x16. Guesses and not seconds, so that every machine reports the same solutions.
        constexpr std::uint64_t allowance = 400'000;
        const bool has_second_try = may_hand_over_ && puzzle.geometry().side() > 9 && !collector.has_visitor() &&
                                    collector.limit() <= prove_unique && budget.nodes.value_or(UINT64_MAX) > allowance;
        base::BudgetMeter meter(budget);
        Budget first_budget = budget;
        if (has_second_try) first_budget.nodes = allowance;
        const auto [is_out_of_budget, guesses] =
            search_.run(puzzle, collector.limit(), first_budget, [&](const variants::FoundGrid& found) {
                return collector.add([&] { return found.grid(puzzle.geometry()); });
            });
        collector.finish(is_out_of_budget, guesses);
        if (!is_out_of_budget || !has_second_try || !meter.spend(guesses) || !meter.check()) return;
        collector.result().count = 0;
        search_by_sat(puzzle, collector, meter.remaining());
    }

private:
    variants::Search search_;
    bool may_hand_over_;
};

}  // namespace

std::unique_ptr<Strategy> make_variant_search(const Selection& selection) {
    const Isa isa = base::choose_isa(selection.variant.empty() ? selection.options.isa : parse_isa(selection.variant));
    return std::make_unique<VariantStrategy>(isa, selection.name == "auto");
}

}  // namespace quadrille::solve
