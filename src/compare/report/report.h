// Results for people to read. `changes` is null if there is no baseline.
#pragma once

#include <string>

#include "compare/results.h"
#include "compare/stats/baseline.h"

namespace quadrille::compare {

/// A table for each corpus is included if `details` is set, or if there are only a few.
[[nodiscard]] std::string text_report(const Results& results, const Changes* changes, bool details);
/// A row for each entry.
[[nodiscard]] std::string csv_report(const Results& results);
/// One page that needs no other file, and has no script.
[[nodiscard]] std::string html_report(const Results& results, const Changes* changes);

}  // namespace quadrille::compare
