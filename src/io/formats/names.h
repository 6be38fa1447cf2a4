// The names that people give to the parts of a record: table columns, JSON keys and XML attributes alike.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quadrille::io {

enum class Role : std::uint8_t {
    unknown,
    puzzle,
    /// A name such as `grid` or `data`, which may hold the puzzle if nothing has a better name.
    grid,
    solution,
    id,
    /// A name such as `title`, which serves as the id if there is none.
    label,
    box,
    /// Something that may look like a puzzle and is not one, such as a game in progress.
    ignored,
};

constexpr bool is_puzzle_role(Role role) { return role == Role::puzzle || role == Role::grid; }

/// Lower case, with only its letters and digits.
[[nodiscard]] std::string normal_name(std::string_view name);
[[nodiscard]] Role role_of(std::string_view name);
/// The same, where the user's `choice` may name the puzzle or, as in `quiz,guess`, the puzzle and its solution.
[[nodiscard]] Role role_of(std::string_view name, std::string_view choice);
/// Whether a name, such as `y_pred`, is that of a program's answer, however little that looks like a solution.
[[nodiscard]] bool names_prediction(std::string_view name);
/// Whether a line is a name for each cell of a grid: `r1c1,r1c2,...` or `0,1,2,...`.
[[nodiscard]] bool names_cells(std::string_view line);
/// Whether a line is a short list of names, one of them a puzzle's.
[[nodiscard]] bool names_columns(std::string_view line);

}  // namespace quadrille::io
