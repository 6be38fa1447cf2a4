#include <fmt/core.h>

#include "cli/flags.h"
#include "cli/input.h"
#include "cli/output.h"
#include "sudoku/cnf.h"
#include "sudoku/encoding.h"

namespace quadrille::cli {
namespace {

std::string as_dlx(const Puzzle& puzzle) {
    const Geometry geometry = puzzle.geometry();
    const sudoku::Encoding encoding =
        sudoku::encode(geometry, sudoku::candidates_of(puzzle), sudoku::ItemNames::readable);
    return fmt::format(
        "| Sudoku {0}x{0} with boxes of {1}. Item r5c3 is a cell; R5#7, C3#7 and B4#7 are the 7 of a row, column and "
        "box.\n{2}",
        geometry.side(), geometry.box_name(), write_dlx(encoding.problem));
}

void run_encode(const Arguments& arguments, Console& console) {
    const Puzzle puzzle = read_one(arguments, "encode").record.puzzle;
    Output output(arguments, console);
    output.write(arguments.text("--to") == "cnf" ? sudoku::to_dimacs(puzzle) : as_dlx(puzzle));
    output.finish();
}

}  // namespace

Command encode_command() {
    return {
        .name = "encode",
        .summary = "Write a puzzle as an exact-cover or SAT problem",
        .operands = "[FILE|PUZZLE]",
        .description =
            "Writes one puzzle in Knuth's DLX text format, which `quadrille cover` reads, or\n"
            "as DIMACS for a SAT solver.",
        .options = joined(
            {{{"--to", "FORM", "The encoding (default: dlx)", {"dlx", "cnf"}}}, input_options(), {output_option()}}),
        .examples = {"quadrille encode puzzle.txt | quadrille cover --show",
                     "quadrille encode --to cnf puzzle.txt -o puzzle.cnf"},
        .run = run_encode};
}

}  // namespace quadrille::cli
