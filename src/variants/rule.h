// What a rule is. Each file of `rules/` defines one, or a few that are alike, and `catalogue.cc` lists the files.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "variants/model.h"

namespace quadrille::variants {

/// A clue in its puzzle.
struct Use {
    Use(Geometry frame, std::span<const Clue> all, const Clue& clue)
        : geometry(frame), clues(all), cells(clue.cells), values(clue.values) {}

    [[nodiscard]] int side() const { return geometry.side(); }
    [[nodiscard]] int length() const { return static_cast<int>(cells.size()); }
    [[nodiscard]] int value_or(int usual) const { return values.empty() ? usual : values.front(); }
    [[nodiscard]] Cells own_cells() const { return {cells.begin(), cells.end()}; }

    Geometry geometry;
    /// Negative rules depend on the others.
    std::span<const Clue> clues;
    std::span<const Cell> cells;
    std::span<const int> values;
};

/// How many cells or values a clue has.
struct Count {
    int least = 0;
    int most = 0;
};

/// Enough for a line through every cell of a 16x16, and few enough that no sum overflows a 16-bit lane.
inline constexpr int most_clue_cells = 256;
inline constexpr int largest_value = 30'000;
inline constexpr Count no_cells{0, 0}, some_cells{1, most_clue_cells}, two_cells{2, 2}, line_cells{2, most_clue_cells};
inline constexpr Count no_value{0, 0}, optional_value{0, 1}, one_value{1, 1};

using Fault = std::string (*)(const Use& use);

struct Rule {
    std::string_view name;
    Count cells;
    Count values;
    /// The plain check of a full grid, against which every engine is tested.
    bool (*holds)(const Use& use, const Grid& grid);
    void (*lower)(const Use& use, Model& model);
    /// Why a clue with the right counts is malformed or cannot be met; else empty.
    Fault fault = nullptr;
};

[[nodiscard]] std::span<const Rule> all_rules();
/// Throws Error if there is none.
[[nodiscard]] const Rule& rule_named(std::string_view name);
/// As in `the cage at r1c1`.
[[nodiscard]] std::string clue_name(Geometry geometry, const Clue& clue);

// The value of a clue that may leave it out. Its check, its drawing and its sentences all ask here.

[[nodiscard]] inline int bulb_length(const Use& arrow) { return arrow.value_or(1); }
[[nodiscard]] inline int dot_difference(const Use& white_dot) { return white_dot.value_or(1); }
[[nodiscard]] inline int dot_ratio(const Use& black_dot) { return black_dot.value_or(2); }
[[nodiscard]] inline int lockout_gap(const Use& line) { return line.value_or(line.side() / 2); }
[[nodiscard]] inline int whisper_gap(const Use& line) { return line.value_or((line.side() + 1) / 2); }
/// Of a modular or an entropic line: the number of classes of digit, and so the length of a stretch.
[[nodiscard]] inline int period_of(const Use& line) { return line.value_or(3); }

// What many rules share.

[[nodiscard]] int sum_at(std::span<const Cell> cells, const Grid& grid);
[[nodiscard]] bool are_distinct(std::span<const Cell> cells, const Grid& grid);
/// Each cell of the clue with the next.
[[nodiscard]] std::vector<CellPair> steps_of(const Use& use);
/// The pairs that are `down` rows and `across` columns apart, or the reverse, in any direction.
[[nodiscard]] std::vector<CellPair> pairs_apart(Geometry geometry, int down, int across);
/// The boxes, or the regions that stand in their place. The cells of each ascend.
[[nodiscard]] std::vector<Cells> regions_of(const Use& use);

/// A cell listed twice, or more cells than digits.
[[nodiscard]] std::string distinct_fault(const Use& use);
/// Cells that are not a row or a column from one end to the other.
[[nodiscard]] std::string whole_line_fault(const Use& use);
/// A grid with neither boxes nor regions.
[[nodiscard]] std::string needs_regions_fault(const Use& use);
/// `what` names the clue's first value, if it has one.
[[nodiscard]] std::string range_fault(const Use& use, std::string_view what, int least, int most);

/// A rule that keeps digits from repeating in each of `sets_of(use)`.
template <auto sets_of>
constexpr Rule set_rule(std::string_view name, Count cells, Fault fault = nullptr) {
    const auto holds = [](const Use& use, const Grid& grid) {
        return std::ranges::all_of(sets_of(use), [&](const Cells& set) { return are_distinct(span_of(set), grid); });
    };
    const auto lower = [](const Use& use, Model& model) {
        for (Cells& set : sets_of(use)) model.add_distinct(std::move(set));
    };
    return {name, cells, no_value, holds, lower, fault};
}

/// A rule that asks `allows(use, first digit, second digit)` of each of `pairs_of(use)`.
template <auto pairs_of, auto allows>
constexpr Rule pair_rule(std::string_view name, Count cells, Count values = no_value, Fault fault = nullptr) {
    const auto holds = [](const Use& use, const Grid& grid) {
        return std::ranges::all_of(pairs_of(use),
                                   [&](CellPair pair) { return allows(use, grid[pair.first], grid[pair.second]); });
    };
    const auto lower = [](const Use& use, Model& model) {
        model.add_relations(pairs_of(use), [&use](int first, int second) { return allows(use, first, second); });
    };
    return {name, cells, values, holds, lower, fault};
}

}  // namespace quadrille::variants
