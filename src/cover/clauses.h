// A matrix as clauses, for a SAT solver.
#pragma once

#include <functional>
#include <span>

#include "cover/matrix.h"

namespace quadrille::cover {

using ClauseSink = std::function<void(std::span<const int> literals)>;

/// Variable N + 1 says that option N is chosen. The others follow from those, so each solution has one model.
/// Returns the number of variables.
int encode_clauses(const Matrix& matrix, const ClauseSink& add);

/// About as many as that makes, and never far fewer.
[[nodiscard]] double estimate_clauses(const Matrix& matrix);

}  // namespace quadrille::cover
