#include "service/input.h"
#include "service/operations.h"
#include "variants/encode/cnf.h"
#include "variants/encode/cover.h"

namespace quadrille::service {

void run_encode(const Arguments& arguments, Output& output, Reporter& reporter) {
    const auto [record, file] = read_one(arguments, "encode");
    reporter.warn(file, record);
    const Puzzle& puzzle = record.puzzle;
    output.write_whole(Content::text,
                       arguments.text("to") == "cnf" ? variants::to_dimacs(puzzle) : variants::to_dlx(puzzle));
}

}  // namespace quadrille::service
