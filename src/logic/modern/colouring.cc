// Colouring. A digit's conjugate pairs join its places into clusters. In each, the places take two colours in turn, and
// one colour is all true and the other all false.
//
//   wrap     Two cells of one colour see each other, so that colour is false.
//   trap     A cell that sees both colours loses the digit.
//   multi 1  Colours of two clusters see each other, so one of their opposites is true.
//   multi 2  A colour sees both colours of another cluster, so it is false.

#include <algorithm>

#include "logic/modern/finders.h"

namespace quadrille::logic::modern {
namespace {

struct Colour {
    CellSet cells;
    /// The digit's places that see some cell of it.
    CellSet seen;
};

using Cluster = std::array<Colour, 2>;

SmallList<Cluster, 8> clusters_of(const Board& board, int digit) {
    SmallList<Cluster, 8> clusters;
    CellSet coloured;
    for (const ConjugatePair& seed : board.conjugate_pairs(digit)) {
        if (coloured.contains(seed.ends[0])) continue;
        Cluster& cluster = clusters.emplace_back();
        const auto paint = [&](int cell, int colour) {
            coloured.insert(cell);
            cluster[colour].cells.insert(cell);
            cluster[colour].seen |= board.layout().peers(cell) & board.cells_with(digit);
        };
        paint(seed.ends[0], 0);
        for (CellSet before; before != coloured;) {
            before = coloured;
            for (const auto& [house, ends] : board.conjugate_pairs(digit)) {
                if (coloured.contains(ends[0]) == coloured.contains(ends[1])) continue;
                const int known = coloured.contains(ends[0]) ? 0 : 1;
                paint(ends[1 - known], cluster[0].cells.contains(ends[known]) ? 1 : 0);
            }
        }
    }
    return clusters;
}

void offer_colours(const Request& request, int digit, std::initializer_list<CellSet> colours, const CellSet& targets) {
    if (targets.empty()) return;
    Deduction step(request.technique);
    step.digits = bit(digit);
    for (const CellSet& colour : colours) step.add_cells(colour);
    step.set_parts({.sets = colours});
    step.remove(request.board.marks(), targets, step.digits);
    request.findings.offer(std::move(step));
}

/// A colour that is found false comes first among the step's colours.
void offer_simple_colouring(const Request& request, int digit, const Cluster& cluster) {
    const auto& [one, other] = cluster;
    if (request.technique == Technique::colour_trap) {
        return offer_colours(request, digit, {one.cells, other.cells},
                             (one.seen & other.seen) - one.cells - other.cells);
    }
    if (one.seen.meets(one.cells)) offer_colours(request, digit, {one.cells, other.cells}, one.cells);
    if (other.seen.meets(other.cells)) offer_colours(request, digit, {other.cells, one.cells}, other.cells);
}

void offer_multi_colouring(const Request& request, int digit, const Cluster& first, const Cluster& second) {
    CellSet trapped;
    for (int own = 0; own < 2; ++own) {
        const std::array sees{first[own].seen.meets(second[0].cells), first[own].seen.meets(second[1].cells)};
        for (int other = 0; other < 2; ++other) {
            if (sees[other]) trapped |= first[1 - own].seen & second[1 - other].seen;
        }
        if (request.technique != Technique::multi_colouring_2 || !sees[0] || !sees[1]) continue;
        offer_colours(request, digit, {first[own].cells, first[1 - own].cells, second[0].cells, second[1].cells},
                      first[own].cells);
    }
    if (request.technique != Technique::multi_colouring_1) return;
    offer_colours(request, digit, {first[0].cells, first[1].cells, second[0].cells, second[1].cells}, trapped);
}

}  // namespace

void find_colouring(const Request& request) {
    const bool is_simple = request.technique == Technique::colour_trap || request.technique == Technique::colour_wrap;
    for (int digit = 0; digit < request.board.layout().side(); ++digit) {
        if (request.board.unusable_places(digit).empty()) continue;
        const SmallList<Cluster, 8> clusters = clusters_of(request.board, digit);
        for (const Cluster& first : clusters) {
            if (is_simple) offer_simple_colouring(request, digit, first);
            for (const Cluster& second : clusters) {
                if (!is_simple && &first != &second) offer_multi_colouring(request, digit, first, second);
            }
        }
    }
}

}  // namespace quadrille::logic::modern
