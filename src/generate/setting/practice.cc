#include "generate/setting/practice.h"

#include <algorithm>
#include <bit>

#include "base/random.h"
#include "logic/catalogue.h"

namespace quadrille::generator {
namespace {

/// Takes wrong candidates out of a position, one at a time. It keeps to one part of the grid for as long as it can, and
/// chooses a part in which the needed pattern might form.
class CandidateRemover {
public:
    CandidateRemover(Technique needed, const Grid& puzzle, const Grid& solution)
        : needed_(needed), puzzle_(puzzle), solution_(solution), random_(hash_of(puzzle)) {}

    /// False if there is nowhere left for the pattern.
    bool remove_one(logic::Position& position) {
        const logic::Marks& marks = position.marks();
        std::erase_if(queue_, [&](logic::Mark mark) { return !marks.has(mark); });
        if (queue_.empty()) {
            refill(marks);
            random_.shuffle(queue_);
        }
        if (queue_.empty() || !has_room(marks)) return false;
        position.remove(queue_.back());
        return true;
    }

private:
    static std::uint64_t hash_of(const Grid& puzzle) {
        std::uint64_t hash = 0;
        for (const Digit digit : puzzle.digits()) hash = base::mix(hash + digit);
        return hash;
    }

    void refill(const logic::Marks& marks) {
        using enum Technique;
        const logic::Layout& layout = marks.layout();
        if (needed_ == hidden_quad) return queue_four_digits_of_empty_house(marks);
        const bool is_rectangle = logic::assumes_uniqueness(needed_) && needed_ != bug && needed_ != bug_plus_1;
        if (is_rectangle) queue_rectangle(marks);
        if (!queue_.empty()) return;
        logic::Mask digits = layout.all();
        if (is_jellyfish() || logic::is_finned_fish(needed_) || logic::is_colouring(needed_)) {
            digit_ = commonest_digit(marks);
            digits = logic::bit(digit_);
        }
        for (int cell = 0; cell < layout.cell_count(); ++cell) queue(marks, cell, digits);
        // Another rectangle may have come up after just one.
        if (is_rectangle && !queue_.empty()) queue_ = {queue_[random_.below(queue_.size())]};
    }

    bool is_jellyfish() const {
        using enum Technique;
        return needed_ == jellyfish || needed_ == finned_jellyfish || needed_ == sashimi_jellyfish;
    }

    /// In fewer than eight rows, a jellyfish comes with a smaller fish that has the same effect.
    bool has_room(const logic::Marks& marks) const {
        int rows = 0;
        for (int row = 0; row < marks.layout().side(); ++row) {
            rows += marks.spots(marks.layout().house(logic::Kind::row, row), digit_) != 0 ? 1 : 0;
        }
        return !is_jellyfish() || rows >= 8;
    }

    void queue(const logic::Marks& marks, int cell, logic::Mask digits) {
        for (const int digit : base::SetBits(marks.candidates(cell) & digits & ~only(solution_[cell]))) {
            queue_.emplace_back(cell, digit);
        }
    }

    static int commonest_digit(const logic::Marks& marks) {
        std::array<int, logic::max_side> counts{};
        for (const logic::Mask digits : marks.all_candidates()) {
            for (const int digit : base::SetBits(digits)) ++counts[digit];
        }
        return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    }

    /// With fewer open cells, the rest of the house would be a naked subset.
    void queue_four_digits_of_empty_house(const logic::Marks& marks) {
        constexpr int fewest_open = 9;
        for (int house = 0; house < marks.layout().house_count() && queue_.empty(); ++house) {
            if (marks.open_count(house) < fewest_open) continue;
            logic::Mask digits = 0;
            while (logic::size_of(digits) < 4) {
                digits |= logic::bit(random_.below(marks.layout().side())) & marks.missing_digits(house);
            }
            for (const int cell : marks.layout().cells_of(house)) {
                if ((only(solution_[cell]) & digits) == 0) queue(marks, cell, digits);
            }
        }
    }

    /// From a random cell on, the first rectangle that has something to lose.
    void queue_rectangle(const logic::Marks& marks) {
        const logic::Layout& layout = marks.layout();
        const int side = layout.side();
        const int start = random_.below(layout.cell_count());
        for (int offset = 0; offset < layout.cell_count() && queue_.empty(); ++offset) {
            const int first = (start + offset) % layout.cell_count();
            if (puzzle_[first] != 0 || (marks.candidates(first) == 0) != logic::is_avoidable_rectangle(needed_))
                continue;
            for (int third = 0; third < layout.cell_count() && queue_.empty(); ++third) {
                if (!marks.has({third, solution_[first] - 1}) || layout.sees(first, third)) continue;
                const std::array corners{first, first / side * side + third % side, third,
                                         third / side * side + first % side};
                logic::HouseSet odd = 0;
                for (const int cell : corners) odd ^= layout.houses_of(cell);
                if (odd == 0) queue_corners(marks, corners);
            }
        }
    }

    /// If the corners could end as a,b,a,b, their other candidates, but for those that the needed type has to keep.
    void queue_corners(const logic::Marks& marks, const std::array<int, 4>& corners) {
        const auto could_be = [&](int cell) {
            return puzzle_[cell] != 0 ? 0 : marks.candidates(cell) | only(solution_[cell]);
        };
        const logic::Mask others = could_be(corners[1]) & could_be(corners[3]) & ~only(solution_[corners[0]]);
        if (others == 0) return;
        const logic::Mask pair = only(solution_[corners[0]]) | logic::bit(logic::lowest(others));
        logic::Mask extras = 0;
        for (const int cell : corners) extras |= only(solution_[cell]) & ~pair;
        const auto has_extra = [&](int corner) { return (marks.candidates(corners[corner]) & extras) != 0; };
        const bool is_type_5 = needed_ == Technique::unique_rectangle_5;
        if (is_type_5 || needed_ == Technique::avoidable_rectangle_2) {
            const auto is_filled = [&](int corner) { return marks.candidates(corners[corner]) == 0; };
            const bool fits = is_type_5
                                  ? has_extra(1) && has_extra(3)
                                  : has_extra(2) && ((has_extra(1) && is_filled(3)) || (has_extra(3) && is_filled(1)));
            if (!logic::has_one(extras) || !fits) return;
        } else {
            extras = 0;
        }
        for (const int cell : corners) queue(marks, cell, ~(pair | (cell == corners[0] ? 0 : extras)));
    }

    Technique needed_;
    const Grid& puzzle_;
    const Grid& solution_;
    base::Random random_;
    /// For a pattern on one digit.
    int digit_ = 0;
    /// The last goes next.
    std::vector<logic::Mark> queue_;
};

}  // namespace

PracticeSearch::PracticeSearch(const Target& target, Rating reach)
    : target_(target), reach_(reach), skipped_(target.without) {
    for (const TechniqueInfo& info : techniques(Scale::modern)) {
        const bool is_basic = info.lowest <= info_of(Technique::naked_pair, Scale::modern).highest;
        if (!is_basic && info.technique != target.needs.front()) skipped_.push_back(info.technique);
    }
}

PracticeSearch::Result PracticeSearch::find(const Grid& puzzle, const Grid& solution, bool skips_harder_steps,
                                            const Budget& budget) {
    const Technique needed = target_.needs.front();
    GradeOptions options = target_.grade_options(reach_, budget);
    options.with_effort = false;
    logic::Position position = logic::position_of({puzzle});
    const logic::Marks set = position.marks();
    CandidateRemover remover(needed, puzzle, solution);

    GradeOptions quick = options;
    if (target_.scale == Scale::modern) quick.without = skipped_;

    Result result;
    const auto reaches_it = [&](const GradeOptions& ladder) {
        const Grading path = solver_.solve(position, ladder, {}, {.puzzle = &set, .stop_before = needed});
        if (result.runs++ == 0 || path.outcome == GradeOutcome::timeout) result.path = path;
        return solver_.has_stopped_before();
    };
    bool is_found = reaches_it(options);
    while (!is_found && skips_harder_steps && !logic::is_single(needed) && position.open_count() > 0 &&
           result.path.outcome != GradeOutcome::timeout && remover.remove_one(position)) {
        is_found = reaches_it(quick) && reaches_it(options);
    }
    if (is_found) result.position = written_form(position, options);
    return result;
}

std::optional<Puzzle> PracticeSearch::written_form(logic::Position& position, const GradeOptions& options) {
    const Technique needed = target_.needs.front();
    Puzzle written = logic::puzzle_of(position.marks(), position.values());
    logic::Position from_digits = logic::position_of({written.givens});
    if (std::ranges::equal(from_digits.marks().all_candidates(), position.marks().all_candidates())) {
        written.marks.clear();
    }
    // A reader takes a lone mark for a digit.
    if (std::ranges::count_if(written.marks, std::has_single_bit<DigitSet>) > written.givens.filled_count()) return {};
    // These go with their puzzle, since they turn on which digits are givens.
    if (logic::is_avoidable_rectangle(needed)) return written;
    logic::Position alone = logic::position_of(written);
    const Grading path = solver_.solve(alone, options, {}, {.stop_before = needed});
    return solver_.has_stopped_before() && !path.hardest ? std::optional(written) : std::nullopt;
}

Grading PracticeSearch::grade(const Grid& puzzle, const Puzzle& position, const GradeOptions& options) {
    logic::Position set = logic::position_of({puzzle});
    logic::Position start = logic::position_of(position);
    return solver_.solve(start, options, {}, {.puzzle = &set.marks()});
}

}  // namespace quadrille::generator
