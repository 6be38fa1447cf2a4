#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <filesystem>

#include "base/message.h"
#include "base/number.h"
#include "base/output_file.h"
#include "base/pipeline.h"
#include "cli/command.h"
#include "cli/cover_input.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/signals.h"
#include "compare/plot/plots.h"
#include "compare/report/number_format.h"
#include "compare/report/report.h"
#include "compare/report/results_json.h"
#include "compare/report/tables.h"
#include "compare/run/comparison.h"
#include "io/text.h"
#include "quadrille/generate.h"

namespace quadrille::cli {
namespace {

std::string lower_extension(const std::filesystem::path& path) { return io::lowered(path.extension().string()); }

/// The reports asked for. Their files are opened first, so that a bad path is not found out after a long run.
class ComparisonReports {
public:
    explicit ComparisonReports(const Arguments& arguments) : details_(arguments.has("--details")) {
        const std::string usual_form = "." + arguments.text("--format").value_or("text");
        for (const std::string& path : arguments.texts("--output")) {
            const std::string extension = lower_extension(path);
            const bool tells_form = std::ranges::count(extensions, extension) > 0;
            add(path, tells_form ? extension : usual_form);
        }
        if (const auto path = arguments.text("--json")) add(*path, ".json");
        if (!has("-")) add("-", usual_form);
    }

    void write(const compare::Results& results, const compare::Changes* changes, Console& console) {
        for (Report& report : reports_) {
            report.file.write(render(report.form, results, changes));
            if (!stop_flag()) {
                report.file.commit();
            } else if (!report.file.partial_path().empty()) {
                console.note("what was finished is in " + report.file.partial_path());
            }
        }
    }

private:
    struct Report {
        Report(const std::string& its_path, std::string its_form)
            : path(its_path), form(std::move(its_form)), file(its_path) {}

        std::string path;
        std::string form;
        base::OutputFile file;
    };

    static constexpr std::array<std::string_view, 6> extensions{".html", ".htm", ".svg", ".json", ".jsonl", ".csv"};

    [[nodiscard]] bool has(const std::string& path) const {
        return std::ranges::count(reports_, path, &Report::path) > 0;
    }

    void add(const std::string& path, std::string form) {
        if (has(path)) throw Error(fmt::format("two reports cannot both go to {}", base::quoted(path)));
        reports_.emplace_back(path, std::move(form));
    }

    [[nodiscard]] std::string render(std::string_view form, const compare::Results& results,
                                     const compare::Changes* changes) const {
        if (form == ".html" || form == ".htm") return compare::html_report(results, changes);
        if (form == ".svg") return compare::throughput_plot(results);
        if (form == ".json") return compare::results_to_json(results);
        if (form == ".jsonl") return compare::results_to_json_lines(results);
        if (form == ".csv") return compare::csv_report(results);
        return compare::text_report(results, changes, details_);
    }

    bool details_;
    std::deque<Report> reports_;
};

std::vector<int> thread_counts_of(const Arguments& arguments) {
    std::vector<int> counts;
    for (const std::string& word : arguments.list("--threads")) {
        const std::optional<int> count = base::parse_number<int>(word);
        if (!count || *count < 1 || *count > base::most_threads) {
            throw Error(fmt::format("--threads needs numbers from 1 to {}, as in 1,2,4, and not {}", base::most_threads,
                                    base::quoted(word)));
        }
        if (std::ranges::count(counts, *count) == 0) counts.push_back(*count);
    }
    std::ranges::sort(counts);
    return counts;
}

compare::Settings comparison_settings_of(const Arguments& arguments) {
    compare::Settings settings{.count_limit = arguments.number("--limit", 1),
                               .threads = thread_counts_of(arguments),
                               .seconds = arguments.seconds("--time"),
                               .whole = arguments.has("--whole"),
                               .timeout_seconds = arguments.seconds("--timeout"),
                               .seed = arguments.number("--seed", 0, seed_limit - 1).value_or(1),
                               .symmetries = !arguments.has("--no-symmetries"),
                               .isa = isa_of(arguments),
                               .cancel = &stop_flag()};
    if (const auto rounds = arguments.number("--rounds", 3, 1000)) settings.rounds = static_cast<int>(*rounds);
    if (const auto mode = arguments.text("--mode")) {
        settings.mode =
            static_cast<compare::Mode>(std::ranges::find(compare::mode_names, *mode) - compare::mode_names.begin());
    }
    if (settings.count_limit && settings.mode != compare::Mode::count) throw Error("--limit needs --mode count");
    return settings;
}

compare::ContestantList contestants_of(const Arguments& arguments) {
    std::vector<compare::Contestant> outside;
    for (const std::string& text : arguments.texts("--external")) outside.push_back(compare::parse_external(text));
    const std::string own_path = outside.empty() ? "" : std::filesystem::read_symlink("/proc/self/exe").string();
    return {arguments.list("--strategies"), outside, own_path};
}

double tolerance_of(const Arguments& arguments) {
    if (arguments.has("--tolerance") && !arguments.has("--baseline")) throw Error("--tolerance needs --baseline");
    const std::optional<std::uint64_t> percent = arguments.number("--tolerance", 0, 100'000);
    return percent ? static_cast<double>(*percent) / 100 : compare::default_tolerance;
}

/// Malformed records and unreadable files are reported, and the race goes on without them.
std::vector<compare::Corpus> read_corpora(const std::string& operand, const ReadOptions& options,
                                          compare::CorpusBuilder builder, Console& console) {
    if (lower_extension(compare::unpacked_name(operand)) == ".dlx") {
        try {
            return {compare::cover_corpus(compare::corpus_name(operand), read_cover_problem(operand, console))};
        } catch (const InputError& error) {
            console.problem(Outcome::failed, error.what());
            return {};
        }
    }
    std::string name;
    for_each_record({operand}, options, console, [&](const Record& record, const std::string& file) {
        if (name.empty()) name = compare::corpus_name(file);
        if (record.is_valid()) return builder.add(record);
        console.report(Outcome::failed, base::located(file, record.line, record.error));
    });
    return std::move(builder).finish(name);
}

std::vector<compare::Corpus> corpora_of(const Arguments& arguments, const compare::ContestantList& contestants,
                                        std::uint64_t seed, Console& console) {
    const std::size_t sample = arguments.number("--sample", 1).value_or(compare::default_sample);
    std::vector<compare::Corpus> corpora;
    const bool is_unasked = arguments.operands.empty() && !arguments.has("--datasets");
    for (const std::string& name : is_unasked ? compare::dataset_names() : arguments.list("--datasets")) {
        compare::Corpus corpus = compare::load_dataset(name, sample, seed);
        if (!is_unasked || contestants.takes(corpus.kind())) corpora.push_back(std::move(corpus));
    }
    for (const std::string& operand : arguments.operands) {
        std::ranges::move(read_corpora(operand, read_options_of(arguments), {sample, seed}, console),
                          std::back_inserter(corpora));
    }
    if (corpora.empty()) throw Error("there are no puzzles to race on");
    return corpora;
}

compare::Results race_or_recall(const Arguments& arguments, Console& console) {
    if (const auto path = arguments.text("--from")) {
        if (!arguments.operands.empty()) throw Error("--from reports on an earlier run, and takes no puzzles");
        for (const char* const option : {"--strategies", "--external", "--datasets", "--mode", "--threads"}) {
            arguments.allow_one_of({"--from", option});
        }
        return compare::read_results(*path);
    }
    compare::Settings settings = comparison_settings_of(arguments);
    settings.progress = [&](double share, std::string_view corpus) {
        console.progress(share, compare::shortened(corpus, 30));
    };
    const compare::ContestantList contestants = contestants_of(arguments);
    return compare::run_comparison(corpora_of(arguments, contestants, settings.seed, console), contestants, settings);
}

void report_failures(const compare::Results& results, const compare::Changes* changes, Console& console) {
    for (const compare::Race& race : results.races) {
        for (const compare::Entry& entry : race.entries) {
            if (!compare::is_fault(entry.outcome)) continue;
            console.report(Outcome::answered_no, compare::printable(compare::fault_text(race, entry)));
        }
    }
    if (changes == nullptr) return;
    if (changes->entries.empty()) {
        console.problem(Outcome::failed, "the baseline has no contestant, corpus and mode in common with this run");
    } else if (const std::size_t count = changes->count(compare::Trend::regression); count > 0) {
        console.report(Outcome::answered_no, base::counted(count, "regression") + " against the baseline");
    }
}

void run_compare(const Arguments& arguments, Console& console) {
    const double tolerance = tolerance_of(arguments);
    std::optional<compare::Results> baseline;
    if (const auto path = arguments.text("--baseline")) baseline = compare::read_results(*path);
    ComparisonReports reports(arguments);

    const compare::Results results = race_or_recall(arguments, console);
    console.clear_progress();
    if (results.races.empty() && stop_flag()) return;
    const compare::Changes changes =
        baseline ? compare::changes_between(*baseline, results, tolerance) : compare::Changes{};
    reports.write(results, baseline ? &changes : nullptr, console);
    report_failures(results, baseline ? &changes : nullptr, console);
    console.summary(
        fmt::format("{} in {}", base::counted(results.races.size(), "race"), duration_text(console.seconds())));
}

Options race_options() {
    const auto names = [](compare::Kind kind) { return base::listed(compare::strategy_names(kind), std::identity{}); };
    return {
        {.name = "--strategies",
         .value = "A,B",
         .help = fmt::format("Race only these. For Sudoku: {}. For exact cover: {}", names(compare::Kind::sudoku),
                             names(compare::Kind::cover)),
         .repeatable = true},
        {.name = "--external",
         .value = "NAME=COMMAND",
         .help = "Race a shell command that reads a puzzle a line and prints each solution; may be repeated",
         .repeatable = true},
        {.name = "--datasets",
         .value = "A,B",
         .help = "Race on these built-in datasets: " + base::listed(compare::dataset_names(), std::identity{}),
         .repeatable = true},
        {"--mode",
         "MODE",
         "What to find (default: unique; first with --external; count for exact cover)",
         {compare::mode_names.begin(), compare::mode_names.end()}},
        {"--limit", "N", "With --mode count, stop at N solutions"},
        {"--threads", "N,M", "Thread counts, to measure scaling (default: 1, and up to 4 as well for auto)"},
        {"--time", "SECONDS", "Time for each contestant on each corpus (default: 1, or less to end in 30 s)"},
        {"--rounds", "N", "Timed rounds (default: 9, or more if there is time)"},
        {"--whole", "", "Give everyone the whole corpus in every round, however long it takes"},
        {"--sample", "N", "Race on at most N puzzles of each file, drawn at random (default: 100000)"},
        timeout_option("Give up on a puzzle, or on an outside solver that is overdue, after this long"),
        {"--seed", "N", "Seed for the order and the symmetries (default: 1)"},
        {"--no-symmetries", "", "Leave each puzzle as it was written"},
        isa_option(),
    };
}

Options report_options() {
    Option output =
        output_option("Also write a report: .html, .svg (the throughput plot), .json or .csv; may be repeated");
    output.repeatable = true;
    return {
        output,
        {"--json", "FILE", "Also write the results as JSON"},
        {"--format", "FORMAT", "The form of standard output", {"text", "jsonl", "csv"}},
        {"--details", "", "Print a table for each corpus, however many there are"},
        {"--baseline", "FILE", "Flag regressions against the JSON of an earlier run"},
        {"--tolerance", "PERCENT", "The least change from the baseline that counts (default: 10)"},
        {"--from", "FILE", "Report on the JSON of an earlier run instead of racing"},
    };
}

}  // namespace

Command compare_command() {
    return {.name = "compare",
            .summary = "Race strategies, and outside solvers, against each other",
            .operands = "[FILE...]",
            .description =
                "Times every strategy on each puzzle file or .dlx problem, or with no file on\n"
                "the built-in datasets. Contestants warm up and then take turns, on puzzles\n"
                "under random symmetries, and every answer is checked. A difference within the\n"
                "noise is called a tie.\n"
                "\n"
                "The exit status is 1 if a contestant answers wrongly, hangs, crashes or floods\n"
                "its output, or if there is a regression against the baseline.",
            .options = joined({race_options(), report_options(), input_options()}),
            .examples = {"quadrille compare", "quadrille compare puzzles.txt --strategies dlx,lanes -o report.html",
                         "quadrille compare --datasets hard --external 'qqwing=qqwing --solve --one-line'",
                         "quadrille compare puzzles.txt --strategies auto --threads 1,2,4",
                         "quadrille compare --json new.json --baseline old.json"},
            .run = run_compare};
}

}  // namespace quadrille::cli
