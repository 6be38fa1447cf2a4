// Why a well-formed puzzle has no answer, in words.
#pragma once

#include <string>

#include "quadrille/read.h"
#include "quadrille/solve.h"

namespace quadrille::service {

/// For `none`, `multiple`, `stuck` or `timeout`. It names the cells that clash, or one where two solutions differ.
[[nodiscard]] std::string diagnose(const Record& record, const SolveResult& result);
/// The same from the status alone, with a search for the two solutions of `multiple`.
[[nodiscard]] std::string diagnose(const Record& record, Status status, const Budget& budget);

}  // namespace quadrille::service
