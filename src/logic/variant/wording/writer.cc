#include "logic/variant/wording/writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "logic/wording/notation.h"

namespace quadrille::logic::variant {

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

std::vector<CellDigits> by_cell(std::vector<CellDigits> removals) {
    std::ranges::sort(removals, {}, &CellDigits::cell);
    std::vector<CellDigits> merged;
    for (const CellDigits removal : removals) {
        if (merged.empty() || merged.back().cell != removal.cell) merged.push_back({removal.cell, 0});
        merged.back().digits |= removal.digits;
    }
    return merged;
}

std::vector<DigitCells> by_digits(const std::vector<CellDigits>& removals) {
    std::vector<DigitCells> groups;
    for (const auto [cell, digits] : by_cell(removals)) {
        auto alike = std::ranges::find(groups, digits, &DigitCells::digits);
        if (alike == groups.end()) alike = groups.insert(alike, {digits, {}});
        alike->cells.push_back(cell);
    }
    return groups;
}

std::span<const int> leading_houses(const Network& network, const Finding& finding) {
    return {finding.units.begin(),
            std::ranges::find_if_not(finding.units, [&](int unit) { return network[unit].is(houses); })};
}

std::string Writer::cells(std::vector<Cell> cells, std::string_view last_word) const {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    std::vector<std::string> texts(cells.size());
    std::ranges::transform(cells, texts.begin(), [this](Cell each) { return cell(each); });
    return joined(texts, last_word);
}

std::string Writer::cells_with_options(std::span<const Cell> cells) const {
    std::vector<std::string> texts;
    for (const Cell each : cells)
        texts.push_back(fmt::format("{} ({})", cell(each), digits(state.options(each), "or")));
    return joined(texts);
}

std::string Writer::digits(Mask digits, std::string_view last_word) const {
    std::vector<std::string> texts;
    while (digits != 0) {
        // Killers start with long runs of candidates.
        constexpr int shortest_range = 4;
        const int first = lowest(digits);
        const int run = std::countr_one(digits >> first);
        const int count = run >= shortest_range ? run : 1;
        texts.push_back(symbols_.symbol(first + 1) + (count > 1 ? " to " + symbols_.symbol(first + count) : ""));
        digits &= ~(bit(first + count) - 1);
    }
    return joined(texts, last_word);
}

std::string Writer::sums(std::span<const PackedMask> sets) const {
    std::vector<Mask> sorted(sets.begin(), sets.end());
    // By the lowest digit that only one of them has.
    std::ranges::sort(sorted, [](Mask one, Mask other) { return one != other && contains(one, lowest(one ^ other)); });
    std::vector<std::string> texts;
    for (const Mask set : sorted) {
        std::string& text = texts.emplace_back();
        for (const int digit : SetBits(set)) text += (text.empty() ? "" : "+") + symbols_.symbol(digit + 1);
    }
    return joined(texts, "or");
}

std::string Writer::conclusion(const Finding& finding) const {
    if (finding.places())
        return fmt::format("{} is {}", cell(finding.placement.cell), digits(finding.placement.digits));
    std::string text;
    for (const auto& [alike, losers] : by_digits(finding.removals))
        text += fmt::format("{}{} from {}", text.empty() ? "remove " : "; ", digits(alike), cells(losers));
    return text;
}

void Writer::note(int unit) {
    Area area = area_of(network(), unit);
    if (network()[unit].clue != none) add_once(step_.clues, network()[unit].clue);
    const auto is_same = [&](const Area& other) { return other.name == area.name && other.cells == area.cells; };
    if (area.cells.empty() || std::ranges::any_of(step_.areas, is_same)) return;
    step_.areas.push_back(std::move(area));
    if (network()[unit].clue == none) step_.houses.push_back(unit);
}

std::string Writer::name(int unit) {
    note(unit);
    return name_of(network(), unit);
}

std::string Writer::names(std::span<const int> units) {
    std::vector<std::string> texts;
    for (const int unit : units) texts.push_back(name(unit));
    return joined_houses(texts);
}

std::string Writer::demand(int unit) {
    note(unit);
    return demand_of(network(), unit, symbols_);
}

std::string Writer::sight(Cell one, Cell other) {
    int shared = none;
    network().units_of().for_each_common(std::array{one, other}, [&](int unit) {
        if (shared == none && network()[unit].is_distinct && network()[unit].role != Role::hidden_window) shared = unit;
    });
    if (shared != none) {
        // The house is not where to look, but a clue is still used.
        if (network()[shared].clue != none) add_once(step_.clues, network()[shared].clue);
        return name_of(network(), shared);
    }
    const Geometry geometry = network().geometry();
    const bool is_knight = std::abs(geometry.row_of(one) - geometry.row_of(other)) == 2 ||
                           std::abs(geometry.column_of(one) - geometry.column_of(other)) == 2;
    const std::span<const Clue> clues = network().rules().clues();
    const auto rule = std::ranges::find(clues, is_knight ? "anti-knight" : "anti-king", &Clue::rule);
    add_once(step_.clues, static_cast<int>(rule - clues.begin()));
    return is_knight ? "a knight's move" : "a king's move";
}

std::vector<Cell> Writer::places(int unit, Mask digits) const {
    std::vector<Cell> found;
    for (const Cell each : network()[unit].cells) {
        if ((state.candidates(each) & digits) != 0) found.push_back(each);
    }
    return found;
}

}  // namespace quadrille::logic::variant
