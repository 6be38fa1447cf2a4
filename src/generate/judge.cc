#include "generate/judge.h"

#include <algorithm>

namespace quadrille::generator {
namespace {

/// The rating by which a technique has usually shown itself, if it is going to.
Rating usual_reach(Technique technique) {
    const TechniqueInfo& info = info_of(technique);
    return std::min(info.highest, Rating{info.lowest.tenths + 9});
}

/// A sparse large grid can take hours to rate, so there the search aims at the low end of an open range.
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

}  // namespace

Judge::Judge(const Target& target) : target_(target), ceiling_(ceiling_for(target)), screen_(ceiling_) {
    if (target.is_graded) grader_.emplace();
    if (target.needs.empty()) return;
    Rating reach;
    for (const Technique needed : target.needs) reach = std::max(reach, usual_reach(needed));
    screen_ = std::min(ceiling_, reach);
}

std::optional<Verdict> Judge::judge(const Grid& puzzle, const Budget& budget) {
    Verdict verdict;
    Distance& distance = verdict.distance;
    distance.clues_over = std::max(0, puzzle.filled_count() - target_.clues.highest);
    if (!target_.is_graded || distance.clues_over > 0) return verdict;

    grade(puzzle, screen_, budget, verdict);
    const bool passed_screen = verdict.grading->outcome == GradeOutcome::stuck && distance.wrong_techniques == 0;
    if (passed_screen && screen_ < ceiling_) grade(puzzle, ceiling_, budget, verdict);
    const Grading& grading = *verdict.grading;
    if (grading.outcome == GradeOutcome::timeout) return std::nullopt;

    const bool is_stuck = grading.outcome == GradeOutcome::stuck;
    if (distance.wrong_techniques > 0) {
        // Nothing leads toward a technique, except that the puzzle must be hard enough for it to be tried.
        distance.tenths_short = is_stuck ? 0 : 1;
        return verdict;
    }
    distance.tenths_short = std::max(0, target_.rating.lowest.tenths - grading.rating.tenths);
    if (is_stuck) distance.cells_unsolved = target_.geometry.cell_count() - grading.reached.filled_count();
    return verdict;
}

void Judge::grade(const Grid& puzzle, Rating ceiling, const Budget& budget, Verdict& verdict) {
    const Grading& grading =
        verdict.grading.emplace(grader_->grade({puzzle}, {.max_rating = ceiling, .budget = budget}));
    verdict.distance.wrong_techniques = count_wrong_techniques(grading);
    verdict.work +=
        cost_of_grading(target_.geometry, grading.outcome == GradeOutcome::solved ? grading.rating : ceiling);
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
