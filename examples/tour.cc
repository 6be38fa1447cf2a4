// Makes a puzzle, solves and grades it, and counts the covers of a small problem.
#include <quadrille/cover.h>
#include <quadrille/generate.h>
#include <quadrille/grade.h>
#include <quadrille/solve.h>
#include <quadrille/symbols.h>

#include <iostream>

int main() {
    using namespace quadrille;

    Puzzle puzzle;
    generate({.seed = 7, .grade = Grade::hard}, [&](const GeneratedPuzzle& made) {
        puzzle.givens = made.puzzle;
        return true;
    });
    std::cout << "puzzle   " << to_string(puzzle.givens) << '\n';

    const SolveResult solved = Solver().solve(puzzle);
    if (solved.status != Status::unique) return 1;
    std::cout << "solution " << to_string(solved.solution) << '\n';

    const Grading grading = Grader().grade(puzzle);
    std::cout << "rated " << to_string(grading.rating) << " (" << name_of(grading.grade()) << ")\n";

    CoverProblem problem;
    for (const char* item : {"a", "b"}) problem.add_item(item);
    problem.add_option({"a"});
    problem.add_option({"b"});
    problem.add_option({"a", "b"});
    std::cout << count_covers(problem).count << " covers\n";
}
