#include "quadrille/generate.h"

#include <fmt/core.h>

#include <limits>

#include "base/message.h"
#include "base/number.h"
#include "cli/command.h"
#include "cli/flags.h"
#include "cli/generate_flags.h"
#include "cli/output.h"
#include "cli/reply.h"
#include "cli/signals.h"
#include "pack/pack.h"
#include "quadrille/error.h"
#include "quadrille/write.h"

namespace quadrille::cli {
namespace {

/// An open end of the range takes its value from `widest`.
template <class Value, class Parse>
std::optional<Range<Value>> range_of(const Arguments& arguments, std::string_view name, Range<Value> widest,
                                     Parse parse) {
    const std::optional<std::string> text = arguments.text(name);
    if (!text) return std::nullopt;
    const auto [lowest, highest] = split_range(*text);
    if (lowest.empty() && highest.empty()) throw Error(fmt::format("{} needs a number at one end at least", name));
    const Range<Value> range{lowest.empty() ? widest.lowest : parse(lowest),
                             highest.empty() ? widest.highest : parse(highest)};
    if (!highest.empty() && range.lowest > range.highest) throw Error(fmt::format("{} {} is backwards", name, *text));
    return range;
}

int parse_clue_count(const std::string& text) {
    const std::optional<int> count = base::parse_number<int>(text);
    if (!count || *count < 0) {
        throw Error(fmt::format("--clues takes a number or a range, as in 24-28, not {}", base::quoted(text)));
    }
    return *count;
}

void read_targets(const Arguments& arguments, GenerateOptions& options) {
    if (const auto name = arguments.text("--grade")) options.grade = parse_grade(*name);
    options.rating = range_of<Rating>(arguments, "--rating", {{0}, grades().back().highest}, parse_rating);
    options.clues = range_of<int>(arguments, "--clues", {0, std::numeric_limits<int>::max()}, parse_clue_count);
    for (const std::string& id : arguments.list("--needs")) options.needs.push_back(parse_technique(id));
    if (const auto id = arguments.text("--max-technique")) options.max_technique = parse_technique(*id);
    options.naive = arguments.has("--naive");
}

GenerateOptions run_options_of(const Arguments& arguments, Console& console) {
    const bool is_text = format_of(arguments) == Format::text;
    if (arguments.has("--steps") && is_text) throw Error("--steps needs --format jsonl or --format csv");
    if (arguments.has("--shard") && !arguments.has("--seed")) {
        throw Error("--shard needs --seed, so that the shards belong to one run");
    }
    GenerateOptions options = generate_options_of(arguments, console);
    read_targets(arguments, options);
    options.count = arguments.number("--count").value_or(1);
    options.shard = shard_of(arguments);
    options.with_grading = !is_text;
    options.with_steps = arguments.has("--steps");
    return options;
}

std::vector<io::Key> columns_for(const GenerateOptions& options) {
    using enum io::Key;
    std::vector<io::Key> columns{puzzle, solution, status, rating, grade, effort, hardest, techniques};
    if (!options.geometry.is_classic()) columns.insert(columns.begin() + 1, box);
    if (options.with_steps) columns.push_back(steps);
    return columns;
}

/// Gathers the puzzles that are ready together into one write.
class PuzzlePrinter {
public:
    PuzzlePrinter(const Arguments& arguments, const GenerateOptions& options, const Symbols& symbols, Output& output)
        : columns_(columns_for(options)),
          style_(arguments, columns_),
          symbols_(symbols),
          output_(output),
          draws_(output.is_terminal() && options.count == 1),
          text_(style_.header()) {}

    void print(const GeneratedPuzzle& made) {
        if (style_.format != Format::text) {
            append_record(made);
        } else {
            if (draws_) text_ += draw_grid(made.puzzle, symbols_);
            symbols_.append(text_, made.puzzle);
            text_ += '\n';
        }
        if (!made.next_is_ready) flush();
    }

    void flush() {
        output_.write(text_);
        text_.clear();
    }

private:
    void append_record(const GeneratedPuzzle& made) {
        const Puzzle puzzle{made.puzzle};
        io::Result result{.symbols = symbols_, .puzzle = &puzzle, .solution = &made.solution, .status = made.status};
        if (made.grading) io::add_grading(result, *made.grading);
        if (!made.steps.empty()) result.steps = &made.steps;
        style_.append(text_, result);
    }

    std::vector<io::Key> columns_;
    ResultStyle style_;
    Symbols symbols_;
    Output& output_;
    bool draws_;
    std::string text_;
};

void run_generate(const Arguments& arguments, Console& console) {
    GenerateOptions options = run_options_of(arguments, console);
    const Symbols symbols = pack::parse_symbols(options.geometry, arguments.text("--symbols").value_or(""));
    options.symbols = symbols;
    check_options(options);
    Output output(arguments, console);
    PuzzlePrinter printer(arguments, options, symbols, output);
    const double share_of_one = options.shard.count / static_cast<double>(std::max<std::uint64_t>(options.count, 1));
    std::uint64_t printed = 0;
    const GenerateSummary summary = generate(options, [&](const GeneratedPuzzle& made) {
        printer.print(made);
        ++printed;
        if (made.grading && made.grading->outcome != GradeOutcome::solved) {
            console.report(Outcome::limited, fmt::format("the rating of puzzle {} is only a lower bound", printed));
        }
        if (!made.next_is_ready && console.shows_progress()) {
            console.progress(static_cast<double>(printed) * share_of_one, base::counted(printed, "puzzle"));
        }
        return true;
    });
    printer.flush();
    if (!summary.shortfall.empty() && !stop_flag()) console.problem(Outcome::limited, summary.shortfall);
    output.finish(summary.shortfall.empty());
    console.summary(fmt::format("{}, seed {}", rate_text(summary.made, "puzzle", console.seconds()), options.seed));
}

Options target_options() {
    std::vector<std::string> grade_names;
    for (const GradeInfo& info : grades()) grade_names.emplace_back(info.name);
    return {{.name = "--count", .value = "N", .help = "How many puzzles to make (default: 1)", .short_name = "-n"},
            {"--grade", "NAME", "The grade", grade_names},
            {"--rating", "LO-HI", "The rating, as in 4.2, 4.2-5.0 or 9.0-"},
            {"--clues", "LO-HI", "The number of clues, as in 30, 24-28 or 0-21"},
            {.name = "--needs",
             .value = "TECHNIQUE",
             .help = "A technique that the solution path must use; `techniques` lists them",
             .repeatable = true},
            {"--max-technique", "TECHNIQUE", "Use nothing that comes after this in the list of techniques"},
            {"--naive", "", "Blank random cells down to --clues, with no proof of uniqueness"}};
}

}  // namespace

Command generate_command() {
    return {.name = "generate",
            .summary = "Make unique puzzles to order",
            .operands = "",
            .description =
                "Prints a puzzle on each line, with . for an empty cell. Each has one solution,\n"
                "and no two are equivalent. With no target they are minimal. --format jsonl or\n"
                "csv adds the solution, rating, grade, effort and techniques.\n"
                "\n"
                "If a target is too rare, the run ends with what was found and exit status 3.\n"
                "--timeout then lets it search for longer.",
            .options = joined({target_options(),
                               generator_options(),
                               format_options(),
                               {{"--symbols", "TEXT", "Write the digits with these symbols, as in 1-9A-G"},
                                {"--steps", "", "Add each puzzle's solution path to JSON or CSV"},
                                output_option(),
                                threads_option(),
                                timeout_option("Search this long for each puzzle, in place of the default budget"),
                                isa_option(),
                                shard_option()}}),
            .examples = {"quadrille generate -n 100 --grade hard --seed 7",
                         "quadrille generate -n 10 --needs x-wing --max-technique x-wing",
                         "quadrille generate -n 20 --size 6 --symmetry rotate-180 --exclude volume1.json",
                         "quadrille generate -n 100000 --rating 2.0-4.5 --format csv -o puzzles.csv"},
            .run = run_generate};
}

}  // namespace quadrille::cli
