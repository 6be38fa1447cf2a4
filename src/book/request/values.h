// Reading the values that a book is given. Each function throws an Error whose message follows the value's name.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "book/draw/image.h"
#include "book/draw/typeface.h"

namespace quadrille::book {

[[nodiscard]] std::shared_ptr<const Typeface> open_font(const std::string& path);
/// Laid on the colour `behind`.
[[nodiscard]] std::shared_ptr<const Image> open_picture(const std::string& path, std::uint32_t behind);
[[nodiscard]] std::string open_text(const std::string& path);

/// Reads `2027-01-31`.
[[nodiscard]] std::chrono::sys_days parse_date(const std::string& text);
/// Without any `ISBN` before it, if its check digit is right.
[[nodiscard]] std::string parse_isbn(const std::string& text);
/// A symbol is a character, or a word if there are spaces between them. Empty for what a pack's own symbols can be.
[[nodiscard]] std::vector<std::string> parse_printed_symbols(const std::string& text);

}  // namespace quadrille::book
