#include "service/reporter.h"

#include <fmt/core.h>

#include <array>

#include "base/message.h"

namespace quadrille::service {

int exit_status(Outcome outcome) { return std::array{0, 1, 3, 2}.at(static_cast<std::size_t>(outcome)); }

void Reporter::raise(Outcome outcome) {
    Outcome known = outcome_;
    while (known < outcome && !outcome_.compare_exchange_weak(known, outcome)) {
    }
}

void Reporter::warn(std::string_view file, const Record& record) {
    if (!record.warning.empty()) report(Outcome::done, base::located(file, record.line, record.warning));
}

void Output::write_whole(Content content, std::string_view text) {
    start(content);
    write(text);
    finish(true);
}

std::string duration_text(double seconds) {
    if (seconds < 0.01) return fmt::format("{:.1f} ms", 1000 * seconds);
    if (seconds < 1) return fmt::format("{:.0f} ms", 1000 * seconds);
    if (seconds < 120) return fmt::format("{:.1f} s", seconds);
    if (seconds < 7200) return fmt::format("{:.0f} min", seconds / 60);
    if (seconds < 172800) return fmt::format("{:.1f} h", seconds / 3600);
    return fmt::format("{:.3g} days", seconds / 86400);
}

std::string rate_text(std::uint64_t count, std::string_view noun, double seconds) {
    std::string text = fmt::format("{} in {}", base::counted(count, noun), duration_text(seconds));
    if (count < 2 || seconds <= 0) return text;
    const double rate = static_cast<double>(count) / seconds;
    const std::string figure =
        rate < 100 ? fmt::format("{:.3g}", rate) : base::with_commas(static_cast<std::uint64_t>(rate));
    return fmt::format("{} ({} a second)", text, figure);
}

}  // namespace quadrille::service
