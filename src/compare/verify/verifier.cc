#include "compare/verify/verifier.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"

namespace quadrille::compare {

Verifier::Verifier(const Corpus& corpus, const RaceRules& rules, Sampler& sampler)
    : corpus_(corpus),
      rules_(rules),
      sampler_(sampler),
      solver_({.budget = rules.verifier_budget(), .repeatable = false}),
      references_(corpus.puzzles.size()) {}

void Verifier::verify(std::size_t first, std::span<const Claim> claims, TimedRun& timed) {
    std::vector<std::size_t> doubtful;
    for (std::size_t index = 0; index < claims.size(); ++index) {
        if (claims[index].outcome == Outcome::ok && !proves_itself(claims[index])) doubtful.push_back(first + index);
    }
    count_solutions(doubtful);

    const std::span<const Puzzle> puzzles = sampler_.take(first, claims.size());
    for (std::size_t index = 0; index < claims.size(); ++index) {
        const Claim& claim = claims[index];
        Verdict verdict{.puzzle = sampler_.origin(first + index),
                        .outcome = claim.outcome,
                        .guesses = claim.guesses,
                        .guessed = claim.guesses > 0};
        if (claim.outcome != Outcome::ok) {
            timed.worsen(claim.outcome, {});
        } else if (const std::string fault = fault_in(claim, puzzles[index], references_[verdict.puzzle]);
                   !fault.empty()) {
            verdict.outcome = Outcome::wrong;
            // A variant is never shuffled, and its givens alone would say little.
            const std::string shuffled =
                puzzles[index].is_variant() ? "" : ", which it got as " + corpus_.symbols.line(puzzles[index].givens);
            timed.worsen(Outcome::wrong,
                         fmt::format("{} for the puzzle of line {}{}", fault, corpus_.lines[verdict.puzzle], shuffled));
        } else {
            verdict.confirmed = proves_itself(claim) || references_[verdict.puzzle].is_exact;
        }
        timed.verdicts.push_back(verdict);
    }
}

std::optional<std::uint64_t> Verifier::solution_count(std::size_t place) {
    count_solutions({place});
    const Reference& reference = references_[sampler_.origin(place)];
    return reference.is_exact ? std::optional(reference.count) : std::nullopt;
}

void Verifier::count_solutions(const std::vector<std::size_t>& places) {
    std::vector<const Puzzle*> puzzles;
    std::vector<Reference*> wanted;
    for (const std::size_t place : places) {
        Reference& reference = references_[sampler_.origin(place)];
        if (reference.is_known) continue;
        reference.is_known = true;
        wanted.push_back(&reference);
        puzzles.push_back(&corpus_.puzzles[sampler_.origin(place)]);
    }
    if (puzzles.empty()) return;
    std::vector<SolveResult> results(puzzles.size());
    solver_.solve(std::span<const Puzzle* const>(puzzles), results, std::max(rules_.limit(), prove_unique));
    for (std::size_t index = 0; index < results.size(); ++index) {
        wanted[index]->count = results[index].count;
        wanted[index]->is_exact = results[index].status != Status::timeout;
    }
}

bool Verifier::proves_itself(const Claim& claim) const {
    const std::uint64_t shown = claim.solution == nullptr ? 0 : claim.other_solution == nullptr ? 1 : 2;
    return claim.count == rules_.limit() && claim.count == shown;
}

std::string Verifier::fault_in(const Claim& claim, const Puzzle& puzzle, const Reference& reference) const {
    for (const Grid* const grid : {claim.solution, claim.other_solution}) {
        if (grid != nullptr && !is_solution(puzzle, *grid)) return "gave a grid that is no solution";
    }
    if (claim.solution != nullptr && claim.other_solution != nullptr && *claim.solution == *claim.other_solution) {
        return "gave the same solution twice";
    }
    if (proves_itself(claim)) return {};
    // A program that is asked for one solution may say `multiple` instead, and must then be right about that.
    const std::uint64_t expected = std::min(reference.count, std::max(rules_.limit(), claim.count));
    if (claim.count == expected || (claim.count > expected && !reference.is_exact)) return {};
    return fmt::format("reported {} instead of {}", base::counted(claim.count, "solution"), expected);
}

}  // namespace quadrille::compare
