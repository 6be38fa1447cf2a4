#include "lanes/lane_search.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <limits>
#include <numeric>
#include <utility>

#include "base/bits.h"

namespace quadrille::lanes {
namespace {

/// A state names its query in 16 bits, so longer batches are searched in parts.
constexpr std::size_t max_queries = std::size_t{1} << 16;

/// How many blocks of queries start together. The more there are, the fewer lanes work on the alternatives of a
/// query that is about to reach its limit, and the more cache the stack takes.
constexpr std::size_t wave_blocks = 16;

constexpr LaneSet only_lane(std::size_t lane) { return LaneSet{1} << lane; }
constexpr LaneSet first_lanes(std::size_t count) { return static_cast<LaneSet>((std::uint64_t{1} << count) - 1); }

/// In a few shifts, since this file is built for processors that have no instruction for it.
constexpr int count_of(LaneSet lanes) {
    const LaneSet pairs = lanes - (lanes >> 1 & 0x55555555);
    const LaneSet nibbles = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333);
    return static_cast<int>(((nibbles + (nibbles >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/// Loads the leading queries that have `form` set, as many as fit, and returns how many.
template <class Cell>
std::size_t load_leading(std::span<const Query> queries, const Cell* Query::*form,
                         void (*load)(const Cell* const*, std::uint16_t*), std::uint16_t* block) {
    std::array<const Cell*, max_lanes> grids;
    grids.fill(queries.front().*form);
    std::size_t count = 1;
    for (; count < queries.size() && queries[count].*form != nullptr; ++count) {
        grids[count] = queries[count].*form;
    }
    load(grids.data(), block);
    return count;
}

}  // namespace

void LaneSearch::search(std::span<Query> queries, std::uint64_t limit, const Budget& budget, Order order) {
    assert(order == Order::any || limit <= 2);
    const Limits limits{.solution_limit = limit,
                        .guess_limit = budget.nodes.value_or(std::numeric_limits<std::uint64_t>::max()),
                        .order = order};
    if (limit == 0) return results_.open(queries, limits);
    base::BudgetMeter meter(Budget{.seconds = budget.seconds, .cancel = budget.cancel});
    meter.check();
    for (std::size_t first = 0; first < queries.size(); first += max_queries) {
        const std::size_t size = std::min(max_queries, queries.size() - first);
        run(queries.subspan(first, size), limits, kernel_.lane_count, meter);
        if (order == Order::depth_first) repeat_in_one_lane(meter);
    }
}

std::vector<OpenState> LaneSearch::begin_count(std::span<Query> queries, std::uint64_t limit, const Budget& budget,
                                               std::uint64_t solutions) {
    assert(queries.size() <= max_queries && !budget.nodes);
    base::BudgetMeter meter(budget);
    meter.check();
    const Limits limits{.solution_limit = limit, .guess_limit = std::numeric_limits<std::uint64_t>::max()};
    std::vector<OpenState> open;
    if (run(queries, limits, kernel_.lane_count, meter, solutions)) return open;
    for (const State state : wanted_states()) open.push_back({.owner = state.owner(), .masks = state.masks()});
    return open;
}

/// A search in one lane is depth first by nature. It is slow, and has the last word on the few queries that need it.
void LaneSearch::repeat_in_one_lane(base::BudgetMeter& meter) {
    std::vector<Query*> repeated;
    for (std::size_t owner = 0; owner < queries_.size(); ++owner) {
        if (results_.depends_on_order(owner)) repeated.push_back(&queries_[owner]);
    }
    const Limits limits{.solution_limit = limits_.solution_limit, .guess_limit = limits_.guess_limit};
    for (Query* const query : repeated) {
        query->gave_up = true;
        if (meter.check()) run({query, 1}, limits, 1, meter);
    }
}

/// Searches in the first `width` lanes. False if it paused, with every query begun and `pause_at` solutions found.
bool LaneSearch::run(std::span<Query> queries, const Limits& limits, std::size_t width, base::BudgetMeter& meter,
                     std::uint64_t pause_at) {
    results_.open(queries, limits);
    queries_ = queries;
    limits_ = limits;
    admitted_ = 0;
    solved_ = 0;
    all_lanes_ = first_lanes(width);
    // A move costs the same for one lane as for all, so a few holes are left as they are.
    spare_lanes_ = static_cast<int>(width * 3 / 16);
    ready_.clear();
    stack_.clear();
    pool_.reclaim_all();
    working_ = {.fields = pool_.take()};
    stalled_ = {.fields = pool_.take()};
    while (refill()) {
        if (!meter.spend()) {
            give_up_on_the_rest();
            break;
        }
        if (solved_ >= pause_at && admitted_ == queries.size()) return false;
        sweep();
    }
    return true;
}

/// Fills the working block from the queue. False when no state is left anywhere.
bool LaneSearch::refill() {
    while (count_of(all_lanes_ & ~working_.live) > spare_lanes_ && restock()) {
        Block& next = ready_.front();
        drop_unwanted(next);
        if (working_.live == 0) {
            std::swap(working_, next);
        } else if (next.live != 0) {
            const Moved moved = kernel_.move(next.fields, next.live, working_.fields, all_lanes_ & ~working_.live);
            next.live ^= moved.from;
            working_.live |= moved.to;
        }
        if (next.live == 0) {
            pool_.give_back(next.fields);
            ready_.pop_front();
        }
    }
    return working_.live != 0;
}

/// Sees to it that a block is ready, if there is any work to be had.
bool LaneSearch::restock() {
    if (!ready_.empty()) return true;
    if (!stack_.empty()) {
        ready_.push_back(stack_.back());
        stack_.pop_back();
    } else if (admitted_ < queries_.size()) {
        while (admitted_ < queries_.size() && ready_.size() < wave_blocks) admit_queries();
    } else {
        split_stalled();
    }
    return !ready_.empty();
}

void LaneSearch::admit_queries() {
    const std::size_t lanes = kernel_.lane_count;
    const auto next = queries_.subspan(admitted_, std::min(lanes, queries_.size() - admitted_));
    std::uint16_t* const fields = pool_.take();
    const std::size_t count = next.front().digits != nullptr
                                  ? load_leading(next, &Query::digits, kernel_.load_digits, fields)
                                  : load_leading(next, &Query::masks, kernel_.load_masks, fields);
    std::iota(fields + owner_field * lanes, fields + (owner_field + 1) * lanes, static_cast<std::uint16_t>(admitted_));
    for (std::size_t lane = 0; lane < count; ++lane) {
        if (const auto [cell, digit] = next[lane].denial; digit != 0)
            fields[cell * lanes + lane] &= ~(1U << (digit - 1));
    }
    admitted_ += count;
    ready_.push_back({.fields = fields, .live = first_lanes(count), .checked_at = results_.closings()});
}

void LaneSearch::sweep() {
    assert(working_.live != 0 && ((working_.live | stalled_.live) & ~all_lanes_) == 0);
    const Swept swept = kernel_.sweep(working_.fields);
    working_.live &= ~swept.dead;
    if (const LaneSet full = working_.live & swept.full; full != 0) {
        working_.live ^= full;
        record_solutions(full & kernel_.complete_houses(working_.fields));
    }
    set_aside(swept.stalled);
}

void LaneSearch::record_solutions(LaneSet solved) {
    for (const std::size_t lane : base::SetBits(solved)) {
        ++solved_;
        std::uint8_t* const digits = results_.add_solution(state_at(working_, lane));
        if (digits != nullptr) kernel_.read_solution(working_.fields, lane, digits);
    }
    drop_unwanted(working_);
}

/// Moves stalled states out of the working block, and splits them whenever they fill their own.
void LaneSearch::set_aside(LaneSet stalled) {
    while ((stalled &= working_.live) != 0) {
        const Moved moved = kernel_.move(working_.fields, stalled, stalled_.fields, all_lanes_ & ~stalled_.live);
        working_.live ^= moved.from;
        stalled_.live |= moved.to;
        if (stalled_.live != all_lanes_) return;
        drop_unwanted(stalled_);
        if (stalled_.live == all_lanes_) split_stalled();
    }
}

void LaneSearch::split_stalled() {
    LaneSet guessing = 0;
    for (const std::size_t lane : base::SetBits(std::exchange(stalled_.live, 0))) {
        guessing |= results_.may_guess(state_at(stalled_, lane)) ? only_lane(lane) : 0;
    }
    if (guessing == 0) return;
    const Block guess{.fields = stalled_.fields, .live = guessing, .checked_at = stalled_.checked_at};
    const Block rest{.fields = pool_.take(), .live = guessing, .checked_at = stalled_.checked_at};
    kernel_.split(guess.fields, rest.fields);
    if (limits_.order == Order::depth_first) {
        for (const std::size_t lane : base::SetBits(guessing)) {
            results_.rank_parts(state_at(guess, lane), state_at(rest, lane));
        }
    }
    ready_.push_back(guess);
    stack_.push_back(rest);
    stalled_.fields = pool_.take();
}

void LaneSearch::drop_unwanted(Block& block) const {
    if (block.checked_at == results_.closings()) return;
    block.checked_at = results_.closings();
    LaneSet wanted = 0;
    for (const std::size_t lane : base::SetBits(block.live)) {
        wanted |= LaneSet{results_.wants(state_at(block, lane))} << lane;
    }
    block.live = wanted;
}

std::vector<State> LaneSearch::wanted_states() const {
    std::vector<Block> blocks = stack_;
    blocks.insert(blocks.end(), ready_.begin(), ready_.end());
    blocks.push_back(working_);
    blocks.push_back(stalled_);
    std::vector<State> states;
    for (const Block& block : blocks) {
        for (const std::size_t lane : base::SetBits(block.live)) {
            if (const State state = state_at(block, lane); results_.wants(state)) states.push_back(state);
        }
    }
    return states;
}

/// Marks every query that still has a state, or has not begun.
void LaneSearch::give_up_on_the_rest() {
    for (const State state : wanted_states()) results_.give_up(state.owner());
    for (; admitted_ < queries_.size(); ++admitted_) results_.give_up(admitted_);
}

}  // namespace quadrille::lanes
