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
#include "quadrille/step.h"
#include "quadrille/symbols.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// Seeds are whole numbers below this, so that JSON holds them exactly.
inline constexpr std::uint64_t seed_limit = std::uint64_t{1} << 53;

/// Larger grids cannot be generated.
inline constexpr int max_generated_side = 25;

/// A seed from the system's entropy.
[[nodiscard]] std::uint64_t random_seed();

/// The symmetry of the pattern of clues. `mirror` is left to right, and `diagonal` is about the main diagonal.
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

    /// Targets, in any combination. With none, puzzles are minimal. Unless `clues` says otherwise, easy puzzles have
    /// 36 to 42 clues in 81.
    std::optional<Grade> grade{};
    std::optional<Range<Rating>> rating{};
    std::optional<Range<int>> clues{};
    /// Each of these appears in the rated solution path.
    std::vector<Technique> needs{};
    /// No technique that comes after this one in `techniques()` appears there.
    std::optional<Technique> max_technique{};

    /// Grades every puzzle, even when no target calls for it. It does not change the puzzles.
    bool with_grading = false;
    /// Grades and explains every puzzle.
    bool with_steps = false;
    /// How the steps' sentences write digits. The default is the grid's usual symbols.
    std::optional<Symbols> symbols{};
    /// Puzzles to keep out, however they were relabelled or turned.
    std::vector<Grid> exclude{};
    /// Below 9x9, counts equivalent puzzles as repeats, and not only identical ones.
    bool distinct = false;
    /// Blanks random cells with no proof of uniqueness.
    bool naive = false;

    /// Makes only those of the `count` puzzles that this shard owns. For 9x9 and larger.
    Shard shard{};
    /// 0 uses every core. The puzzles do not depend on it, nor on the kernel.
    int threads = 0;
    std::optional<Isa> isa{};
    /// For each puzzle. Time or nodes given here replace the default allowance of work. A node is about the work of
    /// digging one 9x9.
    Budget budget{};

    /// Of the grade, the rating, the effort and the techniques.
    Scale scale = Scale::explainer;
    /// Techniques of the modern scale to switch off.
    std::vector<Technique> without{};
    /// A target in predicted minutes, as they are printed, to one decimal place.
    std::optional<Range<double>> effort{};
    /// If not empty, the clues are in exactly these cells.
    std::vector<Cell> pattern{};
    /// Also finds a position of each puzzle in which the one technique of `needs` is the next step. The other targets
    /// of difficulty, the grading and the steps are then those of that position.
    bool practice = false;

    /// The kind of variant to make, by the names in docs/generating.md, as in `{"killer", "diagonal"}`. Variants are
    /// always on the modern scale.
    std::vector<std::string> rules{};
    /// Variants to keep out, as `exclude` does for plain puzzles.
    std::vector<Puzzle> exclude_variants{};
};

struct GeneratedPuzzle {
    Grid puzzle;
    Grid solution;
    /// Always `unique`, unless the run is naive.
    Status status = Status::unique;
    /// Missing if it was not asked for, or if the puzzle is too large or not unique. If no target called for it and
    /// the budget's time ran out, it is a lower bound.
    std::optional<Grading> grading;
    std::vector<Step> steps{};
    /// Whether the next puzzle follows without a wait. If not, this is the time to flush buffered output.
    bool next_is_ready = false;
    /// For practice: the digits so far, and pencil marks if a step has removed any.
    std::optional<Puzzle> position{};
    /// Of a variant. Its frame is the geometry of `puzzle`.
    Rules rules{};
};

struct GenerateSummary {
    std::uint64_t made = 0;
    /// Why the run ended early; empty if it made all that was asked for.
    std::string shortfall;
};

/// The grades that puzzles of this shape can be made in.
[[nodiscard]] std::vector<Grade> reachable_grades(Geometry geometry);
/// The same for a kind of variant. Throws Error if that kind cannot be made in this shape.
[[nodiscard]] std::vector<Grade> reachable_variant_grades(Geometry geometry, const std::vector<std::string>& rules);

/// Throws Error, with the reason, if no puzzle could meet the options.
void check_options(const GenerateOptions& options);

/// Shows each puzzle to `visit`, in order and one at a time, for as long as it returns true.
/// Calls `check_options` first. The puzzles depend only on the seed and the targets, and a shorter run is a prefix of
/// a longer one.
GenerateSummary generate(const GenerateOptions& options, const std::function<bool(const GeneratedPuzzle&)>& visit);

}  // namespace quadrille
#pragma GCC visibility pop
