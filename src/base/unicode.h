// Between UTF-8, code points and other encodings. Boost.Locale and iconv do the work.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace quadrille::base {

[[nodiscard]] bool is_ascii(std::string_view text);

/// Nothing if `text` is not valid UTF-8.
[[nodiscard]] std::optional<std::u32string> decode_utf8(std::string_view text);
[[nodiscard]] std::string encode_utf8(std::u32string_view characters);
void append_utf8(std::string& text, char32_t character);

/// Removes the first character of `text`, which must not be empty. A byte that is not part of UTF-8 is Windows-1252.
[[nodiscard]] char32_t take_character(std::string_view& text);
/// Valid UTF-8, read as `take_character` does.
[[nodiscard]] std::string as_utf8(std::string_view text);

/// Turns text that arrives in pieces into UTF-8.
class Utf8Converter {
public:
    /// Throws Error if iconv knows no such encoding.
    explicit Utf8Converter(const std::string& encoding);

    /// Takes all of `bytes` but an unfinished last character. What is no character becomes U+FFFD.
    [[nodiscard]] std::string convert(std::string& bytes);

private:
    std::unique_ptr<void, int (*)(void*)> descriptor_;
    std::size_t unit_bytes_;
};

}  // namespace quadrille::base
