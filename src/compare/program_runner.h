// Timing a whole program: an outside solver, or Quadrille itself on the same terms.
#pragma once

#include <memory>

#include "compare/course.h"
#include "compare/deck.h"
#include "compare/judge.h"

namespace quadrille::compare {

/// Runs the program a few times on no input, and gives the median time. The outcome is `hung` or `flooded` if it never
/// ends; any other ending will do, since empty input is a fair thing to complain of.
[[nodiscard]] Heat measure_startup(const Contestant& program, const Rules& rules);

/// What the runners of one Sudoku race share.
struct Track {
    Track(const Corpus& its_corpus, const Rules& its_rules)
        : corpus(its_corpus), rules(its_rules), deck(corpus, rules), judge(corpus, rules, deck) {}

    [[nodiscard]] Geometry geometry() const { return corpus.puzzles.front().geometry(); }

    const Corpus& corpus;
    Rules rules;
    Deck deck;
    Judge judge;
};

[[nodiscard]] std::unique_ptr<Runner> make_program_runner(Track& track, const Contestant& program, int threads,
                                                          double startup_seconds);

}  // namespace quadrille::compare
