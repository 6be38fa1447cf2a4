#include "quadrille/generate.h"

#include <fmt/format.h>

#include <utility>

#include "base/message.h"
#include "io/write/fields.h"
#include "logic/catalogue.h"
#include "quadrille/write.h"
#include "service/input.h"
#include "service/operations.h"
#include "service/puzzles/clue_pattern.h"
#include "service/result_style.h"
#include "sudoku/candidates.h"

namespace quadrille::service {
namespace {

std::vector<results::Key> columns_for(const GenerateOptions& options) {
    using enum results::Key;
    std::vector<results::Key> columns{puzzle, solution, status, rating, grade, effort, hardest, techniques};
    if (!options.geometry.is_classic() && options.rules.empty()) columns.insert(columns.begin() + 1, box);
    if (options.with_steps) columns.push_back(steps);
    if (options.practice) columns.push_back(original);
    return columns;
}

void append_position(std::string& text, const GeneratedPuzzle& made, const GenerateOptions& options, bool draws) {
    const Symbols symbols = options.symbols.value_or(Symbols());
    if (draws) text += draw_marks({made.position->givens, sudoku::candidates_of(*made.position)}, symbols);
    text += io::puzzle_text(*made.position, symbols);
    // An avoidable rectangle cannot be seen without knowing the givens.
    if (logic::is_avoidable_rectangle(options.needs.front())) {
        text += " # givens=" + symbols.line(made.puzzle);
    }
    text += '\n';
}

}  // namespace

GenerateOptions read_generate_options(const Arguments& arguments, Reporter& reporter) {
    GenerateOptions options = generate_options_of(arguments);
    read_clue_pattern(arguments, options);
    for (Puzzle& puzzle : read_excluded_puzzles(arguments, options.geometry, reporter)) {
        if (puzzle.is_variant()) {
            options.exclude_variants.push_back(std::move(puzzle));
        } else {
            options.exclude.push_back(std::move(puzzle.givens));
        }
    }
    if (!arguments.has("seed") && arguments.environment.is_command_line) {
        reporter.note(fmt::format("seed {}", options.seed));
    }
    return options;
}

results::Result result_of(const GeneratedPuzzle& made, const Puzzle& puzzle, const Symbols& symbols) {
    results::Result result{.symbols = symbols, .puzzle = &puzzle, .solution = &made.solution, .status = made.status};
    if (made.position) result.original = std::exchange(result.puzzle, &*made.position);
    if (made.grading) results::add_grading(result, *made.grading);
    if (!made.steps.empty()) result.steps = &made.steps;
    return result;
}

void run_generate(const Arguments& arguments, Output& output, Reporter& reporter) {
    const bool is_text = format_of(arguments) == Format::text;
    if (is_text) arguments.refuse({"steps"}, "needs `format` jsonl or `format` csv");
    if (!arguments.has("seed")) arguments.refuse({"shard"}, "needs `seed`, so that the shards belong to one run");
    if (is_text && arguments.has("rules"))
        arguments.refuse({"symbols"}, "would not show, as a variant's line has its givens as numbers");
    GenerateOptions options = read_generate_options(arguments, reporter);
    options.with_grading = !is_text;
    check_options(options);
    const Symbols symbols = options.symbols.value_or(Symbols());
    const ResultStyle style(arguments, columns_for(options));
    for (const Grid& puzzle : options.exclude) output.add_input(to_string(puzzle));
    for (const Puzzle& puzzle : options.exclude_variants) output.add_input(io::puzzle_text(puzzle, symbols));
    if (!options.pattern.empty())
        output.add_input(fmt::format("{} {}", options.geometry.side(), fmt::join(options.pattern, ",")));
    output.start(arguments.has("count") || arguments.has("shard") ? Content::results : Content::result);

    const bool draws = output.is_terminal() && options.count == 1;
    const double share_of_one = options.shard.count / static_cast<double>(std::max<std::uint64_t>(options.count, 1));
    std::string text = style.header();
    std::uint64_t printed = 0;
    const GenerateSummary summary = generate(options, [&](const GeneratedPuzzle& made) {
        const Puzzle puzzle{made.puzzle, {}, made.rules};
        if (is_text && made.position) {
            append_position(text, made, options, draws);
        } else if (is_text && puzzle.is_variant()) {
            text.append(io::puzzle_text(puzzle, symbols)) += '\n';
        } else if (is_text) {
            if (draws) text += draw_grid(made.puzzle, symbols);
            symbols.append(text, made.puzzle);
            text += '\n';
        } else {
            style.append(text, result_of(made, puzzle, symbols));
        }
        ++printed;
        if (made.grading && made.grading->outcome != GradeOutcome::solved) {
            reporter.report(Outcome::limited, fmt::format("the rating of puzzle {} is only a lower bound", printed));
        }
        // The puzzles that are ready together go in one write.
        if (made.next_is_ready) return true;
        output.write(text);
        text.clear();
        if (reporter.shows_progress()) {
            reporter.progress(static_cast<double>(printed) * share_of_one, base::counted(printed, "puzzle"));
        }
        return true;
    });
    output.write(text);
    if (!summary.shortfall.empty() && !arguments.cancelled()) reporter.problem(Outcome::limited, summary.shortfall);
    output.finish(summary.shortfall.empty());
    reporter.summary(fmt::format("{}, seed {}", rate_text(summary.made, "puzzle", reporter.seconds()), options.seed));
}

}  // namespace quadrille::service
