// XY-wing and XYZ-wing. A pivot cell sees two pincers, {x,z} and {y,z}. If the pivot is x the first pincer is z, and if
// it is y the second is. So with a pivot {x,y}, a cell that sees both pincers cannot be z. With a pivot {x,y,z}, which
// may be z itself, the cell must see the pivot too.

#include "logic/patterns/patterns.h"

namespace quadrille::logic {
namespace {

bool offer_wing(const Marks& marks, int pivot, int first, int second, Findings& findings) {
    const Layout& layout = marks.layout();
    const Mask shared = marks.candidates(first) & marks.candidates(second);
    const bool pivot_shares = (marks.candidates(pivot) & shared) != 0;
    CellSet targets = layout.peers(first) & layout.peers(second);
    if (pivot_shares) targets &= layout.peers(pivot);
    Deduction step(pivot_shares ? Technique::xyz_wing : Technique::xy_wing);
    step.remove(marks, targets, shared);
    step.digits = shared;
    for (const int cell : {pivot, first, second}) step.add_cell(cell);
    return findings.offer(std::move(step));
}

void find_wings(const Marks& marks, int pivot_size, Findings& findings) {
    const Layout& layout = marks.layout();
    for (int pivot = 0; pivot < layout.cell_count(); ++pivot) {
        const Mask digits = marks.candidates(pivot);
        if (size_of(digits) != pivot_size) continue;
        std::array<std::uint8_t, max_cells> pincers;
        int count = 0;
        for (const std::uint8_t peer : layout.peers_in_order(pivot)) {
            const Mask own = marks.candidates(peer);
            pincers[count] = peer;
            count += static_cast<int>(has_two(own)) & static_cast<int>(size_of(own | digits) == 3);
        }
        for (int first = 0; first < count; ++first) {
            for (int second = first + 1; second < count; ++second) {
                const Mask one = marks.candidates(pincers[first]);
                const Mask other = marks.candidates(pincers[second]);
                const Mask wanted = pivot_size == 2 ? one ^ other : one | other;
                if (one == other || wanted != digits) continue;
                if (offer_wing(marks, pivot, pincers[first], pincers[second], findings)) return;
            }
        }
    }
}

}  // namespace

void find_xy_wings(const Marks& marks, Findings& findings) { find_wings(marks, 2, findings); }

void find_xyz_wings(const Marks& marks, Findings& findings) { find_wings(marks, 3, findings); }

}  // namespace quadrille::logic
