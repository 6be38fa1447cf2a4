#include "base/escape.h"

#include <array>
#include <nlohmann/json.hpp>

namespace quadrille::base {

void append_json_string(std::string& text, std::string_view value) {
    // Grids and names, which are nearly all of the output, need no escapes. With no early exit, the loop is vectorised.
    unsigned char needs_escapes = 0;
    for (const char c : value) needs_escapes |= static_cast<unsigned char>(c < ' ' || c > '~' || c == '"' || c == '\\');
    if (needs_escapes == 0) {
        text.append(1, '"').append(value).append(1, '"');
    } else {
        text += nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

std::string xml_escaped(std::string_view text) {
    constexpr std::string_view special = "<>&\"";
    constexpr std::array<std::string_view, special.size()> references{"&lt;", "&gt;", "&amp;", "&#34;"};
    std::string escaped;
    for (const char& byte : text) {
        const std::size_t place = special.find(byte);
        escaped += place == std::string_view::npos ? std::string_view(&byte, 1) : references.at(place);
    }
    return escaped;
}

}  // namespace quadrille::base
