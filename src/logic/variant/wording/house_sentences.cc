// The wording of the steps that are seen in houses: singles, locked candidates, subsets, totals and leftovers.

#include <fmt/core.h>

#include <algorithm>

#include "logic/variant/wording/writer.h"
#include "logic/wording/basic_sentences.h"
#include "logic/wording/notation.h"

namespace quadrille::logic::variant {
namespace {

bool share_plain_house(const Network& network, Cell one, Cell other) {
    const std::span<const int> houses_of_one = network.geometry().houses_of(one);
    return std::ranges::any_of(houses_of_one, [&](int house) { return network.holds(house, other); });
}

std::string hidden_single_reason(const Finding& finding, Writer& writer) {
    const Network& network = writer.network();
    const auto [target, digit] = finding.placement;
    std::vector<Cell> others = writer.places(finding.units.front(), network.all());
    std::erase(others, target);
    std::vector<std::string> blockers;
    while (true) {
        Cell best = none;
        std::ptrdiff_t most = 0;
        for (Cell cell = 0; cell < network.cell_count(); ++cell) {
            if (writer.state.placed(cell) != digit) continue;
            const auto seen = std::ranges::count_if(others, [&](Cell other) { return network.sees(cell, other); });
            if (seen > most) best = cell;
            most = std::max(most, seen);
        }
        if (best == none) break;
        std::vector<std::string> sights;
        std::erase_if(others, [&](Cell other) {
            if (!network.sees(best, other)) return false;
            if (!share_plain_house(network, best, other)) add_once(sights, writer.sight(best, other));
            return true;
        });
        blockers.push_back(writer.cell(best) + (sights.empty() ? "" : fmt::format(" (also by {})", joined(sights))));
    }
    return hidden_single_sentence(writer.name(finding.units.front()), writer.cell(target), writer.digits(digit),
                                  joined(blockers, "or"), writer.cells(others));
}

std::string naked_single_reason(const Finding& finding, Writer& writer) {
    const Network& network = writer.network();
    const auto [cell, digit] = finding.placement;
    Mask others = network.all() & ~digit;
    std::vector<std::string> causes;
    network.units_of().for_each(cell, [&, cell = cell](int unit) {
        if (!network[unit].is_distinct || network[unit].role == Role::hidden_window) return;
        Mask present = 0;
        Cell holder = none;
        for (const Cell other : network[unit].cells) {
            if ((writer.state.placed(other) & others) == 0) continue;
            present |= writer.state.placed(holder = other);
        }
        if (present == 0) return;
        writer.sight(cell, holder);
        causes.push_back(fmt::format("{} has {}", name_of(network, unit), writer.digits(present)));
        others &= ~present;
    });
    network.peers().for_each(cell, [&, cell = cell](Cell peer) {
        const Mask present = writer.state.placed(peer) & others;
        if (present == 0) return;
        causes.push_back(fmt::format("the {} at {} is {} away", writer.digits(present), writer.cell(peer),
                                     writer.sight(cell, peer)));
        others &= ~present;
    });
    return naked_single_sentence(writer.cell(cell), writer.digits(digit), std::move(causes), writer.digits(others),
                                 size_of(others));
}

std::string confinement(const Finding& finding, Writer& writer) {
    return places_sentence(writer.name(finding.units.front()), writer.digits(finding.digits),
                           writer.cells(finding.cells, "or"));
}

std::string common_peer_reason(const Finding& finding, Writer& writer) {
    const Network& network = writer.network();
    std::string text = confinement(finding, writer);
    std::vector<std::string> demands;
    std::string cases;
    for (const auto [cell, digits] : by_cell(finding.removals)) {
        const auto sees = [&, from = cell](Cell place) { return network.sees(from, place); };
        const bool is_peer = digits == finding.digits && std::ranges::all_of(finding.cells, sees);
        std::vector<std::string> sights;
        for (const Cell place : finding.cells) {
            if (sees(place) && (digits & finding.digits) != 0) add_once(sights, writer.sight(cell, place));
            if (is_peer || place == cell) continue;
            network.units_of().for_each_common(std::array{cell, place}, [&](int unit) {
                if (network[unit].is(pairs)) add_once(demands, writer.demand(unit));
            });
        }
        cases += is_peer ? fmt::format(". The cell {} sees them all, by {}", writer.cell(cell), joined(sights))
                         : fmt::format(". If {} were {}, it would rule them all out", writer.cell(cell),
                                       writer.digits(digits, "or"));
    }
    for (const std::string& demand : demands) text += ". " + capitalised(demand);
    return text + cases;
}

/// Its cells are the innies and the outies, filled ones too.
std::string totals_reason(const Finding& finding, Writer& writer) {
    const Network& network = writer.network();
    const std::span<const int> area = leading_houses(network, finding);
    std::vector<int> cages(finding.units.begin() + std::ssize(area), finding.units.end());
    std::ranges::sort(cages, {}, [&](int cage) { return std::ranges::min(network[cage].cells); });
    const int whole = static_cast<int>(area.size()) * network.side() * (network.side() + 1) / 2;
    int caged = 0;
    for (const int cage : cages) {
        const int index = network[cage].index;
        caged +=
            network[cage].role == Role::cage ? network.model().groups[index].sum : network.model().sums[index].total;
    }
    std::string text = fmt::format("The digits of {} add up to {}", writer.names(area), whole);
    if (!cages.empty()) text += fmt::format(", and those of {} to {}", writer.names(cages), caged);

    std::array<std::vector<Cell>, 2> sides;
    std::vector<Term> terms;
    std::vector<std::string> filled;
    std::vector<Cell> cells = finding.cells;
    std::ranges::sort(cells);
    for (const Cell cell : cells) {
        const bool is_inside = std::ranges::any_of(area, [&](int house) { return network.holds(house, cell); });
        sides[is_inside ? 0 : 1].push_back(cell);
        terms.push_back({cell, is_inside ? 1 : -1});
        if (!writer.state.is_open(cell))
            filled.push_back(fmt::format("{} is {}", writer.cell(cell), writer.digits(writer.state.placed(cell))));
    }
    std::vector<std::string> shape;
    const bool is_one = cages.size() == 1;
    if (!sides[0].empty()) shape.push_back((is_one ? "leaves out " : "leave out ") + writer.cells(sides[0]));
    if (!sides[1].empty()) shape.push_back((is_one ? "sticks out at " : "stick out at ") + writer.cells(sides[1]));
    if (sides[0].empty()) {
        for (Term& term : terms) term.factor = 1;
    }
    if (!cages.empty()) {
        text += fmt::format(". {} {}", is_one ? "It" : "They", joined(shape));
        if (terms.size() > 1) {
            const int total = sides[0].empty() ? caged - whole : whole - caged;
            text += ", so " + equation_text(network.geometry(), terms, total);
        }
    }
    if (!filled.empty()) text += ". Of those, " + joined(filled);
    terms = finding.terms;
    std::ranges::sort(terms);
    if (terms.size() == 1) return text;
    if (!filled.empty()) text += ", which leaves " + equation_text(network.geometry(), terms, finding.total);
    return text + ". " + equation_reason(finding, terms, writer);
}

std::string leftovers_reason(const Finding& finding, Writer& writer) {
    const std::span<const int> units = finding.units;
    const std::size_t half = finding.cells.size() / 2;
    const std::array<std::span<const Cell>, 2> sides{std::span(finding.cells).first(half),
                                                     std::span(finding.cells).last(half)};
    const std::string lines = writer.names(units.first(units.size() / 2));
    std::string text = fmt::format(
        "The digits of {} are those of {}. Leave out the cells that they share, and what goes in {} is what goes in {}",
        lines, writer.names(units.last(units.size() / 2)), writer.cells_with_options(sides[0]),
        writer.cells_with_options(sides[1]));
    const auto is_outside = [&](CellDigits removal) { return std::ranges::count(finding.cells, removal.cell) == 0; };
    if (std::ranges::none_of(finding.removals, is_outside)) return text;
    return text + ". A digit that one side has is on the other too, and a cell that sees all its places there loses it";
}

std::string hidden_window_reason(const Finding& finding, Writer& writer) {
    const std::string house = writer.name(finding.units.front());
    const std::string law = fmt::format("The windows and the lines through them leave every digit once to {}", house);
    if (!finding.places()) return fmt::format("{}. It has {} already", law, writer.cells_with_options(finding.cells));
    return fmt::format("{}. There, the only place for {} is {}", law, writer.digits(finding.digits),
                       writer.cell(finding.placement.cell));
}

}  // namespace

std::string house_reason(const Finding& finding, Writer& writer) {
    using enum Technique;
    switch (finding.technique) {
        case full_house:
            return full_house_sentence(writer.name(finding.units.front()), writer.cell(finding.placement.cell),
                                       writer.digits(finding.digits));
        case hidden_single:
            return hidden_single_reason(finding, writer);
        case naked_single:
        case clue_single:
            return naked_single_reason(finding, writer);
        case pointing:
        case claiming: {
            const std::string confined = confinement(finding, writer);
            return confined + ". " +
                   locked_sentence(finding.cells.size(), writer.name(finding.units.back()),
                                   writer.digits(finding.digits));
        }
        case common_peer:
            return common_peer_reason(finding, writer);
        case hidden_pair:
        case hidden_triple:
        case hidden_quad:
            return hidden_subset_sentence(writer.name(finding.units.front()), writer.cells(finding.cells),
                                          writer.digits(finding.digits));
        case rule_of_45:
        case innies_outies:
        case innie_outie_difference:
            return totals_reason(finding, writer);
        case leftovers:
            return (finding.units.size() == 1 ? hidden_window_reason : leftovers_reason)(finding, writer);
        default:
            return naked_subset_sentence(writer.names(finding.units), writer.cells(finding.cells),
                                         writer.digits(finding.digits));
    }
}

}  // namespace quadrille::logic::variant
