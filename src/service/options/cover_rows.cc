// The options of exact cover and of tiling.
#include "base/message.h"
#include "quadrille/tile.h"
#include "service/options/rows.h"

namespace quadrille::service {

Rows cover_rows() {
    using namespace types;
    using enum Reach;
    return {
        {"problem", "cover", text("TEXT"), "The problem, in the format of Knuth's DLX programs", "", operands},
        {"count", "cover tile", flag(), "Print only the number of solutions"},
        {"min_cost", "cover", flag(), "Print the least cost, and then a solution that has it"},
        {"estimate", "cover tile", flag(), "Predict the nodes and solutions of a full search"},
        {"limit", "cover", number(1), "Stop after N solutions; with `min_cost`, print the N cheapest"},
        {"sample", "cover tile", number(1), "Print N solutions, each drawn uniformly at random"},
        {"to", "cover tile", word("FORM", {"dlx", "cnf", "mps"}),
         "Write the problem for another solver, and solve nothing"},
        {"checkpoint", "cover", text("FILE"), "Keep the state of `count` or `min_cost` in FILE, and go on from it", "",
         command_line},
        {"show", "cover", flag(), "Spell the options out"},
        {"probes", "cover tile", number(1), "Random walks for `estimate` to make"},
        {"seed", "cover tile", number(0),
         "Picks the search of `limit` 1, the samples or the walks (default: 0, but a new one for `sample`)"},
        {"strategy", "cover tile", word("NAME", names_of(cover_strategies(), &CoverStrategyInfo::name)),
         "How to search", "auto"},
        {"memory", "cover tile", word("SIZE"), "Memory for remembered counts and caches, as in 512M", "1G"},
        {"no_memo", "cover tile", flag(), "Do not remember the counts of subproblems"},
        {"board", "tile", text("TEXT"), "A size such as 6x10 or 3x4x5, or a drawing in which # is a cell", "",
         operands},
        {"pieces", "tile", text("FILE"),
         "Drawings of the pieces, or sets: " + base::listed(piece_set_names(), std::identity())},
        {"distinct", "tile", flag(), "Take tilings that differ only by a symmetry of the board as one"},
        {"limit", "tile", number(1), "Stop after N tilings"},
        {"one_sided", "tile", flag(), "Do not turn flat pieces over; a set then has both forms of each"},
        {"fixed", "tile", flag(), "Do not turn pieces at all; a set then has every form of each"},
        {"repeat", "tile", flag(), "Allow any number of each piece"},
        {"copies", "tile", number(1, 100'000), "Use N of each piece"},
        {"spare", "tile", flag(), "Allow pieces to be left over"},
        {"checkpoint", "tile", text("FILE"), "Keep the state of `count` in FILE, and go on from it", "", command_line},
    };
}

}  // namespace quadrille::service
