// Digging a batch of 9x9 puzzles in lock step. In each round, every puzzle goes on by its shortcuts until it meets a
// clue that needs a search, and the lane search takes all of those at once. Only its verdicts are used, which do not
// depend on the kernel or the batch.
#include <limits>

#include "generate/clue_board.h"
#include "generate/counted_search.h"
#include "generate/dig.h"
#include "lanes/lane_search.h"

namespace quadrille::generator {
namespace {

/// How far one draft has got. An orbit goes a cell at a time, and comes back whole if any of its cells is needed.
class Excavation {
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

    /// Digs until a search is needed, and gives its question; null when the draft is done.
    const std::uint16_t* advance() {
        while (removed_ < orbit_.size() || take_orbit()) {
            const Cell cell = orbit_[removed_++];
            board_.flip(cell);
            digits_[cell] = 0;
            --clues_;
            if (board_.is_single(cell)) continue;
            if (!board_.can_swap(cell)) return board_.pose(cell);
            restore_orbit();
        }
        return nullptr;
    }

    void hear(bool is_forced) {
        board_.withdraw(cell_in_question());
        if (!is_forced) restore_orbit();
    }

    [[nodiscard]] Cell cell_in_question() const { return orbit_[removed_ - 1]; }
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

    bool dig(std::span<Draft> drafts, const Budget& /*budget*/) override {
        if (excavations_.size() < drafts.size()) excavations_.resize(drafts.size());
        for (std::size_t index = 0; index < drafts.size(); ++index) {
            excavations_[index].start(drafts[index], orbits_);
            advance(excavations_[index]);
        }
        while (!waiting_.empty()) play_round();
        return true;
    }

private:
    void advance(Excavation& excavation) {
        if (const std::uint16_t* const masks = excavation.advance()) {
            waiting_.push_back(&excavation);
            questions_.push_back({.masks = masks});
        }
    }

    void play_round() {
        lanes_.search(questions_, 1);
        asked_.swap(waiting_);
        answers_.swap(questions_);
        waiting_.clear();
        questions_.clear();
        for (std::size_t index = 0; index < asked_.size(); ++index) {
            Excavation& excavation = *asked_[index];
            excavation.hear(is_forced(excavation, answers_[index]));
            advance(excavation);
        }
    }

    bool is_forced(const Excavation& excavation, const lanes::Question& answer) {
        if (!answer.gave_up) return answer.solutions == 0;
        return fallback_.proves_forced(excavation.draft().puzzle, excavation.draft().solution,
                                       excavation.cell_in_question(), std::numeric_limits<std::uint64_t>::max());
    }

    const Orbits& orbits_;
    lanes::LaneSearch lanes_;
    CountedSearch fallback_{Geometry()};
    std::vector<Excavation> excavations_;
    /// The next round, and the last one.
    std::vector<Excavation*> waiting_;
    std::vector<lanes::Question> questions_;
    std::vector<Excavation*> asked_;
    std::vector<lanes::Question> answers_;
};

}  // namespace

std::unique_ptr<Digger> make_lane_digger(Isa isa, const Orbits& orbits) {
    return std::make_unique<LaneDigger>(isa, orbits);
}

}  // namespace quadrille::generator
