#include "pack/page_options.h"

#include <fmt/core.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <string>

#include "base/message.h"
#include "base/number.h"
#include "quadrille/error.h"

namespace quadrille::pack {
namespace {

struct NamedPage {
    std::string_view name;
    PageSize size;
};
constexpr std::array<NamedPage, 5> named_pages{{{"a3", {297 * millimetre, 420 * millimetre}},
                                                {"a4", {210 * millimetre, 297 * millimetre}},
                                                {"a5", {148 * millimetre, 210 * millimetre}},
                                                {"letter", {8.5 * inch, 11 * inch}},
                                                {"legal", {8.5 * inch, 14 * inch}}}};

struct Unit {
    std::string_view name;
    double points;
};
constexpr std::array<Unit, 4> page_units{{{"in", inch}, {"mm", millimetre}, {"cm", 10 * millimetre}, {"pt", 1}}};

constexpr double shortest_page_side = 3 * inch;
constexpr double longest_page_side = 50 * inch;

/// Takes the unit off the end of `text`, if it has one.
std::optional<double> take_unit(std::string_view& text) {
    for (const Unit& unit : page_units) {
        if (!text.ends_with(unit.name)) continue;
        text.remove_suffix(unit.name.size());
        return unit.points;
    }
    return std::nullopt;
}

std::optional<PageSize> parse_dimensions(std::string_view text) {
    const std::size_t cross = text.find('x');
    if (cross == std::string_view::npos) return std::nullopt;
    std::string_view width_text = text.substr(0, cross);
    std::string_view height_text = text.substr(cross + 1);
    const std::optional<double> width_unit = take_unit(width_text);
    const std::optional<double> height_unit = take_unit(height_text);
    const auto width = base::parse_number<double>(width_text);
    const auto height = base::parse_number<double>(height_text);
    if (!width || !height) return std::nullopt;
    // No page is 50 inches wide and none under 76 millimetres, so bare numbers can be only one of the two.
    const double unit = height_unit.value_or(*height * inch <= longest_page_side ? inch : millimetre);
    return PageSize{*width * width_unit.value_or(unit), *height * unit};
}

std::string plain_length_text(std::string_view text) {
    std::string plain = boost::to_lower_copy(std::string(text));
    std::erase(plain, ' ');
    return plain;
}

}  // namespace

std::optional<double> parse_length(std::string_view text) {
    const std::string plain = plain_length_text(text);
    std::string_view number = plain;
    const std::optional<double> unit = take_unit(number);
    const std::optional<double> value = base::parse_number<double>(number);
    return unit && value ? std::optional(*unit * *value) : std::nullopt;
}

PageSize parse_page_size(std::string_view text) {
    const std::string plain = plain_length_text(text);
    for (const NamedPage& page : named_pages) {
        if (page.name == plain) return page.size;
    }
    const std::optional<PageSize> size = parse_dimensions(plain);
    if (!size) {
        throw Error(fmt::format("unknown page size {}: use {}, or a width and height such as 6x9in or 170x240mm",
                                base::quoted(text),
                                base::listed(named_pages, [](const NamedPage& page) { return page.name; })));
    }
    const auto in_range = [](double side) { return shortest_page_side <= side && side <= longest_page_side; };
    if (!in_range(size->width) || !in_range(size->height)) {
        throw Error(fmt::format("a book does not fit the page size {}: each side must be from {} to {} inches",
                                base::quoted(text), shortest_page_side / inch, longest_page_side / inch));
    }
    return *size;
}

}  // namespace quadrille::pack
