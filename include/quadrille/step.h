// One deduction, as data that can be checked, worded and drawn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "quadrille/geometry.h"
#include "quadrille/grid.h"
#include "quadrille/technique.h"

#pragma GCC visibility push(default)
namespace quadrille {

struct Candidate {
    Cell cell = 0;
    Digit digit = 0;

    friend bool operator==(Candidate, Candidate) = default;
};

/// One implication of a chain.
struct Link {
    Candidate from;
    Candidate to;
    /// Strong: `from` is false, so `to` is true. Weak: `from` is true, so `to` is false.
    bool strong = false;
    /// Which case of a forcing chain it belongs to, from 0.
    int branch = 0;

    friend bool operator==(const Link&, const Link&) = default;
};

/// A house or a clue of a variant, as a step names it.
struct Area {
    /// `row`, `column`, `box`, `diagonal`, `window`, `disjoint-group`, or a clue's rule, such as `region` or `cage`.
    std::string kind;
    /// As in `row 5` or `the cage at r1c1`.
    std::string name;
    std::vector<Cell> cells;
};

struct Step {
    Technique technique{};
    Rating rating;
    /// What players call it, as in `Skyscraper`.
    std::string name;
    /// The reasoning and its conclusion, in plain English. On the modern scale each case of a forcing chain has a line.
    std::string text;
    std::vector<Candidate> place;
    std::vector<Candidate> remove;

    /// The pattern: where to look (places in `Geometry::houses()`), its cells, its candidates and its links.
    std::vector<int> houses;
    std::vector<Cell> cells;
    std::vector<Candidate> candidates;
    std::vector<Link> links;

    /// The rest of a modern pattern. A link to a group ends on one of its candidates.
    std::vector<Candidate> fins{};
    std::vector<std::vector<Candidate>> groups{};
    /// Almost locked sets, or the parts of a Sue de Coq.
    std::vector<std::vector<Cell>> sets{};
    /// The two colours of each cluster.
    std::vector<std::vector<Candidate>> colours{};
    /// A modern chain in Eureka notation; empty for other steps.
    std::string eureka{};
    /// If it was asked for: the digits and candidates just before the step.
    std::optional<Puzzle> position{};
    /// The clues of a variant that it reasons from, as places in `Rules::clues()`.
    std::vector<int> clues{};
    /// Where a chain's assumption fails: a candidate that is both true and false, or those of an emptied cell or house.
    std::vector<Candidate> contradiction{};
    /// For a variant: all the houses and clues to look at, first the one in which the pattern is seen.
    std::vector<Area> areas{};
};

/// A push towards a step that leaves the finding of it to the player.
struct Nudge {
    Technique technique{};
    std::string name;
    /// As in `See where 5 can go in rows 2 and 7.`
    std::string text;
};

}  // namespace quadrille
#pragma GCC visibility pop
