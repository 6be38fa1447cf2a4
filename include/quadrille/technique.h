// The rating scales, the grades, and the catalogue of human techniques.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#pragma GCC visibility push(default)
namespace quadrille {

/// A ladder of techniques with their ratings: Sudoku Explainer's, or the one that players learn today. Functions that
/// take no scale use the Explainer's.
enum class Scale : std::uint8_t { explainer, modern };

[[nodiscard]] std::string_view name_of(Scale scale);
/// Throws Error for an unknown name.
[[nodiscard]] Scale parse_scale(std::string_view name);

/// A rating on some scale, held exactly: 4.2 is 42 tenths.
struct Rating {
    int tenths = 0;

    [[nodiscard]] constexpr double value() const { return tenths / 10.0; }
    friend constexpr auto operator<=>(Rating, Rating) = default;
};

/// As in `4.2`.
[[nodiscard]] std::string to_string(Rating rating);
/// Reads `4.2` or `4`. Throws Error.
[[nodiscard]] Rating parse_rating(std::string_view text);

enum class Grade : std::uint8_t { easy, medium, hard, expert, master, extreme };

struct GradeInfo {
    Grade grade;
    std::string_view name;
    Rating lowest;
    Rating highest;
    /// The hardest thing that it needs, in a few words.
    std::string_view summary;
};

/// Every grade, easiest first.
[[nodiscard]] std::span<const GradeInfo> grades();
/// On the modern scale the rating only says where a puzzle starts, and much effort raises it: see `Grading::grade`.
[[nodiscard]] std::span<const GradeInfo> grades(Scale scale);
[[nodiscard]] const GradeInfo& info_of(Grade grade);
[[nodiscard]] Grade grade_of(Rating rating);
[[nodiscard]] std::string_view name_of(Grade grade);
/// Throws Error for an unknown name.
[[nodiscard]] Grade parse_grade(std::string_view name);

/// Those of the Explainer come first, in their order in `techniques()`. The rest are on the modern scale only.
enum class Technique : std::uint8_t {
    full_house,
    hidden_single,
    direct_pointing,
    direct_claiming,
    direct_hidden_pair,
    naked_single,
    direct_hidden_triple,
    pointing,
    claiming,
    naked_pair,
    x_wing,
    hidden_pair,
    naked_triple,
    swordfish,
    hidden_triple,
    xy_wing,
    xyz_wing,
    unique_rectangle,
    unique_loop,
    naked_quad,
    jellyfish,
    hidden_quad,
    bug,
    aligned_pair_exclusion,
    x_cycle,
    y_cycle,
    x_chain,
    alternating_cycle,
    alternating_chain,
    aligned_triple_exclusion,
    nishio,
    cell_forcing_chain,
    region_forcing_chain,
    dynamic_forcing_chain,
    dynamic_forcing_chain_plus,
    nested_forcing_chain,

    locked_pair,
    locked_triple,
    remote_pair,
    skyscraper,
    two_string_kite,
    turbot_fish,
    empty_rectangle,
    w_wing,
    unique_rectangle_1,
    unique_rectangle_2,
    unique_rectangle_3,
    unique_rectangle_4,
    unique_rectangle_5,
    unique_rectangle_6,
    hidden_rectangle,
    avoidable_rectangle_1,
    avoidable_rectangle_2,
    bug_plus_1,
    finned_x_wing,
    sashimi_x_wing,
    finned_swordfish,
    sashimi_swordfish,
    finned_jellyfish,
    sashimi_jellyfish,
    colour_wrap,
    colour_trap,
    multi_colouring_1,
    multi_colouring_2,
    xy_chain,
    continuous_loop,
    aic,
    sue_de_coq,
    grouped_continuous_loop,
    grouped_aic,
    als_xz,
    als_xy_wing,
    als_chain,
    death_blossom,
    als_continuous_loop,
    als_aic,

    // Those of `variant_techniques()`.
    marked_cell,
    sum_remainder,
    neighbour_digit,
    clue_single,
    unique_combination,
    thermometer_bounds,
    neighbour_pair,
    sum_bounds,
    rule_of_45,
    sandwich_combinations,
    cage_combinations,
    clue_filling,
    leftovers,
    innies_outies,
    required_digit,
    common_peer,
    cage_claiming,
    cage_conflict,
    innie_outie_difference,
};

struct TechniqueInfo {
    Technique technique;
    /// As in `x-wing`.
    std::string_view id;
    /// As in `X-wing`.
    std::string_view title;
    /// The range of ratings that its steps can have.
    Rating lowest;
    Rating highest;
    std::string_view summary;
};

/// Every technique of a scale, in the order in which the solver tries them.
[[nodiscard]] std::span<const TechniqueInfo> techniques();
[[nodiscard]] std::span<const TechniqueInfo> techniques(Scale scale);
/// What the modern scale adds for variants, by lowest rating. No classic puzzle uses them.
[[nodiscard]] std::span<const TechniqueInfo> variant_techniques();
/// As the Explainer's scale has it, or else the modern one.
[[nodiscard]] const TechniqueInfo& info_of(Technique technique);
/// Throws Error if the scale lacks it.
[[nodiscard]] const TechniqueInfo& info_of(Technique technique, Scale scale);
/// The technique's id.
[[nodiscard]] std::string_view name_of(Technique technique);
/// Of either scale. Throws Error for an unknown id.
[[nodiscard]] Technique parse_technique(std::string_view id);

}  // namespace quadrille
#pragma GCC visibility pop
