// The forms in which a pack is written.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "pack/pack.h"

namespace quadrille::pack {

/// `svg` and `png` are a file for each grid, which src/book draws, as it does `pdf`.
enum class Format : std::uint8_t { pdf, json, csv, sdm, opensudoku, svg, png };
inline constexpr std::array<std::string_view, 7> format_names{"pdf", "json", "csv", "sdm", "opensudoku", "svg", "png"};

/// Reads a file extension without its dot, in either case. Throws Error.
[[nodiscard]] Format parse_format(std::string_view extension);
[[nodiscard]] constexpr std::string_view extension_of(Format format) {
    return format_names[static_cast<std::size_t>(format)];
}
[[nodiscard]] constexpr bool is_picture(Format format) { return format == Format::svg || format == Format::png; }

/// The whole file, in a format that needs no drawing. `excel` guards the grids in CSV from being read as numbers.
/// Throws Error if the format cannot hold the pack.
[[nodiscard]] std::string to_text(const Pack& pack, Format format, bool excel = false);

}  // namespace quadrille::pack
