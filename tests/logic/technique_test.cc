// For each technique, a position where it applies, and one a single candidate or clue away where it must not.

#include <gtest/gtest.h>

#include <functional>

#include "logic/helpers.h"
#include "logic/human_solver.h"
#include "logic/patterns/patterns.h"
#include "logic/patterns/singles.h"
#include "quadrille/explain.h"

namespace quadrille::logic {
namespace {

/// An empty 9x9 with every candidate, narrowed by words:
///   r1c2=35   the cell has only these candidates       r1c2!3   the cell is given
///   r1:3@25   the digit's only places in that row      c1: and b1: are the same for a column and a box
Puzzle sketch(const std::string& notation) {
    Puzzle puzzle;
    const Geometry geometry = puzzle.geometry();
    puzzle.marks.assign(geometry.cell_count(), geometry.all_digits());
    for (const std::string& word : tests::split(notation, ' ')) {
        DigitSet listed = 0;
        for (const char symbol : word.substr(5)) listed |= only(symbol - '0');
        if (word[2] == ':') {
            const House& house = geometry.houses()[std::string_view("rcb").find(word[0]) * 9 + word[1] - '1'];
            for (int place = 0; place < 9; ++place) {
                if ((listed & only(place + 1)) == 0) puzzle.marks[house.cells[place]] &= ~only(word[3] - '0');
            }
        } else if (word[4] == '=') {
            puzzle.marks[geometry.parse_cell(word.substr(0, 4))] = listed;
        } else {
            puzzle.givens[geometry.parse_cell(word.substr(0, 4))] = static_cast<Digit>(word[5] - '0');
        }
    }
    return puzzle;
}

using Search = std::function<std::optional<Deduction>(Position&)>;

template <class Find>
Search pattern(Find find) {
    return [find](Position& position) -> std::optional<Deduction> {
        Findings findings(Findings::Want::first);
        find(position.marks(), findings);
        if (findings.empty()) return std::nullopt;
        return findings.steps().front();
    };
}

/// For a technique with a size and a scope.
template <class Set>
Search sized(void (*find)(const Marks&, int, Set, Findings&), int size) {
    return pattern([=](const Marks& marks, Findings& findings) {
        const Scope whole = Scope::whole(marks.layout());
        find(marks, size, static_cast<Set>(std::is_same_v<Set, Mask> ? whole.digits : whole.houses), findings);
    });
}

Search with_budget(void (*find)(const Marks&, BudgetGuard&, Findings&)) {
    return pattern([=](const Marks& marks, Findings& findings) {
        BudgetGuard budget;
        find(marks, budget, findings);
    });
}

std::optional<Deduction> any_single(Position& position) {
    std::optional<Single> single = find_hidden_single(position);
    if (!single) single = find_naked_single(position.marks());
    if (!single) return std::nullopt;
    return deduction_of(*single);
}

/// At 9x9 direct pointing always comes first, so this looks past it.
std::optional<Deduction> direct_claiming(Position& position) {
    Findings findings(Findings::Want::all);
    find_direct_locked_candidates(position.marks(), findings);
    const auto step = std::ranges::find(findings.steps(), Technique::direct_claiming, &Deduction::technique);
    return step == findings.steps().end() ? std::nullopt : std::optional(*step);
}

std::optional<Deduction> simple_chain(Position& position) {
    BudgetGuard budget;
    return SimpleChains(budget).best(position.marks(), no_limit, Detail::proof);
}

Search forcing(Style style, int level = 0) {
    return [=](Position& position) {
        BudgetGuard budget;
        InnerChains inner(budget);
        return ForcingChains(budget, inner).best(position.marks(), {style, level}, no_limit, Detail::proof);
    };
}

struct TechniqueCase {
    std::string id;
    Search search;
    /// The sketch is `common` and then `hit` or `miss`.
    std::string common;
    std::string hit;
    std::string miss;
    std::string rating;
    /// The placement, as in `r1c2!3`, or the first removal, as in `r1c2-3`.
    std::string result;
};

std::vector<TechniqueCase> technique_cases() {
    using enum Style;
    const Search loop = with_budget(find_unique_loop);
    const std::string floor = "r1c1=12 r2c1=12";
    return {
        {"full-house", any_single, "r1c1!1 r1c2!2 r1c3!3 r1c4!4 r1c5!5 r1c6!6 r1c7!7", "r1c8!8", "r1c8=89", "1.0",
         "r1c9!9"},
        {"hidden-single", any_single, "r9c9=12", "b1:5@4", "b1:5@45", "1.2", "r2c1!5"},
        {"hidden-single", any_single, "r9c9=12", "r2:5@4", "r2:5@49", "1.5", "r2c4!5"},
        {"naked-single", any_single, "r9c9=12", "r2c4=5", "r2c4=56", "2.3", "r2c4!5"},
        {"direct-pointing", pattern(find_direct_locked_candidates), "b1:5@12", "b2:5@19", "b2:5@159", "1.7", "r3c6!5"},
        {"direct-claiming", direct_claiming, "r1:5@12", "r2:5@19", "r2:5@159", "1.9", "r2c9!5"},
        {"direct-hidden-pair", sized(find_direct_hidden_subsets, 2), "r1:1@14 r1:2@14", "r1:3@17", "r1:3@178", "2.0",
         "r1c7!3"},
        {"direct-hidden-triple", sized(find_direct_hidden_subsets, 3), "r1:1@14 r1:2@47 r1:3@17", "r1:4@149",
         "r1:4@189", "2.5", "r1c9!4"},
        {"pointing", pattern(find_locked_candidates), "r9c9=12", "b1:5@12", "b1:5@126", "2.6", "r1c4-5"},
        {"claiming", pattern(find_locked_candidates), "r9c9=12", "r1:5@12", "r1:5@124", "2.8", "r2c1-5"},
        {"naked-pair", sized(find_naked_subsets, 2), "r1c1=12", "r1c4=12", "r1c4=123", "3.0", "r1c2-1"},
        {"naked-triple", sized(find_naked_subsets, 3), "r1c1=12 r1c4=23", "r1c7=13", "r1c7=134", "3.6", "r1c2-1"},
        {"naked-quad", sized(find_naked_subsets, 4), "r1c1=12 r1c4=23 r1c5=34", "r1c7=14", "r1c7=145", "5.0", "r1c2-1"},
        {"hidden-pair", sized(find_hidden_subsets, 2), "r1:1@14", "r1:2@14", "r1:2@147", "3.4", "r1c1-3"},
        {"hidden-triple", sized(find_hidden_subsets, 3), "r1:1@14 r1:2@47", "r1:3@17", "r1:3@179", "4.0", "r1c1-4"},
        {"hidden-quad", sized(find_hidden_subsets, 4), "r1:1@14 r1:2@47 r1:3@78", "r1:4@18", "r1:4@189", "5.4",
         "r1c1-5"},
        {"x-wing", sized(find_fish, 2), "r1:1@15", "r5:1@15", "r5:1@156", "3.2", "r2c1-1"},
        {"swordfish", sized(find_fish, 3), "r1:1@15 r5:1@59", "r9:1@19", "r9:1@189", "3.8", "r2c1-1"},
        {"jellyfish", sized(find_fish, 4), "r1:1@15 r5:1@59 r6:1@29", "r9:1@12", "r9:1@123", "5.2", "r2c1-1"},
        {"xy-wing", pattern(find_xy_wings), "r1c1=12 r1c5=13", "r5c1=23", "r5c1=234", "4.2", "r5c5-3"},
        {"xyz-wing", pattern(find_xyz_wings), "r1c5=13 r2c2=23", "r1c1=123", "r1c1=1234", "4.4", "r1c2-3"},
        {"unique-rectangle", loop, floor + " r1c4=12", "r2c4=123", "r2c4=13", "4.5", "r2c4-1"},
        {"unique-rectangle", loop, floor + " r1c4=123", "r2c4=123", "r2c4=1234", "4.5", "r1c5-3"},
        {"unique-rectangle", loop, floor + " r1c4=123 r2c4=124", "r7c4=34", "r7c4=345", "4.6", "r3c4-3"},
        {"unique-rectangle", loop, floor + " r1c4=123 r2c4=124 c4:1@127", "c4:2@127", "c4:2@1278", "4.5", "r7c4-3"},
        {"unique-rectangle", loop, floor, "c4:1@12", "c4:1@129", "4.5", "r1c4-2"},
        // The same rectangle over four boxes could not be swapped.
        {"unique-rectangle", loop, "r1c1=12 r1c4=12", "r2c1=12 r2c4=123", "r4c1=12 r4c4=123", "4.5", "r2c4-1"},
        {"unique-loop", loop, floor + " r1c4=12 r3c4=12 r3c7=12 r2c4=34 r1c7=34 r3c1=34", "r2c7=123", "r2c7=13", "4.6",
         "r2c7-1"},
        {"aligned-pair-exclusion", pattern(find_aligned_pairs), "r1c1=123 r1c4=14 r2c1=15", "r1c2=45", "r1c2=456",
         "6.2", "r1c1-1"},
        {"aligned-triple-exclusion", with_budget(find_aligned_triples), "r1c2=45 r1c4=146 r2c1=156", "r1c3=16",
         "r1c3=167", "7.5", "r1c1-1"},
        {"x-cycle", simple_chain, "r1:1@15", "r5:1@15", "r5:1@159", "6.5", "r2c1-1"},
        {"y-cycle", simple_chain, "r1c1=12 r1c5=23 r5c5=34", "r5c1=14", "r5c1=145", "6.6", "r1c2-2"},
        {"x-chain", simple_chain, "r1:1@15", "r5:1@16", "r5:1@169", "6.6", "r2c6-1"},
        {"alternating-cycle", simple_chain, "r1c1=12 r5:2@19", "c9:1@15", "c9:1@159", "7.0", "r1c2-1"},
        {"alternating-chain", simple_chain, "r1c1=12 r5c5=12", "c9:1@15", "c9:1@159", "7.1", "r1c5-2"},
        {"nishio", forcing(nishio), "r1:1@15", "r5:1@156", "r5:1@1569", "7.6", "r4c5-1"},
        {"cell-forcing-chain", forcing(multiple), "r1c1=123 r1c4=14 r1c5=24", "r1c6=34", "r1c6=345", "8.3", "r2c4-4"},
        {"region-forcing-chain", forcing(multiple), "r1:1@15", "r5:1@156", "r5:1@1569", "8.1", "r4c5-1"},
        {"dynamic-forcing-chain", forcing(dynamic), "r1c1=12 r1c4=123", "r1c7=13", "r1c7=134", "8.7", "r1c5-2"},
        {"dynamic-forcing-chain-plus", forcing(dynamic, 1), "r1c1=123 r1c4=123", "r1c7=123", "r1c7=1234", "9.2",
         "r1c2-1"},
        {"nested-forcing-chain", forcing(dynamic, 2), "r1c1=123 r1c4=134 r1c5=124", "r1c7=1234", "r1c7=12345", "10.0",
         "r1c2-1"},
    };
}

std::string result_of(const Deduction& step) {
    const Mark mark = step.placement ? *step.placement : std::ranges::min(step.removals);
    return Geometry().cell_name(mark.cell()) + (step.placement ? "!" : "-") + std::to_string(mark.digit() + 1);
}

TEST(Techniques, ApplyToTheirPatternAndNotToANearMiss) {
    for (const TechniqueCase& test : technique_cases()) {
        SCOPED_TRACE(test.id + ": " + test.common + " " + test.hit);
        Position miss = position_of(sketch(test.common + " " + test.miss));
        const std::optional<Deduction> wrong = test.search(miss);
        EXPECT_EQ(wrong ? result_of(*wrong) : "", "");
        Position hit = position_of(sketch(test.common + " " + test.hit));
        const std::optional<Deduction> step = test.search(hit);
        EXPECT_EQ(step ? std::string(name_of(step->technique)) + " " + to_string(Rating{step->rating}) + " " +
                             result_of(*step)
                       : "",
                  test.id + " " + test.rating + " " + test.result);
    }
}

TEST(Techniques, AllHaveACase) {
    const std::vector<TechniqueCase> cases = technique_cases();
    for (const TechniqueInfo& info : techniques()) {
        // A BUG takes the whole grid, so it has its own test.
        if (info.technique == Technique::bug) continue;
        EXPECT_NE(std::ranges::find(cases, info.id, &TechniqueCase::id), cases.end()) << info.id;
    }
}

TEST(Techniques, ABugNeedsEveryOtherCellToHaveTwoCandidates) {
    const Puzzle puzzle = tests::puzzle_needing(Technique::bug);
    const Puzzle bug = tests::position_after(explain(puzzle, {.limits = {.max_rating = Rating{55}}}));
    Position hit = position_of(bug);
    const std::optional<Deduction> step = pattern(find_bug)(hit);
    ASSERT_TRUE(step);
    EXPECT_EQ(step->rating, 56);

    // Without one of its candidates, any other cell leaves a digit with one spot in a house.
    for (Cell cell = 0; cell < 81; ++cell) {
        if (std::popcount(bug.marks[cell]) != 2) continue;
        Puzzle near = bug;
        near.marks[cell] &= near.marks[cell] - 1;
        Position miss = position_of(near);
        EXPECT_FALSE(pattern(find_bug)(miss)) << cell;
    }
}

}  // namespace
}  // namespace quadrille::logic
