// How a book looks, apart from its page size.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "book/draw/grid_figure.h"
#include "book/draw/typesetter.h"

namespace quadrille::book {

/// In the order of pack::style_names.
enum class Style : std::uint8_t { modern, classic, playful };

/// In points. Those that are not given suit the page and the binding.
struct Margins {
    std::optional<double> top{};
    std::optional<double> bottom{};
    std::optional<double> inside{};
    std::optional<double> outside{};
};

/// What a caption's patterns can hold in braces, and what a date's can.
inline constexpr std::array<std::string_view, 8> caption_fields{"number", "level",   "stars",   "kind",
                                                                "size",   "section", "minutes", "date"};
inline constexpr std::array<std::string_view, 6> date_fields{"weekday", "day", "month", "year", "dd", "mm"};

struct Look {
    explicit Look(Style its_style = Style::modern);

    Style style;
    Fonts fonts;
    GridLook grids;
    /// Of the cover, as 0xRRGGBB.
    std::uint32_t colour = 0;
    std::uint32_t accent = 0;

    /// Of running text, in points.
    std::optional<double> text_size;
    Margins margins;
    bool has_running_heads = true;
    bool has_pointers = true;
    /// Starts each section of puzzles on a right-hand page.
    bool opens_right = false;
    /// Patterns in place of the catalogue's.
    std::optional<std::string> caption;
    std::optional<std::string> caption_note;
    std::optional<std::string> date_format;
    /// For each Grade, a name in place of the catalogue's, or nothing.
    std::array<std::string, 6> levels;
};

}  // namespace quadrille::book
