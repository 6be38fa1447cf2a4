#include <gmock/gmock.h>

#include "logic/chains/chain_step.h"
#include "quadrille/error.h"
#include "quadrille/technique.h"

namespace quadrille {
namespace {

TEST(Catalogue, IdsAreLowerCaseWithHyphensAndReadBack) {
    for (const TechniqueInfo& info : techniques()) {
        EXPECT_THAT(std::string(info.id), testing::MatchesRegex("[a-z]+(-[a-z]+)*"));
        EXPECT_EQ(parse_technique(info.id), info.technique);
        EXPECT_LE(info.lowest, info.highest);
    }
    EXPECT_THROW((void)parse_technique("X-Wing"), Error);
}

TEST(Catalogue, GradesMeetAtTheDocumentedRatings) {
    const std::vector<std::pair<int, std::string_view>> edges{
        {0, "easy"},    {12, "easy"},   {13, "medium"}, {23, "medium"}, {24, "hard"},    {41, "hard"},
        {42, "expert"}, {64, "expert"}, {65, "master"}, {79, "master"}, {80, "extreme"}, {999, "extreme"}};
    for (const auto& [tenths, name] : edges) EXPECT_EQ(grade_of({tenths}), parse_grade(name)) << tenths;
    EXPECT_THROW((void)parse_grade("fiendish"), Error);
}

TEST(Catalogue, RatingsAreReadExactlyOrRefused) {
    for (int tenths = 0; tenths <= 200; ++tenths) EXPECT_EQ(parse_rating(to_string(Rating{tenths})).tenths, tenths);
    EXPECT_EQ(parse_rating("4").tenths, 40);
    EXPECT_EQ(parse_rating("4.20").tenths, 42);
    for (const char* text : {"", ".", "4.", "4.25", "4.05", "-1", "4.-1", "1e1", "4.2 ", "nan", "99999999999"}) {
        EXPECT_THROW((void)parse_rating(text), Error) << text;
    }
}

TEST(Catalogue, TheBonusFollowsTheScalesThresholds) {
    const std::vector<int> thresholds{4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024};
    for (int complexity = 1; complexity < 1500; ++complexity) {
        const auto passed =
            std::ranges::count_if(thresholds, [&](int threshold) { return complexity - 2 > threshold; });
        ASSERT_EQ(logic::length_bonus(complexity), passed) << complexity;
    }
}

}  // namespace
}  // namespace quadrille
