// Generating a pack.
#include "service/packs/make.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/budget_meter.h"
#include "base/message.h"
#include "generate/variant/kind.h"
#include "pack/pack.h"
#include "quadrille/error.h"
#include "service/packs/validate.h"

namespace quadrille::pack {
namespace {

GenerateOptions options_for(const Recipe& recipe, const Portion& portion, const Budget& left) {
    GenerateOptions options = recipe.generator;
    options.count = portion.count;
    options.grade = portion.grade;
    // Whoever aims at a difficulty wants to see it.
    options.with_grading =
        portion.grade || options.rating || options.effort || !options.needs.empty() || options.max_technique;
    if (left.seconds) options.budget.seconds = std::min(*left.seconds, options.budget.seconds.value_or(*left.seconds));
    if (left.cancel != nullptr) options.budget.cancel = left.cancel;
    return options;
}

std::map<std::string, std::string> settings_of(const Recipe& recipe) {
    const GenerateOptions& options = recipe.generator;
    std::map<std::string, std::string> settings{{"symmetry", std::string(name_of(options.symmetry))}};
    for (const auto& [grade, count] : recipe.mix) {
        if (grade) {
            std::string& mix = settings["mix"];
            mix += fmt::format("{}{}={}", mix.empty() ? "" : ",", name_of(*grade), count);
        } else {
            settings["count"] = std::to_string(count);
        }
    }
    if (options.scale != Scale::explainer) settings["scale"] = name_of(options.scale);
    if (const auto effort = options.effort) {
        settings["effort"] =
            fmt::format("{}-{}", effort->lowest, std::isinf(effort->highest) ? "" : fmt::format("{}", effort->highest));
    }
    if (const auto rating = options.rating)
        settings["rating"] = fmt::format("{}-{}", to_string(rating->lowest), to_string(rating->highest));
    if (const auto clues = options.clues) {
        settings["clues"] =
            fmt::format("{}-{}", clues->lowest, std::min(clues->highest, options.geometry.cell_count()));
    }
    const auto id_of = [](Technique technique) { return name_of(technique); };
    if (!options.needs.empty()) settings["needs"] = base::listed(options.needs, id_of);
    if (!options.without.empty()) settings["without"] = base::listed(options.without, id_of);
    for (auto& [name, value] : settings) std::erase(value, ' ');
    if (options.max_technique) settings["max-technique"] = name_of(*options.max_technique);
    for (Cell cell = 0; !options.pattern.empty() && cell < options.geometry.cell_count(); ++cell)
        settings["pattern"] += std::ranges::count(options.pattern, cell) > 0 ? 'x' : '.';
    if (options.practice) settings["practice"] = "true";
    if (options.distinct) settings["distinct"] = "true";
    if (!options.rules.empty()) settings["rules"] = fmt::to_string(fmt::join(options.rules, ","));
    if (const std::size_t excluded = options.exclude.size() + options.exclude_variants.size(); excluded > 0)
        settings["excluded"] = std::to_string(excluded);
    return settings;
}

/// Gives the shortfall.
std::string generate_entries(const Recipe& recipe, std::vector<Entry>& entries) {
    base::BudgetMeter meter({.seconds = recipe.budget.seconds, .cancel = recipe.budget.cancel});
    for (const Portion& portion : recipe.mix) {
        const GenerateOptions options = options_for(recipe, portion, meter.remaining());
        const auto keep = [&](const GeneratedPuzzle& made) {
            const Puzzle start = made.position.value_or(Puzzle{made.puzzle});
            entries.push_back({.puzzle = start.givens,
                               .solution = made.solution,
                               .grading = options.with_grading ? made.grading : std::nullopt,
                               .marks = start.marks,
                               .rules = made.rules});
            if (recipe.on_progress) recipe.on_progress(entries.size());
            return meter.check();
        };
        const GenerateSummary summary = meter.check() ? generate(options, keep) : GenerateSummary{};
        if (summary.made == portion.count) continue;
        if (recipe.budget.cancelled()) return "the pack was cancelled";
        if (meter.check() && !portion.grade) return summary.shortfall;
        if (meter.check()) return fmt::format("at the grade {}, {}", name_of(*portion.grade), summary.shortfall);
        return fmt::format("the time allowed for the pack ran out with {} of the {} {}puzzles made", summary.made,
                           portion.count, portion.grade ? fmt::format("{} ", name_of(*portion.grade)) : "");
    }
    return "";
}

}  // namespace

void check_recipe(const Recipe& recipe) {
    const Geometry geometry = recipe.generator.geometry;
    check_titles(recipe.titles);
    check_geometry(geometry);
    check_mix(recipe.mix);
    for (const Portion& portion : recipe.mix) {
        if (portion.grade && geometry.side() > max_graded_side) {
            throw Error(
                fmt::format("{0}x{0} puzzles cannot be graded: make an ungraded pack with `count`", geometry.side()));
        }
        check_options(options_for(recipe, portion, {}));
    }
}

Pack empty_pack_for(const Recipe& recipe) {
    const GenerateOptions& options = recipe.generator;
    return {
        .titles = recipe.titles,
        .seed = options.seed,
        .settings = settings_of(recipe),
        .geometry = options.rules.empty() ? options.geometry : generator::Kind(options.geometry, options.rules).frame(),
        .symbols = options.symbols.value_or(Symbols::usual(options.geometry))};
}

MadePack make_pack(const Recipe& recipe) {
    check_recipe(recipe);
    const GenerateOptions& options = recipe.generator;
    MadePack made{.pack = empty_pack_for(recipe), .shortfall = {}};
    made.shortfall = generate_entries(recipe, made.pack.entries);

    // A flaw in print cannot be mended, so the solver checks the generator. A run that was cancelled has no time for
    // it.
    if (!recipe.budget.cancelled()) {
        std::vector<Entry> checked = made.pack.entries;
        const std::vector<service::Rejection> rejections = service::validate(
            checked,
            {.distinct = options.distinct, .threads = options.threads, .isa = options.isa, .budget = recipe.budget});
        if (!recipe.budget.cancelled()) made.pack.entries = std::move(checked);
        if (made.shortfall.empty() && !rejections.empty()) {
            made.shortfall = recipe.budget.cancelled() ? "the pack was cancelled" : rejections.front().cause;
        }
    }
    put_in_order(made.pack.entries);
    return made;
}

}  // namespace quadrille::pack
