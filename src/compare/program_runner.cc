#include "compare/program_runner.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"
#include "compare/answers.h"
#include "compare/child_process.h"
#include "compare/figures.h"
#include "compare/statistics.h"

namespace quadrille::compare {
namespace {

/// What a program may print besides its answers.
constexpr std::size_t spare_output_bytes = std::size_t{1} << 20;

/// The user's command is all that a shell ever sees; the puzzles go by standard input.
std::vector<std::string> command_words(const Contestant& program, const Rules& rules, int threads) {
    if (program.role == Contestant::Role::outside) return {"/bin/sh", "-c", program.how};
    std::vector<std::string> words{
        program.how, rules.mode == Mode::count ? "count" : "solve", "--quiet", "--threads", std::to_string(threads),
        "--timeout", fmt::format("{}", rules.timeout_seconds)};
    if (rules.isa) words.insert(words.end(), {"--isa", std::string(name_of(*rules.isa))});
    if (rules.mode == Mode::first) words.emplace_back("--first");
    if (rules.mode == Mode::count && rules.count_limit) {
        words.insert(words.end(), {"--limit", std::to_string(*rules.count_limit)});
    }
    return words;
}

/// The end of what it wrote on standard error, ready to follow a sentence.
std::string last_words(const ChildRun& run) {
    constexpr std::size_t most_bytes = 200;
    std::string_view text = run.errors;
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    text = text.substr(text.rfind('\n') + 1).substr(0, most_bytes);
    return text.empty() ? "" : fmt::format(": {}", text);
}

/// Notes on the heat if the program had to be stopped.
void note_stopping(const ChildRun& run, const ChildLimits& limits, Heat& heat) {
    if (run.ending == Ending::overdue) {
        heat.worsen(Outcome::hung, fmt::format("was stopped after {}; if it is only slow, raise --timeout",
                                               time_text(limits.seconds)));
    } else if (run.ending == Ending::flooded) {
        heat.worsen(Outcome::flooded,
                    fmt::format("was stopped after printing {} bytes", base::with_commas(limits.output_bytes)));
    }
}

class ProgramRunner : public Runner {
public:
    ProgramRunner(Track& track, const Contestant& program, int threads, double startup_seconds)
        : track_(track),
          words_(command_words(program, track.rules, threads)),
          startup_seconds_(startup_seconds),
          understands_(program.role == Contestant::Role::own || track.geometry().is_classic()) {
        if (program.role != Contestant::Role::own || track.geometry().is_classic()) return;
        words_.insert(words_.end(), {"--box", track.geometry().box_name()});
        const Symbols& symbols = track.corpus.symbols;
        if (!symbols.are_numbers())
            words_.insert(words_.end(),
                          {"--symbols", std::string(symbols.alphabet().substr(0, track.geometry().side()))});
    }

    Heat run(std::size_t first, std::size_t count) override {
        const ChildLimits limits = limits_for(count);
        const ChildRun run = run_child(words_, input_for(first, count), limits);
        // Start-up varies, so taking all of it away could leave less than nothing.
        Heat heat{.seconds = std::max(run.seconds - startup_seconds_, run.seconds / 10)};
        seconds_each_ = heat.seconds / static_cast<double>(count);

        std::vector<Answer> answers;
        note_stopping(run, limits, heat);
        if (run.ending == Ending::signalled) {
            heat.worsen(Outcome::crashed, fmt::format("was ended by signal {}{}", run.code, last_words(run)));
        } else if (run.ending == Ending::exited) {
            answers = parse_answers(run.output, track_.geometry(), track_.corpus.symbols, track_.rules.mode);
            if (run.code == 0 && answers.size() < count) fill_silences(first, count, answers);
            mark(run, first, count, answers, heat);
        }

        // Most solvers know only 9x9, and make what they can of anything else.
        understands_ = understands_ || !is_fault(heat.outcome) ||
                       std::ranges::any_of(answers, [](const Answer& answer) { return answer.solution.has_value(); });
        return understands_ ? heat : Heat{.seconds = heat.seconds, .outcome = Outcome::unsupported};
    }

private:
    [[nodiscard]] ChildLimits limits_for(std::size_t count) const {
        const double expected = startup_seconds_ + seconds_each_ * static_cast<double>(count);
        const std::size_t bytes_each = 16 * static_cast<std::size_t>(track_.geometry().cell_count()) + 256;
        return {.seconds = track_.rules.patience_seconds + 5 * expected,
                .output_bytes = spare_output_bytes + count * bytes_each,
                .cancel = track_.rules.cancel};
    }

    std::string input_for(std::size_t first, std::size_t count) {
        std::string input;
        for (const Puzzle& puzzle : track_.deck.take(first, count)) {
            track_.corpus.symbols.append(input, puzzle.givens);
            input += '\n';
        }
        return input;
    }

    /// Some solvers print nothing for a puzzle with no solution. If that is all that is missing, it counts as `none`.
    void fill_silences(std::size_t first, std::size_t count, std::vector<Answer>& answers) {
        std::vector<Answer> filled;
        std::size_t used = 0;
        for (std::size_t place = first; place < first + count; ++place) {
            if (track_.judge.solution_count(place) == 0) {
                filled.emplace_back();
            } else if (used < answers.size()) {
                filled.push_back(answers[used++]);
            } else {
                return;
            }
        }
        if (used == answers.size()) answers = std::move(filled);
    }

    void mark(const ChildRun& run, std::size_t first, std::size_t count, const std::vector<Answer>& answers,
              Heat& heat) {
        // Solvers put their exit status to many uses, so it matters only if answers are missing, or if it is the
        // shell's way of telling of a signal.
        if (run.code > 128 || (run.code != 0 && answers.size() < count)) {
            return heat.worsen(Outcome::crashed, fmt::format("exited with status {}{}", run.code, last_words(run)));
        }
        if (answers.size() != count) {
            return heat.worsen(Outcome::wrong, fmt::format("gave {} to {}{}", base::counted(answers.size(), "answer"),
                                                           base::counted(count, "puzzle"), last_words(run)));
        }
        const bool is_counting = track_.rules.mode == Mode::count;
        std::vector<Claim> claims;
        claims.reserve(count);
        for (const Answer& answer : answers) {
            claims.push_back({.outcome = answer.outcome,
                              .count = is_counting ? std::min(answer.count, track_.rules.limit()) : answer.count,
                              .solution = answer.solution ? &*answer.solution : nullptr});
        }
        track_.judge.mark(first, claims, heat);
    }

    Track& track_;
    std::vector<std::string> words_;
    double startup_seconds_;
    /// In the last heat.
    double seconds_each_ = 0;
    /// Whether it has shown that it takes grids of this shape.
    bool understands_;
};

}  // namespace

Heat measure_startup(const Contestant& program, const Rules& rules) {
    constexpr std::size_t most_runs = 9;
    constexpr double enough_seconds = 1;
    const ChildLimits limits{rules.patience_seconds, spare_output_bytes, rules.cancel};
    Heat heat;
    std::vector<double> times;
    for (double spent = 0; times.size() < most_runs && (spent < enough_seconds || times.size() < 3);) {
        const ChildRun run = run_child(command_words(program, rules, 1), {}, limits);
        note_stopping(run, limits, heat);
        if (heat.outcome != Outcome::ok || run.ending == Ending::cancelled) return heat;
        times.push_back(run.seconds);
        spent += run.seconds;
    }
    heat.seconds = quantile(times, 0.5);
    return heat;
}

std::unique_ptr<Runner> make_program_runner(Track& track, const Contestant& program, int threads,
                                            double startup_seconds) {
    // A line of givens cannot carry pencil marks.
    const auto has_marks = [](const Puzzle& puzzle) { return !puzzle.marks.empty(); };
    if (std::ranges::any_of(track.corpus.puzzles, has_marks)) return nullptr;
    return std::make_unique<ProgramRunner>(track, program, threads, startup_seconds);
}

}  // namespace quadrille::compare
