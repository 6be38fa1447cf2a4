// A prediction of how long a person takes.
//
// Most of the time goes on searching, which is slow when much of the grid is empty and few singles are there to be
// seen. So the puzzle is replayed in rounds. Each places all the hidden singles then available or, if there are none,
// takes one harder step, and costs
//
//     (empty cells)^2 / (2 + hidden singles in boxes), times rating / 1.5 for a harder step.
//
// On the modern scale a step above a naked single costs rating / 2.3 times as much again, since each technique is
// looked for only after all the easier ones have been.
//
// The time is a power of the total cost times a power of the puzzle's rating. tools/fit_effort.py finds the constants.
#pragma once

#include "logic/board/position.h"
#include "quadrille/technique.h"

namespace quadrille::logic {

class EffortEstimate {
public:
    explicit EffortEstimate(Scale scale) : scale_(scale) {}

    /// Adds the rounds of hidden singles that `position` allows. Call at the start, and after each harder step.
    void add_singles(const Position& position);
    /// Call before the step is applied. Ratings are in tenths.
    void add_harder_step(const Position& position, int rating);

    double minutes(int rating) const;

private:
    Scale scale_;
    double cost_ = 0;
};

/// The same for a variant, whose steps are costed one at a time. Overlapping grids count as so many single ones.
class VariantEffort {
public:
    explicit VariantEffort(Geometry geometry);

    /// Call before the step is applied.
    void add_step(Technique technique, int rating, int open_cells);
    /// To a tenth.
    double minutes(int rating) const;

private:
    double grids_;
    double cost_ = 0;
};

}  // namespace quadrille::logic
