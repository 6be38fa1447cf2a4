// Running a command over every record of its inputs, on the ordered pipeline.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/output.h"
#include "cli/reply.h"
#include "quadrille/read.h"

namespace quadrille::cli {

/// A command's work on one thread.
class Answerer {
public:
    virtual ~Answerer() = default;

    /// Sees a batch before its records are answered, for work that is faster in bulk.
    virtual void prepare(std::span<const Record> /*records*/) {}
    /// Answers the good record at `index` of that batch. A thrown Error makes the record `invalid`.
    virtual void answer(const Record& record, std::size_t index, Reply& reply) = 0;
};

struct CorpusJob {
    /// Called once for each thread that takes part.
    std::function<std::unique_ptr<Answerer>()> make_answerer;
    /// The columns of `--format csv`.
    std::vector<io::Key> columns;
    /// What the summary says was used, as in `lanes, avx2`.
    std::string method{};
    /// Nothing is written for each record, because the command sums them up itself.
    bool is_silent = false;
    /// The record that Ctrl-C interrupts is still answered, because how far it got is worth knowing.
    bool keeps_unfinished = false;
};

struct CorpusTotals {
    /// Whether all the input was gone through.
    bool is_whole = true;
    std::uint64_t invalid = 0;
};

/// `--size`, `--box`, `--symbols`, `--column`, `--format`, `--excel`, `-o` and `--threads`.
[[nodiscard]] Options corpus_options();

/// Gives one answer for each record, in order, with progress and a summary. Malformed records are answered `invalid`.
/// The caller then finishes the output.
[[nodiscard]] CorpusTotals run_corpus(const Arguments& arguments, Console& console, Output& output,
                                      const CorpusJob& job);
/// The same, opening and finishing the output itself.
void run_corpus(const Arguments& arguments, Console& console, const CorpusJob& job);

}  // namespace quadrille::cli
