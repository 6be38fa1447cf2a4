#include <set>

#include "io/variants/fpuzzles_keys.h"
#include "io/variants/json_values.h"
#include "io/variants/lz_string.h"
#include "io/variants/writers.h"
#include "variants/rule.h"

namespace quadrille::io {
namespace {

class FpuzzlesWriter {
public:
    explicit FpuzzlesWriter(const Puzzle& puzzle) : puzzle_(puzzle), geometry_(puzzle.geometry()) {}

    Json write(const Record& record) && {
        if (geometry_.corners().size() > 1 || geometry_.side() > Geometry::max_variant_side)
            throw Error("the fpuzzles form holds only a single grid, up to 16x16");
        json_["size"] = geometry_.side();
        if (!record.id.empty()) json_["title"] = record.id;
        std::set<std::string_view> rules;
        for (const Clue& clue : puzzle_.rules.clues()) rules.insert(clue.rule);
        std::string ruleset = "Sudoku";
        for (const std::string_view rule : rules)
            ruleset.append(rule == *rules.begin() ? " with these rules: " : ", ").append(rule);
        json_["ruleset"] = ruleset + '.';
        write_grid();
        for (const Clue& clue : puzzle_.rules.clues()) write_clue(clue);
        if (record.stated_solution) {
            for (const Digit digit : record.stated_solution->digits()) json_["solution"].push_back(digit);
        }
        return std::move(json_);
    }

private:
    void write_grid() {
        std::vector<Json> regions(geometry_.cell_count());
        int number = 0;
        for (const variants::Cells& region : variants::regions_of({geometry_, puzzle_.rules.clues(), {}})) {
            for (const Cell cell : region) regions[cell] = number;
            ++number;
        }
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
            Json object = Json::object();
            const Digit given = puzzle_.givens[cell];
            if (puzzle_.allowed(cell) == 0) throw Error("the fpuzzles form cannot hold a cell with no candidates");
            if (given != 0) object = {{"value", given}, {"given", true}};
            if (given == 0 && puzzle_.allowed(cell) != geometry_.all_digits())
                object["givenPencilMarks"] = list_of_digits(puzzle_.allowed(cell));
            if (!geometry_.has_boxes() || geometry_ != usual_frame(geometry_.side())) object["region"] = regions[cell];
            json_["grid"][geometry_.row_of(cell)].push_back(std::move(object));
        }
    }

    /// The name of a cell, moved by so many rows and columns, perhaps out of the grid.
    [[nodiscard]] std::string name_of(Cell cell, int down = 0, int across = 0) const {
        return fmt::format("R{}C{}", geometry_.row_of(cell) + 1 + down, geometry_.column_of(cell) + 1 + across);
    }

    [[nodiscard]] Json names_of(std::span<const Cell> cells) const {
        Json names = Json::array();
        for (const Cell cell : cells) names.push_back(name_of(cell));
        return names;
    }

    /// The rules that f-puzzles has under another name or shape. False for the rest.
    bool write_as_others(const Clue& clue) {
        if (clue.rule == "diagonal") {
            json_["diagonal+"] = json_["diagonal-"] = true;
        } else if (clue.rule == "greater-than") {
            write_clue({"thermometer", {clue.cells[1], clue.cells[0]}});
        } else if (clue.rule == "negative-ratio" || clue.rule == "negative-xv") {
            json_["negative"].push_back(clue.rule.substr(clue.rule.find('-') + 1));
        } else if (clue.rule == "windoku") {
            for (const Clue& window : window_regions(geometry_)) write_clue(window);
        } else {
            return clue.rule == "region";
        }
        return true;
    }

    void write_clue(const Clue& clue) {
        using enum FpuzzlesKey::Shape;
        if (write_as_others(clue)) return;
        const auto* const key = std::ranges::find(fpuzzles_keys, clue.rule, &FpuzzlesKey::rule);
        const bool has_dots = has_rule(puzzle_, "difference") || has_rule(puzzle_, "ratio");
        const bool is_reordered = clue.rule == "arrow" && !std::ranges::is_sorted(bulb_of(clue));
        // Other programs know these lines only with their usual numbers.
        const bool is_unusual =
            !clue.values.empty() && ((clue.rule == "modular" && clue.values[0] != 3) ||
                                     (clue.rule == "lockout" && clue.values[0] != geometry_.side() / 2));
        if (key == fpuzzles_keys.end() || (clue.rule == "non-consecutive" && has_dots) || is_reordered || is_unusual)
            throw Error(fmt::format("the fpuzzles form cannot hold {}", variants::clue_name(geometry_, clue)));
        const std::string name(key->key);
        if (key->shape == flag) {
            json_[name] = true;
        } else if (key->shape == cell) {
            for (const Cell each : clue.cells) json_[name].push_back({{"cell", name_of(each)}});
        } else {
            Json entry = entry_of(*key, clue);
            add_drawing(*key, entry);
            json_[name].push_back(std::move(entry));
        }
    }

    static std::span<const Cell> bulb_of(const Clue& arrow) {
        return std::span(arrow.cells).first(arrow.values.empty() ? 1 : arrow.values[0]);
    }

    [[nodiscard]] Json entry_of(const FpuzzlesKey& key, const Clue& clue) const {
        using enum FpuzzlesKey::Shape;
        const std::span<const Cell> all = clue.cells;
        if (key.shape == quadruple) return {{"cells", names_of(all)}, {"values", clue.values}};
        if (key.shape == clone)
            return {{"cells", names_of(all.first(all.size() / 2))}, {"cloneCells", names_of(all.last(all.size() / 2))}};
        if (key.shape == arrow)
            return {{"cells", names_of(bulb_of(clue))},
                    {"lines", Json::array({names_of(all.subspan(bulb_of(clue).size() - 1))})}};
        Json entry = Json::object();
        if (key.shape == lines) entry["lines"].push_back(names_of(all));
        if (key.shape == cells) entry["cells"] = names_of(all);
        if (key.shape == outside || clue.rule == "little-killer") {
            // A diagonal of one cell cuts a corner.
            const int down = all.size() > 1                  ? geometry_.row_of(all[1]) - geometry_.row_of(all[0])
                             : geometry_.row_of(all[0]) == 0 ? 1
                                                             : -1;
            const int across = all.size() > 1 ? geometry_.column_of(all[1]) - geometry_.column_of(all[0])
                               : geometry_.column_of(all[0]) == 0 ? -1
                                                                  : 1;
            entry["cell"] = name_of(all[0], -down, -across);
            if (key.shape != outside) entry["direction"] = std::string{down > 0 ? 'D' : 'U', across > 0 ? 'R' : 'L'};
        }
        if (!clue.values.empty())
            entry["value"] = clue.rule != "xv" ? std::to_string(clue.values[0]) : clue.values[0] == 10 ? "X" : "V";
        return entry;
    }

    void add_drawing(const FpuzzlesKey& key, const Json& entry) {
        if (!key.colour.empty()) {
            json_["line"].push_back(
                {{"lines", entry["lines"]}, {"outlineC", key.colour}, {"width", 0.3}, {"isNewConstraint", true}});
        } else if (key.shape == FpuzzlesKey::Shape::outside && key.rule != "sandwich") {
            json_["text"].push_back({{"cells", Json::array({entry["cell"]})},
                                     {"value", entry["value"]},
                                     {"fontC", "#000000"},
                                     {"size", 0.7},
                                     {"isNewConstraint", true}});
        }
    }

    const Puzzle& puzzle_;
    Geometry geometry_;
    Json json_;
};

}  // namespace

std::string fpuzzles_link_of(const Record& record) {
    return "https://www.f-puzzles.com/?load=" + lz_compressed(one_line_of(FpuzzlesWriter(record.puzzle).write(record)));
}

}  // namespace quadrille::io
