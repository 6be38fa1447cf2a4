// The operation `cover`: a problem from a file.
#include "quadrille/error.h"
#include "service/covers/cover_run.h"
#include "service/input.h"
#include "service/operations.h"

namespace quadrille::service {

void run_cover(const Arguments& arguments, Output& output, Reporter& reporter) {
    if (arguments.inputs.size() > 1) throw Error("cover takes one file");
    check_cover_usage(arguments);
    const CoverProblem problem = read_cover_problem(arguments, inputs_of(arguments).front(), reporter, &output);
    answer_cover(problem, arguments, output, reporter);
}

}  // namespace quadrille::service
