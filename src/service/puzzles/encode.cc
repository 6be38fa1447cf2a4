#include <fmt/core.h>

#include "service/input.h"
#include "service/operations.h"
#include "sudoku/cnf.h"
#include "sudoku/encoding.h"

namespace quadrille::service {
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

}  // namespace

void run_encode(const Arguments& arguments, Output& output, Reporter& /*reporter*/) {
    const Puzzle puzzle = read_one(arguments, "encode").record.puzzle;
    output.write_whole(Content::text, arguments.text("to") == "cnf" ? sudoku::to_dimacs(puzzle) : as_dlx(puzzle));
}

}  // namespace quadrille::service
