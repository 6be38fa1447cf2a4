// Painting a Drawing with cairo, as PDF, SVG or PNG.
#pragma once

#include <cairo.h>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "book/draw/drawing.h"

namespace quadrille::book {

struct Bookmark {
    std::string name;
    /// From 1.
    int page = 0;
};

struct Document {
    std::string title;
    std::string author;
    std::vector<Bookmark> bookmarks;
    /// If not, the three above are left out, and so is the name of what made the file.
    bool has_metadata = true;
    int page_count = 0;
    /// Pages count from 1. They are asked for one at a time, so a long book is never in memory as drawings.
    std::function<Drawing(int page)> draw_page;
};

/// With no metadata. The drawing must outlive it.
[[nodiscard]] inline Document one_page(const Drawing& drawing) {
    return {"", "", {}, false, 1, [&drawing](int /*page*/) { return drawing; }};
}

/// Gives the same bytes for the same drawing. Use one for each thread. Failures throw Error.
class Painter {
public:
    using Faces = std::map<const Typeface*, std::shared_ptr<cairo_font_face_t>>;

    /// A transparent picture has no white behind it.
    explicit Painter(bool is_transparent = false) : is_transparent_(is_transparent) {}

    /// A unit of the drawing is a point.
    [[nodiscard]] std::string pdf(const Document& document) const;
    /// A unit is a pixel. `name` goes into every id, so that pictures with different names can share a web page.
    [[nodiscard]] std::string svg(const Drawing& drawing, const std::string& name, const std::string& title) const;
    /// A unit is a pixel. `dpi` tells a layout program how large to print it.
    [[nodiscard]] std::string png(const Drawing& drawing, std::optional<int> dpi = {}) const;

private:
    bool is_transparent_;
    /// Opened at their first use.
    mutable Faces faces_;
};

}  // namespace quadrille::book
