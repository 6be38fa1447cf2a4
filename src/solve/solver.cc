#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "quadrille/error.h"
#include "solve/strategy.h"
#include "sudoku/validate.h"

namespace quadrille {

struct Solver::State {
    solve::ChosenStrategy chosen;
    Budget budget;
    std::vector<const Puzzle*> pointers{};

    static State& of(const std::unique_ptr<State>& state) {
        if (!state) throw Error("the solver has been moved from");
        return *state;
    }

    [[nodiscard]] bool supports(Geometry geometry) const {
        return geometry.is_plain() ? geometry.is_classic() || !chosen.info.classic_only : chosen.for_rules != nullptr;
    }

    [[nodiscard]] bool accepts(const Puzzle& puzzle) const {
        return puzzle.is_variant() ? chosen.for_rules != nullptr : supports(puzzle.geometry());
    }

    [[nodiscard]] solve::Strategy& strategy_for(const Puzzle& puzzle) const {
        return puzzle.is_variant() ? *chosen.for_rules : *chosen.strategy;
    }

    /// The same, but throws Error if the puzzle is malformed or has no strategy.
    [[nodiscard]] solve::Strategy& admit(const Puzzle& puzzle) const {
        sudoku::validate_any(puzzle);
        if (accepts(puzzle)) return strategy_for(puzzle);
        if (puzzle.is_variant()) throw Error("this `strategy` takes no variants; auto, lanes, dlx and sat do");
        throw Error(
            fmt::format("strategy {0} takes only 9x9 grids, not {1}x{1}", chosen.info.name, puzzle.geometry().side()));
    }
};

Solver::Solver(const SolveOptions& options)
    : state_(std::make_unique<State>(State{solve::choose_strategy(options), options.budget})) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

void Solver::set_budget(const Budget& budget) { State::of(state_).budget = budget; }

bool Solver::supports(Geometry geometry) const { return State::of(state_).supports(geometry); }

bool Solver::accepts(const Puzzle& puzzle) const { return State::of(state_).accepts(puzzle); }

SolveResult Solver::solve(const Puzzle& puzzle, std::uint64_t limit) {
    SolveResult result;
    solve({&puzzle, 1}, {&result, 1}, limit);
    return result;
}

void Solver::solve(std::span<const Puzzle> puzzles, std::span<SolveResult> results, std::uint64_t limit) {
    State::of(state_).pointers.clear();
    for (const Puzzle& puzzle : puzzles) state_->pointers.push_back(&puzzle);
    solve(state_->pointers, results, limit);
}

void Solver::solve(std::span<const Puzzle* const> puzzles, std::span<SolveResult> results, std::uint64_t limit) {
    if (puzzles.size() != results.size()) throw Error("there must be one result for each puzzle");
    if (limit == 0) throw Error("the limit on solutions must be at least 1");
    const State& state = State::of(state_);
    bool is_mixed = false;
    for (const Puzzle* puzzle : puzzles) {
        if (puzzle == nullptr) throw Error("a puzzle of the batch is null");
        static_cast<void>(state.admit(*puzzle));
        is_mixed = is_mixed || puzzle->is_variant() != puzzles.front()->is_variant();
    }
    // Each run of variants, or of plain puzzles, is a batch for its own strategy.
    for (std::size_t first = 0, count = 0; first < puzzles.size(); first += count) {
        const auto differs = [&](const Puzzle* next) { return next->is_variant() != puzzles[first]->is_variant(); };
        const std::span<const Puzzle* const> rest = puzzles.subspan(first);
        count = is_mixed ? std::ranges::find_if(rest, differs) - rest.begin() : rest.size();
        state.strategy_for(*rest.front())
            .search_batch(rest.first(count), results.subspan(first, count), limit, state.budget);
    }
    assert(std::ranges::equal(puzzles, results, [&](const Puzzle* puzzle, const SolveResult& result) {
        return result.count <= limit && (result.count == 0 || is_solution(*puzzle, result.solution));
    }));
}

SolveResult Solver::for_each_solution(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit) {
    solve::Strategy& strategy = State::of(state_).admit(puzzle);
    SolveResult result;
    solve::Collector collector(result, all_solutions, &visit);
    strategy.search(puzzle, collector, state_->budget);
    return result;
}

TrueCandidates Solver::true_candidates(const Puzzle& puzzle) {
    const State& state = State::of(state_);
    return find_true_candidates(state.admit(puzzle), puzzle, state.budget);
}

}  // namespace quadrille
