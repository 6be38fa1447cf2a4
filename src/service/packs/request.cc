#include "service/packs/request.h"

#include "base/message.h"
#include "quadrille/error.h"
#include "service/operations.h"
#include "service/options/values.h"

namespace quadrille::service {
namespace {

pack::Titles retitled(const pack::Titles& titles, const Arguments& arguments) {
    const auto given = [&](std::string_view name, const std::string& known) {
        return arguments.has(name) ? arguments.text(name).value_or("") : known;
    };
    return {given("title", titles.title), given("subtitle", titles.subtitle), given("author", titles.author)};
}

pack::Mix mix_of(const Arguments& arguments) {
    arguments.allow_one_of({"mix", "count"});
    arguments.allow_one_of({"mix", "grade"});
    if (const std::optional<std::string> mix = arguments.text("mix")) return pack::parse_mix(*mix);
    const std::optional<std::string> grade = arguments.text("grade");
    return {{.grade = grade ? std::optional(parse_grade(*grade)) : std::nullopt,
             .count = arguments.number("count").value_or(0)}};
}

pack::Pack generated_pack(const Arguments& arguments, Reporter& reporter,
                          const std::function<void(const pack::Recipe&)>& check_first) {
    if (!arguments.inputs.empty())
        throw Error("give either `mix` or `count` to generate puzzles, or files of puzzles, not both");
    arguments.refuse({"column", "ungraded", "skip_bad"}, "is only for puzzles from files");
    pack::Recipe recipe{.titles = retitled({}, arguments),
                        .mix = mix_of(arguments),
                        .generator = generate_options_of(arguments),
                        .budget = arguments.environment.budget};
    check_first(recipe);
    recipe.generator = read_generate_options(arguments, reporter);
    const auto total = static_cast<double>(pack::total_of(recipe.mix));
    recipe.on_progress = [&](std::uint64_t made) {
        if (reporter.shows_progress())
            reporter.progress(static_cast<double>(made) / total, base::counted(made, "puzzle"));
    };
    pack::MadePack made = pack::make_pack(recipe);
    if (!made.shortfall.empty()) reporter.raise(Outcome::limited);
    if (!made.shortfall.empty() && !arguments.cancelled()) reporter.problem(Outcome::limited, made.shortfall);
    return std::move(made.pack);
}

}  // namespace

pack::PageOptions page_options_of(const Arguments& arguments) {
    arguments.allow_one_of({"kdp", "worksheet"});
    const auto count_of = [&](std::string_view name) {
        const std::optional<std::uint64_t> count = arguments.number(name);
        return count ? std::optional(static_cast<int>(*count)) : std::nullopt;
    };
    return {.page = pack::parse_page_size(arguments.text("page").value_or("")),
            .per_page = count_of("per_page"),
            .solutions_per_page = count_of("solutions_per_page"),
            .hints = arguments.has("hints"),
            .large_print = arguments.has("large_print"),
            .kdp = arguments.has("kdp"),
            .worksheet = arguments.has("worksheet"),
            .solutions = !arguments.has("no_solutions"),
            .candidates = arguments.has("candidates")};
}

std::optional<pack::Pack> build_pack(const Arguments& arguments, Reporter& reporter,
                                     const std::function<void(const pack::Recipe&)>& check_first) {
    if (arguments.has("mix") || arguments.has("count")) return generated_pack(arguments, reporter, check_first);
    if (arguments.inputs.empty() && !arguments.environment.is_command_line) {
        throw Error(
            "the field `mix` is missing; it is written as in easy=10,hard=5. `count` or `puzzle` will do instead");
    }
    arguments.refuse({"seed", "symmetry", "grade", "effort"}, "is only for generating, with `mix` or `count`");
    pack::check_titles(retitled({}, arguments));
    std::optional<pack::Pack> given = pack_from_inputs(arguments, reporter);
    if (given) given->titles = retitled(given->titles, arguments);
    return given;
}

void run_pack(const Arguments& arguments, Output& output, Reporter& reporter) {
    const pack::Format format = pack::parse_format(arguments.text("to").value_or("json"));
    arguments.refuse(
        {"page", "per_page", "solutions_per_page", "no_solutions", "hints", "large_print", "kdp", "worksheet"},
        "shapes printed pages, which the library does not draw: give the JSON pack to `quadrille pack`");
    const auto check_format = [&](const pack::Recipe& recipe) {
        const Grid empty(recipe.generator.geometry);
        static_cast<void>(pack::to_text({.geometry = empty.geometry(),
                                         .symbols = recipe.generator.symbols.value_or(Symbols()),
                                         .entries = {{.puzzle = empty, .solution = empty}}},
                                        format));
    };
    const std::optional<pack::Pack> made = build_pack(arguments, reporter, check_format);
    if (!made || made->entries.empty()) return;
    output.start(format == pack::Format::json ? Content::result : Content::text);
    output.write(pack::to_text(*made, format, arguments.has("excel")));
    output.finish(reporter.outcome() == Outcome::done);
}

}  // namespace quadrille::service
