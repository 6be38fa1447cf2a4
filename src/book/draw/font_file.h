// The built-in font, opened with FreeType.
#pragma once

#include <memory>

#include "book/draw/cairo_on_demand.h"
#include "book/draw/drawing.h"

namespace quadrille::book {

/// One weight. Each has a FreeType library of its own, so that threads share nothing.
class FontFile {
public:
    explicit FontFile(Weight weight);

    [[nodiscard]] FT_Face face() const { return face_; }

private:
    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
    /// Closed with the library.
    FT_Face face_ = nullptr;
};

}  // namespace quadrille::book
