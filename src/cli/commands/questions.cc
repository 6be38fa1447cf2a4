// The commands that answer a question about each puzzle of a corpus: their columns in CSV, and their text.
#include <fmt/core.h>

#include "base/cpu.h"
#include "cli/commands/commands.h"
#include "cli/commands/step_text.h"
#include "cli/corpus/corpus.h"
#include "cli/corpus/histogram.h"
#include "io/write/fields.h"
#include "quadrille/error.h"
#include "quadrille/write.h"
#include "service/operations.h"
#include "service/puzzles/score.h"

namespace quadrille::cli {
namespace {

using results::Result;
using enum results::Key;

std::string status_line(const Result& result) {
    return fmt::format("{}\n", name_of(result.status.value_or(Status::invalid)));
}

std::string method_of(const Arguments& arguments) {
    std::string strategy = arguments.text("strategy").value_or("");
    if (strategy != "auto" && strategy != "slices" && strategy != "lanes" && strategy != "bitset") return strategy;
    return fmt::format("{}, {}", strategy, name_of(base::choose_isa(service::isa_of(arguments))));
}

void print_solution(std::string& text, const Result& result, bool draws) {
    if (result.status != Status::unique && result.status != Status::solved) {
        text += status_line(result);
    } else if (draws) {
        text += draw_grid(*result.solution, result.symbols);
    } else {
        result.symbols.append(text, *result.solution);
        text += '\n';
    }
}

void print_candidates(std::string& text, const Result& result, bool draws) {
    if (result.candidates == nullptr) {
        text += status_line(result);
    } else if (draws) {
        text += draw_marks({Grid(result.puzzle->geometry()), *result.candidates}, result.symbols);
    } else {
        text += results::candidates_text(*result.candidates, result.symbols) + '\n';
    }
}

void print_brief_solution(std::string& text, const service::BriefAnswer& answer) {
    if (answer.status == Status::unique || answer.status == Status::solved) {
        io::append_plain_line(text, answer.solution);
    } else {
        text.append(name_of(answer.status)) += '\n';
    }
}

void print_brief_count(std::string& text, const service::BriefAnswer& answer) {
    text.append(std::to_string(answer.count)) += '\n';
}

void print_count(std::string& text, const Result& result, bool /*draws*/) {
    text += result.status == Status::stuck ? "stuck" : result.count;
    text += result.status == Status::timeout ? "+\n" : "\n";
}

std::string grading_columns(const Grading& grading, bool has_max_rating) {
    const bool is_lower_bound =
        grading.outcome == GradeOutcome::timeout || (grading.outcome == GradeOutcome::stuck && has_max_rating);
    const std::string_view at_least = is_lower_bound ? "+" : "";
    return fmt::format("{}{}\t{}{}\t{}\t{}\t{}\n", to_string(grading.rating), at_least, name_of(grading.grade()),
                       grading.grade() == Grade::extreme ? "" : at_least, results::effort_text(grading),
                       grading.hardest ? name_of(*grading.hardest) : "-",
                       grading.techniques.empty() ? "-" : results::techniques_text(grading));
}

std::string explanation_ending(const Result& result, std::optional<Rating> max_rating) {
    const Grading& grading = *result.grading;
    const std::string reached = result.symbols.line(grading.reached);
    if (grading.outcome == GradeOutcome::solved) {
        return fmt::format("solved, rated {} ({}): {}\n", to_string(grading.rating), name_of(grading.grade()), reached);
    }
    std::string cause = "timeout: the time limit was reached";
    if (grading.outcome == GradeOutcome::stuck) {
        cause = max_rating ? "stuck: the next step is rated above " + to_string(*max_rating)
                           : "stuck: no technique applies";
    }
    Puzzle position{grading.reached, *result.candidates};
    for (Cell cell = 0; cell < position.geometry().cell_count(); ++cell) {
        if (position.givens[cell] != 0) position.marks[cell] = only(position.givens[cell]);
    }
    return fmt::format("{}. The grid and its candidates so far:\n{}\n{}", cause, reached,
                       draw_marks(position, result.symbols));
}

void print_verdict(std::string& text, const Result& result, bool /*draws*/) {
    if (result.is_malformed) return static_cast<void>(text += "malformed\n");
    const CheckResult& checked = *result.check;
    text += !checked.verdict ? status_line(result)
                             : fmt::format("{}{}{}\n", name_of(*checked.verdict), checked.wrong.empty() ? "" : " ",
                                           results::cells_text(result.puzzle->geometry(), checked.wrong));
}

void print_hint(std::string& text, const Result& result, bool draws) {
    if (result.revealed) {
        text += result.symbols.symbol(result.revealed->digit) + '\n';
    } else if (result.nudge != nullptr) {
        text += fmt::format("{}: {}\n", result.nudge->name, result.nudge->text);
    } else if (!result.steps->empty()) {
        text += numbered_steps(*result.steps, result.symbols);
    } else if (result.status != Status::unique && result.check->verdict != Verdict::wrong) {
        text += status_line(result);
    } else {
        print_verdict(text, result, draws);
    }
}

void print_puzzle(std::string& text, const Result& result, bool draws) {
    if (draws) text += draw_grid(result.puzzle->givens, result.symbols);
    result.symbols.append(text, result.puzzle->givens);
    text += '\n';
}

void print_new_puzzle(std::string& text, const Result& result, bool draws) {
    if (result.status == Status::unique && draws) text += draw_grid(result.puzzle->givens, result.symbols);
    text +=
        result.status == Status::unique ? io::puzzle_text(*result.puzzle, result.symbols) + '\n' : status_line(result);
}

void summarise_grades(const Arguments& arguments, FileOutput& output, Console& console) {
    arguments.allow_one_of({"summary", "shard"});
    if (format_of(arguments) != service::Format::text) {
        throw Error("`summary` is drawn as text, so it takes no other `format`");
    }
    Histogram histogram(service::scale_of(arguments));
    run_corpus(arguments, output, console,
               {.make_answerer = grade_answerers(arguments),
                .columns = {},
                .print = [&](std::string& /*text*/, const Result& result, bool /*draws*/) { histogram.add(result); },
                .sum_up = [&] { return histogram.draw(); }});
}

void summarise_checks(const Arguments& arguments, FileOutput& output, Console& console) {
    arguments.allow_one_of({"summary", "keep_columns"});
    // The format is the summary's. No row is written.
    Arguments as_text = arguments;
    as_text.values.erase("format");
    service::Score score;
    const auto note = [&](std::string& /*text*/, const Result& result, bool /*draws*/) {
        score.note_if_left_out(result);
    };
    run_corpus(as_text, output, console,
               {.make_answerer = scoring_answerers(as_text, &score),
                .columns = {},
                .print = note,
                .sum_up = [&] { return score.written(format_of(arguments)); },
                .needs_solutions = true});
}

}  // namespace

void run_solve(const Arguments& arguments, FileOutput& output, Console& console) {
    if (arguments.has("all")) return list_solutions(arguments, output, console);
    if (arguments.has("candidates")) {
        return run_corpus(arguments, output, console,
                          {.make_answerer = solve_answerers(arguments),
                           .columns = {id, puzzle, box, status, candidates, error},
                           .print = print_candidates});
    }
    run_corpus(arguments, output, console,
               {.make_answerer = solve_answerers(arguments),
                .columns = {id, puzzle, box, solution, status, other_solution, stated_solution, error},
                .print = print_solution,
                .print_brief = print_brief_solution,
                .method = method_of(arguments)});
}

void run_count(const Arguments& arguments, FileOutput& output, Console& console) {
    run_corpus(arguments, output, console,
               {.make_answerer = count_answerers(arguments),
                .columns = {id, puzzle, box, count, complete, status, stated_solution, error},
                .print = print_count,
                .print_brief = print_brief_count,
                .method = method_of(arguments),
                .keeps_unfinished = true});
}

void run_grade(const Arguments& arguments, FileOutput& output, Console& console) {
    if (arguments.has("summary")) return summarise_grades(arguments, output, console);
    const auto print = [has_max_rating = arguments.has("max_rating")](std::string& text, const Result& result,
                                                                      bool /*draws*/) {
        text += io::puzzle_text(*result.puzzle, result.symbols) + '\t';
        text += result.grading == nullptr ? status_line(result) : grading_columns(*result.grading, has_max_rating);
    };
    run_corpus(arguments, output, console,
               {.make_answerer = grade_answerers(arguments),
                .columns = {id, puzzle, box, solution, status, rating, ep, ed, grade, effort, hardest, techniques,
                            stated_solution, error},
                .print = print});
}

void run_explain(const Arguments& arguments, FileOutput& output, Console& console) {
    const auto print = [limits = grade_options_of(arguments)](std::string& text, const Result& result, bool draws) {
        if (result.grading != nullptr && draws) text += draw_grid(result.puzzle->givens, result.symbols);
        text += result.grading == nullptr
                    ? status_line(result)
                    : numbered_steps(*result.steps, result.symbols) + explanation_ending(result, limits.max_rating);
    };
    run_corpus(arguments, output, console,
               {.make_answerer = explain_answerers(arguments),
                .columns = {id, puzzle, box, solution, status, rating, grade, steps, error},
                .print = print});
}

void run_hint(const Arguments& arguments, FileOutput& output, Console& console) {
    run_corpus(
        arguments, output, console,
        {.make_answerer = hint_answerers(arguments),
         .columns = {id, puzzle, box, status, verdict, wrong, arguments.has("nudge") ? nudge : steps, symbol, error},
         .print = print_hint});
}

void run_steps(const Arguments& arguments, FileOutput& output, Console& console) {
    run_corpus(arguments, output, console,
               {.make_answerer = steps_answerers(arguments),
                .columns = {id, puzzle, box, status, verdict, wrong, steps, error},
                .print = print_hint});
}

void run_minimize(const Arguments& arguments, FileOutput& output, Console& console) {
    run_corpus(arguments, output, console,
               {.make_answerer = minimize_answerers(arguments),
                .columns = {id, puzzle, box, solution, status, original, redundant, error},
                .print = print_new_puzzle});
}

void run_repair(const Arguments& arguments, FileOutput& output, Console& console) {
    run_corpus(arguments, output, console,
               {.make_answerer = repair_answerers(arguments),
                .columns = {id, puzzle, box, solution, status, original, changes, slip, error},
                .print = print_new_puzzle,
                .needs_solutions = true});
}

void run_check(const Arguments& arguments, FileOutput& output, Console& console) {
    if (arguments.has("summary")) return summarise_checks(arguments, output, console);
    const bool scores = arguments.has("attempt_column");
    run_corpus(arguments, output, console,
               {.make_answerer = scores ? scoring_answerers(arguments, nullptr) : check_answerers(arguments),
                .columns = {id, puzzle, box, status, verdict, wrong, stated_solution, error},
                .print = print_verdict,
                .needs_solutions = !arguments.has("attempt")});
}

void run_canon(const Arguments& arguments, FileOutput& output, Console& console) {
    run_corpus(arguments, output, console,
               {.make_answerer = canon_answerers(arguments), .columns = {id, puzzle, error}, .print = print_puzzle});
}

}  // namespace quadrille::cli
