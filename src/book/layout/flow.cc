#include "book/layout/flow.h"

#include <algorithm>

#include "quadrille/error.h"

namespace quadrille::book {

void Flow::add(const Text& text) {
    // Longer lines than this are hard to read.
    const Drawing body = design_.body();
    const double width = std::min(body.width, 38 * design_.text_size());
    const Column column{design_.font(Weight::regular), width, 0.6 * body.height};
    for (const Piece& piece : set_prose(design_.typesetter(), text, column)) {
        Drawing placed{.width = body.width, .height = piece.drawing.height};
        placed.add(piece.drawing, {design_.style() == Style::classic ? (body.width - width) / 2 : 0, 0});
        add(placed, piece.space_above);
    }
}

void Flow::add(const Drawing& filled, double space_above) {
    const double room = design_.body().height;
    if (filled.height > room) throw Error("the text does not fit on a page this small: choose a larger `page`");
    used_ += space_above;
    if (bodies_.empty() || used_ + filled.height > room) {
        bodies_.push_back(design_.body());
        used_ = 0;
    }
    bodies_.back().add(filled, {0, used_});
    used_ += filled.height;
}

}  // namespace quadrille::book
