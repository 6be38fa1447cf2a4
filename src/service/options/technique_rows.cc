// The options of the scales, of hints and of setting.
#include "quadrille/generate.h"
#include "service/options/rows.h"

namespace quadrille::service {

Rows technique_rows() {
    using namespace types;
    const ValueType techniques = repeatable(list("TECHNIQUE"));
    const ValueType drawn{ValueType::Kind::puzzles, "MARKS"};
    return {
        {"scale", "grade explain hint generate pack techniques", word("NAME", {"explainer", "modern"}),
         "The ladder of techniques: Sudoku Explainer's, or the one that players learn today", "explainer"},
        {"scale", "steps", word("NAME", {"modern"}), "", "modern", Reach::unlisted},
        {"without", "grade explain hint steps generate", techniques,
         "Switch off a technique of the modern scale, or all those of `uniqueness`"},
        {"technique", "steps", techniques, "List only this technique, with all its steps"},
        {"marks", "hint steps", drawn, "Your pencil marks, as a drawn grid or a place for each candidate"},
        {"one_step", "hint", flag(), "Give just the next step, even if it places no digit"},
        {"nudge", "hint", flag(), "Only name the next step's technique, and say where to look"},
        {"candidates", "explain hint steps", flag(), "Show the candidates with each step"},
        {"candidates", "pack", flag(), "Print the candidates of each empty cell, and keep the pencil marks of inputs"},
        {"effort", "generate pack", word("LO-HI"), "The predicted minutes, as in 8-12 or 20-"},
        {"pattern", "generate", text("MASK"),
         "Put the clues in the cells marked x or #, in a line, a drawing or a file"},
        {"practice", "generate", flag(), "With `needs`, give the position in which that technique is the next step"},
        {"seed", "minimize", number(0, seed_limit - 1), "Try the givens in a random order, and not in reading order"},
    };
}

}  // namespace quadrille::service
