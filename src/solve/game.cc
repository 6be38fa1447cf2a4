#include "quadrille/game.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "quadrille/error.h"
#include "sudoku/validate.h"
#include "variants/clashes.h"

namespace quadrille {
namespace {

Cell cell_of_game(Geometry geometry, Cell cell) {
    if (cell >= 0 && cell < geometry.cell_count()) return cell;
    throw Error(fmt::format("there is no cell {}; they run from 0 to {}", cell, geometry.cell_count() - 1));
}

Digit digit_of_game(Geometry geometry, int digit) {
    if (digit >= 1 && digit <= geometry.side()) return static_cast<Digit>(digit);
    throw Error(fmt::format("there is no digit {}; they run from 1 to {}", digit, geometry.side()));
}

}  // namespace

Game::Game(Puzzle puzzle) : puzzle_(std::move(puzzle)), grid_(puzzle_.givens) { sudoku::validate_any(puzzle_); }

bool Game::is_given(Cell cell) const { return puzzle_.givens[cell_of_game(grid_.geometry(), cell)] != 0; }

/// There are no notes before the first move, nor in a game that has been moved from.
DigitSet Game::notes(Cell cell) const {
    return cell_of_game(grid_.geometry(), cell) < std::ssize(notes_) ? notes_[cell] : 0;
}

DigitSet Game::candidates(Cell cell) const {
    if (grid_[cell_of_game(grid_.geometry(), cell)] != 0) return 0;
    if (!puzzle_.rules.empty()) return variants::open_candidates(puzzle_, grid_)[cell];
    DigitSet open = puzzle_.allowed(cell);
    for (const Cell peer : grid_.geometry().peers(cell)) {
        if (grid_[peer] != 0) open &= ~only(grid_[peer]);
    }
    return open;
}

void Game::set(Cell cell, int digit) { play({cell, digit_of_game(grid_.geometry(), digit), notes(cell)}); }

void Game::clear(Cell cell) { play({cell, 0, notes(cell)}); }

void Game::toggle_note(Cell cell, int digit) {
    const DigitSet toggled = notes(cell) ^ only(digit_of_game(grid_.geometry(), digit));
    play({cell, grid_[cell], toggled});
}

bool Game::undo() { return replay(done_, undone_); }

bool Game::redo() { return replay(undone_, done_); }

std::vector<Cell> Game::conflicts() const {
    std::set<Cell> clashing;
    for (const variants::Breach& breach : variants::clashes(puzzle_, grid_))
        clashing.insert(breach.cells.begin(), breach.cells.end());
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < grid_.geometry().cell_count(); ++cell) {
        const bool is_ruled_out = grid_[cell] != 0 && (puzzle_.allowed(cell) & only(grid_[cell])) == 0;
        if (is_ruled_out || clashing.contains(cell)) cells.push_back(cell);
    }
    return cells;
}

void Game::play(Move move) {
    if (is_given(move.cell)) throw Error(grid_.geometry().cell_name(move.cell) + " is a given, and cannot be changed");
    notes_.resize(grid_.digits().size());
    if (move.digit == grid_[move.cell] && move.notes == notes_[move.cell]) return;
    done_.push_back(apply(move));
    undone_.clear();
}

Game::Move Game::apply(Move move) {
    return {move.cell, std::exchange(grid_[move.cell], move.digit), std::exchange(notes_[move.cell], move.notes)};
}

bool Game::replay(std::vector<Move>& from, std::vector<Move>& to) {
    if (from.empty()) return false;
    to.push_back(apply(from.back()));
    from.pop_back();
    return true;
}

}  // namespace quadrille
