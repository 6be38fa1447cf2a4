// What the routes add to the service. docs/web.md describes them. Each throws Error for a bad request.
#pragma once

#include "service/options/arguments.h"
#include "web/exchange.h"
#include "web/ready_puzzles.h"

namespace quadrille::web {

/// Any operation, just as the service answers it.
[[nodiscard]] Response handle_operation(const service::Arguments& arguments);
/// One puzzle, made ahead of time if any of its size and grade will do.
[[nodiscard]] Response handle_generate(const service::Arguments& arguments, ReadyPuzzles& ready);
/// The pack's file.
[[nodiscard]] Response handle_pack(const service::Arguments& arguments);
/// The sizes, grades and limits that the page offers.
[[nodiscard]] Response handle_choices();

}  // namespace quadrille::web
