// The techniques that find a fixed pattern. Each offers its steps in the scale's scan order until told to stop.
#pragma once

#include "logic/board/marks.h"
#include "logic/deduction.h"

namespace quadrille::logic {

void find_direct_locked_candidates(const Marks& marks, Findings& findings);
void find_locked_candidates(const Marks& marks, Findings& findings);

/// `size` is 2 or 3.
void find_direct_hidden_subsets(const Marks& marks, int size, HouseSet houses, Findings& findings);
/// `size` is 2, 3 or 4, here and in the next two.
void find_hidden_subsets(const Marks& marks, int size, HouseSet houses, Findings& findings);
void find_naked_subsets(const Marks& marks, int size, HouseSet houses, Findings& findings);
void find_fish(const Marks& marks, int size, Mask digits, Findings& findings);

void find_xy_wings(const Marks& marks, Findings& findings);
void find_xyz_wings(const Marks& marks, Findings& findings);

/// Offers only the best step.
void find_unique_loop(const Marks& marks, BudgetGuard& budget, Findings& findings);
void find_bug(const Marks& marks, Findings& findings);

void find_aligned_pairs(const Marks& marks, Findings& findings);
void find_aligned_triples(const Marks& marks, BudgetGuard& budget, Findings& findings);

}  // namespace quadrille::logic
