#include "io/text.h"

#include <array>

namespace quadrille::io {
namespace {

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
        base::append_utf8(text, code);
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

std::string_view folded(std::string_view text, std::string& storage) {
    if (is_visible_ascii(text)) return text;
    storage.clear();
    while (!text.empty()) {
        if (text.starts_with("\x1b[")) {
            text.remove_prefix(std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1);
        } else {
            append_folded(storage, base::take_character(text));
        }
    }
    return storage;
}

}  // namespace quadrille::io
