#include "compare/judge.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"

namespace quadrille::compare {

Judge::Judge(const Corpus& corpus, const Rules& rules, Deck& deck)
    : corpus_(corpus),
      rules_(rules),
      deck_(deck),
      solver_({.budget = rules.judge_budget(), .repeatable = false}),
      truths_(corpus.puzzles.size()) {}

void Judge::mark(std::size_t first, std::span<const Claim> claims, Heat& heat) {
    std::vector<std::size_t> doubtful;
    for (std::size_t index = 0; index < claims.size(); ++index) {
        if (claims[index].outcome == Outcome::ok && !proves_itself(claims[index])) doubtful.push_back(first + index);
    }
    learn(doubtful);

    const std::span<const Puzzle> puzzles = deck_.take(first, claims.size());
    for (std::size_t index = 0; index < claims.size(); ++index) {
        const Claim& claim = claims[index];
        Mark mark{.puzzle = deck_.origin(first + index),
                  .outcome = claim.outcome,
                  .guesses = claim.guesses,
                  .guessed = claim.guesses > 0};
        if (claim.outcome != Outcome::ok) {
            heat.worsen(claim.outcome, {});
        } else if (const std::string fault = fault_in(claim, puzzles[index], truths_[mark.puzzle]); !fault.empty()) {
            mark.outcome = Outcome::wrong;
            heat.worsen(Outcome::wrong,
                        fmt::format("{} for the puzzle of line {}, which it got as {}", fault,
                                    corpus_.lines[mark.puzzle], corpus_.symbols.line(puzzles[index].givens)));
        } else {
            mark.confirmed = proves_itself(claim) || truths_[mark.puzzle].is_exact;
        }
        heat.marks.push_back(mark);
    }
}

std::optional<std::uint64_t> Judge::solution_count(std::size_t place) {
    learn({place});
    const Truth& truth = truths_[deck_.origin(place)];
    return truth.is_exact ? std::optional(truth.count) : std::nullopt;
}

void Judge::learn(const std::vector<std::size_t>& places) {
    std::vector<const Puzzle*> puzzles;
    std::vector<Truth*> wanted;
    for (const std::size_t place : places) {
        Truth& truth = truths_[deck_.origin(place)];
        if (truth.is_known) continue;
        truth.is_known = true;
        wanted.push_back(&truth);
        puzzles.push_back(&corpus_.puzzles[deck_.origin(place)]);
    }
    if (puzzles.empty()) return;
    std::vector<SolveResult> results(puzzles.size());
    solver_.solve(std::span<const Puzzle* const>(puzzles), results, std::max(rules_.limit(), prove_unique));
    for (std::size_t index = 0; index < results.size(); ++index) {
        wanted[index]->count = results[index].count;
        wanted[index]->is_exact = results[index].status != Status::timeout;
    }
}

bool Judge::proves_itself(const Claim& claim) const {
    const std::uint64_t shown = claim.solution == nullptr ? 0 : claim.other_solution == nullptr ? 1 : 2;
    return claim.count == rules_.limit() && claim.count == shown;
}

std::string Judge::fault_in(const Claim& claim, const Puzzle& puzzle, const Truth& truth) const {
    for (const Grid* const grid : {claim.solution, claim.other_solution}) {
        if (grid != nullptr && !is_solution(puzzle, *grid)) return "gave a grid that is no solution";
    }
    if (claim.solution != nullptr && claim.other_solution != nullptr && *claim.solution == *claim.other_solution) {
        return "gave the same solution twice";
    }
    if (proves_itself(claim)) return {};
    // A program that is asked for one solution may say `multiple` instead, and must then be right about that.
    const std::uint64_t expected = std::min(truth.count, std::max(rules_.limit(), claim.count));
    if (claim.count == expected || (claim.count > expected && !truth.is_exact)) return {};
    return fmt::format("reported {} instead of {}", base::counted(claim.count, "solution"), expected);
}

}  // namespace quadrille::compare
