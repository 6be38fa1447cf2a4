// The plots of a report, each a whole SVG document. A contestant is drawn alike wherever it has a mark.
#pragma once

#include <string>

#include "compare/results.h"

namespace quadrille::compare {

/// A row for each corpus, and a mark for each ranked contestant.
[[nodiscard]] std::string throughput_plot(const Results& results);

// These are empty if there is nothing to show.

/// For each corpus, the share of its puzzles that each contestant solves within a given time.
[[nodiscard]] std::string solved_plot(const Results& results);
[[nodiscard]] std::string rating_plot(const Results& results);
[[nodiscard]] std::string scaling_plot(const Results& results);

}  // namespace quadrille::compare
