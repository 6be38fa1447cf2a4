// Small helpers for text. None of them depends on the locale.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/unicode.h"

namespace quadrille::io {

using base::as_utf8;
using base::is_ascii;

using Words = std::vector<std::string_view>;

constexpr std::size_t nowhere = std::string_view::npos;

constexpr unsigned byte_of(char character) { return static_cast<unsigned char>(character); }
constexpr bool is_digit(char character) { return character >= '0' && character <= '9'; }
constexpr bool is_lower(char character) { return character >= 'a' && character <= 'z'; }
constexpr bool is_upper(char character) { return character >= 'A' && character <= 'Z'; }
constexpr bool is_letter(char character) { return is_lower(character) || is_upper(character); }
constexpr bool is_alphanumeric(char character) { return is_digit(character) || is_letter(character); }
constexpr char to_upper(char letter) { return is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter; }
constexpr char to_lower(char letter) { return is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter; }

constexpr bool is_one_of(char character, std::string_view set) {
    return std::ranges::find(set, character) != set.end();
}
constexpr bool contains(std::string_view text, std::string_view part) { return text.find(part) != nowhere; }
constexpr bool has_any_of(std::string_view text, std::string_view set) {
    return std::ranges::any_of(set, [text](char character) { return text.find(character) != nowhere; });
}
constexpr bool has_only(std::string_view text, std::string_view set) {
    return std::ranges::all_of(text, [set](char character) { return is_one_of(character, set); });
}
constexpr bool is_number(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

/// Like `any_of`, but with no early exit, so that the loop is vectorised.
template <class Test>
bool has_any(std::string_view text, Test test) {
    unsigned char found = 0;
    for (const char character : text) found |= static_cast<unsigned char>(test(character));
    return found != 0;
}

constexpr std::string_view trimmed(std::string_view text, std::string_view set = " \t\n") {
    while (!text.empty() && is_one_of(text.front(), set)) text.remove_prefix(1);
    while (!text.empty() && is_one_of(text.back(), set)) text.remove_suffix(1);
    return text;
}

/// Removes the first line from `text`, and returns it without its end.
constexpr std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// Where `part`, a view into `whole`, starts.
constexpr std::size_t offset_in(std::string_view whole, std::string_view part) { return part.data() - whole.data(); }

/// The runs of text between any of the separators.
[[nodiscard]] Words words_of(std::string_view text, std::string_view separators);
/// The text between each separator and the next, even if it is empty.
[[nodiscard]] Words pieces_of(std::string_view text, std::string_view separators);
/// Each character of UTF-8 text.
[[nodiscard]] Words characters_of(std::string_view text);

[[nodiscard]] std::string lowered(std::string_view text);
/// Valid UTF-8 in which look-alikes are ASCII: wide digits, odd spaces and dots, and box drawing, whose heavy uprights
/// become `!`. Colour codes and invisible characters are dropped. The result is `text` itself or a view of `storage`.
[[nodiscard]] std::string_view folded(std::string_view text, std::string& storage);

}  // namespace quadrille::io
