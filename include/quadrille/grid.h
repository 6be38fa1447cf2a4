// Grids of digits, and the puzzles made of them.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "quadrille/geometry.h"
#include "quadrille/rules.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// A digit or 0 for each cell. Grids up to 9x9 never allocate.
///
/// The library's functions throw Error for a grid with a digit above its side, and for a puzzle with marks for only
/// some cells. The members of Grid and Puzzle check nothing.
class Grid {
public:
    /// An empty 9x9.
    Grid() = default;
    /// An empty grid of that shape.
    explicit Grid(Geometry geometry) { reshape(geometry); }
    Grid(const Grid&) = default;
    Grid& operator=(const Grid&) = default;
    /// A grid that has been moved from is still a grid: as it was, or an empty 9x9 if it was larger.
    Grid(Grid&& other) noexcept
        : geometry_(other.release_geometry()), small_(other.small_), large_(std::move(other.large_)) {}
    Grid& operator=(Grid&& other) noexcept {
        geometry_ = other.release_geometry();
        small_ = other.small_;
        large_ = std::exchange(other.large_, {});
        return *this;
    }
    ~Grid() = default;

    [[nodiscard]] Geometry geometry() const { return geometry_; }
    /// Empties the grid if `geometry` is not its shape already, and else leaves it alone.
    void reshape(Geometry geometry) {
        if (geometry != geometry_) reset(geometry);
    }

    /// Row by row. No digit may exceed the side.
    [[nodiscard]] std::span<Digit> digits() { return {large_.empty() ? small_.data() : large_.data(), size()}; }
    [[nodiscard]] std::span<const Digit> digits() const {
        return {large_.empty() ? small_.data() : large_.data(), size()};
    }
    [[nodiscard]] Digit& operator[](Cell cell) { return digits()[cell]; }
    [[nodiscard]] Digit operator[](Cell cell) const { return digits()[cell]; }

    [[nodiscard]] int filled_count() const;
    [[nodiscard]] bool is_full() const { return filled_count() == geometry_.cell_count(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t size() const { return geometry_.cell_count(); }
    void reset(Geometry geometry);
    /// For a move, which takes `large_` away and leaves room for only a 9x9.
    Geometry release_geometry() { return large_.empty() ? geometry_ : std::exchange(geometry_, Geometry()); }

    Geometry geometry_;
    std::array<Digit, 81> small_{};
    std::vector<Digit> large_;
};

/// The givens; for a pencil-mark puzzle, the digits that each cell may take; for a variant, its other rules.
struct Puzzle {
    Grid givens;
    /// Empty, or a set for each cell. These are constraints, not notes.
    std::vector<DigitSet> marks{};
    Rules rules{};

    /// A function that cannot honour a variant's rules or frame throws Error, and never answers for a plain Sudoku.
    [[nodiscard]] bool is_variant() const { return !rules.empty() || !geometry().is_plain(); }
    [[nodiscard]] Geometry geometry() const { return givens.geometry(); }
    /// What the cell's own given and marks allow, before its peers are looked at.
    [[nodiscard]] DigitSet allowed(Cell cell) const {
        const DigitSet marked = marks.empty() ? geometry().all_digits() : marks[cell] & geometry().all_digits();
        return givens[cell] == 0 ? marked : marked & only(givens[cell]);
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Two cells of one house with the same digit.
struct Clash {
    /// A place in `Geometry::houses()`.
    int house = 0;
    Cell first = 0;
    Cell second = 0;
};

/// The first clash, looking through rows, then columns, then boxes.
[[nodiscard]] std::optional<Clash> find_clash(const Grid& grid);
/// Every cell that shares its digit with a peer, ascending.
[[nodiscard]] std::vector<Cell> clashing_cells(const Grid& grid);
/// Whether `grid` is full, has no clash, and keeps the puzzle's givens, marks and rules. Any grid may be asked about.
[[nodiscard]] bool is_solution(const Puzzle& puzzle, const Grid& grid);

}  // namespace quadrille
#pragma GCC visibility pop
