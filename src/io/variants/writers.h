// A puzzle on one line, with all its rules. Each throws Error if the form cannot hold one of them.
#pragma once

#include <string>

#include "quadrille/read.h"

namespace quadrille::io {

/// Holds every puzzle up to 16x16.
[[nodiscard]] std::string own_json_of(const Puzzle& puzzle);
[[nodiscard]] std::string iss_string_of(const Puzzle& puzzle);
/// With the record's id as its title, and its stated solution.
[[nodiscard]] std::string fpuzzles_link_of(const Record& record);

}  // namespace quadrille::io
