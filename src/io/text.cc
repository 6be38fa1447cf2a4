#include "io/text.h"

#include <array>
#include <bit>

namespace quadrille::io {
namespace {

/// What Windows-1252 has at 0x80 to 0x9f. The rest of it agrees with Unicode.
constexpr std::u32string_view windows_1252_extras = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

struct LookAlikes {
    std::u32string_view characters;
    std::string_view plain;
};

constexpr auto look_alikes = std::to_array<LookAlikes>({
    {U"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "},
    {U"\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff", ""},
    {U"·•∙⋅□▢○◦・。", "."},
    {U"‥", ".."},
    {U"…", "..."},
    {U"‐‑‒–—―−─━┄┅┈┉", "-"},
    {U"═", "="},
    {U"│┆┊╎¦", "|"},
    {U"┃║┇┋", "!"},
    {U"‘’", "'"},
    {U"“”", "\""},
    {U"×", "x"},
});

constexpr bool is_continuation(char byte) { return (byte_of(byte) & 0xc0) == 0x80; }
constexpr bool is_surrogate(char32_t code) { return code >= 0xd800 && code <= 0xdfff; }

/// Removes the first character from `text`, which must not be empty.
char32_t take_character(std::string_view& text) {
    constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
    const unsigned lead = byte_of(text.front());
    const std::size_t length = std::countl_one(static_cast<unsigned char>(lead));
    if (length >= 2 && length <= 4 && length <= text.size() &&
        std::ranges::all_of(text.substr(1, length - 1), is_continuation)) {
        char32_t code = lead & 0x7fU >> length;
        for (const char byte : text.substr(1, length - 1)) code = code << 6 | (byte_of(byte) & 0x3f);
        if (code >= least_of_length[length] && code <= 0x10ffff && !is_surrogate(code)) {
            text.remove_prefix(length);
            return code;
        }
    }
    text.remove_prefix(1);
    return lead >= 0x80 && lead < 0xa0 ? windows_1252_extras[lead - 0x80] : lead;
}

void append_folded(std::string& text, char32_t code) {
    if (code < 0x80) {
        const bool is_invisible = (code < ' ' && code != '\t' && code != '\n') || code == 0x7f;
        if (!is_invisible) text += static_cast<char>(code);
        return;
    }
    const auto* const group = std::ranges::find_if(
        look_alikes, [code](const LookAlikes& alikes) { return alikes.characters.find(code) != nowhere; });
    if (group != look_alikes.end()) {
        text += group->plain;
    } else if (code >= U'！' && code <= U'～') {
        text += static_cast<char>(code - U'！' + '!');
    } else if (code >= U'─' && code <= U'╿') {
        text += '+';
    } else {
        append_utf8(text, code);
    }
}

bool is_visible_ascii(std::string_view text) {
    return !has_any(text, [](char byte) { return static_cast<unsigned char>(byte - ' ') > '~' - ' ' && byte != '\t'; });
}

}  // namespace

Words pieces_of(std::string_view text, std::string_view separators) {
    std::array<bool, 256> is_separator{};
    for (const char separator : separators) is_separator[byte_of(separator)] = true;
    Words pieces;
    pieces.reserve(std::min<std::size_t>(text.size() + 1, 32));
    std::size_t start = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (!is_separator[byte_of(text[place])]) continue;
        pieces.push_back(text.substr(start, place - start));
        start = place + 1;
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

Words words_of(std::string_view text, std::string_view separators) {
    Words words = pieces_of(text, separators);
    std::erase(words, std::string_view());
    return words;
}

Words characters_of(std::string_view text) {
    Words characters;
    characters.reserve(text.size());
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
        while (end < text.size() && is_continuation(text[end])) ++end;
        characters.push_back(text.substr(start, end - start));
    }
    return characters;
}

std::string lowered(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

bool is_ascii(std::string_view text) {
    unsigned char all = 0;
    for (const char byte : text) all |= static_cast<unsigned char>(byte);
    return all < 0x80;
}

void append_utf8(std::string& text, char32_t code) {
    if (is_surrogate(code)) code = U'\ufffd';
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tail_bytes = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>(0xff80 >> tail_bytes | code >> 6 * tail_bytes);
    for (int left = tail_bytes - 1; left >= 0; --left) text += static_cast<char>(0x80 | (code >> 6 * left & 0x3f));
}

std::string as_utf8(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    std::string mended;
    while (!text.empty()) append_utf8(mended, take_character(text));
    return mended;
}

std::string_view folded(std::string_view text, std::string& storage) {
    if (is_visible_ascii(text)) return text;
    storage.clear();
    while (!text.empty()) {
        if (text.starts_with("\x1b[")) {
            text.remove_prefix(std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1);
        } else {
            append_folded(storage, take_character(text));
        }
    }
    return storage;
}

}  // namespace quadrille::io
