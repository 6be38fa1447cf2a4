#include "service/packs/request.h"

#include <algorithm>

#include "base/message.h"
#include "quadrille/error.h"
#include "service/operations.h"
#include "service/options/values.h"
#include "service/packs/make.h"

namespace quadrille::service {
namespace {

pack::Mix mix_of(const Arguments& arguments) {
    arguments.allow_one_of({"mix", "count"});
    arguments.allow_one_of({"mix", "grade"});
    if (const std::optional<std::string> mix = arguments.text("mix")) return pack::parse_mix(*mix);
    const std::optional<std::string> grade = arguments.text("grade");
    return {{.grade = grade ? std::optional(parse_grade(*grade)) : std::nullopt,
             .count = arguments.number("count").value_or(0)}};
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
            .paper = arguments.text("paper") == "cream" ? pack::Paper::cream : pack::Paper::white,
            .candidates = arguments.has("candidates")};
}

pack::Titles titles_of(const Arguments& arguments, const pack::Titles& known) {
    const auto given = [&](std::string_view name, const std::string& otherwise) {
        return arguments.has(name) ? arguments.text(name).value_or("") : otherwise;
    };
    return {given("title", known.title), given("subtitle", known.subtitle), given("author", known.author)};
}

bool is_generated(const Arguments& arguments) { return arguments.has("mix") || arguments.has("count"); }

pack::PackOptions pack_options_of(const Arguments& arguments, Reporter& reporter) {
    if (!arguments.inputs.empty())
        throw Error("give either `mix` or `count` to generate puzzles, or files of puzzles, not both");
    arguments.refuse({"column", "ungraded", "skip_bad"}, "is only for puzzles from files");
    pack::PackOptions pack_options{.titles = titles_of(arguments),
                                   .mix = mix_of(arguments),
                                   .generator = read_generate_options(arguments, reporter),
                                   .budget = arguments.environment.budget};
    pack::check_pack_options(pack_options);
    return pack_options;
}

void check_format(const pack::PackOptions& pack_options, pack::Format format) {
    pack::Pack sample = pack::empty_pack_for(pack_options);
    // Any rule will do, since a format holds all of them or none.
    const Rules rules = pack_options.generator.rules.empty() ? Rules() : Rules(sample.geometry, {{"anti-king"}});
    sample.entries = {{.puzzle = Grid(sample.geometry), .solution = Grid(sample.geometry), .rules = rules}};
    static_cast<void>(pack::to_text(sample, format));
}

void keep_out(std::span<const Puzzle> puzzles, GenerateOptions& options) {
    for (const Puzzle& puzzle : puzzles) {
        if (puzzle.geometry().side() != options.geometry.side() || puzzle.is_variant() == options.rules.empty())
            continue;
        puzzle.is_variant() ? options.exclude_variants.push_back(puzzle) : options.exclude.push_back(puzzle.givens);
    }
}

pack::Pack generate_pack(pack::PackOptions pack_options, const Arguments& arguments, Reporter& reporter,
                         std::string_view place) {
    const auto total = static_cast<double>(pack::total_of(pack_options.mix));
    pack_options.progress = [&](std::uint64_t made) {
        if (reporter.shows_progress())
            reporter.progress(static_cast<double>(made) / total, base::counted(made, "puzzle"));
    };
    pack::PackResult made = pack::make_pack(pack_options);
    if (!made.shortfall.empty()) reporter.raise(Outcome::limited);
    if (!made.shortfall.empty() && !arguments.cancelled())
        reporter.problem(Outcome::limited, std::string(place) + made.shortfall);
    return std::move(made.pack);
}

void refuse_generator_options(const Arguments& arguments) {
    arguments.refuse({"seed", "symmetry", "grade", "effort", "rating", "clues", "needs", "max_technique", "without",
                      "pattern", "practice"},
                     "is only for generating, with `mix` or `count`");
}

std::vector<pack::Pack> joined_by_shape(std::vector<pack::Pack> packs) {
    std::vector<pack::Pack> joined;
    for (pack::Pack& part : packs) {
        const auto same = std::ranges::find_if(joined, [&](const pack::Pack& other) {
            return other.geometry == part.geometry && other.symbols == part.symbols;
        });
        if (same == joined.end()) {
            joined.push_back(std::move(part));
            continue;
        }
        // No one seed and set of options made them all.
        same->seed.reset();
        same->settings.clear();
        std::ranges::move(part.entries, std::back_inserter(same->entries));
    }
    return joined;
}

const pack::Pack& only_pack(const std::vector<pack::Pack>& packs) {
    if (packs.size() == 1) return packs.front();
    throw Error("these puzzles have several shapes of grid, and a pack of data holds one");
}

void run_pack(const Arguments& arguments, Output& output, Reporter& reporter) {
    const pack::Format format = pack::parse_format(arguments.text("to").value_or("json"));
    arguments.refuse(
        {"page", "per_page", "solutions_per_page", "no_solutions", "hints", "large_print", "kdp", "worksheet",
         "short_title", "copyright", "isbn", "language", "start_date", "style", "paper", "puzzles_only", "first_page"},
        "shapes printed pages, which the library does not draw: give the JSON pack to `quadrille pack`");
    pack::check_titles(titles_of(arguments));
    std::vector<pack::Pack> packs;
    if (is_generated(arguments)) {
        const pack::PackOptions pack_options = pack_options_of(arguments, reporter);
        check_format(pack_options, format);
        packs = {generate_pack(pack_options, arguments, reporter)};
    } else {
        packs = joined_by_shape(packs_from_inputs(arguments, reporter));
    }
    if (packs.empty() || packs.front().entries.empty()) return;
    pack::Pack made = only_pack(packs);
    made.titles = titles_of(arguments, made.titles);
    if (std::optional<std::uint64_t> number = arguments.number("first_number")) {
        for (pack::Entry& entry : made.entries) entry.number = (*number)++;
    }
    output.start(format == pack::Format::json ? Content::result : Content::text);
    output.write(pack::to_text(made, format, arguments.has("excel")));
    output.finish(reporter.outcome() == Outcome::done);
}

}  // namespace quadrille::service
