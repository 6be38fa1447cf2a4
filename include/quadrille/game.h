// The state of one game, for those who write their own front end.
#pragma once

#include <vector>

#include "quadrille/grid.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// A puzzle, the player's digits and notes, and their history. Wrong and clashing digits are allowed, as on paper.
/// Every function that takes a cell or a digit throws Error if it is outside the grid.
class Game {
public:
    explicit Game(Puzzle puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    /// The givens and the player's digits: the attempt to pass to `check` and `hint`.
    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] bool is_given(Cell cell) const;
    /// The player's pencil marks. They are kept under a digit, and are there again once it is cleared.
    [[nodiscard]] DigitSet notes(Cell cell) const;
    /// What an empty cell may take, by its peers' digits and the puzzle's marks and rules; nothing for a filled cell.
    [[nodiscard]] DigitSet candidates(Cell cell) const;

    /// Each of these is one move, unless it changes nothing. They throw Error for a given.
    void set(Cell cell, int digit);
    void clear(Cell cell);
    void toggle_note(Cell cell, int digit);

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    /// False if there is no move to take back, or to make again. A new move ends the chance to redo.
    bool undo();
    bool redo();

    /// Every cell whose digit is also in a peer, or breaks the puzzle's marks or one of its rules; ascending.
    [[nodiscard]] std::vector<Cell> conflicts() const;
    /// Any valid solution counts, even where the puzzle has several.
    [[nodiscard]] bool is_solved() const { return is_solution(puzzle_, grid_); }

private:
    /// What to put in a cell.
    struct Move {
        Cell cell;
        Digit digit;
        DigitSet notes;
    };

    void play(Move move);
    /// Returns the move that takes this one back.
    Move apply(Move move);
    bool replay(std::vector<Move>& from, std::vector<Move>& to);

    Puzzle puzzle_;
    Grid grid_;
    std::vector<DigitSet> notes_;
    std::vector<Move> done_;
    std::vector<Move> undone_;
};

}  // namespace quadrille
#pragma GCC visibility pop
