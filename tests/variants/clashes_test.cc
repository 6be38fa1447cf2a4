#include "variants/clashes.h"

#include <gmock/gmock.h>

#include "quadrille/game.h"
#include "quadrille/json.h"
#include "support/puzzles.h"
#include "variants/random_rules.h"
#include "variants/rule.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Clashes, AFullGridHasOneJustIfItIsNoSolutionAndPartOfASolutionHasNone) {
    const Geometry geometry(2, 3);
    for (const variants::Rule& rule : variants::all_rules()) {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            SCOPED_TRACE(std::string(rule.name) + ", seed " + std::to_string(seed));
            base::Random random(seed);
            Puzzle puzzle{Grid(geometry)};
            Grid planted = random_solution(geometry, seed);
            if (!add_random_clue(puzzle, rule.name, planted, random)) continue;
            for (const Grid& grid : {planted, random_solution(geometry, seed + 100)})
                ASSERT_EQ(variants::clashes(puzzle, grid).empty(), is_solution(puzzle, grid));
            if (!is_solution(puzzle, planted)) continue;
            const Grid solution = planted;
            for (Digit& digit : planted.digits()) digit = random.below(2) == 0 ? 0 : digit;
            ASSERT_TRUE(variants::clashes(puzzle, planted).empty());
            const std::vector<DigitSet> open = variants::open_candidates(puzzle, planted);
            for (Cell cell = 0; cell < geometry.cell_count(); ++cell)
                ASSERT_TRUE(planted[cell] != 0 || (open[cell] & only(solution[cell])) != 0);
        }
    }
}

TEST(Clashes, AGameShowsThemUnderItsRules) {
    Game game({Grid(), {}, Rules(Geometry(), {{"anti-knight"}, {"cage", {40, 41, 42}, {8}}})});
    game.set(2, 5);
    EXPECT_EQ(game.candidates(13) & only(5), 0);
    game.set(13, 5);
    game.set(40, 3);
    EXPECT_THAT(game.conflicts(), ElementsAre(2, 13));
    game.set(41, 2);
    EXPECT_THAT(game.conflicts(), ElementsAre(2, 13, 40, 41));
}

TEST(Clashes, TheHousesThatWindokuImpliesAreLeftToThePlayer) {
    const Puzzle puzzle{Grid(), {}, Rules(Geometry(), {{"windoku"}})};
    EXPECT_EQ(variants::stated_houses_of(puzzle).size(), 31);
    EXPECT_THAT(variants::peers_under_rules(puzzle)[0], testing::Not(testing::Contains(40)));
}

TEST(Clashes, ReadAndSolveNameThem) {
    EXPECT_THAT(
        call("read", R"({"puzzle": ".Shape~4x4.Thermo~R1C1~R1C2", "attempt": "32.............."})"),
        HasSubstr(
            R"({"cells":[0,1],"clue":0,"text":"The 3 at r1c1 and the 2 at r1c2 break the thermometer at r1c1."})"));
    EXPECT_THAT(call("read", R"({"puzzle": "12..............", "rules": "negative-difference"})"),
                HasSubstr("break the rule that side neighbours with no dot are not consecutive."));
    EXPECT_THAT(call("read", R"({"puzzle": "1..1............"})"), HasSubstr("Row 1 has two 1s, at r1c1 and r1c4."));
    EXPECT_THAT(call("solve", R"({"puzzle": "1..............1", "rules": "diagonal"})"),
                HasSubstr("the 1 at r1c1 and the 1 at r4c4 break the diagonal rule"));
}

}  // namespace
}  // namespace quadrille::tests
