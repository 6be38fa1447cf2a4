// Strict reading of numbers: decimal, with nothing before or after.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace quadrille::base {

/// Nothing if `text` is not wholly a number that fits.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

}  // namespace quadrille::base
