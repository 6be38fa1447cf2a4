#include <nlohmann/json.hpp>

#include "service/play/play.h"

namespace quadrille::service {
namespace {

nlohmann::json size_choice(Geometry geometry, const std::vector<Grade>& reachable) {
    nlohmann::json names = nlohmann::json::array();
    for (const Grade grade : reachable) names.push_back(name_of(grade));
    return {{"size", geometry.side()}, {"box", geometry.box_name()}, {"grades", std::move(names)}};
}

}  // namespace

std::string choices_json() {
    nlohmann::json choices{{"max_graded_size", max_graded_side}, {"max_pack_puzzles", max_pack_puzzles}};
    for (const int side : playable_sides) {
        const Geometry geometry = Geometry::with_side(side);
        choices["sizes"].push_back(size_choice(geometry, reachable_grades(geometry)));
    }
    for (const GradeInfo& grade : grades()) {
        choices["grades"].push_back({{"name", grade.name}, {"summary", grade.summary}});
    }
    return choices.dump();
}

}  // namespace quadrille::service
