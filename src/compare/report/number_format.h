// How numbers and users' names are written in reports.
#pragma once

#include <string>
#include <string_view>

#include "compare/stats/statistics.h"

namespace quadrille::compare {

/// Three significant digits: `0.512`, `48.0`, `1.25k`, `310M`.
[[nodiscard]] std::string amount_text(double amount);
/// As in `850 ns`, `1.25 µs` or `3.00 s`.
[[nodiscard]] std::string time_text(double seconds);
/// As in `37%`. Only all is `100%`, and only nothing is `0%`.
[[nodiscard]] std::string share_text(double share);
/// As in `1.25M ±3%`.
[[nodiscard]] std::string spread_text(const Spread& spread);
/// As in `2.50x (2.41-2.60)`.
[[nodiscard]] std::string ratio_text(const Ratio& ratio);

/// Valid UTF-8 on one line, with nothing that a terminal or an XML parser would act on or refuse.
[[nodiscard]] std::string printable(std::string_view text);
/// The same, for the text or an attribute of HTML or SVG.
[[nodiscard]] std::string markup_text(std::string_view text);
/// The number of characters.
[[nodiscard]] std::size_t width_of(std::string_view text);
/// Printable, and cut to at most `width` characters.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t width);

}  // namespace quadrille::compare
