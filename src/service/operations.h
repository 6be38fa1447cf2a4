// The operations that write their own results. Each throws Error for a bad request.
#pragma once

#include "quadrille/generate.h"
#include "results/result.h"
#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::service {

/// `solve` with `all`.
void list_solutions(const Arguments& arguments, Output& output, Reporter& reporter);
void run_generate(const Arguments& arguments, Output& output, Reporter& reporter);
void run_read(const Arguments& arguments, Output& output, Reporter& reporter);
void run_convert(const Arguments& arguments, Output& output, Reporter& reporter);
void run_encode(const Arguments& arguments, Output& output, Reporter& reporter);
void run_techniques(const Arguments& arguments, Output& output, Reporter& reporter);
void run_cover(const Arguments& arguments, Output& output, Reporter& reporter);
void run_tile(const Arguments& arguments, Output& output, Reporter& reporter);
void run_merge(const Arguments& arguments, Output& output, Reporter& reporter);

/// The options of `generate` and `pack`, with the puzzles to exclude. A command line is told a seed that it did not
/// give.
[[nodiscard]] GenerateOptions read_generate_options(const Arguments& arguments, Reporter& reporter);

/// `puzzle` holds the givens and the rules of `made`.
[[nodiscard]] results::Result result_of(const GeneratedPuzzle& made, const Puzzle& puzzle, const Symbols& symbols);

}  // namespace quadrille::service
