// The game ids of Simon Tatham's Solo, such as `3x3:a5_9h6...`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/cells/conventions.h"
#include "io/text.h"

namespace quadrille::io {

/// The Solo id or seed in `text`, alone or at the end of an address.
[[nodiscard]] std::optional<std::string_view> find_solo_id(std::string_view text);
[[nodiscard]] bool solo_id_has_rules(std::string_view id);
/// A number is a given, a letter is a run of empty cells, and `_` parts two givens. Stops at anything else.
[[nodiscard]] Words expand_solo_cells(std::string_view& text);
/// Sets the puzzle of a started record, or gives the cause of failing to.
[[nodiscard]] std::string read_solo_id(std::string_view id, const Conventions& conventions, Record& record);

}  // namespace quadrille::io
