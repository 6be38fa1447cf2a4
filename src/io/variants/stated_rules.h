// What a file or an option says of a puzzle's rules, apart from the puzzle's own text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"

namespace quadrille::io {

struct StatedRule {
    /// As the functions of `formats/variants.h` give it.
    std::string variant;
    /// Whether it was stated in so many words. A title may name only one of several rules.
    bool is_exact = false;
    /// Its regions or cages, if they were given.
    std::string map{};

    friend bool operator==(const StatedRule&, const StatedRule&) = default;
};
using StatedRules = std::vector<StatedRule>;

/// Keeps the list short, however often a file repeats itself.
void add_stated(StatedRules& rules, const StatedRules& more);

/// What a key, attribute or column says with its value.
[[nodiscard]] StatedRules rules_in_field(std::string_view key, std::string_view value);

/// The rules with no clues that a list such as `diagonal,anti-knight` names. Throws Error for any other name.
[[nodiscard]] std::vector<Clue> rules_named(std::string_view list);

/// Gives a record the rules of the conventions and the stated ones. If it still lacks one, it gets an error.
void settle_rules(const StatedRules& stated, const Conventions& conventions, Record& record);

}  // namespace quadrille::io
