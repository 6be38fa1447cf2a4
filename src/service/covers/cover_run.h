// Answering the questions of `cover` about a problem, wherever that came from.
#pragma once

#include <functional>

#include "quadrille/cover.h"
#include "service/covers/cover_format.h"
#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::service {

/// Appends a solution, with its line ends.
using SolutionWriter = std::function<void(std::string& text, std::span<const CoverIndex> options)>;

/// What a puzzle that is built on exact cover puts in place of the plain searches and their text.
struct CoverFrontEnd {
    std::function<CoverResult(const CoverVisitor&, const CoverSettings&)> visit;
    std::function<CoverResult(const CoverSettings&)> count;
    std::function<CoverResult(std::uint64_t samples, const CoverVisitor&, const CoverSettings&)> sample;
    std::function<CoverEstimate(std::uint64_t probes, const CoverSettings&)> estimate;
    SolutionWriter append;
    std::string csv_header;
    /// What a solution is called when there is none.
    std::string noun;
    /// Whether it has already been said why there is none.
    bool is_absence_told = false;
};

/// Throws Error unless the options of `cover` that are given go together. It needs no problem, so it can come first.
void check_cover_usage(const Arguments& arguments);

/// Lists, counts, samples, estimates, finds the cheapest or writes the problem out, as the arguments say.
void answer_cover(const CoverProblem& problem, const Arguments& arguments, Output& output, Reporter& reporter,
                  const CoverFrontEnd* front_end = nullptr);

}  // namespace quadrille::service
