// A user's picture, from a PNG or JPEG file.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace quadrille::book {

struct Image {
    int width = 0;
    int height = 0;
    /// Row by row, as 0xRRGGBB.
    std::vector<std::uint32_t> pixels{};
    /// The file, if it is a JPEG that a PDF can hold as it is.
    std::string jpeg{};
};

/// Printers refuse transparency, so the picture is laid on the colour `behind`. Throws Error.
[[nodiscard]] Image decode_image(std::string bytes, std::uint32_t behind = 0xffffff);

}  // namespace quadrille::book
