// The Base64 form of Pieroxy's lz-string, in which f-puzzles packs its links.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace quadrille::io {

/// Gives UTF-8. Throws Error if the text is damaged, or would expand to more than `most_units` of UTF-16.
[[nodiscard]] std::string lz_expanded(std::string_view base64, std::size_t most_units);
[[nodiscard]] std::string lz_compressed(std::string_view ascii);

}  // namespace quadrille::io
