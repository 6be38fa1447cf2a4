#include "logic/variant/wording/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "logic/wording/notation.h"
#include "variants/clue_names.h"
#include "variants/rule.h"

namespace quadrille::logic::variant {
namespace {

/// On a canvas of several grids, a line says which part of the canvas's it is, and a box where it starts.
std::string plain_house_name(Geometry geometry, const House& house) {
    if (geometry.corners().size() == 1) return name_of(house);
    const Cell first = house.cells.front();
    if (house.kind == HouseKind::box) return "the box at " + geometry.cell_name(first);
    const bool is_row = house.kind == HouseKind::row;
    const int start = is_row ? geometry.column_of(first) : geometry.row_of(first);
    return fmt::format("{} ({} {} to {})", name_of(house), is_row ? "columns" : "rows", start + 1,
                       start + geometry.side());
}

std::string hidden_window_name(Geometry geometry, std::span<const Cell> cells) {
    const auto numbers = [&](int (Geometry::*line_of)(Cell) const) {
        std::set<int> lines;
        for (const Cell cell : cells) lines.insert((geometry.*line_of)(cell) + 1);
        std::vector<std::string> texts(lines.size());
        std::ranges::transform(lines, texts.begin(), [](int line) { return std::to_string(line); });
        return joined(texts);
    };
    return fmt::format("the hidden window (rows {} by columns {})", numbers(&Geometry::row_of),
                       numbers(&Geometry::column_of));
}

std::string pair_demand(const Network& network, const Unit& unit, const std::string& name) {
    const Clue& clue = network.clue_of(unit);
    const variants::Use use(network.geometry(), network.rules().clues(), clue);
    const std::string_view rule = clue.rule;
    const std::string first = network.geometry().cell_name(unit.cells[0]);
    const std::string second = network.geometry().cell_name(unit.cells[1]);
    if (rule == "difference") return fmt::format("{} makes them differ by {}", name, variants::dot_difference(use));
    if (rule == "ratio") {
        const int ratio = variants::dot_ratio(use);
        return fmt::format("{} makes one {} the other", name, ratio == 2 ? "twice" : fmt::format("{} times", ratio));
    }
    if (rule == "xv") return fmt::format("{} makes them add up to {}", name, clue.values.front());
    if (rule == "greater-than") return fmt::format("the sign makes {} greater than {}", first, second);
    if (rule == "maximum" || rule == "minimum")
        return fmt::format("the {} at {} is {} than {}", rule, first, rule == "maximum" ? "greater" : "less", second);
    if (rule == "whisper")
        return fmt::format("neighbours on {} differ by at least {}", name, variants::whisper_gap(use));
    if (rule == "palindrome" || rule == "clone") return fmt::format("{} makes {} and {} equal", name, first, second);
    const bool are_alike = contains(Mask{network.model().relations[unit.index].allowed[0]}, 0);
    if (rule == "modular") {
        return fmt::format("on {}, {} and {} leave {} when divided by {}", name, first, second,
                           are_alike ? "the same remainder" : "different remainders", variants::period_of(use));
    }
    if (rule == "entropic") {
        return fmt::format("on {}, {} and {} are from {} of the digits (low, middle and high)", name, first, second,
                           are_alike ? "the same third" : "different thirds");
    }
    return fmt::format("{} lists the digits that may go in {} for each digit of {}", name, second, first);
}

std::string table_demand(const Network& network, const Unit& unit, const std::string& name, const Symbols& symbols) {
    const Clue& clue = network.clue_of(unit);
    const variants::Use use(network.geometry(), network.rules().clues(), clue);
    const std::string_view rule = clue.rule;
    if (rule == "sandwich") {
        return fmt::format("for {}, the digits between {} and {} add up to {}", name, symbols.symbol(1),
                           symbols.symbol(static_cast<Digit>(network.side())), clue.values.front());
    }
    if (rule == "x-sum") {
        return fmt::format("for {}, the first X digits add up to {}, where X is the first", name, clue.values.front());
    }
    if (rule == "skyscraper")
        return fmt::format("for {}, the count of digits that top all those before them is {}", name, clue.values[0]);
    if (rule == "between") return fmt::format("the digits along {} lie strictly between its ends", name);
    if (rule == "lockout") {
        return fmt::format("the ends of {} differ by at least {}, and the digits along it lie strictly outside them",
                           name, variants::lockout_gap(use));
    }
    if (rule == "quadruple") {
        std::vector<std::string> digits(clue.values.size());
        std::ranges::transform(clue.values, digits.begin(),
                               [&](int digit) { return symbols.symbol(static_cast<Digit>(digit)); });
        return fmt::format("the cells around {} include {}", name, joined(digits));
    }
    if (!rule.ends_with("indexer")) return name + " limits its cells";
    const bool names_column = rule == "column-indexer";
    // A clue has a table for each of its cells, in order.
    int place = 0;
    for (const Unit* earlier = &unit - 1; earlier->clue == unit.clue; --earlier) ++place;
    const Cell cell = clue.cells[place];
    const int number = 1 + (names_column ? network.geometry().column_of(cell) : network.geometry().row_of(cell));
    return fmt::format("the digit of {} is the {} in which its {} has {}", network.geometry().cell_name(cell),
                       names_column ? "column" : "row", names_column ? "row" : "column",
                       symbols.symbol(static_cast<Digit>(number)));
}

}  // namespace

std::string name_of(const Network& network, int unit) {
    const Geometry geometry = network.geometry();
    const Unit& named = network[unit];
    if (named.clue == none) return plain_house_name(geometry, geometry.houses()[unit]);
    const Clue& clue = network.clue_of(named);
    const std::string first = geometry.cell_name(std::ranges::min(named.cells));
    if (named.role == Role::hidden_window) return hidden_window_name(geometry, named.cells);
    if (clue.rule == "windoku") return "the window at " + first;
    if (clue.rule == "disjoint") return "the disjoint group at " + first;
    if (clue.rule.ends_with("diagonal")) {
        const bool rises = geometry.column_of(named.cells[1]) < geometry.column_of(named.cells[0]);
        const std::string name = rises ? "the rising diagonal" : "the falling diagonal";
        return geometry.corners().size() == 1 ? name : name + " at " + first;
    }
    return variants::spoken_name(geometry, clue);
}

Area area_of(const Network& network, int unit) {
    const Unit& named = network[unit];
    Area area{"", name_of(network, unit), {named.cells.begin(), named.cells.end()}};
    if (named.clue == none) {
        area.kind = name_of(network.geometry().houses()[unit].kind);
        return area;
    }
    const Clue& clue = network.clue_of(named);
    area.kind = clue.rule == "windoku"            ? "window"
                : clue.rule == "disjoint"         ? "disjoint-group"
                : clue.rule.ends_with("diagonal") ? "diagonal"
                                                  : clue.rule;
    if (!named.is(houses)) area.cells = clue.cells;
    if (variants::has_no_order(clue)) std::ranges::sort(area.cells);
    return area;
}

std::string equation_text(Geometry geometry, std::span<const Term> terms, int total) {
    std::array<std::string, 2> sides;
    const auto add = [&](bool is_left, const std::string& part) {
        std::string& side = sides[is_left ? 0 : 1];
        side += side.empty() ? part : " + " + part;
    };
    for (const auto [cell, factor] : terms) {
        const std::string name = geometry.cell_name(cell);
        add(factor > 0, std::abs(factor) == 1 ? name : fmt::format("{} * {}", std::abs(factor), name));
    }
    if (total != 0) add(total < 0, std::to_string(std::abs(total)));
    return fmt::format("{} = {}", sides[0].empty() ? "0" : sides[0], sides[1].empty() ? "0" : sides[1]);
}

std::string demand_of(const Network& network, int unit, const Symbols& symbols) {
    const Unit& asking = network[unit];
    const std::string name = name_of(network, unit);
    const std::string& rule = network.clue_of(asking).rule;
    switch (asking.role) {
        case Role::cage:
            return fmt::format("{} adds up to {}", name, network.model().groups[asking.index].sum);
        case Role::run:
            return fmt::format("{} is a run of {} consecutive digits, in any order", name, asking.size());
        case Role::pair:
            return pair_demand(network, asking, name);
        case Role::unmarked_pair:
            return std::string(variants::unmarked_demand(rule));
        case Role::rising:
            return fmt::format("the digits {} along {}", asking.is_distinct ? "rise" : "never fall", name);
        case Role::mark:
            return rule == "odd" || rule == "even" ? "a cell that is marked " + rule + " has an " + rule + " digit"
                                                   : name + " meets itself, which limits its cells";
        case Role::sum: {
            const variants::Sum& sum = network.model().sums[asking.index];
            return fmt::format("{} needs {}", name,
                               equation_text(network.geometry(), {sum.terms.data(), sum.terms.size()}, sum.total));
        }
        default:
            return table_demand(network, asking, name, symbols);
    }
}

}  // namespace quadrille::logic::variant
