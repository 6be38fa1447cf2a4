// What a step rests on, so that a forcing chain or a hint can leave out the steps that its conclusion does not need.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "logic/variant/finders/search.h"

namespace quadrille::logic::variant {

struct NeededStep {
    Finding finding;
    /// The candidates that it took away, as far as later steps need them.
    std::vector<CellDigits> losses;
};

struct Chain {
    /// The first places the assumption, and the last is a contradiction.
    std::vector<NeededStep> links;
    /// Those of inner chains count too.
    int length = 0;
};

/// Calls `visit(cell, digits)` for the candidates whose absence a finding may rest on.
void for_each_premise(const Network& network, const Finding& finding, const std::function<void(Cell, Mask)>& visit);

/// Of steps that were taken one after another from `start`: the last, and those that it rests on, in order. If
/// `is_assumed`, the first step is an assumption, and is always kept. Otherwise only the last may place a digit.
std::vector<NeededStep> needed_steps(State start, std::span<const Finding> steps, bool is_assumed);

}  // namespace quadrille::logic::variant
