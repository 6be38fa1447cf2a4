#pragma once

#include <string_view>

#pragma GCC visibility push(default)
namespace quadrille {

/// The library's version, as in `1.0.0`.
[[nodiscard]] std::string_view version();

}  // namespace quadrille
#pragma GCC visibility pop
