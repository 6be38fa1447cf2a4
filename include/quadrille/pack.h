// Graded puzzle packs as data. The program `quadrille pack` prints one as a book.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/budget.h"
#include "quadrille/error.h"
#include "quadrille/generate.h"
#include "quadrille/grade.h"
#include "quadrille/grid.h"
#include "quadrille/symbols.h"

#pragma GCC visibility push(default)
namespace quadrille::pack {

/// What the title page says, in UTF-8. Only the title must be there.
struct Titles {
    std::string title = "Sudoku";
    std::string subtitle{};
    std::string author{};
};

struct Entry {
    /// As printed, from 1.
    std::uint64_t number = 0;
    /// The label that it had in its file, if any.
    std::string id{};
    Grid puzzle;
    Grid solution;
    std::optional<Grading> grading{};
    /// Empty, or the pencil marks of a position, which the puzzle is solved and graded with.
    std::vector<DigitSet> marks{};
    /// Of a variant.
    Rules rules{};

    /// The givens with their marks and rules.
    [[nodiscard]] Puzzle as_puzzle() const { return {puzzle, marks, rules}; }
    [[nodiscard]] std::optional<Grade> grade() const {
        return grading ? std::optional(grading->grade()) : std::nullopt;
    }
};

/// Numbered puzzles of one shape.
struct Pack {
    Titles titles{};
    /// None if the puzzles came from files.
    std::optional<std::uint64_t> seed{};
    /// The options that it was generated with, named and written as on the command line.
    std::map<std::string, std::string> settings{};
    Geometry geometry{};
    Symbols symbols{};
    std::vector<Entry> entries{};
};

/// So many puzzles of one grade, or so many ungraded ones.
struct GradeCount {
    std::optional<Grade> grade;
    std::uint64_t count = 0;

    friend bool operator==(const GradeCount&, const GradeCount&) = default;
};

/// Either counts of different grades, or a single count of ungraded puzzles.
using Mix = std::vector<GradeCount>;

struct PackOptions {
    Titles titles{};
    Mix mix{};
    /// The seed, shape, symbols, threads and so on. Its count and grade are not read: the mix gives those.
    GenerateOptions generator{.symmetry = Symmetry::rotate_180};
    /// Time and a cancel flag for the whole pack; the generator's own budget is for each puzzle.
    Budget budget{};
    /// Told how many puzzles have been made so far.
    std::function<void(std::uint64_t)> progress{};
};

struct PackResult {
    Pack pack;
    /// Why the pack has fewer puzzles than the mix asks for; empty if it is whole.
    std::string shortfall;
};

/// Generates the puzzles, checks them, and orders them by grade and then effort. The same options give the same pack on
/// any number of threads. Throws Error, before any long work, for options that cannot be met.
[[nodiscard]] PackResult make_pack(const PackOptions& pack_options);

/// The stored form of docs/packs.md. Throws Error for bad titles, or for entries of another shape than the pack's.
[[nodiscard]] std::string to_json(const Pack& pack);

/// Nothing if `text` is not a pack, though it may hold puzzles in some other layout. Throws InputError, naming `file`,
/// for a pack that is malformed or of a newer version. `warn` hears of anything in it that a Pack does not keep.
/// Solutions are checked, but not proved unique; an entry that has none gets an empty grid.
[[nodiscard]] std::optional<Pack> from_json(std::string_view text, const std::string& file = {},
                                            const std::function<void(std::string_view cause)>& warn = {});

}  // namespace quadrille::pack
#pragma GCC visibility pop
