// Digging a batch of 9x9 puzzles in lock step. In each round, every puzzle goes on by its shortcuts until it meets a
// clue that needs a search, and the lane search takes all of those at once. Only its verdicts are used, which do not
// depend on the kernel or the batch.
#include <limits>

#include "base/budget_meter.h"
#include "generate/clue_board.h"
#include "generate/counted_search.h"
#include "generate/dig.h"
#include "lanes/lane_search.h"

namespace quadrille::generator {
namespace {

/// How far one draft has got. An orbit goes a cell at a time, and comes back whole if any of its cells is needed.
class DigState {
public:
    void start(Draft& draft, const Orbits& orbits) {
        draft_ = &draft;
        orbits_ = &orbits;
        board_.load(draft.puzzle, draft.solution);
        digits_ = draft.puzzle.digits().data();
        clues_ = draft.puzzle.filled_count();
        next_orbit_ = 0;
        orbit_ = {};
        removed_ = 0;
    }

    /// Digs until a search is needed, and gives its query; null when the draft is done.
    const std::uint16_t* advance() {
        while (removed_ < orbit_.size() || take_orbit()) {
            const Cell cell = orbit_[removed_++];
            board_.flip(cell);
            digits_[cell] = 0;
            --clues_;
            if (board_.is_single(cell)) continue;
            if (!board_.can_swap(cell)) return board_.begin_query(cell);
            restore_orbit();
        }
        return nullptr;
    }

    void record_answer(bool is_forced) {
        board_.end_query(queried_cell());
        if (!is_forced) restore_orbit();
    }

    [[nodiscard]] Cell queried_cell() const { return orbit_[removed_ - 1]; }
    [[nodiscard]] const Draft& draft() const { return *draft_; }

private:
    bool take_orbit() {
        while (next_orbit_ < draft_->order.size()) {
            orbit_ = (*orbits_)[draft_->order[next_orbit_++]];
            removed_ = 0;
            if (clues_ - static_cast<int>(orbit_.size()) >= draft_->fewest_clues) return true;
        }
        return false;
    }

    void restore_orbit() {
        for (const Cell cell : orbit_.first(removed_)) {
            board_.flip(cell);
            digits_[cell] = draft_->solution[cell];
            ++clues_;
        }
        removed_ = orbit_.size();
    }

    ClueBoard board_;
    Draft* draft_ = nullptr;
    const Orbits* orbits_ = nullptr;
    Digit* digits_ = nullptr;
    int clues_ = 0;
    std::size_t next_orbit_ = 0;
    std::span<const Cell> orbit_;
    std::size_t removed_ = 0;
};

class LaneDigger final : public Digger {
public:
    LaneDigger(Isa isa, const Orbits& orbits) : orbits_(orbits), lanes_(isa) {}

    bool dig(std::span<Draft> drafts, const Budget& budget) override {
        base::BudgetMeter meter(budget);
        waiting_.clear();
        queries_.clear();
        if (states_.size() < drafts.size()) states_.resize(drafts.size());
        for (std::size_t index = 0; index < drafts.size(); ++index) {
            states_[index].start(drafts[index], orbits_);
            advance(states_[index]);
        }
        while (!waiting_.empty()) {
            lanes_.search(queries_, 1, meter.remaining());
            if (!meter.check()) return false;
            take_answers();
        }
        return true;
    }

private:
    void advance(DigState& state) {
        if (const std::uint16_t* const masks = state.advance()) {
            waiting_.push_back(&state);
            queries_.push_back({.masks = masks});
        }
    }

    void take_answers() {
        asked_.swap(waiting_);
        answers_.swap(queries_);
        waiting_.clear();
        queries_.clear();
        for (std::size_t index = 0; index < asked_.size(); ++index) {
            DigState& state = *asked_[index];
            state.record_answer(is_forced(state, answers_[index]));
            advance(state);
        }
    }

    bool is_forced(const DigState& state, const lanes::Query& answer) {
        if (!answer.gave_up) return answer.solutions == 0;
        return fallback_.proves_forced(state.draft().puzzle, state.draft().solution, state.queried_cell(),
                                       std::numeric_limits<std::uint64_t>::max());
    }

    const Orbits& orbits_;
    lanes::LaneSearch lanes_;
    CountedSearch fallback_{Geometry()};
    std::vector<DigState> states_;
    /// The next round, and the last one.
    std::vector<DigState*> waiting_;
    std::vector<lanes::Query> queries_;
    std::vector<DigState*> asked_;
    std::vector<lanes::Query> answers_;
};

}  // namespace

std::unique_ptr<Digger> make_lane_digger(Isa isa, const Orbits& orbits) {
    return std::make_unique<LaneDigger>(isa, orbits);
}

}  // namespace quadrille::generator
