// The exact-cover files of other programs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cover/text/error_list.h"

namespace quadrille::cover {

/// Knuth's format for a 0/1 matrix, or for MiniExact's `< items > [ secondary items ] option; option;`.
struct Translation {
    /// A line of items, then a line for each option.
    std::string text;
    /// Where each of those lines came from.
    std::vector<std::uint64_t> lines;
};

/// Nothing for text in neither form. What is malformed is left out, and goes on the list.
[[nodiscard]] std::optional<Translation> translate_to_dlx(std::string_view text, char line_end, ErrorList& errors);

}  // namespace quadrille::cover
