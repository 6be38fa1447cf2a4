// The regions and cages of a Solo id, which are given by the walls between cells.
#include <fmt/core.h>

#include <numeric>

#include "base/message.h"
#include "io/cells/solo.h"
#include "io/variants/readers.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

/// `_` is a wall, and a letter is so many gaps and then a wall. `z` has no wall, and is 25 gaps as Solo writes it but
/// 26 as Solo reads it.
std::vector<bool> walls_in(std::string_view text, std::size_t count) {
    for (const std::size_t gaps_of_z : {25, 26}) {
        std::vector<bool> walls;
        for (const char letter : text) {
            if (letter != '_' && !is_lower(letter))
                throw Error(fmt::format("{} has no meaning among the walls of a Solo id", base::quoted({&letter, 1})));
            walls.insert(walls.end(), letter == '_' ? 0 : letter == 'z' ? gaps_of_z : letter - 'a' + 1, false);
            if (letter != 'z') walls.push_back(true);
        }
        if (walls.size() == count + 1) return walls;
    }
    throw Error("the walls of the Solo id do not fit its grid");
}

/// The places between left and right neighbours come row by row, and then the others column by column.
std::vector<int> labels_between_walls(std::string_view text, int side) {
    const int half = side * (side - 1);
    const std::vector<bool> walls = walls_in(text, std::size_t{2} * half);
    std::vector<int> labels(static_cast<std::size_t>(side) * side);
    std::iota(labels.begin(), labels.end(), 0);
    for (int place = 0; place < 2 * half; ++place) {
        const auto [line, step] = std::div(place % half, side - 1);
        const Cell first = place < half ? line * side + step : step * side + line;
        const Cell second = first + (place < half ? 1 : side);
        if (!walls[place]) std::ranges::replace(labels, +labels[second], +labels[first]);
    }
    return labels;
}

}  // namespace

void add_solo_rules(Puzzle& puzzle, std::string_view letters, std::string_view rest) {
    const int side = puzzle.geometry().side();
    const Words parts = words_of(rest, ",");
    const std::size_t wanted = (contains(letters, "j") ? 1 : 0) + (contains(letters, "k") ? 2 : 0);
    if (parts.size() != wanted)
        throw Error(fmt::format("the Solo id has {} after its givens, and needs {}",
                                base::counted(parts.size(), "part"), wanted));
    if (side > Geometry::max_variant_side)
        throw Error(fmt::format("a variant has a side of 4 to {}, not {}", Geometry::max_variant_side, side));
    if (contains(letters, "j")) set_regions(puzzle, labels_between_walls(parts[0], side));
    Clues clues;
    if (contains(letters, "x")) clues.push_back({"diagonal"});
    if (contains(letters, "k")) {
        std::string_view text = parts.back();
        const Words sums = expand_solo_cells(text);
        if (!text.empty() || std::ssize(sums) != side * side)
            throw Error("the sums of the Solo id do not fit its grid");
        for (auto& [label, cells] : cells_by_label(labels_between_walls(parts[wanted - 2], side))) {
            const auto has_sum = [&](Cell cell) { return sums[cell] != "."; };
            if (std::ranges::count_if(cells, has_sum) != 1)
                throw Error(fmt::format("the cage at {} must have one sum", puzzle.geometry().cell_name(cells[0])));
            const int sum = number_in(sums[*std::ranges::find_if(cells, has_sum)], "a cage's sum");
            clues.push_back(cage_of(std::move(cells), sum));
        }
    }
    add_clues(puzzle, std::move(clues));
}

}  // namespace quadrille::io
