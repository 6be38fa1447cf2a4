// The options of exact cover.
#include "quadrille/cover.h"
#include "service/options/rows.h"

namespace quadrille::service {

Rows cover_rows() {
    using namespace types;
    using enum Reach;
    return {
        {"problem", "cover", text("TEXT"), "The problem, in the format of Knuth's DLX programs", "", operands},
        {"count", "cover", flag(), "Print only the number of solutions"},
        {"min_cost", "cover", flag(), "Print the least cost, and then a solution that has it"},
        {"estimate", "cover", flag(), "Predict the nodes and solutions of a full search"},
        {"limit", "cover", number(1), "Stop after N solutions; with `min_cost`, print the N cheapest"},
        {"sample", "cover", number(1), "Print N solutions, each drawn uniformly at random"},
        {"to", "cover", word("FORM", {"dlx", "cnf", "mps"}), "Write the problem for another solver, and solve nothing"},
        {"checkpoint", "cover", text("FILE"), "Keep the state of `count` or `min_cost` in FILE, and go on from it", "",
         command_line},
        {"show", "cover", flag(), "Spell the options out"},
        {"probes", "cover", number(1), "Random walks for `estimate` to make"},
        {"seed", "cover", number(0),
         "Picks the search of `limit` 1, the samples or the walks (default: 0, but a new one for `sample`)"},
        {"strategy", "cover", word("NAME", names_of(cover_strategies(), &CoverStrategyInfo::name)), "How to search",
         "auto"},
        {"memory", "cover", word("SIZE"), "Memory for remembered counts and caches, as in 512M", "1G"},
        {"no_memo", "cover", flag(), "Do not remember the counts of subproblems"},
    };
}

}  // namespace quadrille::service
