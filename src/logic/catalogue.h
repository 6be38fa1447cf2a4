// Where each technique stands on a scale.
#pragma once

#include <bitset>
#include <span>

#include "quadrille/technique.h"

namespace quadrille::logic {

/// Of both scales together.
inline constexpr std::size_t technique_count = static_cast<std::size_t>(Technique::innie_outie_difference) + 1;

/// The rating of a puzzle in which no technique offers a step.
inline constexpr Rating beyond_every_technique{200};

class TechniqueSet {
public:
    TechniqueSet() = default;
    explicit TechniqueSet(std::span<const Technique> members) {
        for (const Technique member : members) insert(member);
    }

    void insert(Technique technique) { members_.set(static_cast<std::size_t>(technique)); }
    bool contains(Technique technique) const { return members_[static_cast<std::size_t>(technique)]; }

private:
    std::bitset<technique_count> members_;
};

bool is_on_scale(Technique technique, Scale scale);
/// Its place in `techniques(scale)`, which those for variants follow. Throws Error if the scale lacks it.
int rank_of(Technique technique, Scale scale);

constexpr bool is_for_variants(Technique technique) { return technique >= Technique::marked_cell; }

constexpr bool is_single(Technique technique) {
    using enum Technique;
    return technique == full_house || technique == hidden_single || technique == naked_single ||
           technique == clue_single;
}

constexpr bool is_forcing_chain(Technique technique) {
    return Technique::cell_forcing_chain <= technique && technique <= Technique::nested_forcing_chain;
}

constexpr bool is_finned_fish(Technique technique) {
    return Technique::finned_x_wing <= technique && technique <= Technique::sashimi_jellyfish;
}

constexpr bool is_colouring(Technique technique) {
    return Technique::colour_wrap <= technique && technique <= Technique::multi_colouring_2;
}

constexpr bool is_avoidable_rectangle(Technique technique) {
    return technique == Technique::avoidable_rectangle_1 || technique == Technique::avoidable_rectangle_2;
}

/// Whether it is sound only in a puzzle with one solution.
constexpr bool assumes_uniqueness(Technique technique) {
    using enum Technique;
    return technique == unique_rectangle || technique == unique_loop || technique == bug ||
           (unique_rectangle_1 <= technique && technique <= bug_plus_1);
}

/// Throws Error unless a solver on this scale can do without these.
void check_switched_off(std::span<const Technique> switched_off, Scale scale);

}  // namespace quadrille::logic
