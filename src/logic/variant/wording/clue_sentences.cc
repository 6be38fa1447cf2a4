// The wording of the steps that follow from a clue: what it asks, and then what is left of the ways to fill it.

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "logic/variant/wording/writer.h"
#include "logic/wording/notation.h"

namespace quadrille::logic::variant {
namespace {

/// A longer list is harder to check than to work out again.
constexpr std::size_t most_listed = 8;

using Narrowing = std::function<bool(Options& options)>;

/// Lists the fillings of some cells, until there are too many.
class FillingList {
public:
    FillingList(const Writer& writer, std::span<const Cell> cells, Narrowing narrowing)
        : writer_(writer), cells_(cells), narrow_(std::move(narrowing)) {
        add(options_of(writer.state, cells), 0);
    }

    bool is_whole() const { return !fillings_.empty() && fillings_.size() <= most_listed && work_left_ > 0; }
    std::string text() const {
        std::vector<std::string> names;
        for (const Cell cell : cells_) {
            if (writer_.state.is_open(cell)) names.push_back(writer_.cell(cell));
        }
        return fmt::format("With their candidates, {} can only be {}", joined(names), joined(fillings_, "or"));
    }

private:
    void add(Options options, std::size_t place) {
        if (fillings_.size() > most_listed || --work_left_ <= 0 || !narrow_(options)) return;
        if (place == cells_.size()) {
            std::string& filling = fillings_.emplace_back();
            for (std::size_t each = 0; each < cells_.size(); ++each) {
                if (writer_.state.is_open(cells_[each]))
                    filling += (filling.empty() ? "" : "-") + writer_.digits(options[each]);
            }
            return;
        }
        for (const int digit : SetBits(Mask{options[place]})) {
            Options chosen = options;
            for (std::size_t other = 0; other < cells_.size(); ++other) {
                if (cells_[other] == cells_[place]) chosen[other] &= bit(digit);
                if (writer_.network().sees(cells_[place], cells_[other])) chosen[other] &= ~bit(digit);
            }
            if (std::ranges::count(chosen, 0) == 0) add(chosen, place + 1);
        }
    }

    const Writer& writer_;
    std::span<const Cell> cells_;
    Narrowing narrow_;
    std::vector<std::string> fillings_;
    int work_left_ = 200;
};

/// As in `4 in r1c2, or 5 or 6 in r1c3`: the finding's removals from these cells.
std::string unused_text(const Finding& finding, std::span<const Cell> cells, const Writer& writer) {
    std::string text;
    std::vector<CellDigits> inside = finding.removals;
    std::erase_if(inside, [&](CellDigits removal) { return std::ranges::count(cells, removal.cell) == 0; });
    for (const auto& [digits, losers] : by_digits(inside))
        text += fmt::format("{}{} in {}", text.empty() ? "" : ", or ", writer.digits(digits, "or"),
                            writer.cells(losers, "or"));
    return text;
}

std::string no_filling_text(const Finding& finding, std::span<const Cell> cells, const Writer& writer) {
    return fmt::format("No way of filling {} allows {}", writer.cells_with_options(cells),
                       unused_text(finding, cells, writer));
}

/// How the terms miss their total when one cell has this digit.
enum class Miss : std::uint8_t { over, under, between };

Miss miss_of(const Network& network, std::span<const Term> terms, int total, const Options& options) {
    const Bounds bounds(terms, options);
    const auto reaches_none = [&](int first, int last) {
        // Factors of ten or more leave too many totals to try.
        constexpr int most_tried = 200;
        for (int each = first; each <= last; ++each) {
            Options fitted = options;
            if (each - first > most_tried || narrow_to_sum(network, terms, each, fitted)) return false;
        }
        return true;
    };
    if (reaches_none(bounds.least, total)) return Miss::over;
    return reaches_none(total, bounds.most) ? Miss::under : Miss::between;
}

/// `cells` are those of the terms.
std::string sum_fillings_reason(const Finding& finding, std::span<const Cell> cells, std::span<const Term> terms,
                                int total, const Writer& writer) {
    const Network& network = writer.network();
    const FillingList list(writer, cells,
                           [&](Options& options) { return narrow_to_sum(network, terms, total, options); });
    if (list.is_whole()) return list.text();
    std::array<Finding, 3> misses;
    for (const auto [cell, digits] : finding.removals) {
        for (const int digit : SetBits(digits)) {
            Options options = options_of(writer.state, cells);
            options[std::ranges::find(cells, cell) - cells.begin()] = static_cast<PackedMask>(bit(digit));
            misses[static_cast<std::size_t>(miss_of(network, terms, total, options))].removals.push_back(
                {cell, bit(digit)});
        }
    }
    constexpr std::array<std::string_view, 3> outcomes{"is always too great", "is always too small",
                                                       "never comes out right"};
    std::vector<std::string> cases;
    for (std::size_t miss = 0; miss < misses.size(); ++miss) {
        if (misses[miss].removals.empty()) continue;
        cases.push_back(fmt::format("{} with {}", outcomes[miss], unused_text(misses[miss], cells, writer)));
    }
    return fmt::format("Fill {} in any way in which cells that see each other differ. The left side {}",
                       writer.cells_with_options(cells), fmt::join(cases, "; and it "));
}

/// The digits that the rows of a table can still give to the cells that decide the row, such as the ends of a line.
std::string table_cases_text(const Unit& unit, const Writer& writer) {
    const variants::Table& table = writer.network().model().tables[unit.index];
    std::vector<std::size_t> keys(table.cells.size());
    std::iota(keys.begin(), keys.end(), 0);
    for (std::size_t row = 0; row < table.row_count(); ++row)
        std::erase_if(keys, [&](std::size_t place) { return !has_one(table.row(row)[place]); });
    std::vector<std::string> names(keys.size());
    std::ranges::transform(keys, names.begin(), [&](std::size_t place) { return writer.cell(unit.cells[place]); });
    std::vector<std::string> cases;
    for (std::size_t row = 0; row < table.row_count(); ++row) {
        Options options = options_of(writer.state, unit.cells);
        if (!narrow_to_row(table.row(row), is_whole_line(writer.network(), unit), true, options)) continue;
        std::string text;
        for (const std::size_t place : keys) text += (text.empty() ? "" : "-") + writer.digits(options[place]);
        add_once(cases, text);
    }
    if (keys.empty() || cases.size() > most_listed) return "";
    return fmt::format("It works only with {} as {}. ", joined(names), joined(cases, "or"));
}

std::string unit_fillings_reason(const Finding& finding, const Writer& writer) {
    const Network& network = writer.network();
    const Unit& unit = network[finding.units.front()];
    if (unit.role == Role::sum) {
        const variants::Sum& sum = network.model().sums[unit.index];
        return sum_fillings_reason(finding, unit.cells, {sum.terms.data(), sum.terms.size()}, sum.total, writer);
    }
    const FillingList list(writer, unit.cells, [&](Options& options) { return narrow(network, unit, options); });
    if (list.is_whole()) return list.text();
    std::string cases = unit.role == Role::table ? table_cases_text(unit, writer) : "";
    if (unit.role == Role::run) {
        Combinations combinations(writer.state, unit);
        combinations.narrow();
        std::vector<std::string> runs;
        for (const Mask set : combinations.sets())
            runs.push_back(writer.digits(bit(lowest(set))) + " to " + writer.digits(std::bit_floor(set)));
        cases = fmt::format("Its candidates allow only {}. ", joined(runs, "or"));
    }
    return cases + no_filling_text(finding, unit.cells, writer);
}

/// Tells of each digit that the finding takes from other cells than these.
std::string required_reason(const Finding& finding, std::span<const Cell> cells, const Options& options,
                            const Writer& writer) {
    Mask digits = 0;
    for (const CellDigits removal : finding.removals)
        digits |= std::ranges::count(cells, removal.cell) == 0 ? removal.digits : 0;
    std::vector<std::pair<std::vector<Cell>, Mask>> needs;
    for (const int digit : SetBits(digits | finding.digits)) {
        std::vector<Cell> places;
        for (std::size_t place = 0; place < cells.size(); ++place) {
            if (contains(Mask{options[place]}, digit)) places.push_back(cells[place]);
        }
        const auto alike = std::ranges::find(needs, places, &decltype(needs)::value_type::first);
        (alike == needs.end() ? needs.emplace_back(places, 0) : *alike).second |= bit(digit);
    }
    std::string text;
    for (const auto& [places, alike] : needs) {
        text += fmt::format("{} {} {} {}", text.empty() ? ". That puts" : "; and", writer.digits(alike),
                            has_one(alike) ? "in" : "among", writer.cells(places, has_one(alike) ? "or" : "and"));
    }
    if (text.empty()) return text;
    return fmt::format("{}. A cell that sees all the places of {} cannot have it", text,
                       has_one(digits) ? "that digit" : "one of those digits");
}

std::string sets_text(const Combinations& combinations, const Writer& writer) {
    if (combinations.sets().size() <= most_listed) return writer.sums(combinations.sets());
    const Mask required = combinations.required();
    return fmt::format("{} sets of the digits {}{}", combinations.sets().size(), writer.digits(combinations.used()),
                       required == 0 ? "" : ", each with " + writer.digits(required));
}

/// What the sets that are left do to the cells themselves, beyond the digits that none has, and to those around.
std::string after_sets(Finding finding, std::span<const Cell> cells, const Combinations& combinations,
                       const Writer& writer) {
    finding.digits = 0;
    std::string text = required_reason(finding, cells, combinations.options(), writer);
    for (CellDigits& removal : finding.removals) removal.digits &= combinations.used();
    std::erase_if(finding.removals, [](CellDigits removal) { return removal.digits == 0; });
    const std::string unused = unused_text(finding, cells, writer);
    if (unused.empty()) return text;
    return fmt::format(". Laid out in {}, none has {}{}", writer.cells_with_options(cells), unused, text);
}

std::string remainder_reason(const Finding& finding, const Writer& writer) {
    const Unit& unit = writer.network()[finding.units.front()];
    std::vector<Cell> filled(unit.cells.begin(), unit.cells.end());
    std::erase(filled, finding.placement.cell);
    if (filled.empty()) return "It has only one cell";
    return fmt::format("It has {}, which {} {} for its last cell", writer.cells_with_options(filled),
                       filled.size() == 1 ? "leaves" : "leave", writer.digits(finding.placement.digits));
}

std::string pair_reason(const Finding& finding, const Writer& writer) {
    const Network& network = writer.network();
    const Unit& pair = network[finding.units.front()];
    std::vector<std::string> lacks;
    for (const auto [cell, digits] : by_cell(finding.removals)) {
        const Cell other = pair.cells[pair.cells[0] == cell ? 1 : 0];
        lacks.push_back(fmt::format("{} has no partner for {} in {}", writer.cells_with_options({&other, 1}),
                                    writer.digits(digits, "or"), writer.cell(cell)));
    }
    const bool must_differ =
        network.model().relations[pair.index].allows_equal() && network.sees(pair.cells[0], pair.cells[1]);
    return (must_differ ? "The two cannot be equal, and " : "The cell ") + joined(lacks, "and");
}

std::string thermometer_reason(const Finding& finding, const Writer& writer) {
    const Unit& line = writer.network()[finding.units.front()];
    Options options = options_of(writer.state, line.cells);
    narrow(writer.network(), line, options);
    std::vector<std::string> least;
    std::vector<std::string> most;
    for (const Mask digits : options) {
        least.push_back(writer.digits(bit(lowest(digits))));
        most.push_back(writer.digits(std::bit_floor(digits)));
    }
    return fmt::format("By their candidates, its cells from the bulb are at least {}, and at most {}", joined(least),
                       joined(most));
}

std::string bounds_reason(const Finding& finding, const Writer& writer) {
    const auto range = [&](Cell cell, Mask digits) {
        const std::string low = writer.digits(bit(lowest(digits)));
        const std::string high = writer.digits(std::bit_floor(digits));
        return fmt::format("{} is {}", writer.cell(cell), has_one(digits) ? low : low + " to " + high);
    };
    std::vector<std::string> before;
    std::vector<std::string> after;
    for (const Cell cell : writer.network()[finding.units.front()].cells)
        before.push_back(range(cell, writer.state.options(cell)));
    for (const auto [cell, digits] : by_cell(finding.removals))
        after.push_back(range(cell, writer.state.options(cell) & ~digits));
    return fmt::format("Now {}. Even with the others at their extremes, {}", joined(before), joined(after));
}

std::string sandwich_reason(const Finding& finding, const Writer& writer) {
    const Network& network = writer.network();
    const Unit& line = network[finding.units.front()];
    const variants::Table& table = network.model().tables[line.index];
    const Mask crusts = bit(0) | bit(network.side() - 1);
    const bool exact = finding.rating == info_of(finding.technique).highest.tenths;
    std::vector<std::string> ways;
    std::vector<PackedMask> fillings;
    std::vector<Cell> crust_cells;
    for (std::size_t index = 0; index < table.row_count(); ++index) {
        const std::span<const PackedMask> row = table.row(index);
        Options options = options_of(writer.state, line.cells);
        if (!narrow_to_row(row, true, exact, options)) continue;
        const auto first = std::ranges::find(row, crusts);
        const auto last = std::find(first + 1, row.end(), crusts);
        const std::array ends{line.cells[first - row.begin()], line.cells[last - row.begin()]};
        const bool is_empty = last == first + 1;
        ways.push_back(fmt::format("{} between {} and {}", is_empty ? "an empty sandwich" : writer.sums({first + 1, 1}),
                                   writer.cell(ends[0]), writer.cell(ends[1])));
        if (!is_empty) add_once(fillings, first[1]);
        crust_cells.insert(crust_cells.end(), ends.begin(), ends.end());
    }
    std::string text = "The candidates allow only ";
    if (ways.size() <= most_listed) {
        text += joined(ways, "or");
    } else {
        text += fmt::format("{} ways: the crusts are in {}", ways.size(), writer.cells(crust_cells, "or"));
        if (!fillings.empty() && fillings.size() <= most_listed) text += ", around " + writer.sums(fillings);
    }
    return text + ". With the other digits outside the crusts, none has " + unused_text(finding, line.cells, writer);
}

std::string combinations_reason(const Finding& finding, const Writer& writer) {
    const Unit& cage = writer.network()[finding.units.front()];
    Combinations combinations(writer.state, cage);
    const bool is_loose = finding.technique == Technique::unique_combination ||
                          (finding.rating < 25 && writer.state.open_count(finding.units.front()) > 2);
    if (!is_loose) combinations.narrow();
    const bool are_all = combinations.sets().size() == writer.network().model().groups[cage.index].sets.size();
    const std::string sets = sets_text(combinations, writer);
    const std::string text = are_all ? fmt::format("In {} cells that can only be {}", cage.size(), sets)
                                     : "Its digits and candidates allow only " + sets;
    if (finding.technique != Technique::required_digit)
        return text + after_sets(finding, cage.cells, combinations, writer);
    return text + required_reason(finding, cage.cells, options_of(writer.state, cage.cells), writer);
}

std::string needed_digit_reason(const Finding& finding, const Writer& writer) {
    const Unit& unit = writer.network()[finding.units.front()];
    if (unit.role == Role::cage) return combinations_reason(finding, writer);
    const FillingList list(writer, unit.cells,
                           [&](Options& options) { return narrow(writer.network(), unit, options); });
    const std::string text = list.is_whole()
                                 ? list.text()
                                 : fmt::format("Every way of filling {} has {}", writer.cells_with_options(unit.cells),
                                               writer.digits(finding.digits));
    return text + required_reason(finding, unit.cells, options_of(writer.state, unit.cells), writer);
}

std::string dropped_sets_reason(const Finding& finding, Writer& writer) {
    const Unit& cage = writer.network()[finding.units.front()];
    Combinations combinations(writer.state, cage);
    std::string text;
    if (finding.technique == Technique::cage_claiming) {
        text = fmt::format("In {}, there is no place for {} outside it", writer.name(finding.units.back()),
                           writer.digits(finding.digits, "or"));
        combinations.drop([&](Mask set) { return (set & finding.digits) != finding.digits; });
    }
    for (const Conflict& conflict : finding.conflicts) {
        const auto set = static_cast<PackedMask>(conflict.set);
        text += fmt::format("{}If it were {}, there would be ", text.empty() ? "" : ". ", writer.sums({&set, 1}));
        text += conflict.cell != none ? "nothing left for " + writer.cells_with_options({&conflict.cell, 1})
                                      : "no way to fill " + writer.name(conflict.unit);
        combinations.drop([set](Mask other) { return other == set; });
    }
    combinations.narrow();
    return fmt::format("{}. That leaves {}{}", text, sets_text(combinations, writer),
                       after_sets(finding, cage.cells, combinations, writer));
}

std::string consequence(const Finding& finding, Writer& writer) {
    using enum Technique;
    switch (finding.technique) {
        case sum_remainder:
            return remainder_reason(finding, writer);
        case neighbour_pair:
            return pair_reason(finding, writer);
        case thermometer_bounds:
            return thermometer_reason(finding, writer);
        case sum_bounds:
            return bounds_reason(finding, writer);
        case sandwich_combinations:
            return sandwich_reason(finding, writer);
        case unique_combination:
        case cage_combinations:
            return combinations_reason(finding, writer);
        case required_digit:
            return needed_digit_reason(finding, writer);
        case cage_claiming:
        case cage_conflict:
            return dropped_sets_reason(finding, writer);
        default:
            return unit_fillings_reason(finding, writer);
    }
}

}  // namespace

std::string equation_reason(const Finding& finding, std::span<const Term> terms, Writer& writer) {
    const Network& network = writer.network();
    std::vector<Cell> cells;
    bool all_differ = finding.technique == Technique::innies_outies;
    for (const Term term : terms) {
        for (const Cell other : cells) all_differ &= network.sees(term.cell, other);
        cells.push_back(term.cell);
    }
    if (!all_differ) return sum_fillings_reason(finding, cells, terms, finding.total, writer);
    Combinations combinations(variants::combinations(network.side(), static_cast<int>(cells.size()), finding.total),
                              options_of(writer.state, cells));
    combinations.narrow();
    return fmt::format("Those cells see each other, and their candidates allow only {}{}",
                       sets_text(combinations, writer), after_sets(finding, cells, combinations, writer));
}

std::string clue_reason(const Finding& finding, Writer& writer) {
    std::string text = capitalised(writer.demand(finding.units.front()));
    if (finding.technique == Technique::marked_cell) return text;
    if (finding.technique != Technique::neighbour_digit) return text + ". " + consequence(finding, writer);
    for (const int unit : finding.units) {
        const std::string demand = capitalised(writer.demand(unit));
        if (text.find(demand) == std::string::npos) text += ". " + demand;
    }
    const Cell filled = finding.cells.front();
    return fmt::format("{}, and {} is {}", text, writer.cell(filled), writer.digits(writer.state.placed(filled)));
}

}  // namespace quadrille::logic::variant
