#include "lanes/batch_search.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace quadrille::lanes {
namespace {

/// A round of the slices takes some microseconds, so the clock is read often.
constexpr std::uint64_t rounds_between_checks = 16;
/// A count that has found so many solutions is likely to go on long enough to fill the slices.
constexpr std::uint64_t solutions_before_slices = 1000;
/// From these shares of ambiguous queries, it is quicker to dive, or to settle repeatable solutions at once.
constexpr double share_for_diving = 0.75;
constexpr double share_for_ranking = 0.2;

double share_ambiguous(std::span<const Query> queries) {
    const auto ambiguous = std::ranges::count_if(queries, [](const Query& query) { return query.solutions > 1; });
    return static_cast<double>(ambiguous) / static_cast<double>(queries.size());
}

/// With no byte shuffle, the slices spend on splitting what they save on sweeping.
constexpr bool has_byte_shuffle([[maybe_unused]] Isa isa) {
#if defined(__wasm_simd128__)
    return true;
#else
    return isa != Isa::portable;
#endif
}

}  // namespace

BatchSearch::BatchSearch(Isa isa, Method method)
    : method_(method == Method::automatic && !has_byte_shuffle(isa) ? Method::lanes : method),
      lanes_(isa),
      lanes_for_one_(method == Method::automatic && isa == Isa::avx512 ? Isa::avx2 : isa),
      slice_kernel_(slice_kernel_for(isa)) {}

void BatchSearch::search(std::span<Query> queries, std::uint64_t limit, const Budget& budget, Order order) {
    const bool is_large = suits_slices(queries.size());
    const bool may_be_long = method_ != Method::lanes && limit > solutions_before_slices;
    // Only the lanes make the same guesses in any batch, which a budget of nodes needs.
    if (budget.nodes || limit == 0 || !(is_large || may_be_long))
        return (queries.size() == 1 ? lanes_for_one_ : lanes_).search(queries, limit, budget, order);
    base::BudgetMeter meter(budget, rounds_between_checks);
    meter.check();
    if (is_large) {
        search_large(queries, limit, order, meter);
    } else {
        count_small(queries, limit, meter);
    }
}

bool BatchSearch::search_series(std::span<Query> queries, std::uint64_t limit, const NextQuery& next,
                                const Budget& budget) {
    base::BudgetMeter meter(budget, rounds_between_checks);
    std::vector<std::size_t> places(queries.size());
    std::iota(places.begin(), places.end(), 0);
    if (suits_slices(queries.size())) {
        // Once too few are left to keep the slices a quarter full, each place's next query is kept for the lanes.
        places.clear();
        std::size_t left = queries.size();
        const NextQuery settle_and_go_on = [&](std::size_t place) {
            if (queries[place].gave_up) lanes_.search(queries.subspan(place, 1), limit, meter.remaining());
            if (queries[place].gave_up && !meter.check()) return false;
            const bool has_next = next(place);
            if (has_next && suits_slices(4 * left)) return true;
            if (has_next) places.push_back(place);
            --left;
            return false;
        };
        if (!slices().search_series(queries, limit, settle_and_go_on, meter)) return false;
    }
    while (!places.empty()) {
        repeated_.clear();
        for (const std::size_t place : places) repeated_.push_back(queries[place]);
        lanes_.search(repeated_, limit, meter.remaining());
        if (!meter.check()) return false;
        for (std::size_t index = 0; index < places.size(); ++index) queries[places[index]] = repeated_[index];
        std::erase_if(places, [&](std::size_t place) { return !next(place); });
    }
    return true;
}

bool BatchSearch::suits_slices(std::size_t queries) const {
    // On easy puzzles the slices draw level with the lanes when a batch about fills them.
    return method_ == Method::automatic ? queries >= slice_kernel_.lane_count
                                        : method_ == Method::slices && queries > 0;
}

SliceSearch& BatchSearch::slices() {
    if (!slices_) slices_ = std::make_unique<SliceSearch>(slice_kernel_);
    return *slices_;
}

void BatchSearch::search_large(std::span<Query> queries, std::uint64_t limit, Order order, base::BudgetMeter& meter) {
    const bool is_ranked = order == Order::depth_first;
    // A first solution is repeatable if it is the only one.
    const std::uint64_t sought = is_ranked ? 2 : limit;
    const double ambiguous = sought != 2 ? 0 : ambiguous_share_ ? *ambiguous_share_ : sample_ambiguity(queries, meter);
    if (is_ranked && ambiguous > share_for_ranking && method_ == Method::automatic) {
        lanes_.search(queries, limit, meter.remaining(), order);
        ambiguous_share_ = limit > 1 ? std::optional(share_ambiguous(queries)) : std::nullopt;
        return;
    }
    if (ambiguous > share_for_diving) {
        slices().dive(queries, sought, meter);
    } else {
        slices().search(queries, sought, meter);
    }
    if (sought == 2) ambiguous_share_ = share_ambiguous(queries);
    repeat_in_lanes(queries, limit, order, meter);
}

void BatchSearch::count_small(std::span<Query> queries, std::uint64_t limit, base::BudgetMeter& meter) {
    const std::vector<OpenState> open = lanes_.begin_count(queries, limit, meter.remaining(), solutions_before_slices);
    if (open.empty()) return;
    slices().resume(queries, open, limit, meter);
    repeat_in_lanes(queries, limit, Order::any, meter);
}

void BatchSearch::repeat_in_lanes(std::span<Query> queries, std::uint64_t limit, Order order,
                                  base::BudgetMeter& meter) {
    repeated_.clear();
    repeated_from_.clear();
    for (Query& query : queries) {
        if (!query.gave_up && (order == Order::any || query.solutions < 2)) continue;
        repeated_.push_back(query);
        repeated_from_.push_back(&query);
    }
    if (repeated_.empty()) return;
    lanes_.search(repeated_, limit, meter.remaining(), order);
    for (std::size_t index = 0; index < repeated_.size(); ++index) {
        Query& query = *repeated_from_[index];
        const Query& again = repeated_[index];
        // If time has run out, the first try may have the better lower bound.
        query.solutions = again.gave_up ? std::min(limit, std::max(query.solutions, again.solutions)) : again.solutions;
        query.guesses += again.guesses;
        query.gave_up = again.gave_up;
    }
}

/// Has the lanes try a few queries from all over the batch, briefly.
double BatchSearch::sample_ambiguity(std::span<const Query> queries, base::BudgetMeter& meter) {
    constexpr std::uint64_t most_guesses = 64;
    std::array<Query, 8> sample;
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const Query& query = queries[index * queries.size() / sample.size()];
        sample[index] = {.digits = query.digits, .masks = query.masks, .denial = query.denial};
    }
    Budget budget = meter.remaining();
    budget.nodes = most_guesses;
    lanes_.search(sample, 2, budget);
    return share_ambiguous(sample);
}

}  // namespace quadrille::lanes
