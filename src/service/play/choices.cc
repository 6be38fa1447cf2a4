#include <nlohmann/json.hpp>

#include "service/play/play.h"

namespace quadrille::service {
namespace {

struct OfferedKind {
    std::string_view rules;
    std::string_view name;
    std::string_view summary;
    int smallest_side = 6;
};

constexpr std::array variant_sides{6, 9};

/// The best known come first.
constexpr auto offered_kinds = std::to_array<OfferedKind>({
    {"killer", "Killer", "the digits of each cage add up to its sum"},
    {"jigsaw", "Jigsaw", "odd shapes stand in for the boxes"},
    {"diagonal", "Diagonal", "both long diagonals hold every digit too"},
    {"samurai", "Samurai", "five grids that share their corner boxes"},
    {"windoku", "Windoku", "four shaded windows hold every digit too", 9},
    {"thermo", "Thermo", "digits rise along each thermometer"},
    {"arrow", "Arrow", "the digits on an arrow add up to its circle"},
    {"kropki", "Kropki", "dots mark neighbours that differ by 1, or are double"},
    {"xv", "XV", "letters mark neighbours that add up to 10 or 5"},
    {"sandwich", "Sandwich", "clues sum what lies between the lowest and the highest digit"},
    {"greater-than", "Greater than", "signs show which of two neighbours is greater"},
    {"odd-even", "Odd and even", "marks show which cells are odd, and which even"},
    {"anti-knight", "Anti-knight", "cells a knight's move apart differ"},
    {"anti-king", "Anti-king", "cells that touch at a corner differ"},
    {"non-consecutive", "Non-consecutive", "side neighbours never differ by 1", 9},
});

nlohmann::json size_choice(Geometry geometry, const std::vector<Grade>& reachable) {
    nlohmann::json names = nlohmann::json::array();
    for (const Grade grade : reachable) names.push_back(name_of(grade));
    return {{"size", geometry.side()}, {"box", geometry.box_name()}, {"grades", std::move(names)}};
}

nlohmann::json kind_choice(const OfferedKind& kind) {
    nlohmann::json choice{{"rules", kind.rules}, {"name", kind.name}, {"summary", kind.summary}};
    for (const int side : variant_sides) {
        if (side < kind.smallest_side) continue;
        const Geometry geometry = Geometry::with_side(side);
        choice["sizes"].push_back(size_choice(geometry, reachable_variant_grades(geometry, {std::string(kind.rules)})));
    }
    return choice;
}

}  // namespace

std::string choices_json() {
    nlohmann::json choices{{"max_graded_size", max_graded_side}, {"max_pack_puzzles", max_pack_puzzles}};
    for (const int side : playable_sides) {
        const Geometry geometry = Geometry::with_side(side);
        choices["sizes"].push_back(size_choice(geometry, reachable_grades(geometry)));
    }
    for (const OfferedKind& kind : offered_kinds) choices["kinds"].push_back(kind_choice(kind));
    for (const GradeInfo& grade : grades()) {
        choices["grades"].push_back({{"name", grade.name}, {"summary", grade.summary}});
    }
    return choices.dump();
}

}  // namespace quadrille::service
