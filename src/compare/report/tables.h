// What a report says, in tables and sentences.
#pragma once

#include <string>
#include <vector>

#include "compare/report/table.h"
#include "compare/results.h"
#include "compare/stats/baseline.h"

namespace quadrille::compare {

enum class Among : std::uint8_t { programs, strategies };

/// Contestants by corpora.
[[nodiscard]] Table speed_table(const Results& results, Kind kind);
/// The fastest on each corpus, and its lead.
[[nodiscard]] Table fastest_table(const Results& results, Among among);
/// Everything about one corpus.
[[nodiscard]] Table race_table(const Results& results, const Race& race);
/// Outside solvers against Quadrille as a whole process.
[[nodiscard]] Table programs_table(const Results& results);
[[nodiscard]] Table scaling_table(const Results& results);
[[nodiscard]] Table grade_time_table(const Results& results);
[[nodiscard]] Table grade_guess_table(const Results& results);
[[nodiscard]] Table changes_table(const Changes& changes);

/// The version, the machine and the seed, a line each.
[[nodiscard]] std::vector<std::string> environment_lines(const Results& results);
/// A sentence for each fault, and for anything else that limits what the figures show.
[[nodiscard]] std::vector<std::string> remarks(const Results& results, const Changes* changes);
/// As in `qqwing on hard: crashed: exited with status 3`.
[[nodiscard]] std::string fault_text(const Race& race, const Entry& entry);

}  // namespace quadrille::compare
