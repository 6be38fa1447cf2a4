#include "lanes/slices/slice_search.h"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <new>
#include <numeric>
#include <utility>

#include "base/bits.h"
#include "lanes/kernel.h"

namespace quadrille::lanes {
namespace {

/// Sweeps in a round. Fewer leave lanes less idle, but pay for more rounds. A guess has fewer consequences than givens.
constexpr int sweeps_after_loading = 3;
constexpr int sweeps_after_guessing = 2;

/// A transposition costs the same for one lane as for all, so each kind waits for so many of every 32 lanes.
constexpr std::size_t lanes_worth_saving = 5;
constexpr std::size_t lanes_worth_filling = 4;
constexpr std::size_t lanes_worth_reading = 1;

/// A dive keeps the alternatives to its guesses from so many open cells down. Tuned on grids with 20 to 30 givens.
constexpr unsigned open_cells_for_branching = 28;

/// Guesses with no solution after which a search is taken for a bad one. Few of the hardest puzzles need as many.
constexpr std::uint64_t proof_patience = 1024;
/// The same for a count that has found some, which is worth more.
constexpr std::uint64_t count_patience = 50'000;

}  // namespace

void SliceSearch::Release::operator()(void* block) const {
    ::operator delete (block, std::align_val_t{slice_block_alignment});
}

SliceSearch::SliceSearch(const SliceKernel& kernel)
    : kernel_(kernel), block_(::operator new (kernel.block_bytes, std::align_val_t{slice_block_alignment})) {
    std::memset(block_.get(), 0, kernel.block_bytes);
    std::fill_n(all_lanes_.words.begin(), kernel.lane_count / 64, ~std::uint64_t{0});
}

void SliceSearch::search(std::span<Query> queries, std::uint64_t limit, base::BudgetMeter& meter) {
    open(queries, limit);
    for (std::size_t owner = 0; owner < queries.size(); ++owner) begin(owner);
    run(false, meter);
}

void SliceSearch::dive(std::span<Query> queries, std::uint64_t limit, base::BudgetMeter& meter) {
    open(queries, limit);
    for (std::size_t owner = 0; owner < queries.size(); ++owner) begin(owner);
    run(true, meter);
    for (std::size_t owner = 0; owner < queries.size(); ++owner) {
        const std::uint64_t guesses = queries[owner].guesses;
        if (!is_open(owner) || guesses == 0) continue;
        begin(owner);
        queries[owner].guesses = guesses;
    }
    run(false, meter);
}

bool SliceSearch::search_series(std::span<Query> queries, std::uint64_t limit, const NextQuery& next,
                                base::BudgetMeter& meter) {
    open(queries, limit);
    next_ = &next;
    busy_.resize(queries.size());
    std::iota(busy_.begin(), busy_.end(), 0);
    for (std::size_t owner = 0; owner < queries.size(); ++owner) begin(owner);
    run(false, meter);
    return !meter.exhausted();
}

void SliceSearch::resume(std::span<Query> queries, std::span<const OpenState> states, std::uint64_t limit,
                         base::BudgetMeter& meter) {
    open(queries, limit);
    for (const OpenState& state : states) {
        give_up_at_[state.owner] = patience_of(queries[state.owner]);
        roots_.push_back({nullptr, state.masks.data(), static_cast<std::uint32_t>(state.owner)});
    }
    run(false, meter);
}

void SliceSearch::open(std::span<Query> queries, std::uint64_t limit) {
    assert(limit > 0 && queries.size() <= UINT32_MAX);
    queries_ = queries;
    limit_ = limit;
    give_up_at_.resize(queries.size());
    shift_ = 0;
    next_ = nullptr;
    has_denials_ = false;
}

inline void SliceSearch::begin(std::size_t owner) {
    Query& query = queries_[owner];
    assert(query.digits == nullptr || *std::max_element(query.digits, query.digits + cell_count) <= 9);
    query.solutions = 0;
    query.guesses = 0;
    query.gave_up = false;
    has_denials_ |= query.denial.digit != 0;
    give_up_at_[owner] = proof_patience;
    Root& root = roots_.emplace_back();
    root.digits = query.digits;
    root.masks = query.masks;
    root.owner = static_cast<std::uint32_t>(owner);
}

/// A long count is not thrown away for one barren stretch.
std::uint64_t SliceSearch::patience_of(const Query& query) const {
    const bool is_counting = limit_ > 2 && query.solutions > 0;
    return query.guesses + (is_counting ? std::max(count_patience, query.guesses) : proof_patience);
}

/// Counts a guess.
inline void SliceSearch::charge(std::size_t owner) {
    if (++queries_[owner].guesses < give_up_at_[owner]) [[likely]]
        return;
    queries_[owner].gave_up |= is_open(owner);
    give_up_at_[owner] = 0;
    has_closed_ = true;
}

void SliceSearch::run(bool is_diving, base::BudgetMeter& meter) {
    for (SliceSet stalled{}; restock(stalled, is_diving);) {
        if (!meter.spend()) {
            give_up_on_the_rest();
            break;
        }
        const int sweeps = std::exchange(has_loaded_, false) ? sweeps_after_loading : sweeps_after_guessing;
        const SweptSlices swept = kernel_.sweep(block_.get(), live_, sweeps);
        live_ = swept.live;
        record(swept.solved);
        if (has_closed_) drop_closed();
        if (unread_count_ >= share(lanes_worth_reading) || !live_.any()) read_parked();
        stalled = swept.stalled & live_;
    }
    read_parked();
    assert(!live_.any() && stacked_ == 0);
    roots_.clear();
    admitted_ = 0;
}

/// Splits the stalled states and fills the holes. False when no work is left.
bool SliceSearch::restock(SliceSet stalled, bool is_diving) {
    SliceSet holes = all_lanes_ - live_ - parked_;
    Routes routes{};
    if (stalled.any()) {
        stalled = kernel_.choose(block_.get(), stalled);
        SliceSet unplaced = stalled;
        if (is_diving) {
            unplaced = stalled & kernel_.nearly_full(block_.get(), open_cells_for_branching);
            (stalled - unplaced).for_each([&](std::size_t lane) { charge(owners_[lane]); });
        }
        // A new shift each round, so that a state that finds no hole in one may in the next.
        routes.shift = shift_ = shift_ % 7 + 1;
        kernel_.plan(unplaced, holes, routes);
        if (unplaced.size() >= share(lanes_worth_saving) || unplaced == live_) {
            save(unplaced);
        } else {
            stalled -= unplaced;
        }
        const std::size_t other_half = kernel_.lane_count - 128;
        routes.near.filled.for_each(
            [&](std::size_t lane) { charge(owners_[lane] = owners_[routes.near.source_of(lane)]); });
        routes.far.filled.for_each([&](std::size_t lane) {
            charge(owners_[lane] = owners_[(routes.far.source_of(lane) ^ other_half) - routes.shift]);
        });
    }
    const auto is_worth_filling = [&] { return holes.size() >= share(lanes_worth_filling); };
    const SliceSet restored = stacked_ > 0 && is_worth_filling() ? restore(holes) : SliceSet{};
    holes -= restored;
    live_ |= restored | routes.near.filled | routes.far.filled;
    if (is_worth_filling()) {
        if (next_ != nullptr && roots_.size() - admitted_ < holes.size()) take_next_queries();
        if (admitted_ < roots_.size()) live_ |= admit(holes);
    }
    if (live_.any()) kernel_.split(block_.get(), routes, stalled, restored);
    return live_.any();
}

void SliceSearch::save(const SliceSet& lanes) {
    if (stack_.size() < stacked_ + max_slice_lanes) stack_.resize(stacked_ + max_slice_lanes);
    std::array<Transfer<SavedState>, max_slice_lanes> transfers;
    std::size_t count = 0;
    lanes.for_each([&](std::size_t lane) {
        charge(stack_[stacked_].owner = owners_[lane]);
        transfers[count++] = {lane, &stack_[stacked_++]};
    });
    kernel_.save(block_.get(), {transfers.data(), count});
}

SliceSet SliceSearch::restore(const SliceSet& holes) {
    std::array<Transfer<const SavedState>, max_slice_lanes> transfers;
    std::size_t count = 0;
    holes.for_each([&](std::size_t lane) {
        while (stacked_ > 0 && !is_open(stack_[stacked_ - 1].owner)) --stacked_;
        if (stacked_ == 0) return;
        transfers[count++] = {lane, &stack_[--stacked_]};
        owners_[lane] = stack_[stacked_].owner;
    });
    if (count == 0) return {};
    const SliceSet filled = holes.up_to(transfers[count - 1].lane);
    kernel_.restore(block_.get(), {transfers.data(), count}, filled);
    return filled;
}

SliceSet SliceSearch::admit(const SliceSet& holes) {
    std::array<Transfer<const std::uint8_t>, max_slice_lanes> as_digits;
    std::array<Transfer<const std::uint16_t>, max_slice_lanes> as_masks;
    std::size_t digits = 0;
    std::size_t masks = 0;
    std::size_t last = 0;
    SliceSet with_masks{};
    const Root* next = &roots_[admitted_];
    const Root* const end = roots_.data() + roots_.size();
    holes.for_each([&](std::size_t lane) {
        if (next == end) return;
        if (next->digits != nullptr) {
            as_digits[digits++] = {lane, next->digits};
        } else {
            as_masks[masks++] = {lane, next->masks};
            with_masks.add(lane);
        }
        owners_[last = lane] = next++->owner;
    });
    admitted_ += digits + masks;
    has_loaded_ = true;
    const SliceSet filled = holes.up_to(last);
    if (digits > 0) kernel_.load_digits(block_.get(), {as_digits.data(), digits}, filled - with_masks);
    if (masks > 0) kernel_.load_masks(block_.get(), {as_masks.data(), masks}, with_masks);
    const auto deny = [&](std::size_t lane) {
        if (const Denial denial = queries_[owners_[lane]].denial; denial.digit != 0)
            kernel_.deny(block_.get(), lane, denial);
    };
    if (has_denials_) filled.for_each(deny);
    // A resumed query may have closed before some of its parts came in.
    has_closed_ |= masks > 0 && limit_ > 2;
    return filled;
}

/// The stack is empty whenever holes are left to fill, so a query that has begun and has no live state is over.
void SliceSearch::take_next_queries() {
    assert(stacked_ == 0 && unread_count_ == 0);
    roots_.erase(roots_.begin(), roots_.begin() + static_cast<std::ptrdiff_t>(std::exchange(admitted_, 0)));
    is_live_.assign(queries_.size(), 0);
    live_.for_each([&](std::size_t lane) { is_live_[owners_[lane]] = 1; });
    for (const Root& root : roots_) is_live_[root.owner] = 1;
    std::erase_if(busy_, [&](std::size_t owner) {
        if (is_live_[owner] != 0) return false;
        if (!(*next_)(owner)) return true;
        begin(owner);
        return false;
    });
}

void SliceSearch::record(const SliceSet& solved) {
    SliceSet unwanted{};
    solved.for_each([&](std::size_t lane) {
        const std::size_t owner = owners_[lane];
        if (!is_open(owner)) return unwanted.add(lane);
        Query& query = queries_[owner];
        std::uint8_t* const digits = query.solutions == 0 ? query.first : query.solutions == 1 ? query.second : nullptr;
        if (digits != nullptr) {
            unread_[unread_count_++] = {lane, digits};
        } else {
            unwanted.add(lane);
        }
        const bool is_last = ++query.solutions == limit_;
        give_up_at_[owner] = is_last ? 0 : patience_of(query);
        has_closed_ |= is_last;
    });
    parked_ |= solved - unwanted;
}

void SliceSearch::drop_closed() {
    for (std::size_t word = 0; word < live_.words.size(); ++word) {
        std::uint64_t wanted = 0;
        for (const int bit : base::SetBits(live_.words[word])) {
            wanted |= std::uint64_t{is_open(owners_[64 * word + bit])} << bit;
        }
        live_.words[word] = wanted;
    }
    has_closed_ = false;
}

void SliceSearch::read_parked() {
    if (unread_count_ > 0) kernel_.read_solutions(block_.get(), {unread_.data(), unread_count_});
    unread_count_ = 0;
    parked_ = {};
}

/// Marks every open query that still has a state, or has not begun.
void SliceSearch::give_up_on_the_rest() {
    const auto give_up = [&](std::size_t owner) {
        queries_[owner].gave_up |= is_open(owner);
        give_up_at_[owner] = 0;
    };
    live_.for_each([&](std::size_t lane) { give_up(owners_[lane]); });
    live_ = {};
    while (stacked_ > 0) give_up(stack_[--stacked_].owner);
    while (admitted_ < roots_.size()) give_up(roots_[admitted_++].owner);
}

}  // namespace quadrille::lanes
