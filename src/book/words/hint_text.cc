#include "book/words/hint_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/budget_meter.h"
#include "base/pipeline.h"
#include "service/call.h"

namespace quadrille::book {
namespace {

/// What scanning the boxes for one digit achieves.
struct Scan {
    Digit digit = 0;
    int placed = 0;
    /// Of the boxes where it can be placed at once, the emptiest, where that is hardest to see.
    int first_box = 0;
    Grid after;
};

/// The one cell of the box that can take the digit, if the box lacks it and there is just one.
std::optional<Cell> only_place(const Grid& grid, const House& box, Digit digit) {
    const auto holds = [&](Cell cell) { return grid[cell] == digit; };
    if (std::ranges::any_of(box.cells, holds)) return std::nullopt;
    std::optional<Cell> place;
    for (const Cell cell : box.cells) {
        if (grid[cell] != 0 || std::ranges::any_of(grid.geometry().peers(cell), holds)) continue;
        if (place) return std::nullopt;
        place = cell;
    }
    return place;
}

Scan scan_for(const Grid& grid, Digit digit) {
    const std::span<const House> boxes = grid.geometry().houses().last(grid.geometry().side());
    Scan scan{.digit = digit, .after = grid};
    std::ptrdiff_t most_empty = 0;
    for (std::size_t turn = 0; turn < boxes.size(); ++turn) {
        // Ties would otherwise always go to the first box.
        const House& box = boxes[(turn + digit) % boxes.size()];
        const auto empty = std::ranges::count_if(box.cells, [&](Cell cell) { return grid[cell] == 0; });
        if (empty <= most_empty || !only_place(grid, box, digit)) continue;
        most_empty = empty;
        scan.first_box = box.index;
    }
    for (int before = -1; most_empty > 0 && before < scan.placed;) {
        before = scan.placed;
        for (const House& box : boxes) {
            const std::optional<Cell> cell = only_place(scan.after, box, digit);
            if (!cell) continue;
            scan.after[*cell] = digit;
            ++scan.placed;
        }
    }
    return scan;
}

/// The few digits that repay scanning best, one after another.
std::vector<Scan> best_scans(const Grid& givens) {
    constexpr std::size_t most_scans = 3;
    // It breaks ties, which would otherwise always go to the first digit.
    int first_given = 0;
    for (Cell cell = 0; first_given == 0 && cell < givens.geometry().cell_count(); ++cell) first_given = givens[cell];
    std::vector<Scan> scans;
    while (scans.size() < most_scans) {
        const Grid& grid = scans.empty() ? givens : scans.back().after;
        Scan best{.after = grid};
        for (int turn = 0; turn < grid.geometry().side(); ++turn) {
            const int digit = (turn + first_given) % grid.geometry().side() + 1;
            if (std::ranges::count(scans, digit, &Scan::digit) > 0) continue;
            Scan scan = scan_for(grid, static_cast<Digit>(digit));
            if (scan.placed > best.placed) best = std::move(scan);
        }
        if (best.placed == 0) break;
        scans.push_back(std::move(best));
    }
    return scans;
}

class HintWriter {
public:
    HintWriter(const Puzzle& puzzle, std::span<const std::string> numerals, const Catalogue& words)
        : puzzle_(puzzle), geometry_(puzzle.geometry()), numerals_(numerals), words_(words) {}

    [[nodiscard]] HintText hint(const Explanation& explanation) const {
        const std::vector<Step>& steps = explanation.steps;
        if (explanation.grading.outcome != GradeOutcome::solved || steps.empty()) {
            return named(term_for(Technique::nishio), when(steps, words_("try a candidate and follow where it leads")));
        }
        const auto hardest = std::ranges::max_element(steps, {}, &Step::rating);
        if (needs_only_scanning(*hardest)) {
            const std::vector<Scan> scans = best_scans(puzzle_.givens);
            if (!scans.empty()) return named(glossary().front(), opening(scans));
        }
        std::string text = when({steps.begin(), hardest}, nudge(*hardest));
        // Removing candidates may not look like progress, so the hint says where it shows.
        if (const auto next = hardest + 1; hardest->place.empty() && next != steps.end() && !next->place.empty())
            text += " " + words_("That opens up the cell {where}.", {{"where", in_cell(next->place.front().cell)}});
        return named(term_for(hardest->technique), text);
    }

private:
    [[nodiscard]] HintText named(const Term& term, std::string text) const {
        return {&term, words_(term.name), std::move(text)};
    }

    [[nodiscard]] bool needs_only_scanning(const Step& hardest) const {
        if (puzzle_.is_variant() || !puzzle_.marks.empty()) return false;
        return hardest.technique == Technique::full_house ||
               (hardest.technique == Technique::hidden_single && !hardest.houses.empty() &&
                geometry_.houses()[hardest.houses.front()].kind == HouseKind::box);
    }

    [[nodiscard]] std::string opening(std::span<const Scan> scans) const {
        const Scan& first = scans.front();
        std::string text = words_.counted("Start with {symbol} in box {box}.", first.placed,
                                          {{"symbol", numerals_[first.digit - 1]}, {"box", first.first_box + 1}});
        std::vector<std::string> later;
        for (const Scan& scan : scans.subspan(1)) later.push_back(numerals_[scan.digit - 1]);
        if (!later.empty()) text += " " + words_("Then try {symbols}.", {{"symbols", words_.joined(later)}});
        return text;
    }

    [[nodiscard]] std::string when(std::span<const Step> earlier, const std::string& advice) const {
        constexpr int few_moves = 4;
        const auto moves = std::ranges::count_if(earlier, [](const Step& step) { return !step.place.empty(); });
        if (moves == 0) return words_("At the start, {advice}.", {{"advice", advice}});
        if (moves < few_moves) return words_("Near the start, {advice}.", {{"advice", advice}});
        return words_.counted("With about {count} cell left, {advice}.",
                              geometry_.cell_count() - puzzle_.givens.filled_count() - moves, {{"advice", advice}});
    }

    [[nodiscard]] std::string at(std::string_view message, Cell cell) const {
        return words_(message, {{"row", geometry_.row_of(cell) + 1}, {"column", geometry_.column_of(cell) + 1}});
    }
    [[nodiscard]] std::string in_cell(Cell cell) const { return at(msgid("in row {row}, column {column}"), cell); }

    /// As in `in rows 2 and 7`. A pattern's first areas are those in which it is seen; the rest are where it acts.
    [[nodiscard]] std::string in_areas(std::span<const Area> areas) const {
        const std::string& kind = areas.front().kind;
        const Cell first = areas.front().cells.front();
        if (kind == "cage") return at(msgid("in the cage at row {row}, column {column}"), first);
        if (kind == "region") return at(msgid("in the region at row {row}, column {column}"), first);
        if (kind != "row" && kind != "column" && (kind != "box" || !geometry_.is_plain()))
            return at(msgid("around row {row}, column {column}"), areas.front().cells[areas.front().cells.size() / 2]);
        std::set<int> indices;
        for (const Area& area : areas) {
            if (area.kind != kind) continue;
            const Cell cell = area.cells.front();
            indices.insert(kind == "row"      ? geometry_.row_of(cell)
                           : kind == "column" ? geometry_.column_of(cell)
                                              : geometry_.box_of(cell));
        }
        std::vector<std::string> numbers;
        numbers.reserve(indices.size());
        for (const int index : indices) numbers.push_back(std::to_string(index + 1));
        const std::string_view message = kind == "row"      ? msgid("in row {numbers}")
                                         : kind == "column" ? msgid("in column {numbers}")
                                                            : msgid("in box {numbers}");
        return words_.counted(message, numbers.size(), {{"numbers", words_.joined(numbers)}});
    }

    [[nodiscard]] std::vector<Area> areas_of(const Step& step) const {
        std::vector<Area> areas = step.areas;
        // A clue outside the grid is known by its line.
        for (Area& area : areas) {
            if (area.kind != "sandwich" && area.kind != "x-sum" && area.kind != "skyscraper") continue;
            area.kind = geometry_.row_of(area.cells.front()) == geometry_.row_of(area.cells.back()) ? "row" : "column";
        }
        for (const int place : step.areas.empty() ? step.houses : std::vector<int>()) {
            const House& house = geometry_.houses()[place];
            areas.push_back({std::string(name_of(house.kind)), "", house.cells});
        }
        return areas;
    }

    /// Never both a cell and its digit.
    [[nodiscard]] std::string nudge(const Step& step) const {
        using enum Technique;
        std::set<Digit> digits;
        for (const Candidate& candidate : step.candidates) digits.insert(candidate.digit);
        const auto is_one_of = [&](std::initializer_list<Technique> some) {
            return std::ranges::count(some, step.technique) > 0;
        };
        const bool has_digit = digits.size() == 1 && !is_one_of({full_house, naked_single, clue_single, sum_remainder});
        const Field symbol("symbol", has_digit ? numerals_[*digits.begin() - 1] : "");
        if (const std::vector<Area> areas = areas_of(step); step.links.empty() && !areas.empty()) {
            const Field where("where", in_areas(areas));
            if (is_one_of({rule_of_45, innies_outies, innie_outie_difference}))
                return words_("add up the cells {where}", {where});
            if (step.technique == leftovers) return words_("compare the regions with the cells {where}", {where});
            return has_digit ? words_("see where {symbol} can go {where}", {symbol, where})
                             : words_("look for it {where}", {where});
        }
        if (step.cells.empty()) return words_("look at the whole grid");
        const Field where("where", in_cell(step.cells.front()));
        if (step.cells.size() == 1) return words_("see what can go {where}", {where});
        return has_digit ? words_("follow {symbol} from the cell {where}", {symbol, where})
                         : words_("work from the cell {where}", {where});
    }

    const Puzzle& puzzle_;
    Geometry geometry_;
    std::span<const std::string> numerals_;
    const Catalogue& words_;
};

}  // namespace

HintText hint_text_for(const Puzzle& puzzle, const Explanation& explanation, std::span<const std::string> numerals,
                       const Catalogue& words) {
    return HintWriter(puzzle, numerals, words).hint(explanation);
}

std::vector<HintText> hint_texts_for(const Manuscript& book, int threads, const Budget& budget,
                                     std::optional<double> seconds_each) {
    const base::BudgetMeter meter(budget);
    std::vector<HintText> hints;
    for (const Section& section : book.sections) {
        const std::vector<std::string> numerals = numerals_of(section, Typesetter(book.look.fonts)).texts;
        const std::size_t first = hints.size();
        hints.resize(first + section.pack.entries.size());
        base::for_each_index(section.pack.entries.size(), threads, [&](std::size_t index, int /*worker*/) {
            const Entry& entry = section.pack.entries[index];
            const Puzzle puzzle = entry.as_puzzle();
            GradeOptions limits{.budget = meter.remaining(),
                                .scale = puzzle.is_variant() ? Scale::modern : section.scale};
            if (entry.grading) limits.scale = entry.grading->scale;
            if (limits.scale == Scale::modern) limits.without = section.without;
            if (seconds_each)
                limits.budget.seconds = std::min(*seconds_each, limits.budget.seconds.value_or(*seconds_each));
            // Nobody has found out how long a large ungraded puzzle takes to explain, and its hardest chains can take
            // hours.
            if (!entry.grading && puzzle.geometry().side() > 9) limits.max_rating = info_of(Grade::master).highest;
            const Explanation explanation = explain(puzzle, {.limits = limits});
            if (explanation.grading.outcome == GradeOutcome::timeout) {
                throw service::LimitReached(fmt::format("working out the hint for puzzle {} {}", entry.number,
                                                        budget.cancelled() ? "was stopped" : "ran out of time"));
            }
            hints[first + index] = hint_text_for(puzzle, explanation, numerals, book.words);
        });
    }
    return hints;
}

}  // namespace quadrille::book
