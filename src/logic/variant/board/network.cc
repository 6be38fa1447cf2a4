#include "logic/variant/board/network.h"

#include <algorithm>

#include "variants/rule.h"

namespace quadrille::logic::variant {
namespace {

/// A window that is drawn is a solid square, and those that it implies are not.
bool is_solid_square(Geometry geometry, const variants::Cells& cells) {
    const auto [first, last] = std::ranges::minmax(cells);
    const int rows = geometry.row_of(last) - geometry.row_of(first) + 1;
    return rows * (geometry.column_of(last) - geometry.column_of(first) + 1) == geometry.side();
}

Role house_role(std::string_view rule, Geometry geometry, const variants::Cells& cells) {
    if (rule == "windoku") return is_solid_square(geometry, cells) ? Role::box : Role::hidden_window;
    return rule == "region" ? Role::region : Role::line;
}

}  // namespace

Network::Network(Geometry geometry, Rules rules)
    : rules_(std::move(rules)), model_(geometry, Rules()), side_(geometry.side()) {
    const int clue_count = static_cast<int>(rules_.clues().size());
    peers_.reset(cell_count(), cell_count());
    units_.reserve(geometry.houses().size() + clue_count + side_);
    model_.groups.reserve(clue_count);
    for (const House& house : geometry.houses())
        units_.push_back({house.kind == HouseKind::box ? Role::box : Role::line, none, unit_count()});
    for (int clue = 0; clue < clue_count; ++clue) lower(clue);
    for (int grid = 0; grid < std::ssize(geometry.corners()); ++grid) units_.push_back({Role::grid, none, grid});

    by_role_.reset(role_count, unit_count());
    units_of_.reset(cell_count(), unit_count());
    on_clue_.reset(1, cell_count());
    for (int number = 0; number < unit_count(); ++number) {
        Unit& unit = units_[number];
        find_cells(unit);
        roles_ |= any_of(unit.role);
        by_role_.set(static_cast<int>(unit.role), number);
        const bool is_drawn = unit.is(constraints) && unit.role != Role::unmarked_pair &&
                              (unit.size() < side_ || !unit.is(any_of(Role::sandwich, Role::table, Role::automaton)));
        for (const Cell cell : unit.cells) {
            units_of_.set(cell, number);
            if (is_drawn) on_clue_.set(0, cell);
        }
        if (unit.is_distinct && unit.role != Role::hidden_window) add_peers(unit.cells);
    }
    for (Cell cell = 0; cell < cell_count(); ++cell) peers_.clear(cell, cell);
}

/// Adds a unit for each primitive of the clue, so that every step can name the clue that it rests on.
void Network::lower(int clue) {
    const Clue& stated = rules_.clues()[clue];
    const std::string_view rule = stated.rule;
    // A player reads a thermometer whole, and not step by step.
    if (rule.ends_with("thermometer")) return units_.push_back({Role::rising, clue, none});

    const std::array before{model_.houses.size(), model_.groups.size(), model_.relations.size(),
                            model_.sums.size(),   model_.tables.size(), model_.automata.size()};
    variants::rule_named(rule).lower({geometry(), rules_.clues(), stated}, model_);
    const auto add = [&](const auto& primitives, std::size_t first, auto role_of) {
        for (std::size_t index = first; index < primitives.size(); ++index)
            units_.push_back({role_of(primitives[index]), clue, static_cast<int>(index)});
    };
    const auto always = [](Role role) { return [role](const auto& /*primitive*/) { return role; }; };
    if (rule == "anti-knight" || rule == "anti-king") {
        for (const variants::Relation& move : std::span(model_.relations).subspan(before[2])) {
            peers_.set(move.cells[0], move.cells[1]);
            peers_.set(move.cells[1], move.cells[0]);
        }
        return model_.relations.resize(before[2]);
    }
    add(model_.houses, before[0], [&](const variants::Cells& cells) { return house_role(rule, geometry(), cells); });
    add(model_.groups, before[1], [](const variants::Group& group) {
        return group.sum != 0 ? Role::cage : group.sets.empty() ? Role::group : Role::run;
    });
    add(model_.relations, before[2], always(stated.cells.empty() ? Role::unmarked_pair : Role::pair));
    add(model_.sums, before[3], always(Role::sum));
    add(model_.tables, before[4], always(rule == "sandwich" ? Role::sandwich : Role::table));
    add(model_.automata, before[5], always(Role::automaton));
    take_marks(clue);
}

/// Turns what the clue took from the model's domains into a table of one row, so that it too is a step.
void Network::take_marks(int clue) {
    variants::Table marked;
    const auto take = [&](Cell cell) {
        if (model_.domains[cell] == all()) return;
        marked.cells.push_back(cell);
        marked.rows.push_back(std::exchange(model_.domains[cell], model_.all_digits()));
    };
    std::ranges::for_each(rules_.clues()[clue].cells, take);
    // A sum that cannot be met empties the first cell.
    take(0);
    if (marked.cells.empty()) return;
    units_.push_back({Role::mark, clue, static_cast<int>(model_.tables.size())});
    model_.tables.push_back(std::move(marked));
}

void Network::find_cells(Unit& unit) {
    if (unit.is(houses)) {
        unit.cells = variants::span_of(model_.houses[unit.index]);
        unit.is_distinct = true;
    } else if (unit.is(any_of(Role::group, Role::cage, Role::run))) {
        unit.cells = variants::span_of(model_.groups[unit.index].cells);
        unit.is_distinct = true;
    } else if (unit.is(pairs)) {
        unit.cells = model_.relations[unit.index].cells;
    } else if (unit.role == Role::rising) {
        unit.cells = clue_of(unit).cells;
        unit.is_distinct = clue_of(unit).rule == "thermometer";
    } else if (unit.role == Role::automaton) {
        unit.cells = variants::span_of(model_.automata[unit.index].cells);
    } else if (unit.role == Role::sum) {
        std::vector<Cell>& cells = lists_.emplace_back();
        for (const Term term : model_.sums[unit.index].terms) cells.push_back(term.cell);
        unit.cells = cells;
    } else if (unit.role == Role::grid) {
        const Corner corner = geometry().corners()[unit.index];
        std::vector<Cell>& cells = lists_.emplace_back();
        cells.reserve(side_ * side_);
        for (int row = corner.row; row < corner.row + side_; ++row) {
            const Cell first = geometry().cell_at(row, corner.column);
            for (Cell cell = first; cell < first + side_; ++cell) cells.push_back(cell);
        }
        unit.cells = cells;
    } else {
        unit.cells = variants::span_of(model_.tables[unit.index].cells);
    }
}

void Network::add_peers(std::span<const Cell> cells) {
    scratch_.reset(1, cell_count());
    for (const Cell cell : cells) scratch_.set(0, cell);
    for (const Cell cell : cells) peers_.add(cell, scratch_, 0);
}

GridHouses Network::houses_of(const Unit& grid) const {
    const int number = static_cast<int>(&grid - units_.data());
    GridHouses found;
    for (int house = 0; house < unit_count(); ++house) {
        const Unit& unit = units_[house];
        if (!unit.is(houses) || !std::ranges::all_of(unit.cells, [&](Cell cell) { return holds(number, cell); }))
            continue;
        if (unit.clue != none) {
            (unit.role == Role::region ? found.boxes : found.others).push_back(house);
            continue;
        }
        const HouseKind kind = geometry().houses()[house].kind;
        (kind == HouseKind::box ? found.boxes : kind == HouseKind::row ? found.rows : found.columns).push_back(house);
    }
    // A line that two grids share is listed with the first of them.
    for (auto* lines : {&found.rows, &found.columns})
        std::ranges::sort(*lines, {}, [this](int house) { return units_[house].cells.front(); });
    return found;
}

}  // namespace quadrille::logic::variant
