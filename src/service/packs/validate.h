// The checks that each puzzle passes before it goes into a pack.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pack/pack.h"
#include "quadrille/budget.h"
#include "quadrille/isa.h"

namespace quadrille::service {

struct ValidateOptions {
    /// Also grades the puzzles, if their size can be graded.
    bool grade = false;
    /// As in GenerateOptions.
    bool distinct = false;
    std::vector<Puzzle> exclude{};
    int threads = 0;
    std::optional<Isa> isa{};
    /// For each puzzle.
    Budget budget{};
    Scale scale = Scale::explainer;
};

enum class Flaw : std::uint8_t {
    unfit,     ///< It is no proper puzzle.
    timeout,   ///< The budget ran out before that was known.
    unwanted,  ///< It repeats an earlier puzzle, or an excluded one.
};

struct Rejection {
    /// Its place among the entries as they were given.
    std::size_t index = 0;
    Flaw flaw = Flaw::unfit;
    std::string cause;
};

/// Proves each puzzle unique and fills in its solution. Removes the entries that fail, and lists them in order.
[[nodiscard]] std::vector<Rejection> validate(std::vector<pack::Entry>& entries, const ValidateOptions& options);

}  // namespace quadrille::service
