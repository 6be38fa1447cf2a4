// How each rule is shown. The files of this folder group the rules by the kind of shape that they are drawn with.
#pragma once

#include <string_view>
#include <vector>

#include "variants/decorate/sketch.h"

namespace quadrille::variants {

// For the few puzzles that need them.
inline constexpr std::string_view bare_cage_sentence = "A cage with no number may have any sum.";
inline constexpr std::string_view numbered_dot_sentence =
    "A dot with a number in it stands for that difference or that multiple instead.";

struct Look {
    std::string_view rule;
    /// What players call a puzzle that has this rule.
    std::string_view kind;
    /// Books translate it, so a change needs one in their catalogues too.
    std::string_view sentence;
    /// None if the sentence says it all.
    void (*draw)(const Use& use, Sketch& sketch) = nullptr;
};

[[nodiscard]] std::vector<Look> area_looks();
[[nodiscard]] std::vector<Look> line_looks();
[[nodiscard]] std::vector<Look> border_looks();
[[nodiscard]] std::vector<Look> outside_looks();

/// For a clue that has no place for its usual shape.
void draw_as_sum(const Use& use, Sketch& sketch);

}  // namespace quadrille::variants
