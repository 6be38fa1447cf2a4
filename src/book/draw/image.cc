#include "book/draw/image.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <memory>

#include "quadrille/error.h"

namespace quadrille::book {
namespace {

/// Enough for a large cover at 600 dots to the inch.
constexpr std::int64_t most_image_pixels = 50'000'000;

/// A camera stores a picture as its sensor lay, with an Exif tag that says how to turn it.
bool is_stored_turned(std::string_view jpeg) {
    using namespace std::string_view_literals;
    const std::size_t exif = jpeg.find("Exif\0\0"sv);
    if (exif == std::string_view::npos) return false;
    constexpr std::size_t first_directory = 512;
    const std::string_view tags = jpeg.substr(exif, first_directory);
    for (const std::string_view orientation : {"\x12\x01\x03\0\x01\0\0\0"sv, "\x01\x12\0\x03\0\0\0\x01\0"sv}) {
        const std::size_t tag = tags.find(orientation);
        if (tag < tags.size() - orientation.size() && tags.size() > orientation.size()) {
            return tags[tag + orientation.size()] > 1;
        }
    }
    return false;
}

}  // namespace

Image decode_image(std::string bytes, std::uint32_t behind) {
    const bool is_jpeg = bytes.starts_with("\xff\xd8");
    if (!is_jpeg && !bytes.starts_with("\x89PNG")) throw Error("it is neither a PNG nor a JPEG picture");
    if (is_jpeg && is_stored_turned(bytes)) {
        throw Error("it is stored on its side or mirrored: save it again from a picture editor");
    }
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
    // Adobe's marker may mean inverted CMYK, which cairo would pass on as if it were not.
    if (is_jpeg && bytes.find(std::string_view("\xff\xee\0\x0e"
                                               "Adobe",
                                               9)) == std::string::npos) {
        image.jpeg = std::move(bytes);
    }
    return image;
}

}  // namespace quadrille::book
