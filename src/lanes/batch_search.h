// The way in to the 9x9 searches. It gives each batch to the slices or the lanes, whichever will be sooner done, and
// gives the lanes what the slices leave: bad searches, and ambiguous queries whose solutions must be repeatable.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "lanes/lane_search.h"
#include "lanes/slices/slice_search.h"

namespace quadrille::lanes {

enum class Method : std::uint8_t {
    automatic,
    lanes,
    /// Even for a batch that is too small to repay them.
    slices,
};

/// Use one for each thread.
class BatchSearch {
public:
    /// Throws Error if this processor cannot run the kernels.
    explicit BatchSearch(Isa isa, Method method = Method::automatic);

    /// As `LaneSearch::search`, with the same answers but for the guesses. No digit may exceed 9.
    void search(std::span<Query> queries, std::uint64_t limit, const Budget& budget = {}, Order order = Order::any);

    /// Searches each query and those that `next` puts in its place. They may ask for no solution's digits, and the
    /// budget has no nodes. False if it ran out, and some queries were then not shown to `next`.
    bool search_series(std::span<Query> queries, std::uint64_t limit, const NextQuery& next, const Budget& budget);

private:
    [[nodiscard]] bool suits_slices(std::size_t queries) const;
    SliceSearch& slices();
    void search_large(std::span<Query> queries, std::uint64_t limit, Order order, base::BudgetMeter& meter);
    void count_small(std::span<Query> queries, std::uint64_t limit, base::BudgetMeter& meter);
    void repeat_in_lanes(std::span<Query> queries, std::uint64_t limit, Order order, base::BudgetMeter& meter);
    [[nodiscard]] double sample_ambiguity(std::span<const Query> queries, base::BudgetMeter& meter);

    Method method_;
    LaneSearch lanes_;
    /// One query seldom fills 32 lanes, and 16 are swept about an eighth sooner.
    LaneSearch lanes_for_one_;
    const SliceKernel& slice_kernel_;
    /// Made when first needed, since that takes longer than a puzzle does.
    std::unique_ptr<SliceSearch> slices_;
    /// The share of the last large batch that had several solutions, if it was searched far enough to tell.
    std::optional<double> ambiguous_share_;
    std::vector<Query> repeated_;
    std::vector<Query*> repeated_from_;
};

}  // namespace quadrille::lanes
