// One question about each of many puzzles.
#pragma once

#include <string>
#include <string_view>

#include "service/options/arguments.h"

namespace quadrille::wasm {

/// Each of `puzzles` ends with a zero byte. Gives a line of JSON for each, whose status is `invalid` if it cannot be
/// read. Throws Error for a bad request.
[[nodiscard]] std::string answer_each(const service::Arguments& arguments, std::string_view puzzles);

/// The same for `solve`, but a classic puzzle's line may be brief: the number of its Status as a figure, and then its
/// solution if that is `unique` or `solved`.
[[nodiscard]] std::string solve_each(const service::Arguments& arguments, std::string_view puzzles);

}  // namespace quadrille::wasm
