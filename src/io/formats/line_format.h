// A puzzle on each line, perhaps with a label, a comment or its solution beside it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/cells/field.h"

namespace quadrille::io {

struct LineParts {
    RecordText text;
    std::string_view label{};
    /// Whether the line holds a second unsolved grid, so that the puzzle is in doubt.
    bool has_second_puzzle = false;
    /// Whether the puzzle is in a notation that carries its rules, so that its label is only a label.
    bool states_rules = false;
};

/// The parts of a folded line that seems to hold a puzzle, even a malformed one.
[[nodiscard]] std::optional<LineParts> find_line_parts(std::string_view line, const Conventions& conventions);
/// Fills a started record.
void read_line_parts(const LineParts& parts, const Conventions& conventions, Record& record);
/// Fills a started record. False if the line is no record: a blank, a comment, a rule or a heading.
[[nodiscard]] bool read_line(std::string_view line, const Conventions& conventions, Record& record);

/// Whether a folded line is a comment or a code fence.
[[nodiscard]] bool is_comment(std::string_view line);
/// Lines such as `Puzzle 2`, `Easy:`, `[Puzzle]` or `Number of Givens: 26`, which stand between puzzles.
[[nodiscard]] bool is_heading(std::string_view line);
/// Whether a folded line has nothing but white space, separators or a rule.
[[nodiscard]] bool is_filler(std::string_view line);
/// Whether a line is what `solve` prints in place of a solution.
[[nodiscard]] bool is_status_word(std::string_view line);
/// Whether a line is a step of `explain`: `12. Naked pair (3.0): The cells ...`.
[[nodiscard]] bool is_step(std::string_view line);
/// Whether a line is the one with which `explain` gives up. The position follows twice: as a line, and with candidates.
[[nodiscard]] bool heads_position(std::string_view line);

}  // namespace quadrille::io
