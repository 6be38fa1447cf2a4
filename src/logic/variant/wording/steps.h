// Turning a variant's findings into the public steps: worded, and with what a page needs to draw them.
#pragma once

#include "logic/variant/finders/search.h"
#include "quadrille/step.h"
#include "quadrille/symbols.h"

namespace quadrille::logic::variant {

/// `state` is the one in which it was found.
Step step_of(const Finding& finding, const State& state, const Symbols& symbols, Workspace& work);

}  // namespace quadrille::logic::variant
