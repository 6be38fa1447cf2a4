// Learning a template from a JSON value.
#pragma once

#include <optional>
#include <string_view>

#include "io/templates/record_template.h"

namespace quadrille::io {

/// The template of the JSON value that starts `text`, with the commas and white space before it, and with the rest of
/// its line if `is_line`. Nothing unless the next record matches it too.
[[nodiscard]] std::optional<RecordTemplate> learn_json_template(std::string_view text, bool is_line,
                                                                const Conventions& conventions);

}  // namespace quadrille::io
