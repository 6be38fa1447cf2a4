// The print-on-demand rules of Amazon KDP. The margin, line and page figures come from third-party guides.
#pragma once

#include "book/pack_types.h"

namespace quadrille::book::kdp {

inline constexpr int fewest_pages = 24;
/// Readers take a longer run of blank pages at the end for a fault.
inline constexpr int most_blank_pages = 4;
inline constexpr double smallest_type = 7;
inline constexpr double thinnest_line = 0.75;
inline constexpr double outside_margin = 0.25 * inch;

/// Of a cover.
inline constexpr double bleed = 0.125 * inch;
inline constexpr double fold_clearance = 0.0625 * inch;
inline constexpr int fewest_pages_for_spine_text = 80;
/// The white area for the barcode, and its distance from the spine and from the foot.
inline constexpr PageSize barcode{2 * inch, 1.2 * inch};
inline constexpr double barcode_clearance = 0.25 * inch;

[[nodiscard]] constexpr double spine_width(int page_count, pack::Paper paper) {
    return page_count * (paper == pack::Paper::cream ? 0.0025 : 0.002252) * inch;
}

/// The least inside margin for a book of so many pages.
[[nodiscard]] double gutter(int page_count);

/// Whether paperbacks are cut to this size: 4 to 8.5 inches wide, and 6 to 11.69 high.
[[nodiscard]] bool is_trim_size(PageSize page);

/// Throws an Error that names the rule, if KDP does not bind so many pages of this size and paper.
void check_length(int page_count, const PageOptions& options);

}  // namespace quadrille::book::kdp
