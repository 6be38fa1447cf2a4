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

GenerateOptions options_for(const PackOptions& pack_options, const GradeCount& part, const Budget& left) {
    GenerateOptions options = pack_options.generator;
    options.count = part.count;
    options.grade = part.grade;
    // Whoever aims at a difficulty wants to see it.
    options.with_grading =
        part.grade || options.rating || options.effort || !options.needs.empty() || options.max_technique;
    if (left.seconds) options.budget.seconds = std::min(*left.seconds, options.budget.seconds.value_or(*left.seconds));
    if (left.cancel != nullptr) options.budget.cancel = left.cancel;
    return options;
}

std::map<std::string, std::string> settings_of(const PackOptions& pack_options) {
    const GenerateOptions& options = pack_options.generator;
    std::map<std::string, std::string> settings{{"symmetry", std::string(name_of(options.symmetry))}};
    for (const auto& [grade, count] : pack_options.mix) {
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
std::string generate_entries(const PackOptions& pack_options, std::vector<Entry>& entries) {
    base::BudgetMeter meter({.seconds = pack_options.budget.seconds, .cancel = pack_options.budget.cancel});
    for (const GradeCount& part : pack_options.mix) {
        const GenerateOptions options = options_for(pack_options, part, meter.remaining());
        const auto keep = [&](const GeneratedPuzzle& made) {
            const Puzzle start = made.position.value_or(Puzzle{made.puzzle});
            entries.push_back({.puzzle = start.givens,
                               .solution = made.solution,
                               .grading = options.with_grading ? made.grading : std::nullopt,
                               .marks = start.marks,
                               .rules = made.rules});
            if (pack_options.progress) pack_options.progress(entries.size());
            return meter.check();
        };
        const GenerateSummary summary = meter.check() ? generate(options, keep) : GenerateSummary{};
        if (summary.made == part.count) continue;
        if (pack_options.budget.cancelled()) return "the pack was cancelled";
        if (meter.check() && !part.grade) return summary.shortfall;
        if (meter.check()) return fmt::format("at the grade {}, {}", name_of(*part.grade), summary.shortfall);
        return fmt::format("the time allowed for the pack ran out with {} of the {} {}puzzles made", summary.made,
                           part.count, part.grade ? fmt::format("{} ", name_of(*part.grade)) : "");
    }
    return "";
}

}  // namespace

void check_pack_options(const PackOptions& pack_options) {
    const Geometry geometry = pack_options.generator.geometry;
    check_titles(pack_options.titles);
    check_geometry(geometry);
    check_mix(pack_options.mix);
    for (const GradeCount& part : pack_options.mix) {
        if (part.grade && geometry.side() > max_graded_side) {
            throw Error(
                fmt::format("{0}x{0} puzzles cannot be graded: make an ungraded pack with `count`", geometry.side()));
        }
        check_options(options_for(pack_options, part, {}));
    }
}

Pack empty_pack_for(const PackOptions& pack_options) {
    const GenerateOptions& options = pack_options.generator;
    return {
        .titles = pack_options.titles,
        .seed = options.seed,
        .settings = settings_of(pack_options),
        .geometry = options.rules.empty() ? options.geometry : generator::Kind(options.geometry, options.rules).frame(),
        .symbols = options.symbols.value_or(Symbols::usual(options.geometry))};
}

PackResult make_pack(const PackOptions& pack_options) {
    check_pack_options(pack_options);
    const GenerateOptions& options = pack_options.generator;
    PackResult made{.pack = empty_pack_for(pack_options), .shortfall = {}};
    made.shortfall = generate_entries(pack_options, made.pack.entries);

    // A flaw in print cannot be mended, so the solver checks the generator. A run that was cancelled has no time for
    // it.
    if (!pack_options.budget.cancelled()) {
        std::vector<Entry> checked = made.pack.entries;
        const std::vector<service::Rejection> rejections = service::validate(checked, {.distinct = options.distinct,
                                                                                       .threads = options.threads,
                                                                                       .isa = options.isa,
                                                                                       .budget = pack_options.budget});
        if (!pack_options.budget.cancelled()) made.pack.entries = std::move(checked);
        if (made.shortfall.empty() && !rejections.empty()) {
            made.shortfall = pack_options.budget.cancelled() ? "the pack was cancelled" : rejections.front().cause;
        }
    }
    put_in_order(made.pack.entries);
    return made;
}

}  // namespace quadrille::pack
