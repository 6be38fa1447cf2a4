// Sequences of calls on puzzles, solvers, graders and games.
#include <algorithm>
#include <array>
#include <numeric>

#include "api/sequences.h"
#include "quadrille/assist.h"
#include "quadrille/canon.h"
#include "quadrille/error.h"
#include "quadrille/explain.h"
#include "quadrille/game.h"
#include "quadrille/solve.h"
#include "quadrille/write.h"
#include "sudoku/isomorph.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

/// Of any shape up to 12x12, with few solutions or none, and sometimes with marks.
Puzzle draw_puzzle(base::Random& random) {
    const std::array<Geometry, 6> shapes{{{2, 2}, {2, 3}, {3, 2}, {3, 3}, {3, 3}, {3, 4}}};
    const Geometry geometry = shapes.at(random.below(shapes.size()));
    const int cells = geometry.cell_count();
    Puzzle puzzle = random_puzzle(geometry, cells * (geometry.side() > 9 ? 7 : 5) / 10, random());
    if (random.below(4) == 0) {
        puzzle.marks.assign(cells, ~DigitSet{0});
        for (int erased = 0; erased < 3; ++erased) puzzle.marks[random.below(cells)] ^= only(1 + random.below(12));
    }
    return puzzle;
}

bool is_malformed(const Puzzle& puzzle) {
    return std::ranges::max(puzzle.givens.digits()) > puzzle.geometry().side() ||
           (!puzzle.marks.empty() && puzzle.marks.size() != puzzle.givens.digits().size());
}

class PuzzleWorld {
public:
    explicit PuzzleWorld(base::Random& random) : random_(random) {
        for (int slot = 0; slot < slot_count; ++slot) draw(slot, slot);
    }

    static std::vector<Call<PuzzleWorld>> calls() {
        using World = PuzzleWorld;
        return {{"draw", &World::draw},
                {"scribble", &World::scribble},
                {"reshape", &World::reshape},
                {"copy", &World::copy},
                {"move", &World::move},
                {"new_solver", &World::new_solver},
                {"move_solver", &World::move_solver},
                {"move_grader", &World::move_grader},
                {"solve", &World::solve},
                {"solve_batch", &World::solve_batch},
                {"run_out_of_budget", &World::run_out_of_budget},
                {"grade", &World::grade},
                {"assist", &World::assist},
                {"canonicalise", &World::canonicalise},
                {"write_and_read", &World::write_and_read}};
    }

private:
    static constexpr std::size_t limit = 3;

    void draw(int to, int /*from*/) { puzzles_[to] = draw_puzzle(random_); }

    void scribble(int to, int /*from*/) {
        Puzzle& puzzle = puzzles_[to];
        const int side = puzzle.geometry().side();
        if (random_.below(8) == 0) return puzzle.marks.push_back(1);
        puzzle.givens[random_.below(side * side)] =
            static_cast<Digit>(random_.below(random_.below(4) == 0 ? 256 : side));
    }

    void reshape(int to, int from) {
        const Geometry geometry = puzzles_[from].geometry();
        Grid grid = puzzles_[to].givens;
        const Grid taken = std::exchange(grid, puzzles_[to].givens);
        grid.reshape(geometry);
        EXPECT_TRUE(grid == (taken.geometry() == geometry ? taken : Grid(geometry)));
    }

    void copy(int to, int from) {
        puzzles_[to] = puzzles_[from];
        EXPECT_TRUE(puzzles_[to] == puzzles_[from]);
    }

    void move(int to, int from) {
        const Grid before = puzzles_[from].givens;
        if (random_.below(2) == 0) {
            puzzles_[to] = std::move(puzzles_[from]);
        } else {
            Puzzle built(std::move(puzzles_[from]));
            puzzles_[to] = std::move(built);
        }
        EXPECT_TRUE(puzzles_[to].givens == before);
        EXPECT_TRUE(puzzles_[from].givens == (before.geometry().side() > 9 && to != from ? Grid() : before));
    }

    void new_solver(int to, int /*from*/) {
        const std::array names{"auto", "dlx", "dlx:random", "bitset", "sparse", "memo", "sat"};
        EXPECT_THROW(solvers_[to] = Solver({.strategy = "no such strategy"}), Error);
        solvers_[to] = Solver({.strategy = names.at(random_.below(names.size())), .repeatable = random_.below(2) == 0});
        is_moved_from_[to] = false;
    }

    void move_solver(int to, int from) {
        solvers_[to] = std::move(solvers_[from]);
        is_moved_from_[to] = std::exchange(is_moved_from_[from], true);
    }

    void move_grader(int to, int from) { graders_[to] = std::move(graders_[from]); }

    /// The result is an old one, whose grids may have another shape or have been moved from.
    void solve(int to, int from) {
        const auto run = [&] { solvers_[to].solve({&puzzles_[from], 1}, {&results_[to], 1}, limit); };
        if (is_moved_from_[to] || is_malformed(puzzles_[from])) {
            EXPECT_THROW(run(), Error);
            return;
        }
        run();
        expect_right(puzzles_[from], results_[to]);
        const SolveResult taken = std::move(results_[to]);
        expect_right(puzzles_[from], taken);
    }

    void solve_batch(int to, int /*from*/) {
        EXPECT_THROW(solvers_[to].solve(puzzles_, std::span(results_).first(1)), Error);
        EXPECT_THROW(solvers_[to].solve(puzzles_, results_, 0), Error);
        EXPECT_THROW(solvers_[to].solve(std::array<const Puzzle*, slot_count>{}, results_), Error);
        if (is_moved_from_[to] || std::ranges::any_of(puzzles_, is_malformed)) {
            EXPECT_THROW(solvers_[to].solve(puzzles_, results_, limit), Error);
            return;
        }
        solvers_[to].solve(puzzles_, results_, limit);
        for (int slot = 0; slot < slot_count; ++slot) expect_right(puzzles_[slot], results_[slot]);
    }

    /// Searches that end part-way must leave nothing behind for the next.
    void run_out_of_budget(int to, int from) {
        const Puzzle empty{Grid(puzzles_[from].geometry())};
        const Budget budget{.nodes = random_.below(10)};
        EXPECT_NE(graders_[to].grade(empty, {.budget = budget}).outcome, GradeOutcome::solved);
        if (is_moved_from_[to]) return;
        const auto give_up = [](const Grid& /*solution*/) -> bool { throw std::logic_error("from the visitor"); };
        EXPECT_THROW(solvers_[to].for_each_solution(empty, give_up), std::logic_error);
        solvers_[to].set_budget(budget);
        const Status status = solvers_[to].solve(empty).status;
        EXPECT_TRUE(status == Status::timeout || status == Status::multiple);
        solvers_[to].set_budget({});
    }

    /// A puzzle that is not unique breaks the grader's condition, and must do no harm.
    void grade(int to, int from) {
        const Puzzle& puzzle = puzzles_[from];
        const GradeOptions options{.budget = {.nodes = 300}};
        if (is_malformed(puzzle)) {
            EXPECT_THROW(static_cast<void>(graders_[to].grade(puzzle, options)), Error);
            return;
        }
        const Grading grading = graders_[to].grade(puzzle, options);
        const Explanation explanation = explain(puzzle, {.limits = options});
        const std::vector<Grid> solutions = oracle_solutions(puzzle, 2);
        if (solutions.size() != 1 || grading.outcome != GradeOutcome::solved) return;
        EXPECT_EQ(grading.reached, solutions.front());
        EXPECT_EQ(grading.rating, Grader().grade(puzzle).rating);
        for (const Step& step : explanation.steps) {
            for (const Candidate placed : step.place) EXPECT_EQ(solutions.front()[placed.cell], placed.digit);
            for (const Candidate removed : step.remove) EXPECT_NE(solutions.front()[removed.cell], removed.digit);
        }
    }

    void assist(int to, int from) {
        const Puzzle& puzzle = puzzles_[to];
        const Grid& attempt = puzzles_[from].givens;
        const Cell cell = random_.below(puzzle.geometry().cell_count() + 2) - 1;
        if (is_malformed(puzzle) || is_malformed({attempt}) ||
            attempt.digits().size() != puzzle.givens.digits().size() || cell < 0 ||
            cell == puzzle.geometry().cell_count()) {
            EXPECT_THROW(static_cast<void>(hint(puzzle, attempt, {.cell = cell})), Error);
            return;
        }
        const Hint given = hint(puzzle, attempt, {.cell = cell});
        const std::vector<Grid> solutions = oracle_solutions(puzzle, 2);
        EXPECT_EQ(given.check.status, status_with(solutions.size()));
        if (solutions.size() != 1) return;
        EXPECT_EQ(given.revealed, (Candidate{cell, solutions.front()[cell]}));
        std::vector<Cell> wrong;
        for (Cell each = 0; each < puzzle.geometry().cell_count(); ++each) {
            if (attempt[each] != 0 && attempt[each] != solutions.front()[each]) wrong.push_back(each);
        }
        EXPECT_EQ(given.check.wrong, wrong);
    }

    void canonicalise(int to, int /*from*/) {
        const Grid& grid = puzzles_[to].givens;
        if (is_malformed({grid}) || grid.geometry().side() > max_canonical_side) {
            EXPECT_THROW(static_cast<void>(canonical_form(grid)), Error);
            return;
        }
        EXPECT_EQ(canonical_form(grid), canonical_form(sudoku::Isomorphism(grid.geometry(), random_)(grid)));
    }

    /// Enough copies that the list of records grows, and moves them.
    void write_and_read(int to, int /*from*/) {
        const Grid& grid = puzzles_[to].givens;
        if (is_malformed({grid})) return;
        const std::size_t copies = random_.below(8) == 0 ? 300 : 2;
        std::string text;
        for (std::size_t line = 0; line < copies; ++line) text += to_string(grid) + '\n';
        const std::vector<Record> records = parse_records(text, {.geometry = grid.geometry()});
        ASSERT_EQ(records.size(), copies);
        for (const Record& record : records) ASSERT_EQ(record.puzzle.givens, grid);
    }

    static Status status_with(std::size_t solutions) {
        return solutions == 0 ? Status::none : solutions == 1 ? Status::unique : Status::multiple;
    }

    static void expect_right(const Puzzle& puzzle, const SolveResult& result) {
        const std::vector<Grid> solutions = oracle_solutions(puzzle, limit);
        EXPECT_EQ(result.count, solutions.size());
        EXPECT_EQ(result.status, status_with(solutions.size()));
        EXPECT_TRUE(solutions.empty() || is_solution(puzzle, result.solution));
        if (solutions.size() < 2) return;
        EXPECT_TRUE(is_solution(puzzle, result.other_solution));
        EXPECT_NE(result.solution, result.other_solution);
    }

    base::Random& random_;
    std::array<Puzzle, slot_count> puzzles_;
    std::array<SolveResult, slot_count> results_;
    std::vector<Solver> solvers_ = std::vector<Solver>(slot_count);
    std::array<bool, slot_count> is_moved_from_{};
    std::array<Grader, slot_count> graders_;
};

class GameWorld {
public:
    explicit GameWorld(base::Random& random) : random_(random) {
        for (int slot = 0; slot < slot_count; ++slot) {
            games_.emplace_back(draw_puzzle(random));
            start_model(slot);
        }
    }

    static std::vector<Call<GameWorld>> calls() {
        using World = GameWorld;
        return {{"play", &World::play}, {"play", &World::play}, {"play", &World::play}, {"undo", &World::undo},
                {"redo", &World::redo}, {"copy", &World::copy}, {"move", &World::move}};
    }

private:
    struct Snapshot {
        Grid grid;
        std::vector<DigitSet> notes;

        bool operator==(const Snapshot&) const = default;
    };
    /// Every state that the game has been in, whole.
    struct Model {
        std::vector<Snapshot> states;
        std::size_t now = 0;
    };

    void start_model(int slot) {
        const Grid& grid = games_[slot].grid();
        models_[slot] = {{{grid, std::vector<DigitSet>(grid.digits().size())}}};
    }

    void play(int to, int kind) {
        Game& game = games_[to];
        Model& model = models_[to];
        const Geometry geometry = game.grid().geometry();
        const Cell cell = random_.below(geometry.cell_count() + 2) - 1;
        const int digit = kind == 0 ? 1 : random_.below(geometry.side() + 2);
        const auto run = [&] {
            kind == 0 ? game.clear(cell) : kind == 1 ? game.set(cell, digit) : game.toggle_note(cell, digit);
        };
        if (cell < 0 || cell == geometry.cell_count() || digit == 0 || digit > geometry.side() ||
            game.puzzle().givens[cell] != 0) {
            EXPECT_THROW(run(), Error);
            return expect_like_model(to);
        }
        run();
        Snapshot next = model.states[model.now];
        if (kind == 2) {
            next.notes[cell] ^= only(digit);
        } else {
            next.grid[cell] = static_cast<Digit>(kind * digit);
        }
        if (next != model.states[model.now]) {
            model.states.resize(++model.now);
            model.states.push_back(next);
        }
        expect_like_model(to);
    }

    void undo(int to, int /*from*/) {
        Model& model = models_[to];
        EXPECT_EQ(games_[to].undo(), model.now > 0);
        if (model.now > 0) --model.now;
        expect_like_model(to);
    }

    void redo(int to, int /*from*/) {
        Model& model = models_[to];
        EXPECT_EQ(games_[to].redo(), model.now + 1 < model.states.size());
        if (model.now + 1 < model.states.size()) ++model.now;
        expect_like_model(to);
    }

    void copy(int to, int from) {
        games_[to] = games_[from];
        models_[to] = models_[from];
        expect_like_model(to);
    }

    /// What is left behind has no notes and no history, and can still be played.
    void move(int to, int from) {
        if (to == from) return;
        games_[to] = std::move(games_[from]);
        models_[to] = models_[from];
        start_model(from);
        expect_like_model(to);
        expect_like_model(from);
    }

    void expect_like_model(int slot) const {
        const Game& game = games_[slot];
        const Snapshot& state = models_[slot].states[models_[slot].now];
        ASSERT_EQ(game.grid(), state.grid);
        ASSERT_EQ(game.puzzle().geometry(), state.grid.geometry());
        for (Cell cell = 0; cell < std::ssize(state.notes); ++cell) ASSERT_EQ(game.notes(cell), state.notes[cell]);
    }

    base::Random& random_;
    std::vector<Game> games_;
    std::array<Model, slot_count> models_;
};

TEST(CallSequences, OnPuzzlesSolversAndGraders) { run_sequences<PuzzleWorld>(120, 40); }

TEST(CallSequences, OnGames) { run_sequences<GameWorld>(30, 60); }

}  // namespace
}  // namespace quadrille::tests
