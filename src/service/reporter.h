// Where an operation sends its results and its messages. Each front end supplies both.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/budget_meter.h"
#include "quadrille/read.h"
#include "quadrille/status.h"

namespace quadrille::service {

/// How an operation went, from best to worst.
enum class Outcome : std::uint8_t {
    done,         ///< Exit status 0.
    answered_no,  ///< 1: none, multiple, stuck or wrong.
    limited,      ///< 3: a limit stopped some work.
    failed,       ///< 2: bad usage, bad input or a failed write.
};

[[nodiscard]] int exit_status(Outcome outcome);

[[nodiscard]] constexpr Outcome outcome_of(Status status) {
    if (status == Status::unique || status == Status::solved) return Outcome::done;
    if (status == Status::timeout) return Outcome::limited;
    return status == Status::invalid ? Outcome::failed : Outcome::answered_no;
}

/// A message names an option as `per_page`, in backquotes, and the front end spells that in its own way.
class Reporter {
public:
    /// Of the messages about records, only the first so many are shown.
    static constexpr std::uint64_t most_messages = 20;

    virtual ~Reporter() = default;

    /// Makes the outcome at least this bad.
    void raise(Outcome outcome);
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    /// Since the operation began.
    [[nodiscard]] double seconds() const { return stopwatch_.seconds(); }

    /// Raises the outcome and says why, for one record. With `done` it warns of something that was left out.
    virtual void report(Outcome outcome, std::string_view message) = 0;
    /// The same for the run, or a whole input.
    virtual void problem(Outcome outcome, std::string_view message) { report(outcome, message); }
    /// A remark that changes no outcome.
    virtual void note(std::string_view message) { report(Outcome::done, message); }
    /// Of what the reader passed over in a record, if anything.
    void warn(std::string_view file, const Record& record);

    [[nodiscard]] virtual bool shows_progress() const { return false; }
    /// `share` is from 0 to 1, if known.
    virtual void progress(std::optional<double> /*share*/, std::string_view /*label*/) {}
    /// What was done, and how fast.
    virtual void summary(std::string_view /*text*/) {}

private:
    std::atomic<Outcome> outcome_ = Outcome::done;
    base::Stopwatch stopwatch_;
};

/// What an operation writes: one result, a result on each line, or a file's text.
enum class Content : std::uint8_t { result, results, text };

/// Not buffered: hand it a batch of results at a time. Failures throw Error.
class Output {
public:
    virtual ~Output() = default;

    /// Comes once the request is known to be good, and before the long work.
    virtual void start(Content content) = 0;
    virtual void write(std::string_view text) = 0;
    /// `is_complete` says that the operation went through all its work.
    virtual void finish(bool is_complete) = 0;

    /// Whether a person reads it as it comes, so that a lone grid is better drawn.
    [[nodiscard]] virtual bool is_terminal() const { return false; }
    /// Is told what the results are made from. A shard's manifest needs that where the input was a pipe.
    virtual void add_input(std::string_view /*bytes*/) {}

    void write_whole(Content content, std::string_view text);
};

/// As in `1.2 s` or `35 ms`.
[[nodiscard]] std::string duration_text(double seconds);
/// As in `49,158 puzzles in 35 ms (1,404,514 a second)`.
[[nodiscard]] std::string rate_text(std::uint64_t count, std::string_view noun, double seconds);

}  // namespace quadrille::service
