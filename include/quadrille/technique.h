// The rating scale, the grades, and the catalogue of human techniques.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#pragma GCC visibility push(default)
namespace quadrille {

/// A Sudoku Explainer rating, held exactly: 4.2 is 42 tenths.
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
[[nodiscard]] const GradeInfo& info_of(Grade grade);
[[nodiscard]] Grade grade_of(Rating rating);
[[nodiscard]] std::string_view name_of(Grade grade);
/// Throws Error for an unknown name.
[[nodiscard]] Grade parse_grade(std::string_view name);

/// A place in `techniques()`.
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

/// Every technique, in the order in which the solver tries them.
[[nodiscard]] std::span<const TechniqueInfo> techniques();
[[nodiscard]] const TechniqueInfo& info_of(Technique technique);
/// The technique's id.
[[nodiscard]] std::string_view name_of(Technique technique);
/// Throws Error for an unknown id.
[[nodiscard]] Technique parse_technique(std::string_view id);

}  // namespace quadrille
#pragma GCC visibility pop
