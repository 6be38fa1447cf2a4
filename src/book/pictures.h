// A picture file for each puzzle and each solution.
#pragma once

#include <functional>
#include <string>

#include "book/manuscript.h"

namespace quadrille::book {

struct PictureOptions {
    /// `svg`, `png` or `pdf`.
    Format format = Format::svg;
    /// The width and height in pixels.
    int size = 1000;
    bool solutions = true;
    int threads = 0;
    /// Of a PNG. A PDF is as large as that PNG would print.
    int dpi = 300;
    bool is_transparent = false;
};

struct Picture {
    /// What tells it from the others in a file name: `007` or `007-solution`.
    std::string name;
    std::string bytes;
};

/// Throws Error if the cells would be too small to read, or a font lacks a symbol.
void check_pictures(const Manuscript& book, const PictureOptions& options);

/// Shows each picture to `visit`, in order and one at a time, for as long as it returns true.
void draw_pictures(const Manuscript& book, const PictureOptions& options,
                   const std::function<bool(const Picture&)>& visit);

}  // namespace quadrille::book
