// What a comparison found, as plain data. Every report is made from this alone.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/technique.h"

namespace quadrille::compare {

/// What each contestant is asked about a puzzle.
enum class Mode : std::uint8_t { first, unique, count, min_cost };
inline constexpr std::array<std::string_view, 4> mode_names{"first", "unique", "count", "min-cost"};

enum class Kind : std::uint8_t { sudoku, cover };
inline constexpr std::array<std::string_view, 2> kind_names{"sudoku", "cover"};

/// From best to worst. A contestant's outcome is the worst of its answers'.
enum class Outcome : std::uint8_t { ok, stuck, timeout, unsupported, hung, crashed, flooded, wrong };
inline constexpr std::array<std::string_view, 8> outcome_names{"ok",   "stuck",   "timeout", "unsupported",
                                                               "hung", "crashed", "flooded", "wrong"};

[[nodiscard]] inline std::string_view name_of(Mode mode) { return mode_names.at(static_cast<std::size_t>(mode)); }
[[nodiscard]] inline std::string_view name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }
[[nodiscard]] inline std::string_view name_of(Outcome outcome) {
    return outcome_names.at(static_cast<std::size_t>(outcome));
}
/// Whether the contestant is broken, and not merely slow or limited.
[[nodiscard]] constexpr bool is_fault(Outcome outcome) { return outcome >= Outcome::hung; }

/// Puzzles timed one at a time. Times and guesses are of the solved ones.
struct Profile {
    std::uint64_t tried = 0;
    std::uint64_t solved = 0;
    double median_seconds = 0;
    double p99_seconds = 0;
    double worst_seconds = 0;
    /// The mean. For exact cover, nodes. These two are unknown for a program.
    std::optional<double> guesses{};
    std::optional<double> share_without_guessing{};
    /// Evenly spaced quantiles of the times, from the least to the greatest.
    std::vector<double> quantile_seconds{};
};

/// One contestant, at one thread count, on one corpus.
struct Entry {
    std::string contestant;
    int threads = 1;
    Outcome outcome = Outcome::ok;
    /// What went wrong, if anything did.
    std::string note{};
    /// Different puzzles of the corpus that it was given, and those that it answered rightly every time.
    std::uint64_t tried = 0;
    std::uint64_t solved = 0;
    /// Answers whose number of solutions the verifier ran out of time to confirm.
    std::uint64_t unconfirmed = 0;
    /// The answers in the timed rounds, however often its puzzle came, and the right ones.
    std::uint64_t answers = 0;
    std::uint64_t right_answers = 0;
    /// Puzzles in each round, and puzzles a second in each round.
    std::uint64_t run_size = 0;
    /// One that gave wrong answers has rates only if it was kept going.
    std::vector<double> rates{};
    std::optional<Profile> profile{};
    /// It is timed from outside, so it is ranked only against other programs, and its guesses are unknown.
    bool is_program = false;

    [[nodiscard]] bool is_ranked() const { return outcome == Outcome::ok && !rates.empty(); }
    [[nodiscard]] double accuracy() const {
        return answers == 0 ? 0 : static_cast<double>(right_answers) / static_cast<double>(answers);
    }
};

/// Everything that happened on one corpus.
struct Race {
    std::string corpus;
    Kind kind = Kind::sudoku;
    Mode mode = Mode::unique;
    /// Puzzles in the file, and in the sample that was raced on.
    std::uint64_t size = 0;
    std::uint64_t sample = 0;
    /// Of the contents, to tell whether two runs had the same corpus.
    std::string digest{};
    double timeout_seconds = 0;
    std::vector<Entry> entries{};

    [[nodiscard]] const Entry* find(std::string_view contestant, int threads) const;
};

/// A contestant that is timed from outside.
struct Program {
    std::string contestant;
    std::string command;
    /// Quadrille itself.
    bool is_own = false;
    /// The median time of a run on no input; nothing if that run did not end properly.
    std::optional<double> startup_seconds{};
};

/// One contestant on the 9x9 puzzles, of all corpora, whose rating is in a range.
struct Band {
    std::string contestant;
    Rating lowest;
    Rating highest;
    Profile profile;
};

struct Machine {
    std::string cpu;
    int cores = 0;
    std::string kernel;
    std::string system;
    std::string compiler;
};

struct Results {
    /// Of Quadrille.
    std::string version;
    /// In UTC, as in `2030-01-31T12:00:00Z`.
    std::string date;
    Machine machine;
    std::uint64_t seed = 0;
    bool symmetries = true;
    /// Where counting stopped.
    std::optional<std::uint64_t> count_limit;
    /// False if the run was interrupted.
    bool complete = true;
    /// The share of the wall time of one-thread runs in which the system ran something else.
    double lost_share = 0;
    /// The thread count at which contestants are ranked. Others only show scaling.
    int threads = 1;
    std::vector<Program> programs;
    std::vector<Race> races;
    std::vector<Band> by_grade;
    std::vector<Band> by_rating;

    [[nodiscard]] bool is_program(std::string_view contestant) const;
    /// In order of first appearance.
    [[nodiscard]] std::vector<std::string> contestants(std::optional<Kind> kind = {}) const;
};

}  // namespace quadrille::compare
