// The one algorithm behind every kernel. It has no include guard: each kernel's file includes it inside a namespace
// of its own, after `prelude.h` and after defining these primitives.
//
//     lane_count                      how many states a vector holds: 8, 16 or 32
//     Lanes                           a compiler vector of lane_count 16-bit words
//     lanes_equal(a, b)               the set of lanes where a == b
//     minus_or_zero(a, b)             a - b, or 0 where b is greater
//     if_overlap(a, b, value)         value where a & b is not 0, else 0; a & b is below 0x8000
//     count_digits(masks)             how many bits are set; masks is at most all_digits
//     look_up(table, index)           table[index] for an index below 16, from a table of 16 bytes
//     load_groups(grids, offset)      16 bytes each from grids[0] + offset, grids[8] + offset, and so on
//     Router(source, filled)          a function of (from, old) whose lane i is from[source[i]] where filled[i] is
//                                     all ones, and old[i] where it is 0

#include "lanes/generic/vector.h"

#include "lanes/generic/split.h"
#include "lanes/generic/sweep.h"
#include "lanes/generic/transfer.h"

inline constexpr Kernel kernel{.lane_count = lane_count,
                               .load_digits = load_digits,
                               .load_masks = load_masks,
                               .sweep = sweep,
                               .complete_houses = complete_houses,
                               .read_solution = read_solution,
                               .move = move_lanes,
                               .split = split};
