// The primitives that every rule is lowered to. The search and the encodings know only these.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "quadrille/grid.h"

namespace quadrille::variants {

/// A DigitSet of up to 16 digits.
using Mask = std::uint16_t;
using Cells = boost::container::small_vector<Cell, 10>;
using Masks = boost::container::small_vector<Mask, 12>;

[[nodiscard]] inline std::span<const Cell> span_of(const Cells& cells) { return {cells.data(), cells.size()}; }

[[nodiscard]] constexpr Mask mask_of(int digit) { return static_cast<Mask>(only(digit)); }
/// The digits from `low` to `high`, if there are any.
[[nodiscard]] constexpr Mask mask_of(int low, int high) {
    return low > high ? 0 : static_cast<Mask>((only(high) << 1) - only(low));
}

/// The sets of `size` different digits up to `digits` that add up to `sum`.
[[nodiscard]] std::span<const Mask> combinations(int digits, int size, int sum);

/// An all-different set.
struct Group {
    Cells cells;
    /// The sets of digits that it may hold, or none if any will do.
    Masks sets{};
    /// What all those sets add up to, or 0.
    int sum = 0;
};

struct CellPair {
    Cell first;
    Cell second;
};

/// The digits that the second cell may hold, for each digit of the first.
using Allowed = std::array<Mask, Geometry::max_variant_side>;

struct Relation {
    std::array<Cell, 2> cells;
    Allowed allowed;

    /// Whether both cells may hold the same digit.
    [[nodiscard]] bool allows_equal() const;
    /// Whether it asks only that they differ.
    [[nodiscard]] bool is_inequality(int digits) const;
    void forbid_equal();
};

struct Term {
    Cell cell;
    int factor;

    friend auto operator<=>(Term, Term) = default;
};
using Terms = boost::container::small_vector<Term, 10>;

/// A linear equation, in which digits may repeat. Its cells ascend, and no factor is 0.
struct Sum {
    Terms terms;
    int total;
};

/// The digits must fit one row, which has a mask for each cell. No filling of the grid fits two.
struct Table {
    Cells cells;
    std::vector<Mask> rows{};

    [[nodiscard]] std::size_t row_count() const { return rows.size() / cells.size(); }
    [[nodiscard]] std::span<const Mask> row(std::size_t index) const {
        return std::span(rows).subspan(index * cells.size(), cells.size());
    }
    /// Adds a row in which every cell may hold `digits`, for the caller to narrow.
    std::span<Mask> add_row(Mask digits) {
        rows.insert(rows.end(), cells.size(), digits);
        return std::span(rows).last(cells.size());
    }
};

/// A deterministic automaton that reads the cells in order, unrolled into a layer of arcs for each cell. States are
/// numbered from 0 in each layer; the first layer starts from state 0, and the last ends there.
struct Automaton {
    struct Arc {
        int from;
        int to;
        Mask digits;
    };

    Cells cells;
    std::vector<std::vector<Arc>> layers;
};

/// The state after reading `digit` at `place`, starting from state 0; or nothing if that cannot be accepted.
using Transition = std::function<std::optional<int>(int state, int place, int digit)>;
/// Keeps just the arcs that lead to an end. Throws Error if there are too many.
[[nodiscard]] Automaton unroll(Cells cells, int digits, const Transition& next);

struct Model {
    /// The houses of the geometry, and the primitives of each clue.
    Model(Geometry frame, const Rules& rules);

    /// With no houses yet, and none implied: for the primitives of chosen clues, as a player is told them.
    [[nodiscard]] static Model bare(Geometry frame);

    [[nodiscard]] int digits() const { return geometry.side(); }
    [[nodiscard]] Mask all_digits() const { return mask_of(1, digits()); }

    /// A house if it has a cell for each digit.
    void add_distinct(Cells cells);
    void add_relations(std::span<const CellPair> pairs, const std::function<bool(int first, int second)>& allows);
    void add_sum(Terms terms, int total);

    Geometry geometry;
    /// Whether a rule adds the houses that follow from it, beside those that a player is told of.
    bool with_implied_houses = true;
    /// The digits that the rules leave to each cell.
    std::vector<Mask> domains;
    std::vector<Cells> houses;
    std::vector<Group> groups;
    std::vector<Relation> relations;
    std::vector<Sum> sums;
    std::vector<Table> tables;
    std::vector<Automaton> automata;
};

[[nodiscard]] Terms terms_of(std::span<const Cell> plus, std::span<const Cell> minus = {});
/// Sorts the terms and joins those of one cell.
[[nodiscard]] Sum normalised(Terms terms, int total);

}  // namespace quadrille::variants
