// A whole comparison: a race on each corpus, within an allowance of time.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "compare/results.h"
#include "compare/run/contestant.h"
#include "compare/run/corpus.h"
#include "quadrille/isa.h"

namespace quadrille::compare {

/// What is left unset gets the default that docs/compare.md gives.
struct Settings {
    std::optional<Mode> mode{};
    std::optional<std::uint64_t> count_limit{};
    /// Contestants are ranked at the first of these.
    std::vector<int> threads{};
    /// For each contestant on each corpus.
    std::optional<double> seconds{};
    std::optional<int> rounds{};
    bool whole = false;
    /// Whether a contestant stays in after a wrong answer, so that its accuracy is measured.
    bool keeps_going = false;
    /// For each puzzle.
    std::optional<double> timeout_seconds{};
    std::uint64_t seed = 1;
    bool symmetries = true;
    /// The kernel of every contestant whose name does not give one.
    std::optional<Isa> isa{};
    const std::atomic<bool>* cancel = nullptr;
    /// Hears the share that is done as each race begins.
    std::function<void(double share, std::string_view corpus)> progress{};
};

/// Results that hold only the circumstances of a run: the version, the date and this machine.
[[nodiscard]] Results blank_results();

/// If it is cancelled, the results hold the races that were finished.
[[nodiscard]] Results run_comparison(std::span<const Corpus> corpora, const ContestantList& contestants,
                                     const Settings& settings);

}  // namespace quadrille::compare
