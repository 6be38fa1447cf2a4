#include "base/unicode.h"

#include <iconv.h>

#include <boost/locale/encoding_utf.hpp>
#include <cerrno>
#include <cstdint>
#include <iterator>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::base {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

void* open_iconv(const std::string& encoding) {
    void* const descriptor = ::iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(descriptor) == -1)
        throw Error("there is no encoding " + base::quoted(encoding));
    return descriptor;
}

char32_t windows_1252_character(char byte) {
    static const std::u32string characters = [] {
        std::string bytes;
        for (int code = 0; code < 256; ++code) bytes += static_cast<char>(code);
        return boost::locale::conv::utf_to_utf<char32_t>(Utf8Converter("WINDOWS-1252").convert(bytes));
    }();
    return characters.at(static_cast<unsigned char>(byte));
}

}  // namespace

bool is_ascii(std::string_view text) {
    unsigned char all = 0;
    for (const char byte : text) all |= static_cast<unsigned char>(byte);
    return all < 0x80;
}

std::optional<std::u32string> decode_utf8(std::string_view text) {
    std::u32string characters = boost::locale::conv::utf_to_utf<char32_t>(text.begin(), text.end());
    // Boost passes over what is not valid.
    return encode_utf8(characters) == text ? std::optional(std::move(characters)) : std::nullopt;
}

std::string encode_utf8(std::u32string_view characters) {
    return boost::locale::conv::utf_to_utf<char>(characters.begin(), characters.end());
}

void append_utf8(std::string& text, char32_t character) { Utf8::encode(character, std::back_inserter(text)); }

char32_t take_character(std::string_view& text) {
    const char* next = text.begin();
    const char32_t character = Utf8::decode(next, text.end());
    const bool is_utf8 = boost::locale::utf::is_valid_codepoint(character);
    const char first = text.front();
    text.remove_prefix(is_utf8 ? next - text.begin() : 1);
    return is_utf8 ? character : windows_1252_character(first);
}

std::string as_utf8(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    std::string valid;
    while (!text.empty()) append_utf8(valid, take_character(text));
    return valid;
}

Utf8Converter::Utf8Converter(const std::string& encoding)
    : descriptor_(open_iconv(encoding), &::iconv_close), unit_bytes_(encoding.starts_with("UTF-16") ? 2 : 1) {}

std::string Utf8Converter::convert(std::string& bytes) {
    // UTF-8 takes at most four bytes for a character. Any input that this leaves no room for stays in `bytes`.
    std::string text(4 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    constexpr std::string_view replacement = "\ufffd";
    while (::iconv(descriptor_.get(), &from, &left, &to, &room) == SIZE_MAX && errno == EILSEQ && left >= unit_bytes_ &&
           room >= replacement.size()) {
        to += replacement.copy(to, room);
        room -= replacement.size();
        from += unit_bytes_;
        left -= unit_bytes_;
    }
    bytes.erase(0, bytes.size() - left);
    text.resize(text.size() - room);
    return text;
}

}  // namespace quadrille::base
