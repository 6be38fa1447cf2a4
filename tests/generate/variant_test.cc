// Generated variants, checked by the SAT strategy, which shares no search with the generator, and by a fresh grader.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "generate/orbits.h"
#include "generate/runs.h"
#include "generate/variant/kind.h"
#include "quadrille/error.h"

namespace quadrille::tests {
namespace {

using Names = std::vector<std::string>;
using testing::HasSubstr;
using testing::ThrowsMessage;

Puzzle whole(const GeneratedPuzzle& made) { return {made.puzzle, {}, made.rules}; }

std::vector<Puzzle> variants_of(const GenerateOptions& options) {
    std::vector<Puzzle> puzzles;
    for (const GeneratedPuzzle& made : made_by(options)) puzzles.push_back(whole(made));
    EXPECT_EQ(puzzles.size(), options.count) << testing::PrintToString(options.rules);
    return puzzles;
}

std::vector<std::vector<Cell>> cells_of(const Puzzle& puzzle, std::string_view rule) {
    std::vector<std::vector<Cell>> cells;
    for (const Clue& clue : puzzle.rules.clues()) {
        if (clue.rule == rule) cells.push_back(clue.cells);
    }
    return cells;
}

void expect_as_ordered(const GenerateOptions& options) {
    SCOPED_TRACE(testing::PrintToString(options.rules) + " " + std::to_string(options.geometry.side()));
    const std::vector<GeneratedPuzzle> made = made_by(options);
    ASSERT_EQ(made.size(), options.count);
    for (const GeneratedPuzzle& one : made) {
        EXPECT_TRUE(is_solution(whole(one), one.solution));
        EXPECT_EQ(Solver({.strategy = "sat"}).solve(whole(one)).status, Status::unique);
        if (options.grade) {
            EXPECT_EQ(Grader().grade(whole(one)).grade(), options.grade);
        }
    }
}

const std::vector<std::pair<std::string, std::string>> kinds_and_rules{
    {"diagonal", "diagonal"},   {"windoku", "windoku"},
    {"disjoint", "disjoint"},   {"anti-knight", "anti-knight"},
    {"anti-king", "anti-king"}, {"non-consecutive", "non-consecutive"},
    {"jigsaw", "region"},       {"killer", "cage"},
    {"odd-even", "odd"},        {"greater-than", "greater-than"},
    {"kropki", "difference"},   {"xv", "xv"},
    {"thermo", "thermometer"},  {"arrow", "arrow"},
    {"sandwich", "sandwich"},   {"samurai", ""}};

TEST(GeneratedVariants, EveryKindIsUniqueAndHasItsGrade) {
    for (const auto& [kind, rule] : kinds_and_rules) {
        for (const Grade grade : {Grade::easy, Grade::hard})
            expect_as_ordered({.seed = 1, .grade = grade, .rules = {kind}});
        const Puzzle puzzle = variants_of({.seed = 1, .grade = Grade::easy, .rules = {kind}}).at(0);
        EXPECT_TRUE(rule.empty() ? puzzle.geometry().cell_count() == 369 : !cells_of(puzzle, rule).empty()) << kind;
    }
}

TEST(GeneratedVariants, TheOtherGradesAreMet) {
    for (const std::string kind : {"diagonal", "killer", "thermo"}) {
        for (const Grade grade : {Grade::medium, Grade::expert, Grade::master})
            expect_as_ordered({.seed = 2, .grade = grade, .rules = {kind}});
    }
    expect_as_ordered({.seed = 2, .grade = Grade::extreme, .rules = {"jigsaw"}});
}

TEST(GeneratedVariants, MixesAndOtherSizesAreUnique) {
    const std::vector<std::pair<Geometry, Names>> orders{{{2, 2}, {"killer"}},
                                                         {{2, 2}, {"samurai", "kropki"}},
                                                         {Geometry::without_boxes(5), {"jigsaw", "greater-than"}},
                                                         {{3, 2}, {"thermo", "arrow", "odd-even"}},
                                                         {{2, 3}, {"samurai", "killer"}},
                                                         {{2, 3}, {"sandwich", "xv", "kropki"}},
                                                         {Geometry::without_boxes(7), {"jigsaw", "killer"}},
                                                         {{2, 4}, {"anti-king", "diagonal"}},
                                                         {{3, 3}, {"jigsaw", "windoku"}}};
    for (const auto& [geometry, rules] : orders) expect_as_ordered({.count = 3, .geometry = geometry, .rules = rules});
    // Its few grids leave no room for lines that are drawn first.
    expect_as_ordered({.geometry = {2, 3}, .symmetry = Symmetry::rotate_180, .rules = {"non-consecutive", "arrow"}});
    expect_as_ordered({.geometry = {3, 4}, .grade = Grade::medium, .rules = {"jigsaw"}});
    expect_as_ordered({.geometry = {4, 4}, .grade = Grade::medium, .rules = {"diagonal"}});
}

/// These are made without asking the grader.
TEST(GeneratedVariants, HardPuzzlesOfHousesAloneAreHardByTheGrader) {
    Grader grader;
    for (const Names& rules :
         {Names{"diagonal"}, {"jigsaw"}, {"disjoint"}, {"jigsaw", "diagonal"}, {"samurai", "diagonal"}}) {
        for (const Puzzle& puzzle :
             variants_of({.count = rules[0] == "samurai" ? 3U : 30U, .grade = Grade::hard, .rules = rules}))
            ASSERT_EQ(grader.grade(puzzle).grade(), Grade::hard) << testing::PrintToString(rules);
    }
}

TEST(GeneratedVariants, TheOtherTargetsAreMet) {
    const auto graded = [](GenerateOptions options) {
        options.with_grading = true;
        return made_by(options).at(0).grading.value();
    };
    EXPECT_THAT(graded({.rating = Range<Rating>{{30}, {31}}, .rules = {"windoku"}}).rating.tenths,
                testing::AnyOf(30, 31));
    EXPECT_THAT(graded({.grade = Grade::hard, .needs = {Technique::leftovers}, .rules = {"jigsaw"}}).techniques,
                testing::Contains(testing::Field(&TechniqueCount::technique, Technique::leftovers)));
    EXPECT_LE(graded({.max_technique = Technique::cage_combinations, .rules = {"killer"}}).rating.tenths, 25);
    EXPECT_NEAR(graded({.effort = Range<double>{5, 7}, .rules = {"arrow"}}).effort, 6, 1.05);
    EXPECT_THAT(graded({.grade = Grade::hard, .without = {Technique::pointing}, .rules = {"diagonal"}}).techniques,
                testing::Each(testing::Field(&TechniqueCount::technique, testing::Ne(Technique::pointing))));
    for (const std::string kind : {"killer", "diagonal", "sandwich"})
        EXPECT_EQ(variants_of({.clues = Range<int>{24, 24}, .rules = {kind}}).at(0).givens.filled_count(), 24);
    EXPECT_EQ(variants_of({.clues = Range<int>{0, 0}, .rules = {"greater-than"}}).at(0).givens.filled_count(), 0);
    EXPECT_FALSE(made_by({.grade = Grade::medium, .with_steps = true, .rules = {"xv"}}).at(0).steps.empty());
}

TEST(GeneratedVariants, DependOnlyOnTheSeedAndTheTargets) {
    for (const Names& rules : {Names{"killer", "diagonal"}, {"thermo", "jigsaw"}, {"diagonal"}}) {
        GenerateOptions options{.count = 6, .seed = 3, .grade = Grade::hard, .threads = 1, .rules = rules};
        const std::vector<Puzzle> expected = variants_of(options);
        options.threads = 3;
        options.with_grading = true;
        options.isa = Isa::portable;
        std::ranges::reverse(options.rules);
        EXPECT_EQ(variants_of(options), expected);
        // A shard's setter has made other puzzles before.
        options.shard = {2, 3};
        EXPECT_EQ(whole(made_by(options).at(1)), expected.at(4));
    }
}

bool is_connected(const std::vector<Cell>& cells, Geometry frame) {
    std::vector<Cell> reached{cells.front()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Cell cell : cells) {
            const int distance = std::abs(frame.row_of(cell) - frame.row_of(reached[next])) +
                                 std::abs(frame.column_of(cell) - frame.column_of(reached[next]));
            if (distance == 1 && std::ranges::count(reached, cell) == 0) reached.push_back(cell);
        }
    }
    return reached.size() == cells.size();
}

TEST(GeneratedVariants, CagesAndRegionsAreConnectedAndCoverTheGrid) {
    for (const Puzzle& puzzle : variants_of({.count = 10, .grade = Grade::hard, .rules = {"killer", "jigsaw"}})) {
        EXPECT_EQ(puzzle.givens.filled_count(), 0);
        for (const std::string_view rule : {"cage", "region"}) {
            std::multiset<Cell> covered;
            int lone = 0;
            for (const std::vector<Cell>& cells : cells_of(puzzle, rule)) {
                EXPECT_TRUE(is_connected(cells, puzzle.geometry()));
                covered.insert(cells.begin(), cells.end());
                lone += cells.size() == 1 ? 1 : 0;
            }
            EXPECT_EQ(covered.size(), 81U);
            EXPECT_EQ(std::set(covered.begin(), covered.end()).size(), 81U);
            EXPECT_LE(lone, 2);
        }
    }
}

TEST(GeneratedVariants, LinesShareNoCellAndNoCorner) {
    for (const Puzzle& puzzle : variants_of({.count = 10, .rules = {"thermo", "arrow"}})) {
        // In half cells, so that a step's middle is a point too.
        std::set<std::pair<int, int>> points;
        const auto add = [&](Cell from, Cell to) {
            return points.emplace(from / 9 + to / 9, from % 9 + to % 9).second;
        };
        for (const Clue& line : puzzle.rules.clues()) {
            for (std::size_t place = 0; place < line.cells.size(); ++place) {
                EXPECT_TRUE(add(line.cells[place], line.cells[place]));
                EXPECT_TRUE(place == 0 || add(line.cells[place - 1], line.cells[place]));
            }
        }
    }
}

TEST(GeneratedVariants, ShapesAndGivensHaveTheSymmetry) {
    const std::vector<std::pair<std::string, std::string>> kinds{
        {"killer", "cage"}, {"jigsaw", "region"}, {"thermo", "thermometer"}, {"arrow", "arrow"}, {"samurai", ""}};
    for (const Symmetry symmetry : {Symmetry::rotate_180, Symmetry::rotate_90, Symmetry::mirror, Symmetry::diagonal}) {
        for (const auto& [kind, rule] : kinds) {
            SCOPED_TRACE(kind + " " + std::string(name_of(symmetry)));
            const Puzzle puzzle = variants_of({.symmetry = symmetry, .grade = Grade::medium, .rules = {kind}}).at(0);
            const generator::CellMap image = generator::symmetry_maps(puzzle.geometry(), symmetry).at(1);
            for (Cell cell = 0; cell < std::ssize(image); ++cell)
                ASSERT_EQ(puzzle.givens[cell] == 0, puzzle.givens[image[cell]] == 0);
            std::set<std::set<Cell>> shapes;
            std::set<std::set<Cell>> moved;
            for (std::vector<Cell>& cells : cells_of(puzzle, rule)) {
                shapes.emplace(cells.begin(), cells.end());
                for (Cell& cell : cells) cell = image[cell];
                moved.emplace(cells.begin(), cells.end());
            }
            EXPECT_EQ(moved, shapes);
        }
    }
}

TEST(GeneratedVariants, WhatCannotBeMadeIsRefusedWithTheReason) {
    const std::vector<std::pair<GenerateOptions, std::string>> refusals{
        {{.rules = {"wobbly"}}, "no kind of puzzle is called 'wobbly'"},
        {{.geometry = {2, 2}, .rules = {"anti-king"}}, "there is no 4x4 anti-king puzzle"},
        {{.geometry = {2, 3}, .rules = {"windoku"}}, "4x4, 9x9 or 16x16"},
        {{.geometry = {5, 5}, .rules = {"killer"}}, "up to 16x16"},
        {{.geometry = {4, 4}, .rules = {"samurai"}}, "up to 9x9"},
        {{.geometry = Geometry::without_boxes(7), .rules = {"killer"}}, "only a jigsaw"},
        {{.geometry = {2, 3}, .symmetry = Symmetry::rotate_90, .rules = {"samurai"}}, "needs a square"},
        {{.rules = {"samurai", "jigsaw"}}, "overlap in boxes"},
        {{.rules = {"samurai", "sandwich"}}, "inside another"},
        {{.rules = {"disjoint", "jigsaw"}}, "has no boxes"},
        {{.clues = Range<int>{0, 7}, .rules = {"diagonal"}}, "fewer than 8 clues"},
        {{.clues = Range<int>{30, 30}, .naive = true, .rules = {"killer"}}, "`naive`"},
        {{.pattern = {1, 2}, .rules = {"killer"}}, "`pattern`"},
        {{.needs = {Technique::x_wing}, .practice = true, .rules = {"killer"}}, "`practice`"},
        {{.needs = {Technique::unique_rectangle_1}, .rules = {"diagonal"}}, "without assuming uniqueness"},
        {{.rating = Range<Rating>{{16}, {19}}, .rules = {"diagonal"}}, "no step of a 9x9 diagonal puzzle is rated 1.6"},
        {{.needs = {Technique::cell_forcing_chain}, .rules = {"diagonal"}}, "all dynamic"},
        {{.needs = {Technique::leftovers}, .rules = {"diagonal"}}, "this kind lacks"},
        {{.needs = {Technique::rule_of_45}, .rules = {"arrow"}}, "this kind lacks"},
        {{.needs = {Technique::naked_single}, .rules = {"killer"}}, "is a clue-single"},
        {{.rating = Range<Rating>{{13}, {14}}, .rules = {"diagonal"}}, "is rated 1.3 to 1.4"},
        {{.rating = Range<Rating>{{47}, {53}}, .rules = {"diagonal"}}, "is rated 4.7 to 5.3"},
        {{.grade = Grade::easy, .needs = {Technique::leftovers}, .rules = {"jigsaw"}}, "leftovers is rated at least"},
        {{.needs = {Technique::rule_of_45}, .scale = Scale::modern}, "a technique of variants"},
        {{.max_technique = Technique::rule_of_45, .scale = Scale::modern}, "a technique of variants"}};
    for (const auto& refusal : refusals)
        EXPECT_THAT([&] { check_options(refusal.first); }, ThrowsMessage<Error>(HasSubstr(refusal.second)));
    EXPECT_THROW(static_cast<void>(reachable_variant_grades({2, 2}, {"non-consecutive"})), Error);
}

/// A technique that is wrongly allowed costs a run its whole budget, and one that is wrongly refused cannot be had.
TEST(GeneratedVariants, AKindMayBeAskedForJustTheTechniquesThatItsPuzzlesUse) {
    for (const auto& [name, rule] : kinds_and_rules) {
        std::set<Technique> used;
        for (const Grade grade : {Grade::hard, Grade::expert}) {
            for (const GeneratedPuzzle& made :
                 made_by({.count = 2, .seed = 1, .grade = grade, .with_grading = true, .rules = {name}})) {
                const Grading grading = made.grading ? *made.grading : Grader().grade(whole(made));
                for (const TechniqueCount& each : grading.techniques) used.insert(each.technique);
            }
        }
        const generator::Kind kind(Geometry(), Names{name});
        for (const Technique technique : used)
            EXPECT_TRUE(kind.can_use(technique)) << name << ' ' << name_of(technique);
        for (const TechniqueInfo& info : variant_techniques()) {
            // Common peers work in any kind, but an easier step nearly always has their effect in some.
            if (used.contains(info.technique) || !kind.can_use(info.technique) ||
                info.technique == Technique::common_peer)
                continue;
            EXPECT_EQ(made_by({.needs = {info.technique}, .rules = {name}}).size(), 1U) << name << ' ' << info.id;
        }
    }
}

TEST(GeneratedVariants, ATargetOutOfReachEndsOnItsBudget) {
    const auto shortfall = [](const GenerateOptions& options) {
        return generate(options, [](const GeneratedPuzzle&) { return true; }).shortfall;
    };
    GenerateOptions options{
        .geometry = {2, 2}, .grade = Grade::extreme, .budget = {.nodes = 500}, .rules = {"diagonal"}};
    EXPECT_THAT(shortfall(options), HasSubstr("made 0 of 1 puzzle: the target was not met within the budget of work"));
    options.budget = {.seconds = 0.02};
    EXPECT_THAT(shortfall(options), HasSubstr("within the time limit"));
    EXPECT_THAT(shortfall({.count = 1000, .geometry = {2, 2}, .budget = {.nodes = 2000}, .rules = {"diagonal"}}),
                HasSubstr("the supply has run out"));
}

TEST(GeneratedVariants, TheGradesListedForASmallKindCome) {
    for (const std::string kind : {"anti-knight", "jigsaw", "thermo"}) {
        const std::vector<Grade> listed = reachable_variant_grades({2, 3}, {kind});
        EXPECT_EQ(listed.size(), kind == "anti-knight" ? 3U : 6U);
        expect_as_ordered({.geometry = {2, 3}, .grade = listed.back(), .rules = {kind}});
    }
}

TEST(GeneratedVariants, AnExcludedPuzzleDoesNotComeAgain) {
    GenerateOptions options{.count = 3, .seed = 4, .grade = Grade::medium, .rules = {"killer"}};
    const std::vector<Puzzle> first = variants_of(options);
    options.exclude_variants = {first.at(1)};
    EXPECT_THAT(variants_of(options), testing::ElementsAre(first[0], testing::Ne(first[1]), first[2]));
}

TEST(GeneratedVariants, ExcludedDigitsAloneStandForAKindThatHasNoClues) {
    GenerateOptions options{.seed = 4, .grade = Grade::medium, .rules = {"diagonal", "anti-king"}};
    const Puzzle first = variants_of(options).at(0);
    options.exclude = {first.givens};
    EXPECT_NE(variants_of(options).at(0), first);
    // They cannot be a puzzle of any other frame, and must not be laid out as one.
    for (const std::string kind : {"samurai", "jigsaw", "killer"}) {
        options.rules = {kind};
        EXPECT_EQ(variants_of(options), variants_of({.seed = 4, .grade = Grade::medium, .rules = {kind}}));
    }
}

}  // namespace
}  // namespace quadrille::tests
