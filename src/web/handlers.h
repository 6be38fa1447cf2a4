// The JSON routes, as plain functions over the library. docs/web.md describes them. Each throws Error for a bad
// request.
#pragma once

#include "io/result.h"
#include "quadrille/budget.h"
#include "web/exchange.h"
#include "web/json.h"
#include "web/ready_puzzles.h"

namespace quadrille::web {

struct Call {
    const Fields& fields;
    /// For the whole request.
    Budget budget;
    ReadyPuzzles& ready;
};

/// The name of every field that some route takes.
[[nodiscard]] std::span<const std::string_view> known_fields();
/// The shape that `size` and `box` give, if either is there.
[[nodiscard]] std::optional<Geometry> geometry_of(const Fields& fields);
/// Reads the seed, the shape and the symmetry. A request gets one thread.
[[nodiscard]] GenerateOptions generator_options_of(const Fields& fields, Symmetry usual_symmetry);
/// Leaves out the solutions if the request says `"solution": false`.
[[nodiscard]] Response result_response(const Fields& fields, io::Result result);

[[nodiscard]] Response handle_solve(const Call& call);
[[nodiscard]] Response handle_grade(const Call& call);
[[nodiscard]] Response handle_explain(const Call& call);
[[nodiscard]] Response handle_check(const Call& call);
[[nodiscard]] Response handle_hint(const Call& call);
[[nodiscard]] Response handle_read(const Call& call);
[[nodiscard]] Response handle_generate(const Call& call);
[[nodiscard]] Response handle_pack(const Call& call);
[[nodiscard]] Response handle_choices(const Call& call);

}  // namespace quadrille::web
