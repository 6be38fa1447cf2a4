// The JSON routes, as plain functions over the library. docs/web.md describes them. Each throws Error for a bad
// request.
#pragma once

#include <array>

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
    /// For a pack. Any other request is one puzzle, and one thread.
    int threads = 1;
    std::optional<Isa> isa{};
};

/// The routes that are asked about a puzzle share their fields, so a client can send one object to any of them.
inline constexpr auto question_fields =
    std::to_array<std::string_view>({"puzzle", "size", "box", "symbols", "column", "first", "strategy", "max_rating",
                                     "attempt", "cell", "solution", "timeout"});
inline constexpr auto generate_fields =
    std::to_array<std::string_view>({"size", "box", "seed", "symmetry", "count", "grade", "rating", "clues", "needs",
                                     "max_technique", "steps", "solution", "timeout"});
inline constexpr auto pack_fields =
    std::to_array<std::string_view>({"size",         "box",    "symbols",     "seed",     "symmetry",
                                     "count",        "grade",  "mix",         "format",   "title",
                                     "subtitle",     "author", "page",        "per_page", "solutions_per_page",
                                     "no_solutions", "hints",  "large_print", "kdp",      "worksheet",
                                     "timeout"});

/// The shape that `size` and `box` give, if either is there.
[[nodiscard]] std::optional<Geometry> geometry_of(const Fields& fields);
/// Reads the seed, the shape and the symmetry, and passes on the kernel.
[[nodiscard]] GenerateOptions generator_options_of(const Call& call, Symmetry usual_symmetry);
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
