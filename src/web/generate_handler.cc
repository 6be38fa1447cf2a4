#include <algorithm>
#include <array>
#include <limits>

#include "base/message.h"
#include "base/number.h"
#include "web/handlers.h"

namespace quadrille::web {
namespace {

/// Reads `4.2`, `4.2-5.0` or `9.0-`. An open end takes its value from `widest`.
template <class Value, class Parse>
std::optional<Range<Value>> range_field(const Fields& fields, std::string_view name, Range<Value> widest, Parse parse) {
    const std::optional<std::string> text = fields.argument(name);
    if (!text) return std::nullopt;
    const std::size_t dash = text->find('-');
    if (dash == std::string::npos) return Range<Value>{parse(*text), parse(*text)};
    if (dash > 0) widest.lowest = parse(text->substr(0, dash));
    if (dash + 1 < text->size()) widest.highest = parse(text->substr(dash + 1));
    return widest;
}

int clue_count_from(const std::string& text) {
    if (const std::optional<int> count = base::parse_number<int>(text)) return *count;
    throw Error("the field 'clues' must be a number or a range, as in 24-28, not " + base::quoted(text));
}

std::vector<Technique> techniques_from(std::string_view list) {
    std::vector<Technique> named;
    while (!list.empty()) {
        const std::size_t comma = std::min(list.find(','), list.size());
        named.push_back(parse_technique(list.substr(0, comma)));
        list.remove_prefix(std::min(comma + 1, list.size()));
    }
    return named;
}

GenerateOptions order_of(const Call& call) {
    const Fields& fields = call.fields;
    GenerateOptions options = generator_options_of(call, Symmetry::none);
    if (const auto name = fields.text("grade")) options.grade = parse_grade(*name);
    options.rating = range_field<Rating>(fields, "rating", {{0}, grades().back().highest}, parse_rating);
    options.clues = range_field<int>(fields, "clues", {0, std::numeric_limits<int>::max()}, clue_count_from);
    options.needs = techniques_from(fields.argument("needs").value_or(""));
    if (const auto id = fields.text("max_technique")) options.max_technique = parse_technique(*id);
    options.with_steps = fields.flag("steps");
    options.budget = call.budget;
    return options;
}

/// Whether any puzzle of the size and grade will do.
bool is_plain_order(const Fields& fields) {
    return std::ranges::none_of(std::array{"seed", "symmetry", "rating", "clues", "needs", "max_technique", "steps"},
                                [&](const char* name) { return fields.has(name); });
}

}  // namespace

GenerateOptions generator_options_of(const Call& call, Symmetry usual_symmetry) {
    const Fields& fields = call.fields;
    const std::optional<std::string> symmetry = fields.text("symmetry");
    return {.seed = fields.number("seed", 0, seed_limit - 1).value_or(random_seed()),
            .geometry = geometry_of(fields).value_or(Geometry()),
            .symmetry = symmetry ? parse_symmetry(*symmetry) : usual_symmetry,
            .isa = call.isa};
}

Response handle_generate(const Call& call) {
    if (call.fields.argument("count").value_or("1") != "1")
        throw Error("this route makes one puzzle; use /api/pack for more");
    GenerateOptions options = order_of(call);
    std::optional<GeneratedPuzzle> made;
    if (options.grade && is_plain_order(call.fields)) {
        made = call.ready.take(options.geometry, *options.grade);
        options.symmetry = ReadyPuzzles::symmetry;
    }
    if (!made) made = make_puzzle(options);

    const Puzzle puzzle{made->puzzle};
    io::Result result{.symbols = Symbols::usual(options.geometry), .puzzle = &puzzle, .solution = &made->solution};
    if (made->grading) io::add_grading(result, *made->grading);
    result.status = made->status;
    if (options.with_steps) result.steps = &made->steps;
    return result_response(call.fields, result);
}

}  // namespace quadrille::web
