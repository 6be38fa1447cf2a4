// Tiling a flat or solid board with pieces made of squares or cubes, as exact cover.
//
//     const Tiler tiler(box_board(6, 10), piece_set("pentominoes"));
//     tiler.count(Tilings::distinct).exact_count;   // 2339
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/cover.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// Each counts from 0. A flat shape has only layer 0.
struct TileCell {
    int layer = 0;
    int row = 0;
    int column = 0;

    friend auto operator<=>(TileCell, TileCell) = default;
};

struct TileBoard {
    std::vector<TileCell> cells;
    /// These may be covered or left bare.
    std::vector<TileCell> optional{};
};

enum class Turning : std::uint8_t {
    free,       ///< Any rotation in space. That turns a flat piece over, but never mirrors a solid one.
    one_sided,  ///< A flat piece stays face up.
    fixed,      ///< As drawn.
};

struct TilePiece {
    static constexpr std::uint32_t unlimited = UINT32_MAX;

    /// Letters and digits. A name of one character stands for the piece in drawings.
    std::string name;
    std::vector<TileCell> cells;
    /// How many are used. Copies cannot be told apart.
    CoverBounds copies{};
    Turning turning = Turning::free;
};

/// Throws Error past the limits in docs/exact-cover.md.
[[nodiscard]] TileBoard box_board(int rows, int columns, int layers = 1);
/// Both read the drawings that docs/exact-cover.md describes, and throw InputError, naming `file`.
[[nodiscard]] TileBoard read_board(std::string_view text, const std::string& file = {});
/// `turning` is for the pieces that state none.
[[nodiscard]] std::vector<TilePiece> read_pieces(std::string_view text, const std::string& file = {},
                                                 Turning turning = Turning::free);

[[nodiscard]] std::vector<std::string> piece_set_names();
/// One of each shape that turning in that way cannot make into another: 12, 18 or 63 pentominoes. Throws Error for an
/// unknown name.
[[nodiscard]] std::vector<TilePiece> piece_set(std::string_view name, Turning turning = Turning::free);

struct TilePlacement {
    /// Its place among the pieces.
    std::size_t piece = 0;
    /// Ascending.
    std::vector<TileCell> cells;
};

/// `distinct` takes one from each class of tilings that the board's symmetries turn into each other.
enum class Tilings : std::uint8_t { all, distinct };

/// A tiling is a list of options of `problem()`, each of which places a piece. Copies share their tables, and every
/// method is safe to call at once.
class Tiler {
public:
    /// Throws Error for a malformed board or piece, or past the limit on placements.
    Tiler(TileBoard board, std::vector<TilePiece> pieces);
    /// A move is a copy, so that no tiler is ever empty.
    Tiler(const Tiler&) = default;
    Tiler& operator=(const Tiler&) = default;
    ~Tiler() = default;

    [[nodiscard]] const TileBoard& board() const;
    [[nodiscard]] std::span<const TilePiece> pieces() const;
    [[nodiscard]] const CoverProblem& problem() const;
    [[nodiscard]] TilePlacement placement(CoverIndex option) const;
    /// Why there is plainly no tiling, by area, fit or chessboard colouring; else empty. The searches then end at once.
    [[nodiscard]] const std::string& obstacle() const;
    /// The rotations and reflections of the board that map the set of pieces to itself, counting the identity.
    [[nodiscard]] std::size_t symmetry_count() const;
    /// The problem with one piece or cell limited by those. It has at least one tiling of each class.
    [[nodiscard]] CoverProblem reduced_problem() const;

    // As the searches of cover.h.

    CoverResult visit(Tilings which, const CoverVisitor& visitor, const CoverSettings& settings = {}) const;
    [[nodiscard]] CoverResult count(Tilings which, const CoverSettings& settings = {}) const;
    /// The result has the count of all tilings, even if the samples are of classes.
    CoverResult sample(Tilings which, std::uint64_t samples, const CoverVisitor& visitor,
                       const CoverSettings& settings = {}) const;
    [[nodiscard]] CoverEstimate estimate(Tilings which, std::uint64_t probes, const CoverSettings& settings = {}) const;

    /// A line of letters for each row, with the layers side by side. Pieces that touch have different letters.
    [[nodiscard]] std::string draw(std::span<const CoverIndex> tiling) const;

private:
    struct Tables;
    std::shared_ptr<Tables> tables_;
};

}  // namespace quadrille
#pragma GCC visibility pop
