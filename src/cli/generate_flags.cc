#include "cli/generate_flags.h"

#include <fmt/core.h>

#include "cli/flags.h"
#include "cli/input.h"
#include "cli/signals.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

std::vector<std::string> symmetry_names() {
    std::vector<std::string> names;
    for (int index = 0; index <= static_cast<int>(Symmetry::dihedral); ++index) {
        names.emplace_back(name_of(static_cast<Symmetry>(index)));
    }
    return names;
}

}  // namespace

std::vector<Grid> read_excluded(const Arguments& arguments, Geometry geometry, Console& console) {
    std::vector<Grid> puzzles;
    bool has_bad_record = false;
    const auto add = [&](const Record& record, const std::string& file) {
        if (!record.is_valid()) {
            has_bad_record = true;
            console.report(Outcome::failed, InputError(file, record.line, record.error).what());
        } else if (record.puzzle.geometry().side() == geometry.side()) {
            puzzles.push_back(record.puzzle.givens);
        }
    };
    const bool is_whole = for_each_record(arguments.texts("--exclude"), {.cancel = &stop_flag()}, console, add);
    if (!stop_flag() && (!is_whole || has_bad_record)) {
        throw Error("nothing was made, because not every puzzle to exclude could be read");
    }
    return puzzles;
}

Options generator_options() {
    return joined({{{"--seed", "N", "The same seed and options give the same puzzles (default: a new one, printed)"}},
                   shape_options(),
                   {{"--symmetry", "NAME", "The symmetry of the pattern of clues", symmetry_names()},
                    {.name = "--exclude",
                     .value = "FILE",
                     .help = "Keep out the puzzles of FILE, however relabelled or turned",
                     .repeatable = true},
                    {"--distinct", "", "Below 9x9, count equivalent puzzles as repeats, not only identical ones"}}});
}

GenerateOptions generate_options_of(const Arguments& arguments, Console& console) {
    GenerateOptions options;
    options.geometry = geometry_of(arguments).value_or(Geometry());
    options.symmetry = parse_symmetry(arguments.text("--symmetry").value_or("none"));
    options.distinct = arguments.has("--distinct");
    options.threads = threads_of(arguments);
    options.isa = isa_of(arguments);
    options.budget = budget_of(arguments);
    const std::optional<std::uint64_t> seed = arguments.number("--seed", 0, seed_limit - 1);
    options.exclude = read_excluded(arguments, options.geometry, console);
    options.seed = seed ? *seed : random_seed();
    if (!seed) console.note(fmt::format("seed {}", options.seed));
    return options;
}

}  // namespace quadrille::cli
