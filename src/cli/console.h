// Everything that a command says on standard error, and its exit status.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/budget_meter.h"

namespace quadrille::cli {

/// How a command went, from best to worst.
enum class Outcome : std::uint8_t {
    done,         ///< Exit status 0.
    answered_no,  ///< 1: none, multiple, stuck or wrong.
    limited,      ///< 3: a limit stopped some work.
    failed,       ///< 2: bad usage, bad input or a failed write.
};

[[nodiscard]] int exit_status(Outcome outcome);

/// Safe to use from several threads.
class Console {
public:
    static constexpr std::uint64_t most_messages = 20;

    /// For `--quiet` and `--stats`.
    Console(bool quiet, bool stats);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// Makes the outcome at least this bad.
    void raise(Outcome outcome);
    [[nodiscard]] Outcome outcome() const { return outcome_; }

    /// Raises the outcome and says why, for one record: `file:line: cause`. After the first few, these are only
    /// counted. `--quiet` keeps just the failures.
    void report(Outcome outcome, std::string_view message);
    /// Whether `report` would still print, so that a message nobody will see need not be worded.
    [[nodiscard]] bool would_show(Outcome outcome) const;
    /// Counts messages that were not worded.
    void count_unshown(std::uint64_t count) { unshown_ += count; }
    /// Raises the outcome and says why, for the run or a whole file. Always printed.
    void problem(Outcome outcome, std::string_view message);
    /// A line that is left out by `--quiet`.
    void note(std::string_view message);

    /// Redraws the bar on a terminal, a few times a second at most. `share` is from 0 to 1, if known.
    void progress(std::optional<double> share, std::string_view label);
    [[nodiscard]] bool shows_progress() const { return is_terminal_ && !quiet_; }
    void clear_progress();
    /// The closing line, on a terminal or with `--stats`.
    void summary(std::string_view text);

    /// Since the command began.
    [[nodiscard]] double seconds() const { return stopwatch_.seconds(); }

private:
    void print(std::string_view line);
    void report_unshown();

    bool quiet_;
    bool stats_;
    bool is_terminal_;
    base::Stopwatch stopwatch_;
    std::atomic<Outcome> outcome_ = Outcome::done;
    std::atomic<std::uint64_t> shown_ = 0;
    std::atomic<std::uint64_t> unshown_ = 0;
    std::mutex mutex_;
    double next_redraw_ = 0.3;
    bool has_bar_ = false;
};

/// As in `1.2 s` or `35 ms`.
[[nodiscard]] std::string duration_text(double seconds);
/// As in `49,158 puzzles in 35 ms (1,404,514 a second)`.
[[nodiscard]] std::string rate_text(std::uint64_t count, std::string_view noun, double seconds);

}  // namespace quadrille::cli
