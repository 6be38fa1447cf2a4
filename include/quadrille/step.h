// One deduction, as data that can be checked, worded and drawn.
#pragma once

#include <string>
#include <vector>

#include "quadrille/geometry.h"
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

    friend bool operator==(const Link&, const Link&) = default;
};

struct Step {
    Technique technique{};
    Rating rating;
    /// What players call it, as in `Skyscraper`.
    std::string name;
    /// The reasoning and its conclusion, in plain English.
    std::string text;
    std::vector<Candidate> place;
    std::vector<Candidate> remove;

    /// The pattern: where to look (places in `Geometry::houses()`), its cells, its candidates and its links.
    std::vector<int> houses;
    std::vector<Cell> cells;
    std::vector<Candidate> candidates;
    std::vector<Link> links;
};

}  // namespace quadrille
#pragma GCC visibility pop
