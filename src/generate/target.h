// What a run asks of each puzzle: its options, checked and put in one form.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generate/orbits.h"
#include "generate/variant/kind.h"
#include "quadrille/generate.h"

namespace quadrille::generator {

struct Target {
    /// Throws Error, with the reason, if no puzzle could meet the options.
    explicit Target(const GenerateOptions& options);

    /// Differs between targets, so that the easy and the hard puzzles of one seed do not share their grids.
    [[nodiscard]] std::uint64_t fingerprint() const;
    /// Whether the target is so hard that rating each draft would cost more than all the rest.
    [[nodiscard]] bool seeks_forcing_chains() const {
        return geometry.side() <= 9 && !is_practice && rating.lowest >= info_of(Technique::cell_forcing_chain).lowest;
    }
    [[nodiscard]] GradeOptions grade_options(std::optional<Rating> ceiling, const Budget& budget) const {
        return {.max_rating = ceiling, .budget = budget, .scale = scale, .without = without};
    }

    /// Of a variant, whose frame is then the geometry.
    std::optional<Kind> kind;
    Geometry geometry;
    Symmetry symmetry;
    Orbits orbits;
    bool is_naive;

    Range<int> clues{};
    /// The numbers of clues at which a dig may stop; each dig draws one. Just 0 if puzzles are to be minimal.
    std::vector<int> stops;

    /// Empty, or the cells of the clues.
    std::vector<Cell> pattern;

    Scale scale;
    std::vector<Technique> without;
    /// Whether the rest applies.
    bool is_graded = false;
    Range<Rating> rating{};
    /// In the order of `Technique`.
    std::vector<Technique> needs;
    std::optional<Technique> max_technique;
    /// Set only for classic puzzles on the modern scale, where the ratings do not settle it.
    std::optional<Grade> grade;
    std::optional<Range<double>> effort;
    bool is_practice;
};

}  // namespace quadrille::generator
