#include "variants/decorate/outline.h"

#include <array>
#include <set>

namespace quadrille::variants {
namespace {

/// A row and a column, or a move by so many.
using Square = std::pair<int, int>;

/// Clockwise from up.
constexpr std::array<Square, 4> compass{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

Square next_square(Square square, int direction) {
    return {square.first + compass[direction].first, square.second + compass[direction].second};
}

Spot towards(int direction) { return {1.0 * compass[direction].second, 1.0 * compass[direction].first}; }

std::set<Square> squares_of(Geometry geometry, std::span<const Cell> cells) {
    std::set<Square> squares;
    for (const Cell cell : cells) squares.emplace(geometry.row_of(cell), geometry.column_of(cell));
    return squares;
}

}  // namespace

// An edge is a square and the side of it that faces out. The walk keeps the cells on its right.
std::vector<std::vector<Spot>> outlines_of(Geometry geometry, std::span<const Cell> cells, double inset) {
    const std::set<Square> squares = squares_of(geometry, cells);
    std::set<std::pair<Square, int>> edges;
    for (const Square& square : squares) {
        for (int side = 0; side < 4; ++side) {
            if (!squares.contains(next_square(square, side))) edges.emplace(square, side);
        }
    }
    std::vector<std::vector<Spot>> loops;
    while (!edges.empty()) {
        std::vector<Spot>& loop = loops.emplace_back();
        for (auto [square, side] = *edges.begin(); edges.erase({square, side}) > 0;) {
            const int forward = (side + 1) % 4;
            const Square ahead = next_square(square, forward);
            const Spot corner =
                Spot{square.second + 0.5, square.first + 0.5} + 0.5 * (towards(side) + towards(forward));
            const int last_side = side;
            if (!squares.contains(ahead)) {
                side = forward;
            } else if (squares.contains(next_square(ahead, side))) {
                square = next_square(ahead, side);
                side = (side + 3) % 4;
            } else {
                square = ahead;
            }
            if (side != last_side) loop.push_back(corner - inset * (towards(last_side) + towards(side)));
        }
    }
    return loops;
}

std::vector<Cell> first_of_each_part(Geometry geometry, std::span<const Cell> cells) {
    std::set<Square> left = squares_of(geometry, cells);
    std::vector<Cell> firsts;
    while (!left.empty()) {
        std::vector<Square> part{left.extract(left.begin()).value()};
        firsts.push_back(geometry.cell_at(part[0].first, part[0].second));
        for (std::size_t place = 0; place < part.size(); ++place) {
            for (int side = 0; side < 4; ++side) {
                if (left.erase(next_square(part[place], side)) > 0) part.push_back(next_square(part[place], side));
            }
        }
    }
    return firsts;
}

}  // namespace quadrille::variants
