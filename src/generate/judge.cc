#include "generate/judge.h"

#include <algorithm>
#include <array>
#include <bit>

namespace quadrille::generator {
namespace {

/// The rating by which a technique has usually shown itself, if it is going to.
Rating usual_reach(Technique technique) {
    const TechniqueInfo& info = info_of(technique);
    return std::min(info.highest, Rating{info.lowest.tenths + 9});
}

/// Sparse large grids are slow to rate, so there the search aims at the low end of an open range.
Rating ceiling_for(const Target& target) {
    if (target.geometry.side() <= 9) return target.rating.highest;
    const Rating enough = std::max(Rating{target.rating.lowest.tenths + 9}, info_of(Grade::master).highest);
    return std::min(target.rating.highest, enough);
}

std::uint64_t cost_of_grading(Geometry geometry, Rating hardest) {
    const int tenths = hardest.tenths;
    const std::uint64_t at_9x9 = tenths < 65 ? 3 : tenths < 80 ? 30 : tenths < 90 ? 200 : tenths < 95 ? 1'000 : 20'000;
    const auto cells = static_cast<std::uint64_t>(geometry.cell_count());
    return at_9x9 * cells * cells / 81 / 81;
}

int fewest_filled_in_a_house(const Grid& grid) {
    int fewest = grid.geometry().side();
    for (const House& house : grid.geometry().houses()) {
        const auto filled = std::ranges::count_if(house.cells, [&](Cell cell) { return grid[cell] != 0; });
        fewest = std::min(fewest, static_cast<int>(filled));
    }
    return fewest;
}

int fewest_placed_of_a_digit(const Grid& grid) {
    std::array<int, Geometry::max_side + 1> placed{};
    for (const Digit digit : grid.digits()) ++placed[digit];
    return std::ranges::min(std::span(placed).subspan(1, grid.geometry().side()));
}

/// Little leads toward a technique, except that the solver must get stuck with room left for its pattern. This is how
/// many placements too many there are for that.
int room_lacking(Technique technique, const Grid& reached) {
    const int side = reached.geometry().side();
    switch (technique) {
        case Technique::naked_quad:
            return std::max(0, 8 - (side - fewest_filled_in_a_house(reached)));
        case Technique::hidden_quad:
            return std::max(0, 9 - (side - fewest_filled_in_a_house(reached)));
        case Technique::jellyfish:
            return std::max(0, 8 - (side - fewest_placed_of_a_digit(reached)));
        default:
            return reached.is_full() ? 1 : 0;
    }
}

/// The candidates that the filled cells rule out, plus one. The fewer there are when the simple techniques give out,
/// the harder a puzzle tends to be; and unlike the rating, this is cheap and changes by small steps.
int closedness(const Grid& grid) {
    const Geometry geometry = grid.geometry();
    int ruled_out = 1;
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        DigitSet seen = 0;
        if (grid[cell] == 0) {
            for (const Cell peer : geometry.peers(cell)) seen |= DigitSet{1} << grid[peer];
        }
        ruled_out += grid[cell] == 0 ? std::popcount(seen >> 1) : geometry.side();
    }
    return ruled_out;
}

}  // namespace

Judge::Judge(const Target& target)
    : target_(target),
      ceiling_(ceiling_for(target)),
      screen_(ceiling_),
      seeks_forcing_chains_(target.geometry.side() <= 9 && target.rating.lowest >= info_of(Grade::extreme).lowest) {
    if (target.is_graded) grader_.emplace();
    if (target.needs.empty()) return;
    Rating reach;
    for (const Technique needed : target.needs) reach = std::max(reach, usual_reach(needed));
    screen_ = std::min(ceiling_, reach);
}

std::optional<Verdict> Judge::judge(const Grid& puzzle, const Distance* rival, const Budget& budget) {
    Verdict verdict;
    verdict.distance.clues_over = std::max(0, puzzle.filled_count() - target_.clues.highest);
    if (!target_.is_graded || verdict.distance.clues_over > 0) return verdict;
    if (seeks_forcing_chains_) {
        judge_by_openness(puzzle, rival, budget, verdict);
    } else {
        judge_by_rating(puzzle, budget, verdict);
    }
    if (verdict.grading->outcome == GradeOutcome::timeout) return std::nullopt;
    return verdict;
}

void Judge::judge_by_rating(const Grid& puzzle, const Budget& budget, Verdict& verdict) {
    grade(puzzle, screen_, budget, verdict);
    const bool is_stuck = verdict.grading->outcome == GradeOutcome::stuck;
    if (verdict.distance.wrong_techniques > 0) {
        verdict.distance = {.wrong_techniques = verdict.distance.wrong_techniques};
        for (const Technique needed : target_.needs) {
            verdict.distance.too_easy += room_lacking(needed, verdict.grading->reached);
        }
    } else if (is_stuck && screen_ < ceiling_) {
        grade(puzzle, ceiling_, budget, verdict);
    }
}

void Judge::judge_by_openness(const Grid& puzzle, const Distance* rival, const Budget& budget, Verdict& verdict) {
    grade(puzzle, info_of(Grade::hard).highest, budget, verdict);
    const Distance at_a_glance{.too_easy = closedness(verdict.grading->reached)};
    const bool is_outclassed = rival != nullptr && rival->too_easy > 0 && rival->too_easy < at_a_glance.too_easy;
    if (verdict.grading->outcome == GradeOutcome::stuck && !is_outclassed) judge_by_rating(puzzle, budget, verdict);
    if (verdict.distance.wrong_techniques > 0 || verdict.distance.too_easy > 0) verdict.distance = at_a_glance;
}

void Judge::grade(const Grid& puzzle, Rating ceiling, const Budget& budget, Verdict& verdict) {
    verdict.grading = grader_->grade({puzzle}, {.max_rating = ceiling, .budget = budget});
    const Grading& grading = *verdict.grading;
    const bool is_solved = grading.outcome == GradeOutcome::solved;
    verdict.distance = {.wrong_techniques = count_wrong_techniques(grading),
                        .too_easy = std::max(0, target_.rating.lowest.tenths - grading.rating.tenths),
                        .cells_unsolved = target_.geometry.cell_count() - grading.reached.filled_count()};
    verdict.work += cost_of_grading(target_.geometry, is_solved ? grading.rating : ceiling);
}

int Judge::count_wrong_techniques(const Grading& grading) const {
    auto wrong = static_cast<int>(target_.needs.size());
    for (const TechniqueCount& used : grading.techniques) {
        if (std::ranges::binary_search(target_.needs, used.technique)) --wrong;
        if (target_.max_technique && used.technique > *target_.max_technique) ++wrong;
    }
    return wrong;
}

}  // namespace quadrille::generator
