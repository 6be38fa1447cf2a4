// Text as JSON and XML hold it.
#pragma once

#include <string>
#include <string_view>

namespace quadrille::base {

/// In quotes. Bytes that are not UTF-8 become U+FFFD.
void append_json_string(std::string& text, std::string_view value);

/// For the text of an element of XML or HTML, or an attribute in double quotes. Control characters are left as they
/// are.
[[nodiscard]] std::string xml_escaped(std::string_view text);

}  // namespace quadrille::base
