#include "variants/clashes.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "variants/clue_names.h"
#include "variants/rule.h"

namespace quadrille::variants {
namespace {

/// Holds a grid against the primitives of one house or clue after another.
class ClashFinder {
public:
    explicit ClashFinder(const Grid& grid) : grid_(grid) {}

    void check_house(int house) {
        source_ = {{}, house, -1};
        check_distinct(grid_.geometry().houses()[house].cells);
    }

    void check_clue(int clue, const Model& model) {
        source_ = {{}, -1, clue};
        for (const Cells& house : model.houses) check_distinct(span_of(house));
        for (const Relation& relation : model.relations) {
            const Digit first = grid_[relation.cells[0]];
            const Digit second = grid_[relation.cells[1]];
            if (first != 0 && second != 0 && (relation.allowed[first - 1] & mask_of(second)) == 0)
                report(relation.cells);
        }
        for (const Group& group : model.groups) {
            if (check_distinct(span_of(group.cells)) && !can_fill(group)) report(span_of(group.cells));
        }
        for (const Sum& sum : model.sums) check_sum(sum);
        for (const Table& table : model.tables) {
            if (!can_fill(table)) report(span_of(table.cells));
        }
        for (const Automaton& automaton : model.automata) {
            if (!can_fill(automaton)) report(span_of(automaton.cells));
        }
        for (Cell cell = 0; cell < std::ssize(model.domains); ++cell) {
            if (!fits(cell, model.domains[cell])) report(std::array{cell});
        }
    }

    std::vector<Breach> found;

private:
    [[nodiscard]] bool fits(Cell cell, Mask digits) const {
        return grid_[cell] == 0 || (digits & mask_of(grid_[cell])) != 0;
    }

    /// One that adds no cell to an earlier breach of the same clue would say nothing new.
    void report(std::span<const Cell> cells) {
        std::set<Cell> filled;
        std::ranges::copy_if(cells, inserter(filled, filled.end()), [&](Cell cell) { return grid_[cell] != 0; });
        const auto covers = [&](const Breach& earlier) {
            return earlier.clue == source_.clue && earlier.house == source_.house &&
                   std::ranges::includes(earlier.cells, filled);
        };
        if (filled.empty() || std::ranges::any_of(found, covers)) return;
        found.push_back({{filled.begin(), filled.end()}, source_.house, source_.clue});
    }

    bool check_distinct(std::span<const Cell> cells) {
        std::map<Digit, std::vector<Cell>> places;
        for (const Cell cell : cells) places[grid_[cell]].push_back(cell);
        std::erase_if(places, [](const auto& each) { return each.first == 0 || each.second.size() == 1; });
        for (const auto& each : places) report(each.second);
        return places.empty();
    }

    void check_sum(const Sum& sum) {
        int least = 0;
        int most = 0;
        std::vector<Cell> cells;
        for (const auto [cell, factor] : sum.terms) {
            const int low = factor * (grid_[cell] == 0 ? 1 : grid_[cell]);
            const int high = factor * (grid_[cell] == 0 ? grid_.geometry().side() : grid_[cell]);
            least += std::min(low, high);
            most += std::max(low, high);
            cells.push_back(cell);
        }
        if (sum.total < least || sum.total > most) report(cells);
    }

    [[nodiscard]] bool can_fill(const Group& group) const {
        return group.sets.empty() || std::ranges::any_of(group.sets, [&](Mask set) {
                   return std::ranges::all_of(group.cells, [&](Cell cell) { return fits(cell, set); });
               });
    }

    [[nodiscard]] bool can_fill(const Table& table) const {
        for (std::size_t row = 0; row < table.row_count(); ++row) {
            if (std::ranges::equal(table.cells, table.row(row),
                                   [&](Cell cell, Mask digits) { return fits(cell, digits); }))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool can_fill(const Automaton& automaton) const {
        std::set<int> states{0};
        for (std::size_t place = 0; place < automaton.cells.size(); ++place) {
            std::set<int> next;
            for (const Automaton::Arc& arc : automaton.layers[place]) {
                if (states.contains(arc.from) && fits(automaton.cells[place], arc.digits)) next.insert(arc.to);
            }
            states = std::move(next);
        }
        return !states.empty();
    }

    const Grid& grid_;
    Breach source_;
};

/// The primitives of these clues alone, as a player is told them.
Model stated_model(const Puzzle& puzzle, std::span<const Clue> clues, Model model) {
    for (const Clue& clue : clues) rule_named(clue.rule).lower({puzzle.geometry(), puzzle.rules.clues(), clue}, model);
    return model;
}

std::string source_of(const Breach& breach, const Puzzle& puzzle) {
    if (breach.clue < 0) return name_of(puzzle.geometry().houses()[breach.house]);
    const Clue& clue = puzzle.rules.clues()[breach.clue];
    const std::string_view demand = unmarked_demand(clue.rule);
    return demand.empty() ? spoken_name(puzzle.geometry(), clue) : fmt::format("the rule that {}", demand);
}

std::string joined_with_and(std::vector<std::string> parts) {
    const std::string last = std::move(parts.back());
    parts.pop_back();
    return parts.empty() ? last : fmt::format("{} and {}", fmt::join(parts, ", "), last);
}

}  // namespace

std::vector<Breach> clashes(const Puzzle& puzzle, const Grid& grid) {
    ClashFinder finder(grid);
    for (int house = 0; house < std::ssize(puzzle.geometry().houses()); ++house) finder.check_house(house);
    if (puzzle.rules.empty()) return std::move(finder.found);
    const Model bare = Model::bare(puzzle.geometry());
    const std::span<const Clue> clues = puzzle.rules.clues();
    for (int clue = 0; clue < std::ssize(clues); ++clue)
        finder.check_clue(clue, stated_model(puzzle, clues.subspan(clue, 1), bare));
    return std::move(finder.found);
}

std::string clash_text(const Breach& breach, const Puzzle& puzzle, const Grid& grid, const Symbols& symbols) {
    const Geometry geometry = puzzle.geometry();
    const std::string source = source_of(breach, puzzle);
    const Digit first = grid[breach.cells.front()];
    const bool is_repeat =
        breach.clue < 0 || (breach.cells.size() > 1 && puzzle.rules.clues()[breach.clue].rule == "region");
    std::vector<std::string> parts;
    for (const Cell cell : breach.cells) {
        const std::string name = geometry.cell_name(cell);
        parts.push_back(is_repeat ? name : fmt::format("the {} at {}", symbols.symbol(grid[cell]), name));
    }
    if (!is_repeat)
        return fmt::format("{} {} {}", joined_with_and(parts), parts.size() == 1 ? "breaks" : "break", source);
    return fmt::format("{} has {} {}s, at {}", source, parts.size() == 2 ? "two" : "several", symbols.symbol(first),
                       joined_with_and(parts));
}

std::vector<std::vector<Cell>> stated_houses_of(const Puzzle& puzzle) {
    std::vector<std::vector<Cell>> houses;
    for (const House& house : puzzle.geometry().houses()) houses.push_back(house.cells);
    for (const Cells& house : stated_model(puzzle, puzzle.rules.clues(), Model::bare(puzzle.geometry())).houses)
        houses.emplace_back(house.begin(), house.end());
    return houses;
}

std::vector<std::vector<Cell>> peers_under_rules(const Puzzle& puzzle) {
    const Geometry geometry = puzzle.geometry();
    std::vector<std::vector<Cell>> peers;
    peers.reserve(geometry.cell_count());
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell)
        peers.emplace_back(geometry.peers(cell).begin(), geometry.peers(cell).end());
    if (puzzle.rules.empty()) return peers;

    const auto join = [&](std::span<const Cell> cells) {
        for (const Cell cell : cells) std::ranges::remove_copy(cells, back_inserter(peers[cell]), cell);
    };
    const Model model = stated_model(puzzle, puzzle.rules.clues(), Model::bare(geometry));
    for (const Cells& house : model.houses) join(span_of(house));
    for (const Group& group : model.groups) join(span_of(group.cells));
    for (const Relation& relation : model.relations) {
        if (!relation.allows_equal()) join(relation.cells);
    }
    for (std::vector<Cell>& cells : peers) {
        std::ranges::sort(cells);
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    }
    return peers;
}

std::vector<DigitSet> open_candidates(const Puzzle& puzzle, const Grid& grid) {
    std::vector<DigitSet> candidates;
    for (const std::vector<Cell>& peers : peers_under_rules(puzzle)) {
        const auto cell = static_cast<Cell>(candidates.size());
        DigitSet& open = candidates.emplace_back(grid[cell] == 0 ? puzzle.allowed(cell) : 0);
        for (const Cell peer : peers) open &= grid[peer] == 0 ? open : ~only(grid[peer]);
    }
    return candidates;
}

}  // namespace quadrille::variants
