#include "book/draw/image.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "quadrille/error.h"

namespace quadrille::book {
namespace {

/// Enough for a large cover at 600 dots to the inch.
constexpr std::int64_t most_image_pixels = 50'000'000;

/// A camera stores a picture as its sensor lay, with an Exif tag from 1 to 8 that says how to turn it. stb does not
/// read it.
int orientation_of(std::string_view jpeg) {
    using namespace std::string_view_literals;
    constexpr std::size_t first_directory = 512;
    const std::string_view tags = jpeg.substr(std::min(jpeg.find("Exif\0\0"sv), jpeg.size()), first_directory);
    // The tag's number, type and count, in either byte order.
    for (const std::string_view start : {"\x12\x01\x03\0\x01\0\0\0"sv, "\x01\x12\0\x03\0\0\0\x01\0"sv}) {
        const std::size_t tag = tags.find(start);
        if (tag != std::string_view::npos && tag + start.size() < tags.size()) return tags[tag + start.size()];
    }
    return 1;
}

Image turned_upright(const Image& stored, int orientation) {
    const bool is_transposed = orientation >= 5;
    const bool flips_across = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flips_down = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image upright{is_transposed ? stored.height : stored.width, is_transposed ? stored.width : stored.height};
    for (int y = 0; y < upright.height; ++y) {
        for (int x = 0; x < upright.width; ++x) {
            const auto [column, row] = is_transposed ? std::pair(y, x) : std::pair(x, y);
            upright.pixels.push_back(stored.pixels[(flips_down ? stored.height - 1 - row : row) * stored.width +
                                                   (flips_across ? stored.width - 1 - column : column)]);
        }
    }
    return upright;
}

}  // namespace

Image decode_image(std::string bytes, std::uint32_t behind) {
    const bool is_jpeg = bytes.starts_with("\xff\xd8");
    if (!is_jpeg && !bytes.starts_with("\x89PNG")) throw Error("it is neither a PNG nor a JPEG picture");
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image;
    int channels = 0;
    stbi_info_from_memory(data, size, &image.width, &image.height, &channels);
    if (std::int64_t{image.width} * image.height > most_image_pixels) {
        throw Error(fmt::format("it has {}x{} pixels, and the limit is {} million", image.width, image.height,
                                most_image_pixels / 1'000'000));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, size, &image.width, &image.height, &channels, 4), stbi_image_free);
    if (!decoded) throw Error("it is damaged or cut short");

    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    const stbi_uc* from = decoded.get();
    for (std::uint32_t& pixel : image.pixels) {
        for (int channel = 0; channel < 3; ++channel) {
            const std::uint32_t under = behind >> (16 - 8 * channel) & 0xff;
            pixel = pixel << 8 | (from[channel] * from[3] + under * (255 - from[3])) / 255;
        }
        from += 4;
    }
    if (const int orientation = is_jpeg ? orientation_of(bytes) : 1; 1 < orientation && orientation <= 8)
        return turned_upright(image, orientation);
    // Adobe's marker may mean inverted CMYK, which cairo would pass on as if it were not.
    if (is_jpeg && bytes.find(std::string_view("\xff\xee\0\x0e"
                                               "Adobe",
                                               9)) == std::string::npos) {
        image.jpeg = std::move(bytes);
    }
    return image;
}

}  // namespace quadrille::book
