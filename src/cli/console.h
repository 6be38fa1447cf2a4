// Everything that a command says on standard error, and its exit status.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::cli {

using service::Arguments;
using service::Outcome;

/// Safe to use from several threads.
class Console final : public service::Reporter {
public:
    /// For `--quiet` and `--stats`.
    Console(bool quiet, bool stats);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() override;

    /// After the first few, these are only counted. `--quiet` keeps just the failures.
    void report(Outcome outcome, std::string_view message) override;
    /// Whether `report` has warned of something.
    [[nodiscard]] bool has_left_out() const { return has_left_out_; }
    /// Whether `report` would still print, so that a message nobody will see need not be worded.
    [[nodiscard]] bool would_show(Outcome outcome) const;
    /// Counts messages that were not worded.
    void count_unshown(std::uint64_t count) { unshown_ += count; }
    /// Always printed.
    void problem(Outcome outcome, std::string_view message) override;
    /// Left out by `--quiet`.
    void note(std::string_view message) override;

    /// Redraws the bar on a terminal, a few times a second at most.
    void progress(std::optional<double> share, std::string_view label) override;
    [[nodiscard]] bool shows_progress() const override { return is_terminal_ && !quiet_; }
    void clear_progress();
    /// The closing line, on a terminal or with `--stats`.
    void summary(std::string_view text) override;

private:
    void print(std::string_view line);
    void report_unshown();

    bool quiet_;
    bool stats_;
    bool is_terminal_;
    std::atomic<bool> has_left_out_ = false;
    std::atomic<std::uint64_t> shown_ = 0;
    std::atomic<std::uint64_t> unshown_ = 0;
    std::mutex mutex_;
    double next_redraw_ = 0.3;
    bool has_bar_ = false;
};

}  // namespace quadrille::cli
