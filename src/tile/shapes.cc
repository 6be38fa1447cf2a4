#include "tile/shapes.h"

#include <algorithm>
#include <set>

namespace quadrille::tile {

std::span<const Motion> all_motions() {
    static const std::vector<Motion> motions = [] {
        std::vector<Motion> all;
        std::array axes{0, 1, 2};
        do {
            const bool is_odd = (axes[0] + 1) % 3 != axes[1];
            for (int reversed = 0; reversed < 8; ++reversed) {
                const std::array signs{1 - (reversed >> 2 & 1) * 2, 1 - (reversed >> 1 & 1) * 2,
                                       1 - (reversed & 1) * 2};
                all.push_back({axes, signs, is_odd != (signs[0] * signs[1] * signs[2] < 0)});
            }
        } while (std::ranges::next_permutation(axes).found);
        return all;
    }();
    return motions;
}

TileCell near_corner(std::span<const TileCell> cells) {
    TileCell corner = cells.front();
    for (const auto [layer, row, column] : cells)
        corner = {std::min(corner.layer, layer), std::min(corner.row, row), std::min(corner.column, column)};
    return corner;
}

TileCell far_corner(std::span<const TileCell> cells) {
    TileCell corner = cells.front();
    for (const auto [layer, row, column] : cells)
        corner = {std::max(corner.layer, layer), std::max(corner.row, row), std::max(corner.column, column)};
    return shifted(corner, {1, 1, 1});
}

Shape normalised(Shape shape) {
    const TileCell corner = near_corner(shape);
    for (TileCell& cell : shape) cell = shifted(cell, corner, -1);
    std::ranges::sort(shape);
    return shape;
}

std::vector<Shape> orientations(const Shape& shape, Turning turning) {
    const bool stays_face_up = turning == Turning::one_sided && far_corner(shape).layer - near_corner(shape).layer == 1;
    std::set<Shape> found;
    for (const Motion& motion : all_motions().first(turning == Turning::fixed ? 1 : all_motions().size())) {
        if (motion.is_reflection || (stays_face_up && (motion.axes[0] != 0 || motion.signs[0] < 0))) continue;
        Shape image = shape;
        for (TileCell& cell : image) cell = motion(cell);
        found.insert(normalised(std::move(image)));
    }
    return {found.begin(), found.end()};
}

void name_pieces(std::span<TilePiece> pieces) {
    std::set<std::string> taken;
    for (TilePiece& piece : pieces) {
        if (!taken.insert(piece.name).second) piece.name.clear();
    }
    std::size_t next = 0;
    for (TilePiece& piece : pieces) {
        for (; piece.name.empty(); ++next) {
            const std::string name =
                next < piece_letters.size() ? std::string(1, piece_letters[next]) : 'P' + std::to_string(next + 1);
            if (!taken.contains(name)) piece.name = name;
        }
    }
}

}  // namespace quadrille::tile
