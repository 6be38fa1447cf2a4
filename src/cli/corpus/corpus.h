// Running a command over every record of its inputs, on the ordered pipeline.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "service/options/values.h"
#include "service/puzzles/answerer.h"

namespace quadrille::cli {

struct CorpusJob {
    service::AnswererMaker make_answerer;
    /// The columns of `--format csv`.
    std::vector<results::Key> columns;
    /// Appends a result's lines of text, on any thread. `draws` is for a lone puzzle on a terminal.
    std::function<void(std::string& text, const results::Result& result, bool draws)> print;
    /// If set, appends the same text for a brief answer, and batches of classic puzzles may take that short cut.
    void (*print_brief)(std::string& text, const service::BriefAnswer& answer) = nullptr;
    /// If set, `print` is shown the invalid records too, and this gives the text that follows them all.
    std::function<std::string()> sum_up{};
    /// What the summary says was used, as in `lanes, avx2`.
    std::string method{};
    /// The record that Ctrl-C interrupts is still answered, because how far it got is worth knowing.
    bool keeps_unfinished = false;
    /// The answers depend on the solutions that the input states.
    bool needs_solutions = false;
};

/// Gives one answer for each record, in order, with progress and a summary. Malformed records are answered `invalid`.
void run_corpus(const Arguments& arguments, FileOutput& output, Console& console, const CorpusJob& job);

}  // namespace quadrille::cli
