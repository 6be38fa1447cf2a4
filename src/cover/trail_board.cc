#include "cover/trail_board.h"

#include <algorithm>
#include <cassert>

#include "cover/kernels.h"

namespace quadrille::cover {
namespace {

// Measured, with the undoing included.
constexpr std::uint64_t work_per_take = 120;
constexpr std::uint64_t work_per_member_read = 3;
constexpr std::uint64_t work_per_death = 12;
constexpr std::uint64_t work_per_count_changed = 6;

}  // namespace

TrailBoard::TrailBoard(const Matrix& matrix)
    : matrix_(matrix),
      live_(matrix.option_count()),
      is_taken_(matrix.option_count()),
      ways_((matrix.item_count() / least_block + 1) * least_block, satisfied),
      needs_(matrix.item_count()),
      rooms_(matrix.item_count(), 1),
      dead_(std::make_unique_for_overwrite<Index[]>(matrix.option_count() + 1)),
      scarce_(std::make_unique_for_overwrite<Index[]>(matrix.use_count() + matrix.primary_count() + 1)) {
    for (Index option = 0; option < matrix.option_count(); ++option) {
        live_[option] = matrix.uses(option).empty() ? 0 : 1;
        usable_count_ += live_[option];
    }
    for (Index item = 0; item < matrix.item_count(); ++item) {
        if (item < matrix.primary_count()) {
            needs_[item] = static_cast<std::int32_t>(matrix.bounds(item).lower);
            rooms_[item] = static_cast<std::int32_t>(matrix.bounds(item).upper);
        }
        ways_[item] =
            static_cast<std::int32_t>(matrix.members(item).size()) + (needs_[item] > 0 ? 1 - needs_[item] : satisfied);
        needy_count_ += needs_[item] > 0 ? 1 : 0;
        if (ways_[item] <= 1) scarce_[scarce_count_++] = item;
    }
}

void TrailBoard::take(Index option) {
    assert(is_live(option));
    taken_.push_back(option);
    is_taken_[option] = true;
    drop(option);
    for (const Use each : matrix_.uses(option)) use(each);
    work_ += work_per_take;
}

/// Counts a use, and kills the options that it rules out.
inline void TrailBoard::use(Use use) {
    const std::int32_t need = needs_[use.item]--;
    if (need > 0) ways_[use.item] += need == 1 ? satisfied : 1;
    needy_count_ -= need == 1 ? 1 : 0;
    if (--rooms_[use.item] != 0) return;

    // Each option is written to the trail whether or not it dies, since a branch would be mispredicted.
    std::uint8_t* const live = live_.data();
    Index* end = dead_.get() + dead_count_;
    const std::span<const Member> members = matrix_.members(use.item);
    if (use.colour == 0) {
        for (const Member other : members) {
            *end = other.option;
            end += live[other.option];
            live[other.option] = 0;
        }
    } else {
        for (const Member other : members) {
            const std::uint8_t dies = live[other.option] & (other.colour != use.colour ? 1 : 0);
            *end = other.option;
            end += dies;
            live[other.option] ^= dies;
        }
    }
    dead_count_ = static_cast<Index>(end - dead_.get());
    work_ += work_per_member_read * members.size();
}

bool TrailBoard::assume(const Part& part) {
    for (const Index option : part.taken) {
        if (is_live(option)) {
            take(option);
        } else if (!is_taken(option)) {
            return false;
        }
    }
    for (const Index option : part.excluded) drop(option);
    return propagate();
}

bool TrailBoard::propagate() {
    for (Index next = 0; count_the_dead(); ++next) {
        while (next < scarce_count_ && ways_[scarce_[next]] > 1) ++next;
        if (next == scarce_count_) {
            scarce_count_ = 0;
            return true;
        }
        const Index item = scarce_[next];
        if (ways_[item] <= 0) {
            starved_item_ = item;
            break;
        }
        take(
            std::ranges::find_if(matrix_.members(item), [&](Member member) { return is_live(member.option); })->option);
    }
    return false;
}

/// Stops at the first item that starves.
inline bool TrailBoard::count_the_dead() {
    // The options of a large matrix lie far apart, and waiting for each in turn would take most of the time.
    constexpr Index lead = 8;
    std::int32_t* const ways = ways_.data();
    const Index* const dead = dead_.get();
    const Index dead_count = dead_count_;
    Index* scarce_end = scarce_.get() + scarce_count_;
    Index counted = counted_;
    std::int32_t fewest = 1;
    std::uint64_t changes = 0;
    for (; counted < dead_count && fewest > 0; ++counted) {
        if (counted + lead < dead_count) __builtin_prefetch(matrix_.uses(dead[counted + lead]).data());
        const std::span<const Use> uses = matrix_.uses(dead[counted]);
        for (const Use use : uses) {
            const std::int32_t left = --ways[use.item];
            *scarce_end = use.item;
            scarce_end += left <= 1 ? 1 : 0;
            fewest = std::min(fewest, left);
        }
        changes += uses.size();
    }
    work_ += work_per_death * (counted - counted_) + work_per_count_changed * changes;
    counted_ = counted;
    scarce_count_ = static_cast<Index>(scarce_end - scarce_.get());
    if (fewest > 0) return true;
    starved_item_ =
        std::ranges::find_if(matrix_.uses(dead[counted - 1]), [&](Use use) { return ways[use.item] <= 0; })->item;
    return false;
}

void TrailBoard::undo(Mark mark) {
    std::int32_t* const ways = ways_.data();
    for (const Index option : dead_since(mark).first(counted_ - mark.dead)) {
        for (const Use use : matrix_.uses(option)) ++ways[use.item];
    }
    std::uint8_t* const live = live_.data();
    for (const Index option : dead_since(mark)) live[option] = 1;
    dead_count_ = counted_ = mark.dead;
    for (; taken_.size() > mark.taken; taken_.pop_back()) {
        is_taken_[taken_.back()] = false;
        for (const Use use : matrix_.uses(taken_.back())) {
            const std::int32_t need = ++needs_[use.item];
            if (need > 0) ways[use.item] -= need == 1 ? satisfied : 1;
            needy_count_ += need == 1 ? 1 : 0;
            ++rooms_[use.item];
        }
    }
    scarce_count_ = 0;
}

}  // namespace quadrille::cover
