// The print-on-demand rules of Amazon KDP. The margin, line and page figures come from third-party guides.
#pragma once

#include "book/pack_types.h"

namespace quadrille::book::kdp {

inline constexpr double smallest_type = 7;
inline constexpr double thinnest_line = 0.75;
inline constexpr double outside_margin = 0.25 * inch;

/// The least inside margin for a book of so many pages.
[[nodiscard]] double gutter(int page_count);

/// Whether paperbacks are cut to this size: 4 to 8.5 inches wide, and 6 to 11.69 high.
[[nodiscard]] bool is_trim_size(PageSize page);

/// Throws an Error that names the rule, if KDP does not bind so many pages of this size and paper.
void check_length(int page_count, const PageOptions& options);

}  // namespace quadrille::book::kdp
