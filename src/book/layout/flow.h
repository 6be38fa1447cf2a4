// Running text: blocks that stack down the body of a page and on to the next.
#pragma once

#include <string_view>
#include <vector>

#include "book/layout/design.h"
#include "book/layout/prose.h"

namespace quadrille::book {

class Flow {
public:
    explicit Flow(const Design& design) : design_(design) {}

    /// An empty block as wide as the body, to be filled and then added.
    [[nodiscard]] Drawing block() const { return {.width = design_.body().width}; }
    /// Wraps text between `left` and `right` at the foot of a block, which grows to hold it.
    void append_text(Drawing& target, std::string_view text, const Font& font, double left, double right) const {
        book::append_text(design_.typesetter(), target, text, font, left, right);
    }
    /// Keeps the block whole. The space is left out at the top of a page. Throws Error if no page can hold it.
    void add(const Drawing& filled, double space_above);
    /// Breaks it across pages where it must.
    void add(const Text& text);

    /// The page of the last block added, from 0.
    [[nodiscard]] int page_index() const { return static_cast<int>(bodies_.size()) - 1; }
    /// The body of each page.
    [[nodiscard]] std::vector<Drawing> finish() && { return std::move(bodies_); }

private:
    const Design& design_;
    std::vector<Drawing> bodies_;
    double used_ = 0;
};

}  // namespace quadrille::book
