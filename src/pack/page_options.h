// The choices that shape printed pages.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace quadrille::pack {

/// Every length in this module is in points.
inline constexpr double inch = 72;
inline constexpr double millimetre = inch / 25.4;

struct PageSize {
    double width = 210 * millimetre;
    double height = 297 * millimetre;
};

/// Reads a name (`a4`, `a5`, `letter`) or a width and height with a unit (`6x9in`, `148x210mm`). Throws Error.
[[nodiscard]] PageSize parse_page_size(std::string_view text);

/// Reads a number with a unit: `0.75in`, `19mm`, `2cm` or `12pt`.
[[nodiscard]] std::optional<double> parse_length(std::string_view text);

/// How many grids a page can hold.
inline constexpr std::array puzzle_counts{1, 2, 4, 6};
inline constexpr std::array solution_counts{1, 2, 4, 6, 9, 12};

/// Cream paper is thicker, so KDP binds fewer pages of it.
enum class Paper : std::uint8_t { white, cream };
inline constexpr std::array<std::string_view, 2> paper_names{"white", "cream"};

inline constexpr std::array<std::string_view, 3> style_names{"modern", "classic", "playful"};
inline constexpr int highest_first_page = 9'999;
inline constexpr int highest_first_number = 9'000'000;

/// In pixels.
inline constexpr int largest_picture = 4000;

struct PageOptions {
    PageSize page{};
    /// The default depends on the page and the grid.
    std::optional<int> per_page{};
    /// The default is as many as stay easy to read.
    std::optional<int> solutions_per_page{};
    /// Adds a section with a hint for each puzzle.
    bool hints = false;
    bool large_print = false;
    /// Applies the print-on-demand rules of Amazon KDP.
    bool kdp = false;
    /// Sheets to hand out: no front matter, and a line for the solver's name.
    bool worksheet = false;
    bool solutions = true;
    Paper paper = Paper::white;
    /// Prints each empty cell's candidates. A puzzle with pencil marks of its own always has them.
    bool candidates = false;
};

}  // namespace quadrille::pack
