// A picture file for each puzzle and each solution.
#pragma once

#include <functional>
#include <string>

#include "book/pack_types.h"
#include "book/render.h"

namespace quadrille::book {

struct PictureOptions {
    /// `svg` or `png`.
    Format format = Format::svg;
    /// The width and height in pixels.
    int size = 1000;
    bool solutions = true;
    int threads = 0;
    bool candidates = false;
};

struct Picture {
    /// What tells it from the others in a file name: `007` or `007-solution`.
    std::string name;
    std::string bytes;
};

/// Throws Error if the cells would be too small to read.
void check_picture_size(Geometry geometry, int size);

/// Shows each picture to `visit`, in order and one at a time, for as long as it returns true.
void draw_pictures(const Pack& pack, const PictureOptions& options, const std::function<bool(const Picture&)>& visit);

}  // namespace quadrille::book
