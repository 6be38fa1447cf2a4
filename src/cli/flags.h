// The options that several commands share, and their values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cli/command.h"
#include "quadrille/budget.h"
#include "quadrille/isa.h"
#include "quadrille/read.h"
#include "quadrille/solve.h"

namespace quadrille::cli {

enum class Format : std::uint8_t { text, jsonl, csv };

/// `--size` and `--box`.
[[nodiscard]] Options shape_options();
/// Those two, `--symbols` and `--column`.
[[nodiscard]] Options input_options();
/// `--format` and `--excel`.
[[nodiscard]] Options format_options();
/// `--quiet` and `--stats`, which every command has without asking.
[[nodiscard]] Options console_options();
/// `-o`, known to `Arguments` as `--output`.
[[nodiscard]] Option output_option(std::string help = "Write the results to FILE, once they are all there");
[[nodiscard]] Option threads_option();
[[nodiscard]] Option timeout_option(std::string help = "Give up on a puzzle after this long");
[[nodiscard]] Option isa_option();
[[nodiscard]] Option shard_option();
/// `--strategy`, for Sudoku.
[[nodiscard]] Option strategy_option();

/// The shape that `--size` and `--box` give, if either is there.
[[nodiscard]] std::optional<Geometry> geometry_of(const Arguments& arguments);
[[nodiscard]] ReadOptions read_options_of(const Arguments& arguments);
[[nodiscard]] Format format_of(const Arguments& arguments);
/// At least 1.
[[nodiscard]] int threads_of(const Arguments& arguments);
/// `--timeout`, and the flag that Ctrl-C sets.
[[nodiscard]] Budget budget_of(const Arguments& arguments);
/// Throws Error if the processor lacks it.
[[nodiscard]] std::optional<Isa> isa_of(const Arguments& arguments);
[[nodiscard]] Shard shard_of(const Arguments& arguments);
/// `--strategy`, `--isa` and the budget.
[[nodiscard]] SolveOptions solve_options_of(const Arguments& arguments);

/// The ends of `4.2`, `4.2-5.0` or `9.0-`, as text. A lone value is both ends, and an open end is empty.
[[nodiscard]] std::pair<std::string, std::string> split_range(std::string_view text);

}  // namespace quadrille::cli
