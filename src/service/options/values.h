// The typed requests that arguments stand for. Each function throws Error for a value that makes no sense.
#pragma once

#include <cstdint>
#include <optional>

#include "quadrille/cover.h"
#include "quadrille/generate.h"
#include "quadrille/read.h"
#include "quadrille/solve.h"
#include "service/options/arguments.h"

namespace quadrille::service {

enum class Format : std::uint8_t { text, jsonl, csv };

[[nodiscard]] Format format_of(const Arguments& arguments);
/// The shape that `size` and `box` give, if either is there.
[[nodiscard]] std::optional<Geometry> geometry_of(const Arguments& arguments);
/// At least 1.
[[nodiscard]] int threads_of(const Arguments& arguments);
/// For all the work on one puzzle or problem: `timeout`, within what the front end allows.
[[nodiscard]] Budget budget_of(const Arguments& arguments);
[[nodiscard]] std::optional<Isa> isa_of(const Arguments& arguments);
[[nodiscard]] Shard shard_of(const Arguments& arguments);

[[nodiscard]] ReadOptions read_options_of(const Arguments& arguments);
[[nodiscard]] SolveOptions solve_options_of(const Arguments& arguments);
/// How many solutions `solve` looks for in each puzzle.
[[nodiscard]] std::uint64_t solution_limit_of(const Arguments& arguments);
/// With no `scale`, naming a technique that only the modern one has, or switching any off, chooses that.
[[nodiscard]] Scale scale_of(const Arguments& arguments);
/// Whether `scale` names the Explainer's. With none named, a variant is graded on the modern one.
[[nodiscard]] bool insists_on_explainer(const Arguments& arguments);
/// Throws Error if it is a variant, which that scale cannot grade.
void check_explainer_can_grade(const Puzzle& puzzle);
/// The techniques that an option lists.
[[nodiscard]] std::vector<Technique> techniques_of(const Arguments& arguments, std::string_view name);
[[nodiscard]] GradeOptions grade_options_of(const Arguments& arguments);
/// All but the pattern and the puzzles to exclude, which have to be read. With no `seed`, it has a new one.
[[nodiscard]] GenerateOptions generate_options_of(const Arguments& arguments);
[[nodiscard]] CoverSettings cover_settings_of(const Arguments& arguments);

}  // namespace quadrille::service
