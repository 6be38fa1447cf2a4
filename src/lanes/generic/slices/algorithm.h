// The one algorithm behind every kernel of the sliced search. Like generic/algorithm.h it has no include guard: each
// kernel's file includes it inside a namespace of its own, after `prelude.h` and a layer with these primitives.
//
//     slice_bytes                     the size of a vector: 16 or 32
//     Slice, Bytes                    compiler vectors of that size, of 64-bit words and of bytes
//     but_not(a, b)                   a & ~b
//     in_register(slice)              the slice. With only 16 registers it also stops the compiler from regrouping a
//                                     chain of operations there, which would make it spill
//     shuffle_bytes(table, index)     for each byte of index, which is below 16, that byte of the same 16 of table
//     top_bits(slice)                 the top bit of each byte, the first byte's lowest
//
// It has no lambdas, since clang would not compile them for the kernel's instruction set.

namespace slices {

#include "lanes/generic/slices/bits.h"
#include "lanes/generic/slices/block.h"

#include "lanes/generic/slices/choose.h"
#include "lanes/generic/slices/split.h"
#include "lanes/generic/slices/sweep.h"
#include "lanes/generic/slices/transfer.h"

inline constexpr SliceKernel kernel{.lane_count = 8 * slice_bytes,
                                    .block_bytes = sizeof(Block),
                                    .load_digits = load_digits,
                                    .load_masks = load_masks,
                                    .deny = deny,
                                    .read_solutions = read_solutions,
                                    .sweep = sweep,
                                    .choose = choose,
                                    .nearly_full = nearly_full,
                                    .plan = plan,
                                    .save = save,
                                    .restore = restore,
                                    .split = split};

}  // namespace slices
