// What the contestants race on: puzzles of one shape, or one exact-cover problem.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "compare/results.h"
#include "quadrille/cover.h"
#include "quadrille/read.h"

namespace quadrille::compare {

inline constexpr std::size_t default_sample = 100'000;

struct Corpus {
    std::string name;
    /// How many puzzles there were, before sampling.
    std::uint64_t size = 0;
    std::uint64_t digest = 0;
    std::vector<Puzzle> puzzles{};
    /// The line of each puzzle in its file.
    std::vector<std::uint64_t> lines{};
    /// How the puzzles are written for outside solvers.
    Symbols symbols{};
    std::optional<CoverProblem> problem{};

    [[nodiscard]] Kind kind() const { return problem ? Kind::cover : Kind::sudoku; }
    /// All are, or none.
    [[nodiscard]] bool has_variants() const { return !puzzles.empty() && puzzles[0].is_variant(); }
    [[nodiscard]] std::size_t sample_size() const { return problem ? 1 : puzzles.size(); }
};

/// Gathers the records of one input into a corpus for each shape, keeping a uniform sample of a large one.
class CorpusBuilder {
public:
    CorpusBuilder(std::size_t sample, std::uint64_t seed) : sample_(sample), random_(seed) {}

    /// The record must be valid.
    void add(const Record& record);
    [[nodiscard]] std::vector<Corpus> finish(const std::string& name) &&;

private:
    std::size_t sample_;
    base::Random random_;
    std::vector<Corpus> corpora_;
};

[[nodiscard]] Corpus cover_corpus(std::string name, CoverProblem problem);

/// The datasets built into the program, in the order in which they are raced.
[[nodiscard]] std::vector<std::string> dataset_names();
/// Throws Error for an unknown name.
[[nodiscard]] Corpus load_dataset(std::string_view name, std::size_t sample, std::uint64_t seed);

/// A file's name, less its folder and any `.gz` or `.zst`.
[[nodiscard]] std::string unpacked_name(std::string_view path);
/// The same, less its extension too.
[[nodiscard]] std::string corpus_name(std::string_view path);

}  // namespace quadrille::compare
