#include "lanes/scheduler.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "lanes/matching.h"

namespace quadrille::lanes {
namespace {

/// A state names its question in 16 bits, so longer batches are searched in parts.
constexpr std::size_t max_questions = std::size_t{1} << 16;

/// How many blocks of questions start together. The more there are, the fewer lanes work on the alternatives of a
/// question that is about to reach its limit, and the more cache the stack takes.
constexpr std::size_t wave_blocks = 16;

/// The matching test costs as much as ten guesses, so a search gets it only after suspicious_guesses fruitless guesses, and
/// then once in audit_interval. Each state that fails earns audits_per_catch more, which soon clears a bad subtree.
constexpr std::uint32_t suspicious_guesses = 256;
constexpr std::uint32_t audit_interval = 128;
constexpr std::uint16_t audits_per_catch = 64;

/// Fruitless guesses after which another method is the better bet. The hardest known puzzles need a few thousand.
constexpr std::uint32_t hopeless_guesses = 50'000;

template <class Visit>
void for_each_lane(LaneSet lanes, Visit visit) {
    for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<std::size_t>(std::countr_zero(lanes)));
}

constexpr LaneSet only_lane(std::size_t lane) { return LaneSet{1} << lane; }
constexpr LaneSet first_lanes(std::size_t count) { return static_cast<LaneSet>((std::uint64_t{1} << count) - 1); }

/// Loads the leading questions that have `form` set, as many as fit, and returns how many.
template <class Cell>
std::size_t load_leading(std::span<const Question> questions, const Cell* Question::*form,
                         void (*load)(const Cell* const*, std::uint16_t*), std::uint16_t* block) {
    std::array<const Cell*, max_lanes> grids;
    grids.fill(questions.front().*form);
    std::size_t count = 1;
    for (; count < questions.size() && questions[count].*form != nullptr; ++count) {
        grids[count] = questions[count].*form;
    }
    load(grids.data(), block);
    return count;
}

}  // namespace

Scheduler::Scheduler(const Kernel& kernel)
    : kernel_(kernel), all_lanes_(first_lanes(kernel.lane_count)), pool_(kernel.lane_count) {}

void Scheduler::search(std::span<Question> questions, std::uint64_t limit, const Budget& budget) {
    for (Question& question : questions) {
        question.solutions = 0;
        question.guesses = 0;
        question.gave_up = false;
    }
    if (limit == 0) return;
    solution_limit_ = limit;
    guess_limit_ = budget.nodes.value_or(std::numeric_limits<std::uint64_t>::max());
    base::BudgetMeter meter(Budget{.seconds = budget.seconds, .cancel = budget.cancel});
    meter.check();
    for (std::size_t first = 0; first < questions.size(); first += max_questions) {
        questions_ = questions.subspan(first, std::min(max_questions, questions.size() - first));
        run(meter);
    }
}

void Scheduler::run(base::BudgetMeter& meter) {
    progress_.assign(questions_.size(), {});
    admitted_ = 0;
    closings_ = 0;
    ready_.clear();
    stack_.clear();
    pool_.reclaim_all();
    working_ = {.fields = pool_.take()};
    stalled_ = {.fields = pool_.take()};
    while (refill()) {
        if (!meter.spend()) return give_up_on_the_rest();
        sweep();
    }
}

/// Fills the working block from the queue. False when no state is left anywhere.
bool Scheduler::refill() {
    // A move costs the same for one lane as for all, so a few holes are left as they are.
    const int enough = static_cast<int>(kernel_.lane_count * 13 / 16);
    while (std::popcount(working_.live) < enough && restock()) {
        Block& next = ready_.front();
        drop_closed(next);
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
bool Scheduler::restock() {
    if (!ready_.empty()) return true;
    if (!stack_.empty()) {
        ready_.push_back(stack_.back());
        stack_.pop_back();
    } else if (admitted_ < questions_.size()) {
        while (admitted_ < questions_.size() && ready_.size() < wave_blocks) admit_questions();
    } else {
        split_stalled();
    }
    return !ready_.empty();
}

void Scheduler::admit_questions() {
    const std::size_t lanes = kernel_.lane_count;
    const auto next = questions_.subspan(admitted_, std::min(lanes, questions_.size() - admitted_));
    std::uint16_t* const fields = pool_.take();
    const std::size_t count = next.front().digits != nullptr
                                  ? load_leading(next, &Question::digits, kernel_.load_digits, fields)
                                  : load_leading(next, &Question::masks, kernel_.load_masks, fields);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        fields[owner_field * lanes + lane] = static_cast<std::uint16_t>(admitted_ + lane);
        fields[sum_field * lanes + lane] = 0;
    }
    admitted_ += count;
    ready_.push_back({.fields = fields, .live = first_lanes(count), .checked_at = closings_});
}

void Scheduler::sweep() {
    const Swept swept = kernel_.sweep(working_.fields);
    working_.live &= ~swept.dead;
    if (const LaneSet full = working_.live & swept.full; full != 0) {
        working_.live ^= full;
        record_solutions(full & kernel_.complete_houses(working_.fields));
    }
    set_aside(swept.stalled);
}

void Scheduler::record_solutions(LaneSet solved) {
    for_each_lane(solved, [&](std::size_t lane) {
        const std::size_t owner = owner_of(working_, lane);
        if (progress_[owner].closed) return;
        Question& question = questions_[owner];
        if (question.solutions < 2) {
            std::uint8_t* const digits = question.solutions == 0 ? question.first : question.second;
            if (digits != nullptr) kernel_.read_solution(working_.fields, lane, digits);
        }
        progress_[owner].fruitless = 0;
        // A question that never guessed has no other states to drop.
        if (++question.solutions == solution_limit_ && question.guesses != 0) close(owner);
    });
    drop_closed(working_);
}

/// Moves stalled states out of the working block, and splits them whenever they fill their own.
void Scheduler::set_aside(LaneSet stalled) {
    while ((stalled &= working_.live) != 0) {
        const Moved moved = kernel_.move(working_.fields, stalled, stalled_.fields, all_lanes_ & ~stalled_.live);
        working_.live ^= moved.from;
        stalled_.live |= moved.to;
        if (stalled_.live != all_lanes_) return;
        drop_closed(stalled_);
        if (stalled_.live == all_lanes_) split_stalled();
    }
}

void Scheduler::split_stalled() {
    LaneSet guessing = 0;
    for_each_lane(stalled_.live, [&](std::size_t lane) { guessing |= may_guess(lane) ? only_lane(lane) : 0; });
    stalled_.live = 0;
    if (guessing == 0) return;
    std::uint16_t* const rest = pool_.take();
    kernel_.split(stalled_.fields, rest);
    stack_.push_back({.fields = rest, .live = guessing, .checked_at = stalled_.checked_at});
    ready_.push_back({.fields = stalled_.fields, .live = guessing, .checked_at = stalled_.checked_at});
    stalled_.fields = pool_.take();
}

/// Charges a guess to the question of a stalled state. False if the state is to be dropped instead.
bool Scheduler::may_guess(std::size_t lane) {
    const std::size_t owner = owner_of(stalled_, lane);
    Question& question = questions_[owner];
    Progress& progress = progress_[owner];
    if (progress.closed) return false;
    if (progress.fruitless >= suspicious_guesses && !passes_audit(lane, progress)) return false;
    // A long count is not thrown away for one barren stretch.
    const bool hopeless = progress.fruitless >= hopeless_guesses && progress.fruitless >= question.guesses / 2;
    if (hopeless || question.guesses == guess_limit_) {
        question.gave_up = true;
        close(owner);
        return false;
    }
    ++question.guesses;
    ++progress.fruitless;
    return true;
}

bool Scheduler::passes_audit(std::size_t lane, Progress& progress) const {
    if (progress.audits > 0) {
        --progress.audits;
    } else if (progress.fruitless % audit_interval != 0) {
        return true;
    }
    std::array<std::uint16_t, cell_count> masks;
    for (std::size_t cell = 0; cell < cell_count; ++cell) masks[cell] = stalled_.fields[cell * kernel_.lane_count + lane];
    if (every_house_can_be_filled(masks)) return true;
    progress.audits = audits_per_catch;
    return false;
}

void Scheduler::close(std::size_t owner) {
    progress_[owner].closed = true;
    ++closings_;
}

void Scheduler::drop_closed(Block& block) const {
    if (block.checked_at == closings_) return;
    block.checked_at = closings_;
    for_each_lane(block.live, [&](std::size_t lane) {
        block.live ^= progress_[owner_of(block, lane)].closed ? only_lane(lane) : 0;
    });
}

/// Marks every question that still has a state, or has not begun.
void Scheduler::give_up_on_the_rest() {
    stack_.insert(stack_.end(), ready_.begin(), ready_.end());
    stack_.push_back(working_);
    stack_.push_back(stalled_);
    for (const Block& block : stack_) {
        for_each_lane(block.live, [&](std::size_t lane) {
            const std::size_t owner = owner_of(block, lane);
            if (!progress_[owner].closed) questions_[owner].gave_up = true;
        });
    }
    for (Question& question : questions_.subspan(admitted_)) question.gave_up = true;
}

}  // namespace quadrille::lanes
