// Requests and results as JSON, with the fields and keys of docs/library.md.
#pragma once

#include <string>
#include <string_view>

#include "quadrille/assist.h"
#include "quadrille/budget.h"
#include "quadrille/error.h"
#include "quadrille/explain.h"
#include "quadrille/read.h"
#include "quadrille/solve.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// Does what the command of that name does. The request is an object whose fields are the command's options, and the
/// answer is an object too: `call("hint", R"({"puzzle": "1.3..4.22..3.3.1"})")`. The operation `operations` lists them
/// all. `budget` gives time and a cancel flag for the whole call. Throws Error if there is nothing to answer with.
[[nodiscard]] std::string call(std::string_view operation, std::string_view request, const Budget& budget = {});

/// One result, as a line of `--format jsonl` without its end. For a puzzle that has no record, set a Record's `puzzle`,
/// and its `symbols` above 9x9.
[[nodiscard]] std::string to_json(const Record& record, const SolveResult& result);
[[nodiscard]] std::string to_json(const Record& record, const Grading& result);
[[nodiscard]] std::string to_json(const Record& record, const Explanation& result);
[[nodiscard]] std::string to_json(const Record& record, const CheckResult& result);
[[nodiscard]] std::string to_json(const Record& record, const Hint& result);

}  // namespace quadrille
#pragma GCC visibility pop
