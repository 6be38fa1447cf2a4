// Results as JSON: the format that docs/compare.md describes.
#pragma once

#include <string>
#include <string_view>

#include "compare/results.h"

namespace quadrille::compare {

[[nodiscard]] std::string results_to_json(const Results& results);
/// A line for each entry.
[[nodiscard]] std::string results_to_json_lines(const Results& results);

/// Throws InputError, naming `file`.
[[nodiscard]] Results parse_results(std::string_view text, const std::string& file);
[[nodiscard]] Results read_results(const std::string& path);

}  // namespace quadrille::compare
