// The rules of variant Sudoku. docs/variants.md says what each asks, and which cells and values it takes.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "quadrille/geometry.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// One use of a rule: `{"cage", {0, 1, 9}, {17}}`, or `{"anti-knight"}`.
struct Clue {
    std::string rule;
    std::vector<Cell> cells{};
    std::vector<int> values{};

    friend bool operator==(const Clue&, const Clue&) = default;
};

/// What a puzzle asks beyond the houses of its geometry. It cannot be changed, and copies share their clues.
class Rules {
public:
    static constexpr std::size_t max_clues = 4096;

    /// Nothing more.
    Rules() = default;
    /// Throws Error, with the place and the cause, for an unknown rule or a clue that is malformed or cannot be met.
    Rules(Geometry geometry, std::vector<Clue> clues);

    [[nodiscard]] bool empty() const { return shared_ == nullptr; }
    [[nodiscard]] std::span<const Clue> clues() const { return empty() ? std::span<const Clue>() : shared_->clues; }
    /// Whether the cells of the clues are those of this geometry.
    [[nodiscard]] bool fit(Geometry geometry) const { return empty() || shared_->geometry == geometry; }

    friend bool operator==(const Rules& first, const Rules& second) {
        return first.shared_ == second.shared_ || std::ranges::equal(first.clues(), second.clues());
    }

private:
    struct Shared {
        Geometry geometry;
        std::vector<Clue> clues;
    };

    std::shared_ptr<const Shared> shared_;
};

}  // namespace quadrille
#pragma GCC visibility pop
