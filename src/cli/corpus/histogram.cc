#include "cli/corpus/histogram.h"

#include <fmt/core.h>

#include <cmath>

#include "base/message.h"

namespace quadrille::cli {
namespace {

std::string histogram_row(std::string_view label, std::uint64_t count, std::uint64_t total) {
    constexpr double longest_bar = 30;
    const double share = total == 0 ? 0 : static_cast<double>(count) / static_cast<double>(total);
    const std::string bar(static_cast<std::size_t>(std::ceil(share * longest_bar)), '#');
    return fmt::format("  {:<26}{:>11}{:>7.1f}%{}{}\n", label, base::with_commas(count), 100 * share,
                       bar.empty() ? "" : "  ", bar);
}

}  // namespace

void Histogram::add(const results::Result& result) {
    const std::lock_guard lock(mutex_);
    if (result.status == Status::unique) {
        ++by_grade_[result.grading->grade()];
        for (const TechniqueCount& used : result.grading->techniques) ++by_technique_[used.technique];
    } else {
        ++ungraded_[result.status.value_or(Status::invalid)];
    }
}

std::string Histogram::draw() const {
    std::uint64_t total = 0;
    for (const auto& [grade, count] : by_grade_) total += count;
    for (const auto& [status, count] : ungraded_) total += count;

    std::string text = fmt::format("{} by grade\n", base::counted(total, "puzzle"));
    for (const GradeInfo& info : grades()) {
        text += histogram_row(info.name, by_grade_.contains(info.grade) ? by_grade_.at(info.grade) : 0, total);
    }
    for (const auto& [status, count] : ungraded_)
        text += histogram_row(fmt::format("({})", name_of(status)), count, total);
    text += "\nPuzzles that use each technique\n";
    // Variants are on the modern scale, whatever the other puzzles are on.
    std::map<Technique, std::uint64_t> left = by_technique_;
    for (const std::span list :
         {quadrille::techniques(scale_), quadrille::techniques(Scale::modern), variant_techniques()}) {
        for (const TechniqueInfo& info : list) {
            if (const auto used = left.extract(info.technique)) text += histogram_row(info.id, used.mapped(), total);
        }
    }
    return text;
}

}  // namespace quadrille::cli
