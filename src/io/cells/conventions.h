// What is known about a file's puzzles before one is read.
#pragma once

#include <optional>
#include <string>

#include "quadrille/read.h"

namespace quadrille::io {

struct Conventions {
    Conventions() = default;
    /// Throws Error if the options are malformed or contradict each other.
    explicit Conventions(const ReadOptions& options);

    /// Takes the size and symbols of a good record as the file's usual ones, unless it has them.
    void learn_from(const Record& record);
    /// Whether 81 digits and dots may be read as they stand.
    [[nodiscard]] bool allows_plain_lines() const {
        return side.value_or(9) == 9 && (!symbols || symbols == Symbols());
    }
    /// The side to measure a malformed puzzle against, if anything suggests one.
    [[nodiscard]] std::optional<int> expected_side() const { return side ? side : usual_side; }

    /// What the user has settled.
    std::optional<int> side;
    std::optional<Geometry> geometry;
    std::optional<Symbols> symbols;
    std::string column;
    bool needs_solutions = true;
    std::vector<Clue> rules;

    /// What the file's first records use, which decides where a record could be read in two ways.
    std::optional<int> usual_side;
    std::optional<Symbols> usual_symbols;
    /// Whether each five grids are one samurai.
    bool has_samurai_parts = false;
};

}  // namespace quadrille::io
