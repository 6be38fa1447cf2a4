// The 9x9 search: Algorithm X with masks in place of links, and one search state in each vector lane.
//
//     queries --> ready queue --> working block --sweep--> dead, solved, or swept again
//                    ^       ^           |
//                    |       | guess     | stalled
//                  stack <-- split <-- stalled block
//                       rest
//
// States of all queries share the blocks, so one hard puzzle fills the lanes with its own subtrees. Stalled states
// wait until they fill a block, which pays for a careful choice of guess. The stack is used only when the queue is
// empty. BatchResults decides which states are still wanted.
//
// Memory is bounded whatever the batch. A split puts no more states in the queue than it took, so about one wave of
// blocks is off the stack at any time, and a state's turn in the queue comes within that many splits. After that, each
// sweep or split that it survives takes one of its 648 spare candidates. The stack so stays below
// 648 * (wave_blocks + 8) blocks, or 43 MB with 16 lanes. Real searches use a few hundred blocks, so they are allocated
// on demand.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "base/budget_meter.h"
#include "lanes/batch_results.h"
#include "lanes/block_pool.h"

namespace quadrille::lanes {

/// Use one for each thread.
class LaneSearch {
public:
    explicit LaneSearch(const Kernel& kernel) : kernel_(kernel), pool_(kernel.lane_count) {}
    explicit LaneSearch(Isa isa) : LaneSearch(kernel_for(isa)) {}

    /// Counts the solutions of each query, up to `limit`. The budget's time is for the batch as a whole; its nodes
    /// are guesses, for each query. A search that goes very long without a solution also gives up.
    void search(std::span<Query> queries, std::uint64_t limit, const Budget& budget = {}, Order order = Order::any);

    /// Searches in any order, but stops once the batch has that many `solutions`. Gives the states that are left, for
    /// another search to finish. The budget has no nodes.
    [[nodiscard]] std::vector<OpenState> begin_count(std::span<Query> queries, std::uint64_t limit,
                                                     const Budget& budget, std::uint64_t solutions);

    [[nodiscard]] std::size_t peak_blocks() const { return pool_.peak(); }

private:
    struct Block {
        std::uint16_t* fields = nullptr;
        LaneSet live = 0;
        /// `BatchResults::closings` when unwanted states were last dropped.
        std::uint32_t checked_at = 0;
    };

    void repeat_in_one_lane(base::BudgetMeter& meter);
    bool run(std::span<Query> queries, const Limits& limits, std::size_t width, base::BudgetMeter& meter,
             std::uint64_t pause_at = UINT64_MAX);
    bool refill();
    bool restock();
    void admit_queries();
    void sweep();
    void record_solutions(LaneSet solved);
    void set_aside(LaneSet stalled);
    void split_stalled();
    void drop_unwanted(Block& block) const;
    [[nodiscard]] std::vector<State> wanted_states() const;
    void give_up_on_the_rest();

    [[nodiscard]] State state_at(const Block& block, std::size_t lane) const {
        return {block.fields, kernel_.lane_count, lane};
    }

    Kernel kernel_;
    BlockPool pool_;
    BatchResults results_;
    Block working_;
    Block stalled_;
    std::deque<Block> ready_;
    std::vector<Block> stack_;

    std::span<Query> queries_;
    Limits limits_;
    std::size_t admitted_ = 0;
    std::uint64_t solved_ = 0;
    /// The lanes in use, and how many of them may stay empty in a sweep.
    LaneSet all_lanes_ = 0;
    int spare_lanes_ = 0;
};

}  // namespace quadrille::lanes
