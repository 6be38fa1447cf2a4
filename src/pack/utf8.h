// Between UTF-8 and code points.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace quadrille::pack {

/// Nothing if `text` is not valid UTF-8.
[[nodiscard]] std::optional<std::u32string> decode_utf8(std::string_view text);
[[nodiscard]] std::string encode_utf8(std::u32string_view characters);

}  // namespace quadrille::pack
