#include "compare/report/number_format.h"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <cassert>
#include <initializer_list>

#include "base/escape.h"
#include "base/unicode.h"

namespace quadrille::compare {
namespace {

/// Each unit is a thousand of the one before.
std::string in_units(double value, std::initializer_list<std::string_view> units) {
    const auto* unit = units.begin();
    for (; value >= 999.5 && unit + 1 != units.end(); ++unit) value /= 1000;
    const int decimals = value >= 99.95 || value == 0 ? 0 : value >= 9.995 ? 1 : value >= 0.9995 ? 2 : 3;
    return fmt::format("{:.{}f}{}", value, decimals, *unit);
}

std::u32string printable_characters(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const char32_t next = base::take_character(text);
        // Control characters of both ranges, and the two code points that XML forbids.
        const bool is_unprintable = next < 0x20 || (next >= 0x7f && next < 0xa0) || next == 0xfffe || next == 0xffff;
        characters += is_unprintable ? U'\ufffd' : next;
    }
    return characters;
}

}  // namespace

std::string amount_text(double amount) { return in_units(amount, {"", "k", "M", "G", "T"}); }

std::string time_text(double seconds) { return in_units(seconds * 1e9, {" ns", " µs", " ms", " s"}); }

std::string share_text(double share) {
    if (share > 0 && share < 0.01) return "<1%";
    if (share > 0.99 && share < 1) return ">99%";
    return fmt::format("{:.0f}%", 100 * share);
}

std::string spread_text(const Spread& spread) {
    return fmt::format("{} ±{:.0f}%", amount_text(spread.median), 100 * spread.relative());
}

std::string ratio_text(const Ratio& ratio) {
    const auto times = [](double value) { return in_units(value, {""}); };
    return fmt::format("{}x ({}-{})", times(ratio.value), times(ratio.low), times(ratio.high));
}

std::string printable(std::string_view text) { return base::encode_utf8(printable_characters(text)); }

std::string markup_text(std::string_view text) {
    const std::string escaped = boost::replace_all_copy(base::xml_escaped(printable(text)), "&#34;", "&quot;");
    return boost::replace_all_copy(escaped, "'", "&#39;");
}

std::size_t width_of(std::string_view text) { return printable_characters(text).size(); }

std::string shortened(std::string_view text, std::size_t width) {
    assert(width > 0);
    const std::u32string characters = printable_characters(text);
    return base::encode_utf8(characters.size() <= width ? characters : characters.substr(0, width - 1) + U'…');
}

}  // namespace quadrille::compare
