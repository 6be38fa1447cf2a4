#include "logic/modern/grades.h"

#include <algorithm>
#include <array>
#include <limits>

#include "logic/explainer_catalogue.h"

namespace quadrille::logic::modern {
namespace {

constexpr auto modern_grades = std::to_array<GradeInfo>({
    {Grade::easy, "easy", {0}, {15}, "Hidden singles"},
    {Grade::medium, "medium", {16}, {23}, "Naked singles"},
    {Grade::hard, "hard", {24}, {34}, "Locked candidates, pairs and triples"},
    {Grade::expert, "expert", {35}, {64}, "Fish, single-digit patterns, wings, rectangles and colouring"},
    {Grade::master, "master", {65}, {73}, "Chains and loops"},
    {Grade::extreme, "extreme", {74}, top_of_scale, "Almost locked sets and forcing chains"},
});

/// At 9x9. Each is near the time of the quickest quarter of the random puzzles that start in the next grade.
constexpr std::array<double, 6> minute_limits{6, 10, 13, 20, 32, std::numeric_limits<double>::infinity()};

}  // namespace

std::span<const GradeInfo> grades() { return modern_grades; }

Grade starting_grade(Rating rating) {
    const auto* const found = std::ranges::lower_bound(modern_grades, rating, {}, &GradeInfo::highest);
    return found == modern_grades.end() ? Grade::extreme : found->grade;
}

double most_minutes(Grade grade, Geometry geometry) {
    // Effort grows nearly in proportion to the cells.
    return minute_limits.at(static_cast<std::size_t>(grade)) * geometry.cell_count() / 81;
}

Grade grade_of(Rating rating, double minutes, Geometry geometry) {
    const Grade start = starting_grade(rating);
    return minutes > most_minutes(start, geometry) ? static_cast<Grade>(static_cast<int>(start) + 1) : start;
}

}  // namespace quadrille::logic::modern
