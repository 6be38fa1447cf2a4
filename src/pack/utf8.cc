#include "pack/utf8.h"

#include <boost/locale/utf.hpp>
#include <iterator>

namespace quadrille::pack {

namespace utf = boost::locale::utf;

std::optional<std::u32string> decode_utf8(std::string_view text) {
    std::u32string characters;
    for (const auto* next = text.begin(); next != text.end();) {
        const utf::code_point character = utf::utf_traits<char>::decode(next, text.end());
        if (character == utf::illegal || character == utf::incomplete) return std::nullopt;
        characters.push_back(character);
    }
    return characters;
}

std::string encode_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) utf::utf_traits<char>::encode(character, std::back_inserter(text));
    return text;
}

}  // namespace quadrille::pack
