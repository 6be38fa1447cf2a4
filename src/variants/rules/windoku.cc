// Digits do not repeat in a window: a square of a box's size, one cell from the edge and from the next window.
#include <cmath>

#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

int window_side(const Use& use) { return static_cast<int>(std::lround(std::sqrt(use.side()))); }

/// The lines between the windows make one more band, and every band crosses every other in a house.
template <bool with_implied>
std::vector<Cells> windows_of(const Use& use) {
    const int size = window_side(use);
    const auto line = [size](int band, int place) {
        return band < size - 1 ? 1 + band * (size + 1) + place : place * (size + 1);
    };
    const int bands = with_implied ? size : size - 1;
    std::vector<Cells> windows;
    for (const Corner corner : use.geometry.corners()) {
        for (int window = 0; window < bands * bands; ++window) {
            Cells& cells = windows.emplace_back();
            for (int place = 0; place < use.side(); ++place) {
                cells.push_back(use.geometry.cell_at(corner.row + line(window / bands, place / size),
                                                     corner.column + line(window % bands, place % size)));
            }
        }
    }
    return windows;
}

std::string windoku_fault(const Use& use) {
    return window_side(use) * window_side(use) == use.side() ? "" : "it needs a 4x4, 9x9 or 16x16 grid";
}

}  // namespace

std::vector<Rule> windoku_rules() {
    Rule windoku = set_rule<windows_of<false>>("windoku", no_cells, windoku_fault);
    windoku.lower = [](const Use& use, Model& model) {
        for (Cells& window : model.with_implied_houses ? windows_of<true>(use) : windows_of<false>(use))
            model.add_distinct(std::move(window));
    };
    return {windoku};
}

}  // namespace quadrille::variants
