// What the tests of the human techniques share.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "base/random.h"
#include "quadrille/explain.h"
#include "support/paths.h"
#include "support/puzzles.h"

namespace quadrille::tests {

/// A line of rated.tsv.
struct RatedPuzzle {
    Puzzle puzzle;
    /// As in `7.1/1.2/1.2`, from Sudoku Explainer 1.2.1.
    std::string ratings;
};

inline std::vector<RatedPuzzle> rated_puzzles() {
    std::vector<RatedPuzzle> puzzles;
    for (const std::string& line : lines_of(read_file(source_path("tests/logic/rated.tsv")))) {
        if (line.starts_with('#')) continue;
        const std::vector<std::string> fields = split(line, '\t');
        puzzles.push_back({puzzle_from(fields.at(0)), fields.at(1)});
    }
    return puzzles;
}

/// The first of them whose hardest step is of this technique.
inline Puzzle puzzle_needing(Technique technique) {
    Grader grader;
    for (const RatedPuzzle& rated : rated_puzzles()) {
        const Grading grading = grader.grade(rated.puzzle, {.max_rating = info_of(technique).highest});
        if (grading.outcome == GradeOutcome::solved && grading.hardest == technique) return rated.puzzle;
    }
    throw std::logic_error("no rated puzzle needs " + std::string(name_of(technique)));
}

/// Arto Inkala's of 2012, which needs nested chains. The generator does not get that far in reasonable time.
inline Puzzle nested_puzzle() {
    return puzzle_from("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
}

/// Allows wrong candidates at random for as long as the solution stays unique, which calls for rare techniques.
inline Puzzle pencil_mark_puzzle(const Grid& solution, std::uint64_t seed) {
    const Geometry geometry = solution.geometry();
    Puzzle puzzle{Grid(geometry)};
    for (const Digit digit : solution.digits()) puzzle.marks.push_back(only(digit));
    base::Random random(seed);
    for (int tries = 0; tries < geometry.cell_count() * geometry.side(); ++tries) {
        DigitSet& marks = puzzle.marks[random.below(geometry.cell_count())];
        const DigitSet before = std::exchange(marks, marks | only(1 + random.below(geometry.side())));
        if (marks != before && oracle_solutions(puzzle, 2).size() != 1) marks = before;
    }
    return puzzle;
}

/// Where an explanation ended, as a pencil-mark puzzle.
inline Puzzle position_after(const Explanation& explanation) {
    Puzzle position{explanation.grading.reached, explanation.candidates};
    for (Cell cell = 0; cell < position.geometry().cell_count(); ++cell) {
        if (position.givens[cell] != 0) position.marks[cell] = only(position.givens[cell]);
    }
    return position;
}

inline std::string ratings_of(const Grading& grading) {
    return to_string(grading.rating) + "/" + to_string(grading.ep) + "/" + to_string(grading.ed);
}

/// As in `hidden-single:41,x-wing:1,`.
inline std::string counts_of(const Grading& grading) {
    std::string text;
    for (const TechniqueCount& used : grading.techniques) {
        text.append(name_of(used.technique)).append(":").append(std::to_string(used.count)).append(",");
    }
    return text;
}

/// Candidates kept in the plainest way, as a player would keep them.
class PencilGrid {
public:
    explicit PencilGrid(const Puzzle& puzzle) : grid_(puzzle.geometry()) {
        for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) candidates_.push_back(puzzle.allowed(cell));
        for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
            if (puzzle.givens[cell] != 0) place({cell, puzzle.givens[cell]});
        }
    }

    const Grid& grid() const { return grid_; }
    const std::vector<DigitSet>& candidates() const { return candidates_; }
    bool has(Candidate candidate) const { return (candidates_[candidate.cell] & only(candidate.digit)) != 0; }

    void remove(Candidate candidate) { candidates_[candidate.cell] &= ~only(candidate.digit); }
    void place(Candidate candidate) {
        grid_[candidate.cell] = candidate.digit;
        candidates_[candidate.cell] = 0;
        for (const Cell peer : grid_.geometry().peers(candidate.cell)) remove({peer, candidate.digit});
    }
    void apply(const Step& step) {
        for (const Candidate candidate : step.remove) remove(candidate);
        for (const Candidate candidate : step.place) place(candidate);
    }

private:
    Grid grid_;
    std::vector<DigitSet> candidates_;
};

}  // namespace quadrille::tests
