#include "cli/console.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "base/message.h"
#include "cli/command.h"

namespace quadrille::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

/// There is nowhere to report that standard error itself failed.
void write_to_stderr(std::string_view text) { static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr)); }

std::size_t terminal_width() {
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string bar_text(double share, double elapsed) {
    constexpr int width = 24;
    const std::string filled(static_cast<std::size_t>(share * width), '#');
    const std::string left = share > 0 ? ", " + service::duration_text(elapsed * (1 - share) / share) + " left" : "";
    return fmt::format("[{:-<{}}] {:.0f}%{}  ", filled, width, 100 * share, left);
}

}  // namespace

Console::Console(bool quiet, bool stats) : quiet_(quiet), stats_(stats), is_terminal_(::isatty(STDERR_FILENO) != 0) {}

Console::~Console() {
    report_unshown();
    clear_progress();
}

bool Console::would_show(Outcome outcome) const {
    return shown_ < most_messages && (!quiet_ || outcome == Outcome::failed);
}

void Console::report(Outcome outcome, std::string_view message) {
    raise(outcome);
    if (outcome == Outcome::done) has_left_out_ = true;
    if (would_show(outcome)) {
        ++shown_;
        print(message);
    } else {
        ++unshown_;
    }
}

void Console::problem(Outcome outcome, std::string_view message) {
    raise(outcome);
    print(message);
}

void Console::note(std::string_view message) {
    if (!quiet_) print(message);
}

void Console::progress(std::optional<double> share, std::string_view label) {
    if (!shows_progress()) return;
    const std::lock_guard lock(mutex_);
    const double elapsed = seconds();
    if (elapsed < next_redraw_) return;
    next_redraw_ = elapsed + 0.1;
    const std::string line = (share ? bar_text(std::clamp(*share, 0.0, 1.0), elapsed) : "") + std::string(label);
    write_to_stderr(fmt::format("{}{}", erase_line, line.substr(0, terminal_width() - 1)));
    has_bar_ = true;
}

void Console::clear_progress() {
    const std::lock_guard lock(mutex_);
    if (std::exchange(has_bar_, false)) write_to_stderr(erase_line);
}

void Console::summary(std::string_view text) {
    report_unshown();
    if (stats_ || shows_progress()) print(text);
}

void Console::print(std::string_view line) {
    const std::lock_guard lock(mutex_);
    write_to_stderr(fmt::format("{}{}\n", std::exchange(has_bar_, false) ? erase_line : "", with_flags(line)));
}

void Console::report_unshown() {
    const std::uint64_t count = unshown_.exchange(0);
    if (count > 0 && shown_ >= most_messages) print("... and " + base::counted(count, "more message"));
}

}  // namespace quadrille::cli
