// Answering the questions of `cover` about a problem, wherever that came from.
#pragma once

#include "quadrille/cover.h"
#include "service/covers/cover_format.h"
#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::service {

/// Throws Error unless the options of `cover` that are given go together. It needs no problem, so it can come first.
void check_cover_usage(const Arguments& arguments);

/// Lists, counts, samples, estimates, finds the cheapest or writes the problem out, as the arguments say. In text, a
/// solution is written by `draw`, if there is one.
void answer_cover(const CoverProblem& problem, const Arguments& arguments, Output& output, Reporter& reporter,
                  const SolutionDrawer& draw = {});

}  // namespace quadrille::service
