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

constexpr int fewest_pages = 24;
constexpr int most_letter_pages = 590;

bool is_letter(PageSize page) { return std::abs(page.width - 8.5 * inch) < 1 && std::abs(page.height - 11 * inch) < 2; }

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

void check_not_too_short(int page_count) {
    if (page_count >= fewest_pages) return;
    throw Error(fmt::format(
        "KDP needs at least {} pages, and this book would have {}: add puzzles, or put fewer on a page with --per-page",
        fewest_pages, page_count));
}

void check_not_too_long(int page_count, PageSize page) {
    const int most = is_letter(page) ? most_letter_pages : gutter_rules.back().most_pages;
    if (page_count <= most) return;
    throw Error(fmt::format(
        "KDP takes at most {} pages{}, and this book would have {}: use fewer puzzles, or put more on a page with "
        "--per-page",
        most, is_letter(page) ? " at 8.5x11 in" : "", page_count));
}

}  // namespace quadrille::book::kdp
