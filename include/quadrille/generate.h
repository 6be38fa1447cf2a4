// Making unique puzzles to order.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/budget.h"
#include "quadrille/grade.h"
#include "quadrille/grid.h"
#include "quadrille/isa.h"
#include "quadrille/status.h"

namespace quadrille {

/// Seeds are whole numbers below this, so that JSON holds them exactly.
inline constexpr std::uint64_t seed_limit = std::uint64_t{1} << 53;

/// A seed from the system's entropy.
[[nodiscard]] std::uint64_t random_seed();

/// The symmetry of the pattern of clues.
enum class Symmetry : std::uint8_t { none, rotate_180, rotate_90, mirror, diagonal, dihedral };

/// As in `rotate-180`.
[[nodiscard]] std::string_view name_of(Symmetry symmetry);
/// Throws Error for an unknown name.
[[nodiscard]] Symmetry parse_symmetry(std::string_view name);

/// Both ends are included.
template <class Value>
struct Range {
    Value lowest;
    Value highest;

    [[nodiscard]] constexpr bool contains(Value value) const { return lowest <= value && value <= highest; }
};

struct GenerateOptions {
    std::uint64_t count = 1;
    std::uint64_t seed = 0;
    Geometry geometry{};
    Symmetry symmetry = Symmetry::none;

    /// Targets, in any combination. With none, puzzles are minimal.
    std::optional<Grade> grade{};
    std::optional<Range<Rating>> rating{};
    std::optional<Range<int>> clues{};
    std::vector<Technique> needs{};
    std::optional<Technique> max_technique{};

    /// Grades every puzzle, even when no target calls for it. It does not change the puzzles.
    bool with_grading = false;
    /// Puzzles to keep out, however they were relabelled or turned.
    std::vector<Grid> exclude{};
    /// Below 9x9, counts equivalent puzzles as repeats, and not only identical ones.
    bool distinct = false;
    /// Blanks random cells with no proof of uniqueness.
    bool naive = false;

    Shard shard{};
    /// 0 uses every core. The puzzles do not depend on it, nor on the kernel.
    int threads = 0;
    std::optional<Isa> isa{};
    /// For each puzzle. Time or nodes given here replace the default allowance of work.
    Budget budget{};
};

struct GeneratedPuzzle {
    Grid puzzle;
    Grid solution;
    /// Always `unique`, unless the run is naive.
    Status status = Status::unique;
    std::optional<Grading> grading;
};

struct GenerateSummary {
    std::uint64_t made = 0;
    /// Why the run ended early; empty if it made all that was asked for.
    std::string shortfall;
};

/// The grades that puzzles of this shape can be made in.
[[nodiscard]] std::vector<Grade> reachable_grades(Geometry geometry);

/// Shows each puzzle to `visit`, in order and one at a time, for as long as it returns true.
/// Throws Error at once if no puzzle could meet the options.
GenerateSummary generate(const GenerateOptions& options, const std::function<bool(const GeneratedPuzzle&)>& visit);

}  // namespace quadrille
