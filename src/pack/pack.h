// The rules that a pack keeps.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/pack.h"

namespace quadrille::pack {

inline constexpr std::uint64_t max_puzzles = 100'000;
inline constexpr int max_side = 25;

/// Reads `easy=50,hard=50`, and gives the parts easiest first. Throws Error.
[[nodiscard]] Mix parse_mix(std::string_view text);
[[nodiscard]] std::uint64_t total_of(const Mix& mix);
/// Throws Error above `max_puzzles`.
void check_count(std::uint64_t count);
/// The same for its total, which must not be 0 either, and for a grade that comes twice.
void check_mix(const Mix& mix);

struct TitleField {
    std::string_view name;
    const std::string& text;
};
[[nodiscard]] std::array<TitleField, 3> fields_of(const Titles& titles);

/// Throws Error for an empty title, or for text that is too long, is not UTF-8 or holds a control character.
void check_titles(const Titles& titles);
/// The same for one line, which `what` names.
void check_title(std::string_view what, const std::string& text);

/// Sorts by grade and then by effort, so that a book ramps up, and numbers the entries from 1.
void put_in_order(std::vector<Entry>& entries);

/// Throws Error if a pack cannot hold grids of this shape.
void check_geometry(Geometry geometry);

/// The usual symbols if `alphabet` is empty. Throws Error unless it has a character for each digit.
[[nodiscard]] Symbols choose_symbols(Geometry geometry, std::string_view alphabet);
/// The same for what a user gives as `symbols`, which may hold ranges such as `0-F`, or be `numbers`.
[[nodiscard]] Symbols parse_symbols(Geometry geometry, const std::string& text);

}  // namespace quadrille::pack
