// Working out which column of a table holds what, from its header and its first rows.
#pragma once

#include <optional>
#include <string_view>

#include "io/formats/table_format.h"

namespace quadrille::io {

/// The separator that cuts a line into most fields.
[[nodiscard]] char likeliest_separator(std::string_view line);

/// The table whose `header`, which may be empty, is followed by the lines `body`; nothing if no column can be the
/// puzzle. Throws Error if several can, or if `--column` names none.
[[nodiscard]] std::optional<Table> find_columns(std::string_view header, std::string_view body, char separator,
                                                const Conventions& conventions);

}  // namespace quadrille::io
