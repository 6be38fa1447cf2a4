// The tables of a report. They are built once, and then set as text or as HTML.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compare/baseline.h"
#include "compare/results.h"

namespace quadrille::compare {

enum class Tone : std::uint8_t { plain, best, faint, bad };

/// Its text is raw: whoever sets it must make it safe.
struct TableCell {
    std::string text;
    Tone tone = Tone::plain;
};

/// One with no rows is left out of the report.
struct Table {
    std::string title;
    /// How to read it.
    std::string key{};
    std::vector<std::string> header{};
    /// The first columns hold names, and are aligned to the left.
    std::size_t name_columns = 1;
    std::vector<std::vector<TableCell>> rows{};
};

/// Contestants by corpora.
[[nodiscard]] Table speed_table(const Results& results, Kind kind);
/// The fastest on each corpus, and its lead.
[[nodiscard]] Table winners_table(const Results& results);
/// Everything about one corpus.
[[nodiscard]] Table race_table(const Results& results, const Race& race);
/// Outside solvers against Quadrille as a whole process.
[[nodiscard]] Table programs_table(const Results& results);
[[nodiscard]] Table scaling_table(const Results& results);
[[nodiscard]] Table grade_time_table(const Results& results);
[[nodiscard]] Table grade_guess_table(const Results& results);
[[nodiscard]] Table changes_table(const Changes& changes);

/// The version, the machine and the seed, a line each.
[[nodiscard]] std::vector<std::string> circumstances(const Results& results);
/// A sentence for each fault, and for anything else that limits what the figures show.
[[nodiscard]] std::vector<std::string> remarks(const Results& results, const Changes* changes);
/// As in `qqwing on hard: crashed: exited with status 3`.
[[nodiscard]] std::string fault_text(const Race& race, const Entry& entry);

}  // namespace quadrille::compare
