// Digging a batch of 9x9 puzzles together. Each goes on by its shortcuts until it meets a clue that needs a search, and
// the vector search takes those of all the puzzles at once. Only its verdicts are used, which do not depend on the
// kernel or the batch.
#include <limits>

#include "generate/clue_board.h"
#include "generate/counted_search.h"
#include "generate/dig.h"
#include "lanes/batch_search.h"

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
        solution_ = draft.solution.digits().data();
        clues_ = draft.puzzle.filled_count();
        next_orbit_ = 0;
        orbit_ = {};
        removed_ = 0;
    }

    /// Digs until a search is needed, and asks if the cell could have another digit. False when the draft is done.
    [[gnu::flatten]] bool advance(lanes::Query& query) {
        while (removed_ < orbit_.size() || take_orbit()) {
            const Cell cell = orbit_[removed_++];
            board_.flip(cell);
            digits_[cell] = 0;
            --clues_;
            if (board_.is_single(cell)) continue;
            if (!board_.can_swap(cell)) {
                query.digits = digits_;
                query.denial = {static_cast<std::uint8_t>(cell), solution_[cell]};
                return true;
            }
            restore_orbit();
        }
        return false;
    }

    void record_answer(bool is_forced) {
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
            digits_[cell] = solution_[cell];
            ++clues_;
        }
        removed_ = orbit_.size();
    }

    ClueBoard board_;
    Draft* draft_ = nullptr;
    const Orbits* orbits_ = nullptr;
    Digit* digits_ = nullptr;
    const Digit* solution_ = nullptr;
    int clues_ = 0;
    std::size_t next_orbit_ = 0;
    std::span<const Cell> orbit_;
    std::size_t removed_ = 0;
};

class LaneDigger final : public Digger {
public:
    LaneDigger(Isa isa, const Orbits& orbits) : orbits_(orbits), search_(isa) {}

    bool dig(std::span<Draft> drafts, const Budget& budget) override {
        queries_.clear();
        if (states_.size() < drafts.size()) states_.resize(drafts.size());
        for (Draft& draft : drafts) {
            DigState& state = states_[queries_.size()];
            state.start(draft, orbits_);
            if (lanes::Query query; state.advance(query)) queries_.push_back(query);
        }
        const auto dig_on = [this](std::size_t place) {
            DigState& state = states_[place];
            state.record_answer(is_forced(state, queries_[place]));
            return state.advance(queries_[place]);
        };
        return search_.search_series(queries_, 1, dig_on, budget);
    }

private:
    bool is_forced(const DigState& state, const lanes::Query& answer) {
        if (!answer.gave_up) return answer.solutions == 0;
        return fallback_.proves_forced(state.draft().puzzle, state.draft().solution, state.queried_cell(),
                                       std::numeric_limits<std::uint64_t>::max());
    }

    const Orbits& orbits_;
    lanes::BatchSearch search_;
    CountedSearch fallback_{Geometry()};
    /// The drafts that needed a search, and the query of each.
    std::vector<DigState> states_;
    std::vector<lanes::Query> queries_;
};

}  // namespace

std::unique_ptr<Digger> make_lane_digger(Isa isa, const Orbits& orbits) {
    return std::make_unique<LaneDigger>(isa, orbits);
}

}  // namespace quadrille::generator
