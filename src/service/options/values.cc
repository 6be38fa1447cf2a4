#include "service/options/values.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cctype>
#include <cmath>

#include "base/cpu.h"
#include "base/message.h"
#include "base/number.h"
#include "logic/catalogue.h"
#include "pack/pack.h"
#include "quadrille/error.h"

namespace quadrille::service {
namespace {

/// Reads `4.2`, `4.2-5.0` or `9.0-`. An open end takes its value from `widest`.
template <class Value, class Parse>
std::optional<Range<Value>> range_of(const Arguments& arguments, std::string_view name, Range<Value> widest,
                                     Parse parse) {
    const std::optional<std::string> text = arguments.text(name);
    if (!text) return std::nullopt;
    const std::size_t dash = text->find('-');
    const std::string lowest = text->substr(0, dash);
    const std::string highest = dash == std::string::npos ? lowest : text->substr(dash + 1);
    if (lowest.empty() && highest.empty()) throw Error(fmt::format("`{}` needs a number at one end at least", name));
    const Range<Value> range{lowest.empty() ? widest.lowest : parse(lowest),
                             highest.empty() ? widest.highest : parse(highest)};
    if (!highest.empty() && range.lowest > range.highest) throw Error(fmt::format("`{}` {} is backwards", name, *text));
    return range;
}

int parse_clue_count(const std::string& text) {
    const std::optional<int> count = base::parse_number<int>(text);
    if (count && *count >= 0) return *count;
    throw Error(fmt::format("`clues` takes a number or a range, as in 24-28, not {}", base::quoted(text)));
}

double parse_minutes(const std::string& text) {
    const std::optional<double> minutes = base::parse_number<double>(text);
    if (minutes && std::isfinite(*minutes)) return *minutes;
    throw Error(fmt::format("`effort` takes minutes or a range, as in 8-12, not {}", base::quoted(text)));
}

/// Reads `512M`, `2G` or `2GiB`. A bare number is in mebibytes.
std::size_t parse_memory(const std::string& text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    std::string unit = digits == text.size() ? "M" : text.substr(digits);
    for (char& letter : unit) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    const std::size_t power = std::string_view("BKMGT").find(unit.front());
    const auto number = base::parse_number<std::size_t>(text.substr(0, digits));
    const bool is_unit =
        power != std::string_view::npos && (unit.size() == 1 || unit.substr(1) == "B" || unit.substr(1) == "IB");
    if (!number || !is_unit || *number > std::numeric_limits<std::size_t>::max() >> (10 * power)) {
        throw Error(fmt::format("`memory` takes a size such as 512M or 4G, not {}", base::quoted(text)));
    }
    return *number << (10 * power);
}

std::vector<std::string> kind_of(const Arguments& arguments) {
    std::vector<std::string> names = arguments.list("rules");
    for (std::string& name : names) boost::trim(name);
    return names;
}

Geometry generated_geometry_of(const Arguments& arguments) {
    const std::optional<std::uint64_t> side = arguments.number("size");
    const bool is_jigsaw = std::ranges::count(kind_of(arguments), "jigsaw") > 0;
    // A jigsaw needs no boxes, so its side may be prime.
    if (is_jigsaw && side && !arguments.has("box") && !Geometry::is_valid_side(static_cast<int>(*side)))
        return Geometry::without_boxes(static_cast<int>(*side));
    return geometry_of(arguments).value_or(Geometry());
}

}  // namespace

Format format_of(const Arguments& arguments) {
    if (!arguments.environment.is_command_line) return Format::jsonl;
    const std::optional<std::string> name = arguments.text("format");
    if (name == "csv") return Format::csv;
    return name == "jsonl" ? Format::jsonl : Format::text;
}

std::optional<Geometry> geometry_of(const Arguments& arguments) {
    const std::optional<std::uint64_t> side = arguments.number("size");
    const std::optional<std::string> box = arguments.text("box");
    if (!box) return side ? std::optional(Geometry::with_side(static_cast<int>(*side))) : std::nullopt;
    const Geometry geometry = Geometry::parse_box(*box);
    if (side && static_cast<int>(*side) != geometry.side()) {
        throw Error(fmt::format("`box` {} makes a grid of side {}, but `size` is {}", *box, geometry.side(), *side));
    }
    return geometry;
}

int threads_of(const Arguments& arguments) {
    const int wanted = base::thread_count(static_cast<int>(arguments.number("threads").value_or(0)));
    return std::min(wanted, arguments.environment.most_threads);
}

Budget budget_of(const Arguments& arguments) {
    Budget budget = arguments.environment.budget;
    if (const std::optional<double> seconds = arguments.seconds("timeout")) {
        budget.seconds = std::min(*seconds, budget.seconds.value_or(*seconds));
    }
    return budget;
}

std::optional<Isa> isa_of(const Arguments& arguments) {
    const std::optional<std::string> name = arguments.text("isa");
    if (!name) return std::nullopt;
    return base::choose_isa(parse_isa(*name));
}

Shard shard_of(const Arguments& arguments) {
    const std::string text = arguments.text("shard").value_or("1/1");
    const std::size_t slash = text.find('/');
    const auto number = base::parse_number<std::uint32_t>(text.substr(0, slash));
    const auto count = base::parse_number<std::uint32_t>(text.substr(slash + 1));
    if (slash == std::string::npos || !number || !count || *number < 1 || *number > *count) {
        throw Error(fmt::format("`shard` takes K/N with K from 1 to N, as in 2/8, not {}", base::quoted(text)));
    }
    return {*number, *count};
}

ReadOptions read_options_of(const Arguments& arguments) {
    const std::optional<Geometry> geometry = geometry_of(arguments);
    return {.side = geometry ? std::optional(geometry->side()) : std::nullopt,
            .geometry = arguments.has("box") ? geometry : std::nullopt,
            .symbols = arguments.text("symbols").value_or(""),
            .column = arguments.text("column").value_or(""),
            .cancel = arguments.environment.budget.cancel,
            .rules = boost::join(arguments.texts("rules"), ",")};
}

SolveOptions solve_options_of(const Arguments& arguments) {
    return {.strategy = arguments.text("strategy").value_or("auto"),
            .isa = isa_of(arguments),
            .budget = budget_of(arguments)};
}

std::uint64_t solution_limit_of(const Arguments& arguments) {
    return arguments.has("first") ? first_solution : prove_unique;
}

std::vector<Technique> techniques_of(const Arguments& arguments, std::string_view name) {
    std::vector<Technique> named;
    for (const std::string& id : arguments.list(name)) {
        if (id != "uniqueness" || name == "needs") {
            named.push_back(parse_technique(id));
            continue;
        }
        for (const TechniqueInfo& info : techniques(Scale::modern)) {
            if (logic::assumes_uniqueness(info.technique)) named.push_back(info.technique);
        }
    }
    return named;
}

Scale scale_of(const Arguments& arguments) {
    if (arguments.has("scale")) return parse_scale(arguments.text("scale").value_or(""));
    std::vector<Technique> named = techniques_of(arguments, "needs");
    if (const auto id = arguments.text("max_technique")) named.push_back(parse_technique(*id));
    const auto is_modern = [](Technique technique) { return !logic::is_on_scale(technique, Scale::explainer); };
    return arguments.has("without") || std::ranges::any_of(named, is_modern) ? Scale::modern : Scale::explainer;
}

bool insists_on_explainer(const Arguments& arguments) {
    return arguments.has("scale") && scale_of(arguments) == Scale::explainer;
}

void check_explainer_can_grade(const Puzzle& puzzle) {
    if (!puzzle.is_variant()) return;
    throw Error(
        "this is a variant, and the Explainer's scale has no techniques for its rules: leave out `scale`, and it is "
        "graded on the modern one");
}

GradeOptions grade_options_of(const Arguments& arguments) {
    const std::optional<std::string> most = arguments.text("max_rating");
    GradeOptions options{.max_rating = most ? std::optional(parse_rating(*most)) : std::nullopt,
                         .budget = budget_of(arguments),
                         .scale = scale_of(arguments),
                         .without = techniques_of(arguments, "without")};
    logic::check_switched_off(options.without, options.scale);
    return options;
}

GenerateOptions generate_options_of(const Arguments& arguments) {
    GenerateOptions options{
        .count = arguments.number("count").value_or(1),
        .seed = arguments.number("seed").value_or(random_seed()),
        .geometry = generated_geometry_of(arguments),
        .symmetry = parse_symmetry(arguments.text("symmetry").value_or("")),
        .rating = range_of<Rating>(arguments, "rating", {{0}, grades().back().highest}, parse_rating),
        .clues = range_of<int>(arguments, "clues", {0, std::numeric_limits<int>::max()}, parse_clue_count),
        .with_steps = arguments.has("steps"),
        .distinct = arguments.has("distinct"),
        .naive = arguments.has("naive"),
        .shard = shard_of(arguments),
        .threads = threads_of(arguments),
        .isa = isa_of(arguments),
        .budget = budget_of(arguments),
        .scale = scale_of(arguments),
        .without = techniques_of(arguments, "without"),
        .effort = range_of<double>(arguments, "effort", {0, std::numeric_limits<double>::infinity()}, parse_minutes),
        .practice = arguments.has("practice"),
        .rules = kind_of(arguments)};
    if (!options.rules.empty()) {
        if (arguments.has("scale") && options.scale != Scale::modern)
            throw Error("variants are graded on the modern scale only: leave out `scale`");
        options.scale = Scale::modern;
    }
    if (const auto name = arguments.text("grade")) options.grade = parse_grade(*name);
    options.needs = techniques_of(arguments, "needs");
    if (const auto id = arguments.text("max_technique")) options.max_technique = parse_technique(*id);
    options.symbols = pack::parse_symbols(options.geometry, arguments.text("symbols").value_or(""));
    return options;
}

CoverSettings cover_settings_of(const Arguments& arguments) {
    return {.strategy = arguments.text("strategy").value_or(""),
            .limit = arguments.number("limit"),
            .threads = threads_of(arguments),
            .shard = shard_of(arguments),
            .memo = !arguments.has("no_memo"),
            .memory = std::min(parse_memory(arguments.text("memory").value_or("")), arguments.environment.most_memory),
            .isa = isa_of(arguments),
            .budget = budget_of(arguments),
            .seed = arguments.number("seed").value_or(arguments.has("sample") ? random_seed() : 0),
            .checkpoint = arguments.text("checkpoint").value_or("")};
}

}  // namespace quadrille::service
