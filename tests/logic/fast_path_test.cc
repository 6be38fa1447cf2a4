// Each shortcut against the plain way to the same answer.

#include <gtest/gtest.h>

#include "base/random.h"
#include "logic/helpers.h"
#include "logic/human_solver.h"
#include "logic/patterns/patterns.h"
#include "logic/patterns/singles.h"

namespace quadrille::logic {
namespace {

void expect_same_position(Position& position, const tests::PencilGrid& plain) {
    const Layout& layout = position.layout();
    const Marks& marks = position.marks();
    ASSERT_TRUE(std::ranges::equal(marks.all_candidates(), plain.candidates()));
    for (int house = 0; house < layout.house_count(); ++house) {
        Mask open = 0;
        Mask lone = 0;
        for (int digit = 0; digit < layout.side(); ++digit) {
            Mask spots = 0;
            bool is_placed = false;
            for (int place = 0; place < layout.side(); ++place) {
                const int cell = layout.cell_at(house, place);
                if (contains(plain.candidates()[cell], digit)) spots |= bit(place);
                if (plain.grid()[cell] == 0) open |= bit(place);
                is_placed |= plain.grid()[cell] == digit + 1;
            }
            ASSERT_EQ(marks.spots(house, digit), spots);
            if (!is_placed && std::popcount(spots) <= 1) lone |= bit(digit);
        }
        ASSERT_EQ(position.lone_digits(house), lone);
        ASSERT_EQ(contains(position.houses_with_lone_digits(), house), lone != 0);
        ASSERT_EQ(contains(position.nearly_full_houses(), house), std::popcount(open) == 1);
    }
}

TEST(FastPath, APositionMatchesPlainBookkeeping) {
    for (const Geometry geometry : {Geometry(2, 2), Geometry(3, 2), Geometry(), Geometry(3, 4), Geometry(4, 4)}) {
        const Puzzle puzzle = tests::random_puzzle(geometry, geometry.cell_count() / 3, 1);
        Position position = position_of(puzzle);
        tests::PencilGrid plain(puzzle);
        base::Random random(2);
        for (int move = 0; move < 60; ++move) {
            const Mark mark(random.below(geometry.cell_count()), random.below(geometry.side()));
            const Candidate candidate{mark.cell(), static_cast<Digit>(mark.digit() + 1)};
            if (!plain.has(candidate)) continue;
            if (move % 2 == 0) {
                position.place(mark);
                plain.place(candidate);
            } else {
                position.remove(mark);
                plain.remove(candidate);
            }
            ASSERT_NO_FATAL_FAILURE(expect_same_position(position, plain)) << geometry.box_name() << " move " << move;
        }
    }
}

TEST(FastPath, PlacingManyAtOnceMatchesPlainBookkeeping) {
    for (const Geometry geometry : {Geometry(2, 3), Geometry(), Geometry(4, 4)}) {
        const Puzzle puzzle = tests::random_puzzle(geometry, geometry.cell_count() / 3, 1);
        const Grid solution = tests::random_solution(geometry, 1);
        Position position = position_of(puzzle);
        tests::PencilGrid plain(puzzle);
        std::vector<Mark> marks;
        for (Cell cell = 0; cell < geometry.cell_count(); cell += 5) {
            if (puzzle.givens[cell] != 0) continue;
            marks.emplace_back(cell, solution[cell] - 1);
            plain.place({cell, solution[cell]});
        }
        position.place_all(marks);
        ASSERT_NO_FATAL_FAILURE(expect_same_position(position, plain)) << geometry.box_name();
    }
}

/// Calls `visit(position, step)` before each step from `lowest` to `highest` tenths, over the rated puzzles.
template <class Visit>
void for_each_hard_step(int lowest, int highest, Visit visit) {
    HumanSolver solver;
    for (const tests::RatedPuzzle& rated : tests::rated_puzzles()) {
        SCOPED_TRACE(to_string(rated.puzzle.givens));
        Position position = position_of(rated.puzzle);
        solver.solve(position, {.max_rating = Rating{highest}}, [&](const Marks&, const Deduction& step) {
            if (step.rating >= lowest) visit(position, step);
            return true;
        });
    }
}

TEST(FastPath, SkippingWhatHasNotChangedFindsTheSameSteps) {
    for_each_hard_step(17, 99, [](Position& position, const Deduction& step) {
        BudgetGuard budget;
        Ladder fresh(budget);
        const Deduction* again = fresh.next_step(position, no_limit, Detail::conclusion);
        ASSERT_NE(again, nullptr);
        EXPECT_EQ(again->rating, step.rating);
        EXPECT_EQ(again->placement, step.placement);
        EXPECT_EQ(again->removals, step.removals);
    });
}

/// Whether static links lead from the candidate being true to its being false.
bool is_plainly_refuted(const LinkGraph& graph, int start) {
    std::vector<int> trues{start};
    std::vector<bool> seen(graph.size());
    for (std::size_t next = 0; next < trues.size(); ++next) {
        for (const int denied : graph.weak_links(trues[next], true)) {
            if (denied == start) return true;
            for (const int group : graph.groups(denied)) {
                const std::span<const Id> members = graph.members(group);
                if (members.size() != 2) continue;
                const int partner = members[0] + members[1] - denied;
                if (!seen[partner]) trues.push_back(partner);
                seen[partner] = true;
            }
        }
    }
    return false;
}

TEST(FastPath, TheSieveLosesNoChain) {
    int compared = 0;
    for_each_hard_step(65, 73, [&](Position& position, const Deduction& step) {
        if (++compared % 4 != 0) return;
        BudgetGuard budget;
        const InnerSteps all = SimpleChains(budget).all(position.marks(), Detail::proof);
        EXPECT_EQ(all.at(0).deduction->removals, step.removals);
        LinkGraph graph;
        graph.build(position.marks());
        graph.list_weak_links();
        for (int id = 0; id < graph.size(); ++id) {
            const auto removes_it = [&](const InnerStep& inner) {
                return std::ranges::count(inner.removals, graph.mark(id)) != 0;
            };
            EXPECT_EQ(std::ranges::any_of(all, removes_it), is_plainly_refuted(graph, id)) << id;
        }
    });
    EXPECT_GT(compared, 40);
}

TEST(FastPath, CuttingImplicationsShortLosesNoForcingChain) {
    int compared = 0;
    for_each_hard_step(82, 89, [&](Position& position, const Deduction& step) {
        if (step.technique < Technique::cell_forcing_chain) return;
        const Style style = step.technique == Technique::dynamic_forcing_chain ? Style::dynamic : Style::multiple;
        BudgetGuard budget;
        InnerChains inner(budget);
        const InnerSteps all = ForcingChains(budget, inner).all(position.marks(), {style, 0}, Detail::proof);
        EXPECT_EQ(all.at(0).deduction->removals, step.removals);
        EXPECT_EQ(all.at(0).deduction->rating, step.rating);
        ++compared;
    });
    EXPECT_GT(compared, 10);
}

/// Whether some candidate of two cells is in no possible way to fill them, by the words of the scale.
bool plainly_excludes(const Marks& marks, int first, int second) {
    const Layout& layout = marks.layout();
    std::vector<Mask> excluders;
    for (const int peer : layout.peers_in_order(first)) {
        if (layout.sees(second, peer) && size_of(marks.candidates(peer)) == 2)
            excluders.push_back(marks.candidates(peer));
    }
    if (excluders.size() < 2) return false;
    Mask firsts = 0;
    Mask seconds = 0;
    for (const int one : SetBits(marks.candidates(first))) {
        for (const int other : SetBits(marks.candidates(second))) {
            if (one == other && layout.sees(first, second)) continue;
            if (std::ranges::count(excluders, bit(one) | bit(other)) != 0) continue;
            firsts |= bit(one);
            seconds |= bit(other);
        }
    }
    return firsts != marks.candidates(first) || seconds != marks.candidates(second);
}

TEST(FastPath, AlignedPairsAreFoundWhereverTryingEveryPairFindsOne) {
    int found = 0;
    for_each_hard_step(62, 71, [&](Position& position, const Deduction& step) {
        const Marks& marks = position.marks();
        bool exists = false;
        for (int second = 0; second < 81; ++second) {
            for (int first = 0; first < second && marks.candidates(second) != 0; ++first) {
                exists |= marks.candidates(first) != 0 && plainly_excludes(marks, first, second);
            }
        }
        EXPECT_EQ(exists, step.technique == Technique::aligned_pair_exclusion);
        found += exists ? 1 : 0;
    });
    EXPECT_GT(found, 0);
}

}  // namespace
}  // namespace quadrille::logic
