#include "generate/target_distance.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "logic/catalogue.h"
#include "logic/modern/grades.h"

namespace quadrille::generator {
namespace {

constexpr std::uint64_t trials_in_a_dig = 16;

/// The rating by which a technique has usually shown itself, if it is going to.
Rating usual_reach(Technique technique, Scale scale) {
    const TechniqueInfo& info = info_of(technique, scale);
    return std::min(info.highest, Rating{info.lowest.tenths + 9});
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
        case Technique::finned_jellyfish:
        case Technique::sashimi_jellyfish:
            return std::max(0, 8 - (side - fewest_placed_of_a_digit(reached)));
        default:
            return reached.is_full() ? 1 : 0;
    }
}

void measure_effort(const Grading& grading, const Target& target, Distance& distance) {
    const auto tenths = [](double minutes) { return static_cast<int>(std::clamp(std::ceil(minutes * 10), 0.0, 1e6)); };
    if (target.effort) {
        // An effort has three decimals, and is printed with one.
        constexpr double rounding = 0.0495;
        distance.too_slow = tenths(grading.effort - target.effort->highest - rounding);
        distance.too_quick = tenths(target.effort->lowest - rounding - grading.effort);
    }
    if (!target.grade || grading.grade() == *target.grade) return;
    const double limit = logic::modern::most_minutes(logic::modern::starting_grade(grading.rating), target.geometry);
    (grading.grade() > *target.grade ? distance.too_slow : distance.too_quick) +=
        1 + tenths(std::abs(grading.effort - limit));
}

int count_wrong_techniques(const Grading& grading, const Target& target) {
    const auto rank = [&](Technique technique) { return logic::rank_of(technique, target.scale); };
    auto wrong = static_cast<int>(target.needs.size());
    for (const TechniqueCount& used : grading.techniques) {
        if (std::ranges::binary_search(target.needs, used.technique)) --wrong;
        if (target.max_technique && rank(used.technique) > rank(*target.max_technique)) ++wrong;
    }
    return wrong;
}

}  // namespace

Rating ceiling_for(const Target& target) {
    if (target.geometry.side() <= 9) return target.rating.highest;
    const Rating enough = std::max(Rating{target.rating.lowest.tenths + 9}, info_of(Grade::master).highest);
    return std::min(target.rating.highest, enough);
}

Distance distance_of(const Grading& grading, const Target& target) {
    Distance distance{.wrong_techniques = count_wrong_techniques(grading, target),
                      .too_easy = std::max(0, target.rating.lowest.tenths - grading.rating.tenths),
                      .cells_unsolved = target.geometry.cell_count() - grading.reached.filled_count()};
    if (grading.outcome == GradeOutcome::solved) measure_effort(grading, target, distance);
    return distance;
}

TargetDistance::TargetDistance(const Target& target)
    : target_(target), ceiling_(ceiling_for(target)), screen_(ceiling_), search_(target.geometry) {
    if (target.is_graded) grader_.emplace();
    if (target.needs.empty()) return;
    Rating reach;
    for (const Technique needed : target.needs) reach = std::max(reach, usual_reach(needed, target.scale));
    screen_ = std::min(ceiling_, reach);
    // Even a full house comes only after other singles.
    const Rating on_the_way = std::max(screen_, info_of(Technique::naked_single).highest);
    if (target.is_practice) practice_ = std::make_unique<PracticeSearch>(target, on_the_way);
}

std::optional<Evaluation> TargetDistance::evaluate(const Draft& draft, Incumbent incumbent, const Budget& budget) {
    const Grid& puzzle = draft.puzzle;
    Evaluation evaluation;
    evaluation.distance.clues_over = std::max(0, puzzle.filled_count() - target_.clues.highest);
    evaluation.distance.extra_solutions = draft.extra_solutions;
    if (!target_.is_graded || evaluation.distance != Distance{}) return evaluation;
    if (target_.is_practice) {
        evaluate_for_practice(draft, incumbent, budget, evaluation);
    } else if (target_.seeks_forcing_chains()) {
        evaluate_by_resistance(draft, incumbent, budget, evaluation);
    } else {
        evaluate_by_rating(puzzle, budget, evaluation);
    }
    if (evaluation.grading->outcome == GradeOutcome::timeout) return std::nullopt;
    return evaluation;
}

void TargetDistance::evaluate_by_rating(const Grid& puzzle, const Budget& budget, Evaluation& evaluation) {
    grade(puzzle, screen_, budget, evaluation);
    const bool is_stuck = evaluation.grading->outcome == GradeOutcome::stuck;
    if (evaluation.distance.wrong_techniques > 0) {
        evaluation.distance = {.wrong_techniques = evaluation.distance.wrong_techniques};
        for (const Technique needed : target_.needs) {
            evaluation.distance.too_easy += room_lacking(needed, evaluation.grading->reached);
        }
    } else if (is_stuck && screen_ < ceiling_) {
        grade(puzzle, ceiling_, budget, evaluation);
    }
}

/// Resistance rises with the rating, but is far cheaper to find and changes by small steps, so a walk can climb it.
void TargetDistance::evaluate_by_resistance(const Draft& draft, Incumbent incumbent, const Budget& budget,
                                            Evaluation& evaluation) {
    const int utmost = CountedSearch::trial_rounds * target_.geometry.cell_count() * target_.geometry.side();
    const bool has_incumbent = incumbent.distance != nullptr && incumbent.distance->too_easy > 0;
    const int to_beat = has_incumbent ? utmost - incumbent.distance->too_easy : 0;

    grade(draft.puzzle, info_of(Grade::hard).highest, budget, evaluation);
    int resistance = 0;
    if (evaluation.grading->outcome == GradeOutcome::stuck) {
        const std::uint64_t nodes_before = search_.nodes();
        resistance = search_.resistance(evaluation.grading->reached, draft.solution, to_beat);
        evaluation.work += (search_.nodes() - nodes_before) / trials_in_a_dig;
        if (!has_incumbent || !incumbent.is_binding || resistance > to_beat) {
            grade(draft.puzzle, ceiling_, budget, evaluation);
            // Climbing on from a puzzle that is too hard already would lead away from the target.
            if (evaluation.grading->outcome == GradeOutcome::stuck) resistance = 0;
        }
    }
    if (evaluation.distance != Distance{}) evaluation.distance = {.too_easy = utmost - resistance};
}

/// A common technique comes up on the path of some fresh puzzle. For a rare one the search goes on past harder steps.
void TargetDistance::evaluate_for_practice(const Draft& draft, Incumbent incumbent, const Budget& budget,
                                           Evaluation& evaluation) {
    PracticeSearch::Result found = practice_->find(draft.puzzle, draft.solution, incumbent.is_binding, budget);
    evaluation.work += cost_of_grading(target_.geometry, screen_) * (found.runs + 3) / 4;
    evaluation.position = std::move(found.position);
    if (evaluation.position) return grade(draft.puzzle, ceiling_, budget, evaluation);
    evaluation.distance = {.wrong_techniques = 1, .too_easy = room_lacking(target_.needs.front(), found.path.reached)};
    evaluation.grading = std::move(found.path);
}

void TargetDistance::grade(const Grid& puzzle, Rating ceiling, const Budget& budget, Evaluation& evaluation) {
    const GradeOptions options = target_.grade_options(ceiling, budget);
    evaluation.grading = evaluation.position ? practice_->grade(puzzle, *evaluation.position, options)
                                             : grader_->grade({puzzle}, options);
    const Grading& grading = *evaluation.grading;
    const bool is_solved = grading.outcome == GradeOutcome::solved;
    evaluation.distance = distance_of(grading, target_);
    evaluation.work += cost_of_grading(target_.geometry, is_solved ? grading.rating : ceiling);
}

}  // namespace quadrille::generator
