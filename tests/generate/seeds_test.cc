// A seed is a promise. These pin every kind of variant and every modern target; run_test.cc pins the Explainer's.
#include <gmock/gmock.h>

#include <algorithm>

#include "base/random.h"
#include "generate/runs.h"

namespace quadrille::tests {
namespace {

struct PinnedRun {
    GenerateOptions options;
    std::uint64_t digest;
};

/// Of the givens, rules and practice positions of two puzzles from seed 7.
std::uint64_t digest_of(GenerateOptions options) {
    options.count = 2;
    options.seed = 7;
    std::uint64_t hash = 0;
    const auto add = [&](auto value) { hash = base::mix(hash + static_cast<std::uint64_t>(value) + 1); };
    const std::vector<GeneratedPuzzle> run = made_by(options);
    EXPECT_EQ(run.size(), options.count);
    for (const GeneratedPuzzle& made : run) {
        std::ranges::for_each(made.puzzle.digits(), add);
        for (const Clue& clue : made.rules.clues()) {
            std::ranges::for_each(clue.rule, add);
            std::ranges::for_each(clue.cells, add);
            std::ranges::for_each(clue.values, add);
        }
        if (!made.position) continue;
        std::ranges::for_each(made.position->givens.digits(), add);
        std::ranges::for_each(made.position->marks, add);
    }
    return hash % 100'000;
}

/// The runs take turns at the kernels, at threads, at being graded and at having a clock for their budget.
void expect_pinned(const std::vector<PinnedRun>& runs) {
    const auto kernels = supported_isas();
    for (std::size_t index = 0; index < runs.size(); ++index) {
        GenerateOptions options = runs[index].options;
        options.isa = kernels[index % kernels.size()];
        options.threads = 1 + static_cast<int>(index % 2);
        options.with_grading = index % 3 == 1;
        if (index % 5 == 2) options.budget.seconds = 3600;
        EXPECT_EQ(digest_of(options), runs[index].digest)
            << "run " << index << ' ' << testing::PrintToString(options.rules);
    }
}

TEST(Seeds, KeepThePuzzlesOfEveryKind) {
    // With no target; easy; medium; hard with a half turn; and expert.
    const std::vector<std::pair<std::string, std::array<std::uint64_t, 5>>> digests{
        {"diagonal", {34406, 2533, 72504, 61753, 55393}},   {"windoku", {35, 13256, 81857, 2258, 3190}},
        {"disjoint", {89498, 25263, 67205, 24854, 35039}},  {"anti-knight", {69713, 75537, 86214, 97616, 16341}},
        {"anti-king", {21712, 48323, 51639, 80575, 74048}}, {"non-consecutive", {88046, 80954, 61525, 11977, 66951}},
        {"jigsaw", {35987, 74078, 83368, 58900, 54238}},    {"killer", {85257, 76621, 51890, 35721, 39481}},
        {"odd-even", {76206, 34384, 12499, 5553, 12019}},   {"greater-than", {52413, 65145, 43246, 85847, 52685}},
        {"kropki", {90325, 87011, 18111, 94536, 85744}},    {"xv", {63257, 42270, 73059, 38459, 8934}},
        {"thermo", {98727, 1582, 97276, 9258, 92570}},      {"arrow", {56569, 82447, 91436, 19010, 37088}},
        {"sandwich", {80456, 50852, 18800, 5852, 63679}},   {"samurai", {56211, 31441, 9753, 74512, 76552}},
    };
    std::vector<PinnedRun> runs;
    for (const auto& [kind, pinned] : digests) {
        runs.push_back({{.rules = {kind}}, pinned[0]});
        runs.push_back({{.grade = Grade::easy, .rules = {kind}}, pinned[1]});
        runs.push_back({{.grade = Grade::medium, .rules = {kind}}, pinned[2]});
        runs.push_back({{.symmetry = Symmetry::rotate_180, .grade = Grade::hard, .rules = {kind}}, pinned[3]});
        runs.push_back({{.grade = Grade::expert, .rules = {kind}}, pinned[4]});
    }
    expect_pinned(runs);
}

TEST(Seeds, KeepTheVariantsOfOtherSizesMixesAndTargets) {
    expect_pinned({
        {{.geometry = {2, 2}, .rules = {"samurai", "kropki"}}, 88350},
        {{.geometry = {2, 3}, .grade = Grade::hard, .rules = {"thermo", "arrow", "odd-even"}}, 49011},
        {{.geometry = Geometry::without_boxes(7), .grade = Grade::medium, .rules = {"jigsaw", "killer"}}, 85804},
        {{.geometry = {3, 4}, .grade = Grade::easy, .rules = {"killer"}}, 24753},
        {{.geometry = {4, 4}, .grade = Grade::hard, .rules = {"diagonal"}}, 43867},
        {{.symmetry = Symmetry::rotate_90, .grade = Grade::hard, .rules = {"jigsaw"}}, 89019},
        {{.grade = Grade::master, .rules = {"diagonal"}}, 62095},
        {{.grade = Grade::extreme, .rules = {"jigsaw"}}, 13945},
        {{.geometry = {2, 3}, .rating = Range<Rating>{{85}, {200}}, .rules = {"killer"}}, 63261},
        {{.clues = Range<int>{10, 14}, .rules = {"killer"}}, 38886},
        {{.needs = {Technique::leftovers}, .rules = {"windoku"}}, 71785},
        {{.max_technique = Technique::cage_combinations, .rules = {"killer"}}, 61854},
        {{.grade = Grade::hard, .without = {Technique::pointing}, .rules = {"diagonal"}}, 46306},
        {{.effort = Range<double>{5, 7}, .rules = {"arrow"}}, 17339},
    });
}

TEST(Seeds, KeepThePuzzlesOfModernTargets) {
    using enum Technique;
    constexpr Scale modern = Scale::modern;
    const std::vector<Cell> pattern{1,  4,  5,  6,  9,  12, 15, 17, 19, 25, 30, 34,
                                    46, 50, 55, 61, 63, 65, 68, 71, 74, 75, 76, 79};
    expect_pinned({
        {{.grade = Grade::easy, .scale = modern}, 79382},
        {{.grade = Grade::medium, .scale = modern}, 27584},
        {{.grade = Grade::hard, .scale = modern}, 96690},
        {{.grade = Grade::expert, .scale = modern}, 29084},
        {{.grade = Grade::master, .scale = modern}, 14485},
        {{.grade = Grade::extreme, .scale = modern}, 43090},
        {{.geometry = {2, 3}, .grade = Grade::hard, .scale = modern}, 385},
        {{.geometry = {3, 4}, .grade = Grade::hard, .scale = modern}, 19616},
        {{.rating = Range<Rating>{{55}, {64}}, .scale = modern}, 68101},
        {{.needs = {als_xz}, .scale = modern}, 54099},
        {{.needs = {w_wing}, .max_technique = w_wing, .scale = modern}, 52746},
        {{.grade = Grade::expert, .scale = modern, .without = {skyscraper, xy_wing}}, 29084},
        {{.scale = modern, .effort = Range<double>{20, 22}}, 17742},
        {{.effort = Range<double>{3, 3.5}}, 14633},
        {{.pattern = pattern}, 49829},
        {{.grade = Grade::hard, .scale = modern, .pattern = pattern}, 93917},
        {{.needs = {x_wing}, .practice = true}, 30286},
        {{.needs = {finned_swordfish}, .scale = modern, .practice = true}, 95203},
        {{.needs = {unique_rectangle_5}, .scale = modern, .practice = true}, 23589},
    });
}

}  // namespace
}  // namespace quadrille::tests
