// Where a variant's clues go.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.h"
#include "generate/orbits.h"
#include "generate/variant/kind.h"
#include "variants/model.h"

namespace quadrille::generator {

/// Adds the regions of a jigsaw, which are connected, compact and mostly not rectangles, and may have no filling. They
/// have the symmetry if a jigsaw of that size can, and else its half turn. False if they stayed too regular.
[[nodiscard]] bool draw_regions(Geometry frame, Symmetry symmetry, base::Random& random, std::vector<Clue>& clues);

/// Adds the kind's thermometers and arrows, which share no cell and never cross. With no solution they may leave the
/// grid no filling; with one, they suit it, and are fewer and shorter. `density` is a percentage of the usual number.
/// False if there was no room for one of each.
[[nodiscard]] bool draw_lines(const Kind& kind, const Grid* solution, std::span<const CellMap> images, int density,
                              base::Random& random, std::vector<Clue>& clues);

/// Adds the kind's shaded cells, signs, dots, letters and sandwich sums, which are read off the solution.
/// False if one of its rules got no mark.
[[nodiscard]] bool draw_marks(const Kind& kind, const Grid& solution, std::span<const CellMap> images, int density,
                              base::Random& random, std::vector<Clue>& clues);

/// For each cell, one cell of its cage, which is the same for all of them.
using CageMap = std::vector<std::uint16_t>;

/// Cuts a full grid into connected cages with no repeats. A cell is left alone only if it can join no neighbour.
class CageCutter {
public:
    /// The images must outlive the cutter.
    CageCutter(Geometry frame, std::span<const CellMap> images);

    /// `growth` is the chance, in percent, that a cage of two cells or more goes on to take another.
    void cut(CageMap& cages, const Grid& solution, int growth, base::Random& random);
    /// Cuts the cell's cage and one or two of its neighbours afresh.
    void recut(CageMap& cages, const Grid& solution, Cell cell, int growth, base::Random& random);

    [[nodiscard]] static std::vector<variants::Group> groups_of(const CageMap& cages, const Grid& solution);

private:
    void grow_loose_cells(CageMap& cages, const Grid& solution, int growth, base::Random& random);
    void grow(CageMap& cages, Cell first, int size, base::Random& random);
    void adopt(CageMap& cages, Cell cell);
    /// Joins the cages of two cells, and those of their images. False if a digit would repeat or a cage be too large.
    bool join(CageMap& cages, Cell first, Cell second, int most_cells);

    std::span<const CellMap> images_;
    int largest_;
    std::vector<variants::Cells> neighbours_;
    std::vector<Cell> loose_;
    /// By the cell that stands for the cage.
    std::vector<variants::Mask> digits_;
    std::vector<int> sizes_;
};

}  // namespace quadrille::generator
