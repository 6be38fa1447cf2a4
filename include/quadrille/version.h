#pragma once

#include <string_view>

namespace quadrille {

/// The library's version, as in `1.0.0`.
[[nodiscard]] std::string_view version();

}  // namespace quadrille
