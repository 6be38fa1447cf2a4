#include "service/options/table.h"

#include <algorithm>

#include "base/message.h"
#include "base/threads.h"
#include "pack/pack.h"
#include "quadrille/generate.h"
#include "quadrille/solve.h"
#include "quadrille/write.h"
#include "service/options/rows.h"

namespace quadrille::service {
namespace {

using namespace types;
using enum Reach;

template <class Enum>
std::vector<std::string> names_up_to(Enum last) {
    std::vector<std::string> names;
    for (int value = 0; value <= static_cast<int>(last); ++value) names.emplace_back(name_of(static_cast<Enum>(value)));
    return names;
}

ValueType puzzles(std::string placeholder) { return {ValueType::Kind::puzzles, std::move(placeholder)}; }

Rows question_rows() {
    return {
        {"puzzle", "solve count grade explain hint steps minimize repair check canon read encode convert pack",
         puzzles("TEXT"), "Text in any layout that Quadrille reads, or a list of rows or cells", "", operands},
        {"first", "solve", flag(), "Give any solution, with no claim that it is the only one"},
        {"all", "solve", flag(), "List every solution of one puzzle"},
        {"candidates", "solve", flag(), "Give the digits that each cell has in some solution"},
        {"limit", "solve", number(1), "With `all`, stop after N solutions"},
        {"limit", "count", number(1), "Stop counting a puzzle's solutions at N"},
        {"summary", "grade", flag(), "Draw a histogram by grade and by technique instead", "", command_line},
        {"max_rating", "grade explain", word("R"), "Take no step rated above R, and end stuck if that is not enough"},
        {"strategy", "solve count grade explain", text("NAME"),
         "How to search: " + base::listed(solve_strategies(), [](const StrategyInfo& info) { return info.name; }),
         "auto"},
        {"attempt", "hint steps check read", puzzles("GRID"),
         "Your digits and pencil marks so far; the givens may be left out"},
        {"attempt_column", "check", word("NAME"), "The column, or the key of JSON lines, that has each row's attempt",
         "", command_line},
        {"summary", "check", flag(), "Give the share solved instead: overall, by cell and by grade", "", command_line},
        {"cell", "hint", text("CELL"), "Reveal only this cell's symbol, as in r5c3"},
    };
}

Rows generator_rows() {
    const ValueType grade = word("NAME", names_of(grades(), &GradeInfo::name));
    const ValueType symmetry = word("NAME", names_up_to(Symmetry::dihedral));
    return {
        {"mix", "pack", list("GRADE=N,..."), "Generate so many puzzles of each grade, as in easy=50,hard=50"},
        {"count", "generate", number(0), "How many puzzles to make", "1", everywhere, "n"},
        {"count", "pack", number(1, pack::max_puzzles), "Generate N ungraded puzzles", "", everywhere, "n"},
        {"grade", "generate", grade, "The grade"},
        {"grade", "pack", grade, "With `count`, make them all of this grade"},
        {"rating", "generate", word("LO-HI"), "The rating, as in 4.2, 4.2-5.0 or 9.0-"},
        {"clues", "generate", word("LO-HI"), "The number of clues, as in 30, 24-28 or 0-21"},
        {"needs", "generate", repeatable(list("TECHNIQUE")),
         "A technique that the solution path must use; `techniques` lists them"},
        {"max_technique", "generate", text("TECHNIQUE"), "Use nothing that comes after this in the list of techniques"},
        {"naive", "generate", flag(), "Blank random cells down to `clues`, with no proof of uniqueness"},
        {"seed", "generate pack", number(0, seed_limit - 1),
         "The same seed and options give the same puzzles (default: a new one, printed)"},
        {"symmetry", "generate", symmetry, "The symmetry of the pattern of clues", "none"},
        {"symmetry", "pack", symmetry, "The symmetry of the pattern of clues", "rotate-180"},
        {"symmetry", "minimize", symmetry, "Take out only whole groups of givens with this symmetry", "none"},
        {"exclude", "generate pack", repeatable(puzzles("FILE")),
         "Keep out the puzzles of FILE, however relabelled or turned"},
        {"distinct", "generate pack", flag(),
         "Below 9x9, count equivalent puzzles as repeats, not only identical ones"},
        {"steps", "generate", flag(), "Add each puzzle's solution path to JSON or CSV"},
    };
}

Rows other_rows() {
    return {
        {"to", "convert", word("FORM", names_up_to(Form::fpuzzles)),
         "The form to write (default: from the extension of -o)"},
        {"title", "convert", text("TEXT"), "The collection's name, for json and opensudoku"},
        {"to", "encode", word("FORM", {"dlx", "cnf"}), "The encoding", "dlx"},
        {"to", "manual", word("FORM", {"man", "bash", "zsh"}), "What to print", "man"},
        {"shards", "merge", repeatable(text("FILE")), "The paths of the shards' outputs, or of their folder", "",
         operands},
        {"port", "serve", number(0, 65535), "Listen on this port; 0 picks a free one", "8080"},
        {"host", "serve", text("ADDRESS"), "Listen on this address; the default is this machine only", "127.0.0.1"},
        {"allow_host", "serve", repeatable(list("NAME")), "Also answer to this host name"},
        {"allow_origin", "serve", repeatable(list("ORIGIN")),
         "Let pages from this origin use the routes, as in http://localhost:5173; * lets any site"},
    };
}

Rows layout_rows() {
    constexpr std::string_view readers =
        "solve count grade explain hint steps minimize repair check canon read encode convert pack compare";
    constexpr std::string_view shaped =
        "solve count grade explain hint steps minimize repair check canon read encode convert pack compare generate";
    constexpr std::string_view kinds =
        "diagonal, windoku, disjoint, anti-knight, anti-king, non-consecutive, jigsaw, killer, odd-even, greater-than, "
        "kropki, xv, thermo, arrow, sandwich, samurai";
    return {
        {"size", shaped, number(4, Geometry::max_side), "The grid's side, with the usual boxes"},
        {"box", shaped, text("RxC"), "The rows and columns of one box, as in 2x3"},
        {"symbols", "generate", text("TEXT"), "Write the digits with these symbols, as in 1-9A-G"},
        {"symbols", readers, text("TEXT"), "The symbols of the digits in order, as in 0-F or 1-9A-G, or `numbers`"},
        {"rules", "solve count grade explain hint steps minimize repair check canon read encode convert compare",
         list("RULE,..."),
         "Rules to add to every puzzle: diagonal, windoku, disjoint, anti-knight, anti-king, non-consecutive"},
        {"rules", "generate", list("RULE,..."), "The kind of variant to make: " + std::string(kinds)},
        {"rules", "pack", list("RULE,..."),
         "With `mix` or `count`, the kind to make: " + std::string(kinds) +
             ". With files, any of the first six, to add to every puzzle"},
        {"column", readers, word("NAME"), "The name or number of a table's puzzle column"},
    };
}

Rows output_rows() {
    constexpr std::string_view excel = "Guard the grids in CSV from being read as numbers";
    return {
        {"format",
         "solve count grade explain hint steps minimize repair check canon generate convert cover tile techniques",
         word("FORMAT", {"text", "jsonl", "csv"}), "The form of the results", "text", command_line},
        {"keep_columns", "solve count grade explain hint steps minimize repair check canon", flag(),
         "Add the other columns of a table, or keys of JSON lines, to each result", "", command_line},
        {"excel", "convert pack", flag(), std::string(excel)},
        {"excel", "solve count grade explain hint steps minimize repair check canon generate", flag(),
         std::string(excel), "", command_line},
        {"solution", "solve count grade explain hint steps minimize repair check read generate",
         word("BOOL", {"true", "false"}), "Whether a result has the solutions", "true", json},
        {"output", "pack", text("FILE"), "The file to write; an old one is replaced only by a whole new one", "",
         command_line, "o"},
        {"output",
         "solve count grade explain hint steps minimize repair check canon generate convert cover tile techniques "
         "encode "
         "merge manual",
         text("FILE"), "Write the results to FILE, once they are all there", "", command_line, "o"},
    };
}

Rows running_rows() {
    const ValueType threads = number(1, base::most_threads);
    const ValueType isa = word("NAME", {"avx512", "avx2", "sse4", "neon", "portable"});
    const std::string shard = "Do part K of N; with -o, `merge` can join the parts";
    return {
        {"threads", "serve", threads, "Use at most this many threads for a request (default: every core)"},
        {"threads", "solve count grade explain hint steps minimize repair check canon generate pack cover tile",
         threads, "Threads to use (default: all the cores allowed)"},
        {"timeout", "solve count grade explain hint steps minimize repair check pack", seconds(),
         "Give up on a puzzle after this long"},
        {"timeout", "generate", seconds(), "Search this long for each puzzle, in place of the default budget"},
        {"timeout", "cover tile", seconds(), "Give up after this long"},
        {"timeout", "serve", seconds(), "Give up on a request after this long", "10"},
        {"isa", "solve count grade explain check generate pack cover tile compare serve", isa, "Force a vector kernel"},
        {"threads", "*", threads, "", "", unlisted},
        {"timeout", "*", seconds(), "", "", unlisted},
        {"isa", "*", isa, "", "", unlisted},
        {"shard", "generate cover tile", text("K/N"), shard},
        {"shard", "solve count grade", text("K/N"), shard, "", command_line},
        {"stats", "*", flag(), "Print the closing summary even when not on a terminal", "", command_line},
        {"quiet", "*", flag(), "Print only errors on standard error", "", command_line, "q"},
        {"help", "*", flag(), "Show this help", "", command_line, "h"},
    };
}

}  // namespace

std::span<const Option> option_table() {
    static const Rows table = [] {
        Rows rows;
        for (const auto part : {question_rows, generator_rows, technique_rows, pack_rows, cover_rows, other_rows,
                                layout_rows, output_rows, running_rows}) {
            std::ranges::move(part(), std::back_inserter(rows));
        }
        return rows;
    }();
    return table;
}

}  // namespace quadrille::service
