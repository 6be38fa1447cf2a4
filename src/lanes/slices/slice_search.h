// The sliced search: one block of 128 or 256 states, one bit to a lane, kept as full as can be.
//
//     queries --> holes of the block --sweep--> dead, swept again, or solved and parked until it is read
//                    ^         ^          |
//                    |         | copy     | stalled
//                  stack <-- split <------+
//                      surplus
//
// States split about as often as they die, so most second parts go straight into a hole of the same block. Only the
// surplus passes through the stack, and only a shortage admits new queries, so memory does not grow with the batch.
//
// A round costs the same for one state as for all, solutions turn up in no set order, and there is no way out of a bad
// search but to give up. BatchSearch leaves those cases to the lanes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/budget_meter.h"
#include "lanes/query.h"
#include "lanes/slices/slice_kernel.h"

namespace quadrille::lanes {

/// Is told the place of a query that is over. True if it has put another there.
using NextQuery = std::function<bool(std::size_t place)>;

/// Use one for each thread. Each call counts solutions up to `limit`, and spends a node of the meter on each round.
/// A query gives up if the meter runs out, or after many guesses with no solution.
class SliceSearch {
public:
    explicit SliceSearch(const SliceKernel& kernel);

    void search(std::span<Query> queries, std::uint64_t limit, base::BudgetMeter& meter);
    /// The same answers, sooner if most queries have many solutions. It first follows one line of guesses for each,
    /// with no alternatives until the grid is nearly full, and then searches those that fell short of the limit.
    void dive(std::span<Query> queries, std::uint64_t limit, base::BudgetMeter& meter);
    /// Searches each query and those that follow it in its place, so that none waits for the slowest of a batch.
    /// They may ask for no solution's digits. False if the meter ran out.
    bool search_series(std::span<Query> queries, std::uint64_t limit, const NextQuery& next, base::BudgetMeter& meter);
    /// Adds to the queries what is found in these parts of them.
    void resume(std::span<Query> queries, std::span<const OpenState> states, std::uint64_t limit,
                base::BudgetMeter& meter);

    [[nodiscard]] std::size_t peak_stack() const { return stack_.size(); }

private:
    /// A grid that waits for a lane.
    struct Root {
        const std::uint8_t* digits;
        const std::uint16_t* masks;
        std::uint32_t owner;
    };

    struct Release {
        void operator()(void* block) const;
    };

    void open(std::span<Query> queries, std::uint64_t limit);
    void begin(std::size_t owner);
    void run(bool is_diving, base::BudgetMeter& meter);
    bool restock(SliceSet stalled, bool is_diving);
    void charge(std::size_t owner);
    void save(const SliceSet& lanes);
    SliceSet restore(const SliceSet& holes);
    SliceSet admit(const SliceSet& holes);
    void take_next_queries();
    void record(const SliceSet& solved);
    void drop_closed();
    void read_parked();
    void give_up_on_the_rest();
    [[nodiscard]] std::uint64_t patience_of(const Query& query) const;
    [[nodiscard]] std::size_t share(std::size_t of_32) const { return kernel_.lane_count / 32 * of_32; }
    [[nodiscard]] bool is_open(std::size_t owner) const { return give_up_at_[owner] != 0; }

    SliceKernel kernel_;
    std::unique_ptr<void, Release> block_;
    SliceSet all_lanes_{};
    SliceSet live_{};
    std::array<std::uint32_t, max_slice_lanes> owners_{};
    /// Solved lanes, which sweeps leave as they are, and where their digits go.
    SliceSet parked_{};
    std::array<Transfer<std::uint8_t>, max_slice_lanes> unread_{};
    std::size_t unread_count_ = 0;
    /// Only the first `stacked_` are in use.
    std::vector<SavedState> stack_;
    std::size_t stacked_ = 0;
    unsigned shift_ = 0;
    bool has_loaded_ = false;

    std::span<Query> queries_;
    std::uint64_t limit_ = 0;
    std::vector<Root> roots_;
    std::size_t admitted_ = 0;
    /// For each query, the count of guesses at which it gives up; 0 once no more of its states are wanted.
    std::vector<std::uint64_t> give_up_at_;
    bool has_closed_ = false;
    bool has_denials_ = false;

    /// For a series: where its queries come from, the places that have one, and which of those have a live state.
    const NextQuery* next_ = nullptr;
    std::vector<std::uint32_t> busy_;
    std::vector<std::uint8_t> is_live_;
};

}  // namespace quadrille::lanes
