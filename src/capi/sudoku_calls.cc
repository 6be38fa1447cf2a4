// The C functions that take or make grids.
#include <algorithm>

#include "base/pipeline.h"
#include "capi/context.h"
#include "io/cells/conventions.h"
#include "service/operations.h"

namespace quadrille::capi {
namespace {

static_assert(QUADRILLE_UNIQUE == static_cast<int>(Status::unique) &&
              QUADRILLE_INVALID == static_cast<int>(Status::invalid));

quadrille_status c_status(Status status) { return static_cast<quadrille_status>(status); }

/// The grid at this place of a batch.
template <class Byte>
std::span<Byte> grid_at(Byte* grids, std::size_t place, Geometry geometry) {
    const auto cells = static_cast<std::size_t>(geometry.cell_count());
    return {grids + place * cells, cells};
}

/// The shape and the rules that the settings give every puzzle.
Puzzle empty_puzzle_of(const Settings& settings) {
    Puzzle puzzle{Grid(settings.geometry)};
    if (!settings.values.contains("rules")) return puzzle;
    const ReadOptions options{.rules = read_options_of(settings.arguments_for("solve")).rules};
    puzzle.rules = Rules(settings.geometry, io::Conventions(options).rules);
    return puzzle;
}

Puzzle puzzle_at(const std::uint8_t* grids, std::size_t place, Puzzle empty) {
    std::ranges::copy(grid_at(grids, place, empty.geometry()), empty.givens.digits().begin());
    return empty;
}

std::span<Solver> solvers_of(quadrille_context& context, int count) {
    while (std::ssize(context.solvers) < count) context.solvers.emplace_back(context.settings.solving);
    return context.solvers;
}

struct Batch {
    const std::uint8_t* puzzles;
    std::uint8_t* solutions;
    quadrille_status* statuses;

    void solve(std::size_t begin, std::size_t end, Solver& solver, const Settings& settings,
               const Puzzle& empty) const {
        const Geometry geometry = settings.geometry;
        std::vector<Puzzle> good;
        good.reserve(end - begin);
        for (std::size_t place = begin; place < end; ++place) {
            const bool is_good = std::ranges::max(grid_at(puzzles, place, geometry)) <= geometry.side();
            statuses[place] = is_good ? QUADRILLE_TIMEOUT : QUADRILLE_INVALID;
            if (is_good) good.push_back(puzzle_at(puzzles, place, empty));
            if (solutions != nullptr) std::ranges::fill(grid_at(solutions, place, geometry), 0);
        }
        std::vector<SolveResult> results(good.size());
        solver.solve(good, results, settings.solution_limit);
        auto result = results.begin();
        for (std::size_t place = begin; place < end; ++place) {
            if (statuses[place] == QUADRILLE_INVALID) continue;
            statuses[place] = c_status(result->status);
            if (solutions != nullptr && result->count > 0) {
                std::ranges::copy(result->solution.digits(), grid_at(solutions, place, geometry).begin());
            }
            ++result;
        }
    }
};

void solve_batch(quadrille_context& context, const Batch& batch, std::size_t count) {
    const int threads = context.settings.threads;
    const std::span<Solver> solvers = solvers_of(context, threads);
    const std::size_t largest_part = context.settings.geometry.side() <= 9 ? 1024 : 4;
    const std::size_t part = std::clamp<std::size_t>(count / solvers.size(), 1, largest_part);
    const Puzzle empty = empty_puzzle_of(context.settings);
    base::for_each_index((count + part - 1) / part, threads, [&](std::size_t index, int worker) {
        batch.solve(index * part, std::min((index + 1) * part, count), solvers[worker], context.settings, empty);
    });
    if (std::count(batch.statuses, batch.statuses + count, QUADRILLE_TIMEOUT) != 0) {
        throw LimitReached("the time limit was reached on some puzzles");
    }
}

void grade_puzzle(quadrille_context& context, Puzzle puzzle, quadrille_grading& out) {
    const SolveOptions& solving = context.settings.solving;
    if (!context.grader) {
        context.grader = service::make_grader({.isa = solving.isa, .budget = solving.budget},
                                              grade_options_of(context.settings.arguments_for("grade")));
    }
    Record record;
    record.puzzle = std::move(puzzle);
    out = {};
    const results::Result result = context.grader->answer(record, 0).result;
    out.status = c_status(result.status.value_or(Status::invalid));
    if (const Grading* const grading = result.grading) {
        out.rating = grading->rating.value();
        out.ep = grading->ep.value();
        out.ed = grading->ed.value();
        out.effort = grading->effort;
        copy_text(name_of(grading->grade()), out.grade);
        copy_text(grading->hardest ? name_of(*grading->hardest) : "", out.hardest);
    }
    if (out.status == QUADRILLE_TIMEOUT) throw LimitReached("the time limit was reached");
}

}  // namespace
}  // namespace quadrille::capi

quadrille_code quadrille_solve(quadrille_context* context, const uint8_t* puzzles, size_t count, uint8_t* solutions,
                               quadrille_status* statuses) {
    using namespace quadrille::capi;
    return guarded(context, [&](quadrille_context& self) {
        if (count > 0)
            solve_batch(self, {required(puzzles, "puzzles"), solutions, required(statuses, "statuses")}, count);
    });
}

quadrille_code quadrille_count(quadrille_context* context, const uint8_t* puzzle, uint64_t limit, uint64_t* count) {
    using namespace quadrille::capi;
    return guarded(context, [&](quadrille_context& self) {
        required(count, "count");
        const quadrille::SolveResult result =
            solvers_of(self, 1).front().solve(puzzle_at(required(puzzle, "puzzle"), 0, empty_puzzle_of(self.settings)),
                                              limit == 0 ? quadrille::all_solutions : limit);
        *count = result.count;
        if (result.status == quadrille::Status::timeout) throw LimitReached("the time limit was reached");
        if (result.status == quadrille::Status::stuck) throw LimitReached("the strategy is stuck");
    });
}

quadrille_code quadrille_grade(quadrille_context* context, const uint8_t* puzzle, quadrille_grading* grading) {
    using namespace quadrille::capi;
    return guarded(context, [&](quadrille_context& self) {
        grade_puzzle(self, puzzle_at(required(puzzle, "puzzle"), 0, empty_puzzle_of(self.settings)),
                     *required(grading, "grading"));
    });
}

quadrille_code quadrille_generate(quadrille_context* context, uint64_t seed, size_t count, uint8_t* puzzles,
                                  uint8_t* solutions, size_t* made) {
    using namespace quadrille::capi;
    std::size_t unreported = 0;
    std::size_t& written = made == nullptr ? unreported : *made;
    written = 0;
    return guarded(context, [&](quadrille_context& self) {
        required(puzzles, "puzzles");
        quadrille::service::MessageList unread;
        quadrille::GenerateOptions options = read_generate_options(self.settings.arguments_for("generate"), unread);
        if (options.practice) throw quadrille::Error("`practice` gives pencil marks, so it needs quadrille_call");
        if (!options.rules.empty()) throw quadrille::Error("a grid cannot hold `rules`, so they need quadrille_call");
        options.seed = seed;
        options.count = count;
        const quadrille::GenerateSummary summary = generate(options, [&](const quadrille::GeneratedPuzzle& next) {
            std::ranges::copy(next.puzzle.digits(), grid_at(puzzles, written, options.geometry).begin());
            if (solutions != nullptr)
                std::ranges::copy(next.solution.digits(), grid_at(solutions, written, options.geometry).begin());
            ++written;
            return true;
        });
        if (!summary.shortfall.empty()) throw LimitReached(summary.shortfall);
    });
}
