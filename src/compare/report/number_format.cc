#include "compare/report/number_format.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <initializer_list>

#include "io/text.h"

namespace quadrille::compare {
namespace {

/// Each unit is a thousand of the one before.
std::string in_units(double value, std::initializer_list<std::string_view> units) {
    const auto* unit = units.begin();
    for (; value >= 999.5 && unit + 1 != units.end(); ++unit) value /= 1000;
    const int decimals = value >= 99.95 || value == 0 ? 0 : value >= 9.995 ? 1 : value >= 0.9995 ? 2 : 3;
    return fmt::format("{:.{}f}{}", value, decimals, *unit);
}

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) != 0x80; }

/// Control characters of both ranges, and the two code points that XML forbids.
bool is_unprintable(std::string_view character) {
    const auto lead = static_cast<unsigned char>(character.front());
    return lead < 0x20 || lead == 0x7f || (character >= "\u0080" && character < "\u00a0") || character == "\ufffe" ||
           character == "\uffff";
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

std::string printable(std::string_view text) {
    const std::string valid = io::as_utf8(text);
    std::string result;
    for (auto start = valid.begin(); start != valid.end();) {
        const auto end = std::find_if(start + 1, valid.end(), starts_character);
        const std::string_view character(start, end);
        result += is_unprintable(character) ? "\ufffd" : character;
        start = end;
    }
    return result;
}

std::string markup_text(std::string_view text) {
    constexpr std::string_view special = "<>&\"'";
    constexpr std::array<std::string_view, 5> entities{"&lt;", "&gt;", "&amp;", "&quot;", "&#39;"};
    std::string result;
    for (const char byte : printable(text)) {
        const std::size_t place = special.find(byte);
        result += place == std::string_view::npos ? std::string_view(&byte, 1) : entities.at(place);
    }
    return result;
}

std::size_t width_of(std::string_view text) { return std::ranges::count_if(text, starts_character); }

std::string shortened(std::string_view text, std::size_t width) {
    std::string result = printable(text);
    if (width_of(result) <= width) return result;
    std::size_t characters = 0;
    const auto is_cut = [&](char byte) { return starts_character(byte) && ++characters == width; };
    result.erase(std::ranges::find_if(result, is_cut), result.end());
    return result + "…";
}

}  // namespace quadrille::compare
