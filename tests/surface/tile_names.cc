// The released names of tiling.
#include "pin.h"
#include "quadrille/tile.h"

namespace quadrille::surface {

void pin_tile_h() {
    pin<int>(&TileCell::layer);
    pin<int>(&TileCell::row);
    pin<int>(&TileCell::column);
    pin<std::vector<TileCell>>(&TileBoard::cells);
    pin<std::vector<TileCell>>(&TileBoard::optional);
    static_assert(in_order({Turning::free, Turning::one_sided, Turning::fixed}));
    pin<const std::uint32_t>(&TilePiece::unlimited);
    pin<std::string>(&TilePiece::name);
    pin<std::vector<TileCell>>(&TilePiece::cells);
    pin<CoverBounds>(&TilePiece::copies);
    pin<Turning>(&TilePiece::turning);
    pin<TileBoard(int, int, int)>(&box_board);
    pin<TileBoard(std::string_view, const std::string&)>(&read_board);
    pin<std::vector<TilePiece>(std::string_view, const std::string&, Turning)>(&read_pieces);
    pin<std::vector<std::string>()>(&piece_set_names);
    pin<std::vector<TilePiece>(std::string_view, Turning)>(&piece_set);
    pin<std::size_t>(&TilePlacement::piece);
    pin<std::vector<TileCell>>(&TilePlacement::cells);
    static_assert(in_order({Tilings::all, Tilings::distinct}));
    static_assert(std::is_constructible_v<Tiler, TileBoard, std::vector<TilePiece>>);
    pin<const TileBoard&() const>(&Tiler::board);
    pin<std::span<const TilePiece>() const>(&Tiler::pieces);
    pin<const CoverProblem&() const>(&Tiler::problem);
    pin<TilePlacement(CoverIndex) const>(&Tiler::placement);
    pin<const std::string&() const>(&Tiler::obstacle);
    pin<std::size_t() const>(&Tiler::symmetry_count);
    pin<CoverProblem() const>(&Tiler::reduced_problem);
    pin<CoverResult(Tilings, const CoverVisitor&, const CoverSettings&) const>(&Tiler::visit);
    pin<CoverResult(Tilings, const CoverSettings&) const>(&Tiler::count);
    pin<CoverResult(Tilings, std::uint64_t, const CoverVisitor&, const CoverSettings&) const>(&Tiler::sample);
    pin<CoverEstimate(Tilings, std::uint64_t, const CoverSettings&) const>(&Tiler::estimate);
    pin<std::string(std::span<const CoverIndex>) const>(&Tiler::draw);
}

}  // namespace quadrille::surface
