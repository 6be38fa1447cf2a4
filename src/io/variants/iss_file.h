// A file that is one ISS puzzle, with a constraint on each line.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "io/formats/record_stream.h"

namespace quadrille::io {

/// Whether `lines` are such a file, and not a list of puzzles. Nothing if they `may_grow` and do not yet show which.
[[nodiscard]] std::optional<bool> is_iss_file(std::string_view lines, bool may_grow);
[[nodiscard]] std::unique_ptr<RecordStream> iss_file_records(const Conventions& conventions);

}  // namespace quadrille::io
