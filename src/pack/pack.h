// A pack as data: numbered puzzles of one size, from which every output is made.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/generate.h"
#include "quadrille/grade.h"
#include "quadrille/grid.h"
#include "quadrille/symbols.h"

namespace quadrille::pack {

inline constexpr std::uint64_t max_puzzles = 100'000;
inline constexpr int max_side = 25;

/// So many puzzles of one grade, or so many ungraded ones.
struct Portion {
    std::optional<Grade> grade;
    std::uint64_t count = 0;

    friend bool operator==(const Portion&, const Portion&) = default;
};

/// Either portions of different grades, or a single ungraded one.
using Mix = std::vector<Portion>;

/// Reads `easy=50,hard=50`, and gives the portions easiest first. Throws Error.
[[nodiscard]] Mix parse_mix(std::string_view text);
[[nodiscard]] std::uint64_t total_of(const Mix& mix);
/// Throws Error above `max_puzzles`.
void check_count(std::uint64_t count);
/// The same for its total, which must not be 0 either.
void check_mix(const Mix& mix);

/// What the title page says, in UTF-8. Only the title must be there.
struct Titles {
    std::string title = "Sudoku";
    std::string subtitle{};
    std::string author{};
};

struct TitleField {
    std::string_view name;
    const std::string& text;
};
[[nodiscard]] std::array<TitleField, 3> fields_of(const Titles& titles);

/// Throws Error for an empty title, or for text that is too long, is not UTF-8 or holds a control character.
void check_titles(const Titles& titles);

/// The options that a pack was generated with, named and written as on the command line.
using Settings = std::map<std::string, std::string>;

struct Entry {
    /// As printed, from 1.
    std::uint64_t number = 0;
    /// The label that it had in its file, if any.
    std::string id{};
    Grid puzzle;
    Grid solution;
    std::optional<Grading> grading{};

    [[nodiscard]] std::optional<Grade> grade() const {
        return grading ? std::optional(grading->grade()) : std::nullopt;
    }
};

struct Pack {
    Titles titles{};
    /// None if the puzzles came from files.
    std::optional<std::uint64_t> seed{};
    Settings settings{};
    Geometry geometry{};
    Symbols symbols{};
    std::vector<Entry> entries{};
};

/// Sorts by grade and then by effort, so that a book ramps up, and numbers the entries from 1.
void put_in_order(std::vector<Entry>& entries);

/// Throws Error if a pack cannot hold grids of this shape.
void check_geometry(Geometry geometry);

/// The usual symbols if `alphabet` is empty. Throws Error unless it has a character for each digit.
[[nodiscard]] Symbols choose_symbols(Geometry geometry, std::string_view alphabet);
/// The same for what a user gives as `--symbols`, which may hold ranges such as `0-F`, or be `numbers`.
[[nodiscard]] Symbols parse_symbols(Geometry geometry, const std::string& text);

}  // namespace quadrille::pack
