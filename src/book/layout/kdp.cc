#include "book/layout/kdp.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "quadrille/error.h"

namespace quadrille::book::kdp {
namespace {

struct GutterRule {
    int most_pages;
    double inches;
};
constexpr std::array<GutterRule, 5> gutter_rules{{{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {828, 0.875}}};

struct LengthRule {
    std::string_view where;
    PageSize page;
    /// For each Paper.
    std::array<int, 2> most_pages;
};
constexpr LengthRule usual_length_rule{"", {}, {828, 776}};
constexpr std::array<LengthRule, 5> length_rules{{{" at 8.25x6 in", {8.25 * inch, 6 * inch}, {800, 750}},
                                                  {" at 8.25x8.25 in", {8.25 * inch, 8.25 * inch}, {800, 750}},
                                                  {" at 8.5x8.5 in", {8.5 * inch, 8.5 * inch}, {590, 550}},
                                                  {" at 8.5x11 in", {8.5 * inch, 11 * inch}, {590, 550}},
                                                  {" at A4", {8.27 * inch, 11.69 * inch}, {780, 730}}}};

const LengthRule& length_rule_for(PageSize page) {
    // A size may have been rounded to whole millimetres.
    const auto is_near = [](double one, double other) { return std::abs(one - other) < 0.7 * millimetre; };
    for (const LengthRule& rule : length_rules) {
        if (is_near(page.width, rule.page.width) && is_near(page.height, rule.page.height)) return rule;
    }
    return usual_length_rule;
}

}  // namespace

double gutter(int page_count) {
    for (const GutterRule& rule : gutter_rules) {
        if (page_count <= rule.most_pages) return rule.inches * inch;
    }
    return gutter_rules.back().inches * inch;
}

bool is_trim_size(PageSize page) {
    const auto is_within = [](double points, double least, double most) {
        return least * inch - 1 < points && points < most * inch + 1;
    };
    return is_within(page.width, 4, 8.5) && is_within(page.height, 6, 11.69);
}

void check_length(int page_count, const PageOptions& options) {
    if (page_count < fewest_pages) {
        throw Error(
            fmt::format("KDP needs at least {} pages, and this book would have {}: add puzzles, or put fewer on a page "
                        "with `per_page`",
                        fewest_pages, page_count));
    }
    const LengthRule& rule = length_rule_for(options.page);
    const int most = rule.most_pages.at(static_cast<std::size_t>(options.paper));
    if (page_count > most) {
        throw Error(
            fmt::format("KDP takes at most {} pages{}{}, and this book would have {}: use fewer puzzles, or put more "
                        "on a page with `per_page`",
                        most, rule.where, options.paper == pack::Paper::cream ? " on cream paper" : "", page_count));
    }
}

}  // namespace quadrille::book::kdp
