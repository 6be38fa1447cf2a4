#include "variants/decorations.h"

#include <gmock/gmock.h>

#include <set>

#include "support/puzzles.h"
#include "variants/decorate/outline.h"
#include "variants/random_rules.h"
#include "variants/rule.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::IsSubsetOf;
using variants::Decoration;
using variants::Spot;

/// By the shoelace formula, in which a hole counts as negative.
double area_inside(const std::vector<std::vector<Spot>>& loops) {
    double twice = 0;
    for (const std::vector<Spot>& loop : loops) {
        for (std::size_t place = 0; place < loop.size(); ++place) {
            const Spot next = loop[(place + 1) % loop.size()];
            twice += loop[place].x * next.y - next.x * loop[place].y;
        }
    }
    return twice / 2;
}

TEST(Decorations, AnOutlineEnclosesJustItsCells) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        base::Random random(seed);
        std::vector<Cell> cells;
        for (Cell cell = 0; cell < 81; ++cell) {
            if (random.below(std::uint64_t{10}) <= seed % 9) cells.push_back(cell);
        }
        ASSERT_EQ(area_inside(variants::outlines_of(Geometry(), cells, 0)), cells.size()) << "seed " << seed;
    }
    EXPECT_NEAR(area_inside(variants::outlines_of(Geometry(), std::array{0, 1, 9}, 0.1)), 2 * 1.8 * 0.8 - 0.8 * 0.8,
                1e-9);
}

TEST(Decorations, EveryRuleHasASentenceAndEveryClueAShapeInsideTheMargin) {
    for (const variants::Rule& rule : variants::all_rules()) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            base::Random random(seed);
            Puzzle puzzle{Grid(Geometry())};
            if (!add_random_clue(puzzle, rule.name, random_solution(Geometry(), seed), random)) continue;
            SCOPED_TRACE(std::string(rule.name) + ", seed " + std::to_string(seed));
            const std::vector<std::string_view> sentences = variants::rule_sentences(Geometry(), puzzle.rules);
            EXPECT_FALSE(sentences.empty());
            EXPECT_THAT(sentences, IsSubsetOf(variants::all_rule_sentences()));
            EXPECT_THAT(variants::kind_words(Geometry(), puzzle.rules), IsSubsetOf(variants::all_kind_words()));
            const auto [shapes, margin] = variants::decorations(Geometry(), puzzle.rules);
            if (rule.cells.least > 0) {
                EXPECT_GT(std::ranges::count(shapes, 0, &Decoration::clue), 0);
            }
            for (const Decoration& shape : shapes) {
                for (const Spot spot : shape.points) {
                    ASSERT_TRUE(spot.x >= -margin.left && spot.x <= 9 + margin.right && spot.y >= -margin.top &&
                                spot.y <= 9 + margin.bottom);
                }
            }
        }
    }
}

std::vector<Decoration> labels_of(const std::vector<Clue>& clues) {
    std::vector<Decoration> shapes = variants::decorations(Geometry(), Rules(Geometry(), clues)).shapes;
    std::erase_if(shapes, [](const Decoration& shape) { return shape.shape != variants::Shape::label; });
    return shapes;
}

TEST(Decorations, LabelsThatWantOnePlaceGetTwo) {
    const std::vector<Cell> row{0, 1, 2, 3, 4, 5, 6, 7, 8};
    std::set<std::pair<double, double>> places;
    for (const Decoration& label :
         labels_of({{"cage", {0, 1}, {9}}, {"cage", {0, 9}, {8}}, {"sandwich", row, {10}}, {"x-sum", row, {20}}}))
        places.emplace(label.points[0].x, label.points[0].y);
    EXPECT_EQ(places.size(), 4);
}

TEST(Decorations, ThePartsOfABrokenCageShareALetter) {
    const auto reads = [](const char* text) { return testing::Field(&Decoration::text, text); };
    EXPECT_THAT(labels_of({{"cage", {0, 40}, {9}}, {"cage", {3, 4}, {9}}}),
                ElementsAre(reads("9a"), reads("9a"), reads("9")));
}

TEST(Decorations, AKindIsNamedAsPlayersDo) {
    EXPECT_EQ(variants::kind_name(Geometry(), Rules(Geometry(), {{"diagonal"}, {"cage", {0, 1}, {9}}})),
              "Killer diagonal");
    const std::array<Corner, 5> corners{{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}};
    EXPECT_EQ(variants::kind_name(Geometry::overlapping(Geometry(), corners), {}), "Samurai");
    const std::array<Corner, 5> small{{{0, 0}, {0, 6}, {4, 3}, {8, 0}, {8, 6}}};
    EXPECT_EQ(variants::kind_name(Geometry::overlapping(Geometry(2, 3), small), {}), "Samurai");
    EXPECT_EQ(variants::kind_name(Geometry(), {}), "");
}

}  // namespace
}  // namespace quadrille::tests
