// `read`, which gives a front end all that it needs to draw a puzzle and to mark clashes.
#include <cctype>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/bits.h"
#include "io/write/fields.h"
#include "service/input.h"
#include "service/operations.h"
#include "service/options/values.h"
#include "service/puzzles/attempt_source.h"
#include "variants/clashes.h"
#include "variants/decorations.h"

namespace quadrille::service {
namespace {

/// A thousandth of a cell is finer than any screen.
double short_length(double length) { return std::round(1000 * length) / 1000; }

nlohmann::json spot_json(variants::Spot spot) { return {short_length(spot.x), short_length(spot.y)}; }

nlohmann::json decoration_json(const variants::Decoration& shape) {
    constexpr std::array shapes{"path", "circle", "label"};
    constexpr std::array tones{"ink", "line", "tint", "paper"};
    nlohmann::json json{{"rule", shape.rule},
                        {"layer", shape.is_over ? "over" : "under"},
                        {"shape", shapes.at(static_cast<std::size_t>(shape.shape))}};
    if (shape.clue >= 0) json["clue"] = shape.clue;
    if (shape.stroke) json["stroke"] = tones.at(static_cast<std::size_t>(*shape.stroke));
    if (shape.fill) json["fill"] = tones.at(static_cast<std::size_t>(*shape.fill));
    switch (shape.shape) {
        case variants::Shape::path:
            for (const variants::Spot spot : shape.points) json["points"].push_back(spot_json(spot));
            json.update({{"closed", shape.is_closed}, {"width", short_length(shape.width)}, {"dash", shape.dash}});
            break;
        case variants::Shape::circle:
            json.update(
                {{"centre", spot_json(shape.points[0])}, {"radius", short_length(shape.size)}, {"width", shape.width}});
            break;
        case variants::Shape::label:
            json.update({{"at", spot_json(shape.points[0])},
                         {"text", shape.text},
                         {"size", shape.size},
                         {"anchor", shape.is_centred ? "middle" : "start"},
                         {"backed", shape.is_backed}});
            break;
    }
    return json;
}

nlohmann::json variant_json(const Record& record) {
    const Puzzle& puzzle = record.puzzle;
    const Geometry geometry = puzzle.geometry();
    const auto [shapes, margin] = variants::decorations(geometry, puzzle.rules);
    nlohmann::json json{{"puzzle", nlohmann::json::parse(io::puzzle_text(puzzle, record.symbols))},
                        {"name", variants::kind_name(geometry, puzzle.rules)},
                        {"side", geometry.side()},
                        {"rows", geometry.height()},
                        {"columns", geometry.width()},
                        {"houses", variants::stated_houses_of(puzzle)},
                        {"peers", variants::peers_under_rules(puzzle)},
                        {"rules", variants::rule_sentences(geometry, puzzle.rules)},
                        {"margin",
                         {{"top", short_length(margin.top)},
                          {"right", short_length(margin.right)},
                          {"bottom", short_length(margin.bottom)},
                          {"left", short_length(margin.left)}}}};
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell)
        json["cells"].push_back({geometry.row_of(cell), geometry.column_of(cell)});
    for (const variants::Decoration& shape : shapes) json["decorations"].push_back(decoration_json(shape));
    return json;
}

nlohmann::json clashes_json(const Record& record, const std::optional<Puzzle>& attempt) {
    Grid grid = record.puzzle.givens;
    if (attempt && attempt->givens.digits().size() != grid.digits().size())
        throw Error("the attempt has another size than the puzzle");
    for (Cell cell = 0; attempt && cell < grid.geometry().cell_count(); ++cell) {
        if (attempt->givens[cell] != 0) grid[cell] = attempt->givens[cell];
    }
    nlohmann::json json = nlohmann::json::array();
    for (const variants::Breach& breach : variants::clashes(record.puzzle, grid)) {
        std::string text = variants::clash_text(breach, record.puzzle, grid, record.symbols) + '.';
        text[0] = static_cast<char>(std::toupper(text[0]));
        json.push_back({{"text", text}, {"cells", breach.cells}});
        if (breach.clue >= 0) json.back()["clue"] = breach.clue;
    }
    return json;
}

}  // namespace

void run_read(const Arguments& arguments, Output& output, Reporter& /*reporter*/) {
    const std::vector<Record> records = parse_records(inputs_of(arguments).front(), read_options_of(arguments));
    const Record& first = records.front();
    if (!first.is_valid()) throw InputError("", first.line, first.error);
    const Puzzle& puzzle = first.puzzle;
    nlohmann::json reading{{"box", puzzle.geometry().box_name()},
                           {"symbols", first.symbols.alphabet().substr(0, puzzle.geometry().side())},
                           {"givens", std::vector<int>(puzzle.givens.digits().begin(), puzzle.givens.digits().end())},
                           {"records", records.size()},
                           {"clashes", clashes_json(first, AttemptSource(arguments, "attempt").read(first))}};
    for (const DigitSet marks : puzzle.marks) {
        nlohmann::json digits = nlohmann::json::array();
        for (const int bit : base::SetBits(marks)) digits.push_back(bit + 1);
        reading["marks"].push_back(std::move(digits));
    }
    if (puzzle.is_variant()) reading["variant"] = variant_json(first);
    if (!first.warning.empty()) reading["warning"] = first.warning;
    if (!first.note.empty()) reading["note"] = first.note;
    output.write_whole(Content::result, reading.dump() + '\n');
}

}  // namespace quadrille::service
