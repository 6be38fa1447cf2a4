// The puzzles that benchmarks run on.
#pragma once

#include <string>
#include <vector>

#include "quadrille/grid.h"

namespace quadrille::bench {

/// The path of a file in `datasets/`.
[[nodiscard]] std::string dataset_path(const std::string& name);

/// The puzzles of `datasets/NAME.txt`, or else of the public corpus `../shared/corpora/NAME.txt`. None if neither is
/// there.
[[nodiscard]] std::vector<Puzzle> load_corpus(const std::string& name);

}  // namespace quadrille::bench
