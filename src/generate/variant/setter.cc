#include "generate/variant/setter.h"

#include <algorithm>
#include <array>

#include "generate/draws.h"
#include "logic/modern/grades.h"

namespace quadrille::generator {
namespace {

/// The propagator's nodes that take about as long as one classic dig.
constexpr std::uint64_t nodes_in_a_dig = 400;
/// Below this, in percent, a kind would hardly show.
constexpr int least_density = 20;

const GradeInfo& modern(Grade grade) { return grades(Scale::modern)[static_cast<std::size_t>(grade)]; }

/// Whether the target is all of `hard`, for a kind that has only houses. Then the propagator's verdict is the grader's:
/// singles are all that is rated lower, and locked candidates and naked pairs are rated within it.
bool needs_no_grader(const Target& target) {
    const Kind& kind = *target.kind;
    const auto houses = {Feature::diagonal, Feature::disjoint, Feature::jigsaw, Feature::samurai};
    return std::ranges::count_if(houses, [&](Feature feature) { return kind.has(feature); }) == kind.feature_count() &&
           target.rating.lowest == modern(Grade::hard).lowest && target.rating.highest == modern(Grade::hard).highest &&
           target.needs.empty() && target.without.empty() && !target.effort;
}

/// In the propagator's nodes, and from the rating alone: the grader's own counts may change as it is tuned.
std::uint64_t cost_of_rating(const Kind& kind, Rating reached) {
    constexpr std::array<std::uint64_t, 6> digs_by_grade{4, 4, 8, 30, 100, 400};
    const auto cells = static_cast<std::uint64_t>(kind.frame().cell_count());
    const auto side = static_cast<std::uint64_t>(kind.frame().side());
    const Grade grade = logic::modern::starting_grade(reached);
    // Large cages have many sets of digits, and the harder techniques try them all.
    const bool weighs_cages = kind.has(Feature::killer) && grade > Grade::hard;
    const std::uint64_t factor = weighs_cages ? 1 + side * side / 9 : kind.ignores_values() ? 1 : 3;
    return digs_by_grade.at(static_cast<std::size_t>(grade)) * factor * nodes_in_a_dig * cells / 81 * side / 9;
}

}  // namespace

Approach::Approach(const Target& target) {
    // By grade.
    constexpr std::array guesses_for{1, 1, 1, 2, 6, 30};
    constexpr std::array growth_for{15, 40, 62, 66, 70, 72};
    const Kind& kind = *target.kind;
    const Grade lowest = logic::modern::starting_grade(target.rating.lowest);
    const Grade highest = target.is_graded ? logic::modern::starting_grade(target.rating.highest) : Grade::hard;
    const auto aim = static_cast<std::size_t>(std::min(highest, std::max(lowest, Grade::hard)));
    growth = growth_for.at(aim);
    density = 200 / (1 + std::max(1, kind.clue_feature_count()));
    if (!target.is_graded) {
        // With values in play, a puzzle that is truly minimal is far too hard to enjoy.
        guesses = kind.ignores_values() && kind.frame().side() <= 9 ? 1'000 : 4;
    } else if (target.rating.highest < info_of(Technique::claiming, Scale::modern).highest) {
        strength = highest == Grade::easy ? Strength::direct : Strength::singles;
    } else if (!target.needs.empty() || target.rating.lowest > info_of(Technique::pointing, Scale::modern).lowest) {
        guesses = guesses_for.at(aim);
    } else if (needs_no_grader(target) && target.clues.highest == target.geometry.cell_count() &&
               target.stops.back() == 0) {
        // One makes the grade. More would only thin out the givens, at twice the cost.
        harder_removals = std::max(1, target.geometry.cell_count() / 81);
    }
}

Setter::Setter(const Target& target, bool with_grading, const std::atomic<bool>& is_over)
    : target_(target),
      kind_(*target.kind),
      with_effort_(with_grading || target.effort),
      is_over_(is_over),
      images_(symmetry_maps(target.geometry, target.symmetry)),
      cutter_(target.geometry, images_),
      approach_(target),
      solution_(target.geometry) {}

std::optional<GeneratedPuzzle> Setter::make(base::Random& random, const Budget& budget) {
    random_ = &random;
    approach_ = Approach(target_);
    Budget in_nodes = budget;
    if (budget.nodes) in_nodes.nodes = std::min(*budget.nodes, UINT64_MAX / 2 / nodes_in_a_dig) * nodes_in_a_dig;
    propagator_.set_budget(in_nodes);
    try {
        return search();
    } catch (const base::OutOfBudget&) {
        return std::nullopt;
    }
}

std::uint64_t Setter::work() const { return propagator_.spent() / nodes_in_a_dig + 1; }

GeneratedPuzzle Setter::search() {
    // A grid that was dear to fill serves for as much work again.
    std::uint64_t next_fill = 0;
    // A large draft is dear, and has more places to mend.
    const int patience = 8 + target_.geometry.cell_count() / 16;
    while (true) {
        if (const std::uint64_t before = propagator_.spent(); before >= next_fill) {
            fill();
            next_fill = 2 * propagator_.spent() - before;
            if (propagator_.spent() - before < 20 * nodes_in_a_dig) next_fill = 0;
        }
        if (is_over_) throw base::OutOfBudget();
        propagator_.spend(nodes_in_a_dig);
        std::optional<VariantDraft> draft = load_clues() ? fresh_draft() : std::nullopt;
        if (!draft) continue;
        Evaluation evaluation = evaluate(*draft);
        for (int stalled = 0; evaluation.distance != Distance{} && stalled < patience; ++stalled) {
            std::optional<VariantDraft> next = neighbour_of(*draft, evaluation);
            if (!next) continue;
            Evaluation judged = evaluate(*next);
            if (judged.distance > evaluation.distance) continue;
            if (judged.distance < evaluation.distance) stalled = -1;
            draft = std::move(next);
            evaluation = std::move(judged);
        }
        if (evaluation.distance == Distance{}) {
            if (!with_effort_) evaluation.grading.reset();
            return {.puzzle = draft->givens,
                    .solution = solution_,
                    .grading = std::move(evaluation.grading),
                    .rules = rules_of(*draft)};
        }
        learn_from(*draft, evaluation.distance);
    }
}

/// A shape that resists is soon drawn again, with fewer lines. Each turn is a little longer, in case the plain rules
/// are what is hard. If they leave no room for lines, those are drawn afterwards.
void Setter::fill() {
    constexpr int longest_turn = 1'000'000;
    constexpr int most_turns_with_lines = 20;
    const bool has_lines = kind_.has(Feature::thermo) || kind_.has(Feature::arrow);
    int guesses = target_.geometry.cell_count();
    for (int turn = 0;; ++turn) {
        const bool lines_first = has_lines && turn < most_turns_with_lines;
        const int density = std::max(approach_.density - (lines_first ? 2 * turn : 0), 1);
        if (try_fill(lines_first, density, lines_first || kind_.has(Feature::jigsaw) ? guesses : longest_turn)) return;
        guesses = std::min(guesses + guesses / 8, longest_turn);
    }
}

bool Setter::try_fill(bool lines_first, int density, int guesses) {
    const Geometry frame = target_.geometry;
    std::vector<Clue> clues = kind_.plain_rules();
    propagator_.spend(nodes_in_a_dig * frame.cell_count() / 81);
    if (kind_.has(Feature::jigsaw) && !draw_regions(frame, target_.symmetry, *random_, clues)) return false;
    if (lines_first && !draw_lines(kind_, nullptr, images_, density, *random_, clues)) return false;
    shapes_ = Rules(frame, std::move(clues));
    load(shapes_);
    if (guesser_.fill(solution_, *random_, guesses) != Guesser::Outcome::found) return false;
    if (lines_first || !(kind_.has(Feature::thermo) || kind_.has(Feature::arrow))) return true;

    constexpr std::uint64_t digs_for_a_cell = 3;
    propagator_.spend(digs_for_a_cell * nodes_in_a_dig * frame.cell_count());
    clues.assign(shapes_.clues().begin(), shapes_.clues().end());
    if (!draw_lines(kind_, &solution_, images_, density, *random_, clues)) return false;
    shapes_ = Rules(frame, std::move(clues));
    return true;
}

void Setter::load(const Rules& rules) {
    if (loaded_ != rules) propagator_.load({target_.geometry, rules});
    loaded_ = rules;
    propagator_.set_cages({});
}

bool Setter::load_clues() {
    rules_ = shapes_;
    if (kind_.clue_feature_count() > (kind_.has(Feature::killer) ? 1 : 0)) {
        std::vector<Clue> clues(shapes_.clues().begin(), shapes_.clues().end());
        if (!draw_marks(kind_, solution_, images_, approach_.density, *random_, clues)) return false;
        rules_ = Rules(target_.geometry, std::move(clues));
    }
    load(rules_);
    propagator_.set_strength(approach_.strength);
    return true;
}

std::optional<Setter::VariantDraft> Setter::fresh_draft() {
    VariantDraft draft{Grid(target_.geometry)};
    if (!kind_.has(Feature::killer)) {
        choose_givens(draft.givens);
        return draft;
    }
    for (const int stop = draw_stop(); draft.givens.filled_count() < stop;) add_givens(draft.givens, draft.givens);
    cutter_.cut(draft.cages, solution_, approach_.growth, *random_);
    if (recut_until_unique(draft)) return draft;
    approach_.growth = approach_.growth * 7 / 8;
    return std::nullopt;
}

std::optional<Setter::VariantDraft> Setter::neighbour_of(VariantDraft draft, const Evaluation& evaluation) {
    const Distance& distance = evaluation.distance;
    const bool is_too_hard = distance.cells_unsolved > 0 || distance.too_slow > 0;
    const Grid& view = distance.cells_unsolved > 0 ? evaluation.grading->reached : draft.givens;
    if (kind_.has(Feature::killer)) {
        Cell cell = draw_below(*random_, target_.geometry.cell_count());
        while (view[cell] != 0 && !view.is_full()) cell = draw_below(*random_, target_.geometry.cell_count());
        cutter_.recut(draft.cages, solution_, cell, approach_.growth + (is_too_hard ? -15 : 25), *random_);
        return recut_until_unique(draft) ? std::optional(std::move(draft)) : std::nullopt;
    }
    if (is_too_hard && draft.givens.filled_count() < target_.clues.highest) {
        add_givens(draft.givens, view);
        return draft;
    }
    // The new givens are dug last, so that they may free some of the old.
    std::vector<int> orbits = shuffled_orbits();
    std::erase_if(orbits, [&](int orbit) { return draft.givens[target_.orbits[orbit].front()] == 0; });
    if (orbits.empty()) return std::nullopt;
    const Grid before = draft.givens;
    for (int count = 1 + draw_below(*random_, 3); count > 0 && !draft.givens.is_full(); --count)
        orbits.push_back(add_givens(draft.givens, draft.givens));
    dig(draft.givens, orbits);
    return draft.givens != before ? std::optional(std::move(draft)) : std::nullopt;
}

/// After a walk that failed.
void Setter::learn_from(const VariantDraft& draft, const Distance& distance) {
    constexpr int most_density = 140;
    constexpr int most_growth = 85;
    constexpr int most_guesses = 200;
    constexpr int walks_at_full_density = 5;
    if (distance.clues_over > 0) {
        approach_.density = std::min(approach_.density + 5, most_density);
        if (target_.rating.highest > modern(Grade::hard).highest || !target_.is_graded)
            approach_.guesses = std::min(2 * approach_.guesses + 1, std::max(approach_.guesses, most_guesses));
    } else if (distance.too_easy > 0 || distance.too_quick > 0) {
        const bool has_few_givens = draft.givens.filled_count() < target_.geometry.side();
        // A full set of signs or sums looks best, so it gets a few chances.
        if (++approach_.too_easy_walks > walks_at_full_density)
            approach_.density = std::max(approach_.density - (has_few_givens ? 8 : 2), least_density);
        approach_.growth = std::min(approach_.growth + 4, most_growth);
        // Where the deductions never stretch the grader, only a puzzle beyond them will.
        if (approach_.strength == Strength::locked && !needs_no_grader(target_))
            approach_.guesses = std::min(approach_.guesses + 1, most_guesses);
    } else if (distance.cells_unsolved > 0 || distance.too_slow > 0) {
        approach_.growth = approach_.growth * 7 / 8;
    }
}

Evaluation Setter::evaluate(const VariantDraft& draft) {
    Evaluation evaluation;
    evaluation.distance.clues_over = std::max(0, draft.givens.filled_count() - target_.clues.highest);
    if (!target_.is_graded || evaluation.distance.clues_over > 0) return evaluation;
    if (kind_.ignores_values() && target_.rating.lowest > modern(Grade::medium).highest) {
        propagator_.start();
        for (int orbit = 0; orbit < target_.orbits.count(); ++orbit) give(draft.givens, orbit);
        propagator_.propagate_singles();
        if (propagator_.is_solved())
            evaluation.distance.too_easy = target_.rating.lowest.tenths - modern(Grade::medium).highest.tenths;
        if (propagator_.is_solved()) return evaluation;
        if (needs_no_grader(target_) && propagator_.propagate() && propagator_.is_solved()) return evaluation;
    }
    const Budget left = propagator_.budget_left();
    GradeOptions options =
        target_.grade_options(ceiling_for(target_), {.seconds = left.seconds, .cancel = left.cancel});
    options.with_effort = with_effort_;
    const Grading& grading = evaluation.grading.emplace(grader_.grade({draft.givens, {}, rules_of(draft)}, options));
    if (grading.outcome == GradeOutcome::timeout) throw base::OutOfBudget();
    evaluation.distance = distance_of(grading, target_);
    propagator_.spend(
        cost_of_rating(kind_, grading.outcome == GradeOutcome::solved ? grading.rating : *options.max_rating));
    return evaluation;
}

Rules Setter::rules_of(const VariantDraft& draft) const {
    if (draft.cages.empty()) return rules_;
    std::vector<Clue> clues(rules_.clues().begin(), rules_.clues().end());
    for (const variants::Group& cage : CageCutter::groups_of(draft.cages, solution_))
        clues.push_back({"cage", {cage.cells.begin(), cage.cells.end()}, {cage.sum}});
    return {target_.geometry, std::move(clues)};
}

}  // namespace quadrille::generator
