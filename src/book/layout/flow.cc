#include "book/layout/flow.h"

#include "quadrille/error.h"

namespace quadrille::book {

void Flow::append_text(Drawing& target, std::string_view text, const Font& font, double left, double right) const {
    for (const std::string& line : design_.typesetter().paragraph(text, font, right - left)) {
        design_.typesetter().write(target, line, font, {left, target.height + first_baseline(font)});
        target.height += leading(font);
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
