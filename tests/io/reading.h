// Shorthands for the tests of the reader.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "quadrille/read.h"

namespace quadrille::tests {

using Texts = std::vector<std::string>;

/// Three 9x9 puzzles with one solution each, and the solution of the first.
extern const std::string first_puzzle;
extern const std::string second_puzzle;
extern const std::string third_puzzle;
extern const std::string first_solution;

/// The cells on one line, then any unusual frame, any rules, and any pencil marks.
std::string describe(const Puzzle& puzzle);

/// Each record of `text` described, or as `line N: cause`; then any fault of the whole input as `fault: cause`.
Texts outcomes(std::string_view text, const ReadOptions& options = {});

std::string replaced(std::string text, std::string_view from, std::string_view to);
/// The nine rows of an 81-character line, each with a line end.
std::string rows_of(const std::string& cells);
std::string gzipped(std::string_view bytes);
std::string zstd_compressed(std::string_view bytes);
/// Of text whose characters are all below U+0100, one byte each.
std::string as_utf16(std::string_view latin, bool is_big_endian);

}  // namespace quadrille::tests
