// The sets of pieces, grown a cell at a time.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "base/message.h"
#include "quadrille/error.h"
#include "tile/shapes.h"

namespace quadrille {
namespace tile {
namespace {

struct PieceSet {
    std::string_view name;
    std::size_t size;
    bool is_solid = false;
    /// The customary letters, in the order in which the shapes are found.
    std::string_view letters{};
};

constexpr auto piece_sets = std::to_array<PieceSet>({
    {"monominoes", 1},
    {"dominoes", 2},
    {"trominoes", 3, false, "IL"},
    {"tetrominoes", 4, false, "ILTOS"},
    {"pentominoes", 5, false, "ILYPUVTNFWZX"},
    {"hexominoes", 6},
    {"heptominoes", 7},
    {"octominoes", 8},
    {"tricubes", 3, true, "IL"},
    {"tetracubes", 4, true},
    {"pentacubes", 5, true},
    {"hexacubes", 6, true},
    {"soma", 4, true, "VLTPABZ"},
});

/// The least orientation of every connected shape of that size. For a flat shape it lies in layer 0.
std::set<Shape> shapes_of_size(std::size_t size, bool is_solid) {
    if (size == 1) return {Shape(1)};
    std::set<Shape> grown;
    for (const Shape& shape : shapes_of_size(size - 1, is_solid)) {
        for (const TileCell cell : shape) {
            for (const TileCell step : steps_to_neighbours) {
                if ((step.layer != 0 && !is_solid) || std::ranges::binary_search(shape, shifted(cell, step))) continue;
                Shape larger = shape;
                larger.push_back(shifted(cell, step));
                grown.insert(std::ranges::min(orientations(larger, Turning::free), {}, [](const Shape& each) {
                    return std::pair(far_corner(each).layer, each);
                }));
            }
        }
    }
    return grown;
}

/// Piet Hein's rule: every shape of three or four cubes that is not a box.
std::vector<Shape> soma_shapes() {
    std::vector<Shape> shapes;
    for (const std::size_t size : {3, 4}) std::ranges::copy(shapes_of_size(size, true), back_inserter(shapes));
    std::erase_if(shapes, [](const Shape& shape) { return volume_of(far_corner(shape)) == std::ssize(shape); });
    return shapes;
}

/// Adds each form of a shape that cannot be turned into an earlier one. The second has the name in lower case.
void add_forms(const Shape& shape, std::string name, Turning turning, bool is_solid, std::vector<TilePiece>& pieces) {
    std::set<Shape> reached;
    for (const Shape& form : orientations(shape, Turning::free)) {
        const bool is_standing = far_corner(form).layer > far_corner(shape).layer;
        if (reached.contains(form) || (is_standing && !(is_solid && turning == Turning::fixed))) continue;
        std::ranges::copy(orientations(form, turning), std::inserter(reached, reached.end()));
        pieces.push_back({name, form, {}, turning});
        for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    }
}

}  // namespace
}  // namespace tile

std::vector<std::string> piece_set_names() {
    std::vector<std::string> names;
    names.reserve(tile::piece_sets.size());
    for (const tile::PieceSet& set : tile::piece_sets) names.emplace_back(set.name);
    return names;
}

std::vector<TilePiece> piece_set(std::string_view name, Turning turning) {
    const auto* const set = std::ranges::find(tile::piece_sets, name, &tile::PieceSet::name);
    if (set == tile::piece_sets.end()) {
        throw Error(fmt::format("there is no set of pieces {}; the sets are {}", base::quoted(name),
                                base::listed(piece_set_names(), std::identity())));
    }
    std::vector<tile::Shape> shapes = name == "soma" ? tile::soma_shapes() : std::vector<tile::Shape>();
    if (shapes.empty()) std::ranges::copy(tile::shapes_of_size(set->size, set->is_solid), back_inserter(shapes));
    std::vector<TilePiece> pieces;
    for (std::size_t index = 0; index < shapes.size(); ++index)
        tile::add_forms(shapes[index], std::string(set->letters.substr(std::min(index, set->letters.size()), 1)),
                        turning, set->is_solid, pieces);
    tile::name_pieces(pieces);
    return pieces;
}

}  // namespace quadrille
