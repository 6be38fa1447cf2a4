// A kind of variant: the names that `rules` lists, checked against each other and the size.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "quadrille/generate.h"

namespace quadrille::generator {

/// Seeds rest on this order, so a new one goes last.
enum class Feature : std::uint8_t {
    diagonal,
    windoku,
    disjoint,
    anti_knight,
    anti_king,
    non_consecutive,
    jigsaw,
    killer,
    odd_even,
    greater_than,
    kropki,
    xv,
    thermo,
    arrow,
    sandwich,
    samurai,
};

class Kind {
public:
    /// `grid` is a plain one or, for a jigsaw, may have no boxes. Throws Error for an unknown name, and for a mix or a
    /// size that makes no sense.
    Kind(Geometry grid, std::span<const std::string> names);

    [[nodiscard]] bool has(Feature feature) const { return (features_ >> static_cast<int>(feature) & 1) != 0; }
    /// A bit for each feature.
    [[nodiscard]] int features() const { return features_; }
    [[nodiscard]] int feature_count() const;
    /// How many of its features are clues that differ from puzzle to puzzle, as cages and dots do.
    [[nodiscard]] int clue_feature_count() const;
    /// Whether its rules only keep digits apart, so that the digits could be any symbols.
    [[nodiscard]] bool ignores_values() const { return clue_feature_count() == 0 && !has(Feature::non_consecutive); }
    /// As in `6x6 diagonal,killer`.
    [[nodiscard]] std::string name() const;

    /// The geometry of its puzzles.
    [[nodiscard]] Geometry frame() const { return frame_; }
    /// The rules that have no cells.
    [[nodiscard]] std::vector<Clue> plain_rules() const;
    [[nodiscard]] bool has_only_plain_rules() const { return std::ssize(plain_rules()) == feature_count(); }
    /// The fewest givens in 81 cells that an easy puzzle has.
    [[nodiscard]] int easy_givens() const;
    /// The grades that come within a second or two. Others may come with time.
    [[nodiscard]] std::vector<Grade> usual_grades() const;
    /// False if the technique works only on clues that this kind lacks, or only on cells that have none.
    [[nodiscard]] bool can_use(Technique technique) const;

private:
    void check_mix(Geometry grid) const;

    int features_ = 0;
    Geometry frame_;
};

/// Throws Error if a short search proves that no grid keeps the plain rules.
void check_fillable(const Kind& kind);

}  // namespace quadrille::generator
