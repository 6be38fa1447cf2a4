#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/message.h"
#include "base/number.h"
#include "cli/commands/commands.h"
#include "cli/signals.h"
#include "compare/plot/plots.h"
#include "compare/report/number_format.h"
#include "compare/report/report.h"
#include "compare/report/results_json.h"
#include "compare/report/tables.h"
#include "compare/run/comparison.h"
#include "io/text.h"
#include "service/input.h"
#include "service/options/values.h"

namespace quadrille::cli {
namespace {

std::string lower_extension(const std::filesystem::path& path) { return io::lowered(path.extension().string()); }

/// The reports asked for. Their files are opened first, so that a bad path is not found out after a long run.
class ComparisonReports {
public:
    ComparisonReports(const Arguments& arguments, Console& console) : details_(arguments.has("details")) {
        const auto add = [&](const std::string& path, const std::string& form) {
            if (has(path)) throw Error(fmt::format("two reports cannot both go to {}", base::quoted(path)));
            reports_.push_back({form, FileOutput(arguments, console, path)});
            reports_.back().file.start(service::Content::text);
        };
        const std::string usual_form = "." + arguments.text("format").value_or("text");
        for (const std::string& path : arguments.texts("output")) {
            const std::string extension = lower_extension(path);
            const bool tells_form = std::ranges::count(extensions, extension) > 0;
            add(path, tells_form ? extension : usual_form);
        }
        if (const auto path = arguments.text("json")) add(*path, ".json");
        if (!has("-")) add("-", usual_form);
    }

    void write(const compare::Results& results, const compare::Changes* changes) {
        for (Report& report : reports_) {
            report.file.write(render(report.form, results, changes));
            report.file.finish(true);
        }
    }

private:
    struct Report {
        std::string form;
        FileOutput file;
    };

    static constexpr std::array<std::string_view, 6> extensions{".html", ".htm", ".svg", ".json", ".jsonl", ".csv"};

    [[nodiscard]] bool has(const std::string& path) const {
        return std::ranges::any_of(reports_, [&](const Report& report) { return report.file.path() == path; });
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
    std::vector<Report> reports_;
};

std::vector<int> thread_counts_of(const Arguments& arguments) {
    std::vector<int> counts;
    for (const std::string& word : arguments.list("threads")) {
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
    compare::Settings settings{.count_limit = arguments.number("limit"),
                               .threads = thread_counts_of(arguments),
                               .seconds = arguments.seconds("time"),
                               .whole = arguments.has("whole"),
                               .keeps_going = arguments.has("keep_going"),
                               .timeout_seconds = arguments.seconds("timeout"),
                               .seed = arguments.number("seed").value_or(1),
                               .symmetries = !arguments.has("no_symmetries"),
                               .isa = isa_of(arguments),
                               .cancel = &stop_flag()};
    if (const auto rounds = arguments.number("rounds")) settings.rounds = static_cast<int>(*rounds);
    if (const auto mode = arguments.text("mode")) {
        settings.mode =
            static_cast<compare::Mode>(std::ranges::find(compare::mode_names, *mode) - compare::mode_names.begin());
    }
    if (settings.count_limit && settings.mode != compare::Mode::count) throw Error("--limit needs --mode count");
    return settings;
}

compare::ContestantList contestants_of(const Arguments& arguments) {
    std::vector<compare::Contestant> outside;
    for (const std::string& text : arguments.texts("external")) outside.push_back(compare::parse_external(text));
    const std::string own_path = outside.empty() ? "" : std::filesystem::read_symlink("/proc/self/exe").string();
    return {arguments.list("strategies"), outside, own_path};
}

double tolerance_of(const Arguments& arguments) {
    if (arguments.has("tolerance") && !arguments.has("baseline")) throw Error("--tolerance needs --baseline");
    const std::optional<std::uint64_t> percent = arguments.number("tolerance");
    return percent ? static_cast<double>(*percent) / 100 : compare::default_tolerance;
}

/// Malformed records and unreadable files are reported, and the race goes on without them.
std::vector<compare::Corpus> read_corpora(const Arguments& arguments, const std::string& operand,
                                          compare::CorpusBuilder builder, Console& console) {
    if (lower_extension(compare::unpacked_name(operand)) == ".dlx") {
        try {
            return {
                compare::cover_corpus(compare::corpus_name(operand), read_cover_problem(arguments, operand, console))};
        } catch (const InputError& error) {
            console.problem(Outcome::failed, error.what());
            return {};
        }
    }
    std::string name;
    const auto add = [&](const Record& record, const std::string& file) {
        if (name.empty()) name = compare::corpus_name(file);
        console.warn(file, record);
        if (record.is_valid()) return builder.add(record);
        console.report(Outcome::failed, base::located(file, record.line, record.error));
    };
    for_each_input(arguments, {operand}, read_options_of(arguments), console,
                   [&](io::ChunkReader reader) { service::for_each_record(std::move(reader), add); });
    return std::move(builder).finish(name);
}

std::vector<compare::Corpus> corpora_of(const Arguments& arguments, const compare::ContestantList& contestants,
                                        std::uint64_t seed, Console& console) {
    const std::size_t sample = arguments.number("sample").value_or(1);
    std::vector<compare::Corpus> corpora;
    const bool needs_costs = arguments.text("mode") == "min-cost";
    if (arguments.inputs.empty() || arguments.has("datasets"))
        arguments.refuse({"rules"}, "is for your own files, and not for the built-in datasets");
    const bool is_unasked = arguments.inputs.empty() && !arguments.has("datasets");
    for (const std::string& name : is_unasked ? compare::dataset_names() : arguments.list("datasets")) {
        compare::Corpus corpus = compare::load_dataset(name, sample, seed);
        const bool suits = contestants.takes(corpus.kind()) && (!needs_costs || corpus.problem);
        if (!is_unasked || suits) corpora.push_back(std::move(corpus));
    }
    for (const std::string& operand : arguments.inputs) {
        std::ranges::move(read_corpora(arguments, operand, {sample, seed}, console), std::back_inserter(corpora));
    }
    for (const compare::Corpus& corpus : corpora) {
        if (needs_costs && !corpus.problem) {
            throw Error(fmt::format("--mode min-cost is for exact cover, and {} is Sudoku", base::quoted(corpus.name)));
        }
    }
    if (corpora.empty()) throw Error("there are no puzzles to race on");
    return corpora;
}

compare::Results race_or_recall(const Arguments& arguments, Console& console) {
    if (const auto path = arguments.text("from")) {
        if (!arguments.inputs.empty()) throw Error("--from reports on an earlier run, and takes no puzzles");
        for (const char* const option :
             {"strategies", "external", "datasets", "mode", "threads", "keep_going", "rules"}) {
            arguments.allow_one_of({"from", option});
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

}  // namespace

void run_compare(const Arguments& arguments, FileOutput& /*output*/, Console& console) {
    const double tolerance = tolerance_of(arguments);
    std::optional<compare::Results> baseline;
    if (const auto path = arguments.text("baseline")) baseline = compare::read_results(*path);
    ComparisonReports reports(arguments, console);

    const compare::Results results = race_or_recall(arguments, console);
    console.clear_progress();
    if (results.races.empty() && stop_flag()) return;
    const compare::Changes changes =
        baseline ? compare::changes_between(*baseline, results, tolerance) : compare::Changes{};
    reports.write(results, baseline ? &changes : nullptr);
    report_failures(results, baseline ? &changes : nullptr, console);
    console.summary(fmt::format("{} in {}", base::counted(results.races.size(), "race"),
                                service::duration_text(console.seconds())));
}

std::vector<Option> compare_options() {
    using namespace service::types;
    const auto names = [](compare::Kind kind) { return base::listed(compare::strategy_names(kind), std::identity{}); };
    return {
        {"strategies", "compare", repeatable(list("A,B")),
         fmt::format("Race only these. For Sudoku: {}. For exact cover: {}", names(compare::Kind::sudoku),
                     names(compare::Kind::cover))},
        {"external", "compare", repeatable(text("NAME=COMMAND")),
         "Race a shell command that reads a puzzle a line and prints each solution, or reads a DLX problem; may be "
         "repeated"},
        {"datasets", "compare", repeatable(list("A,B")),
         "Race on these built-in datasets: " + base::listed(compare::dataset_names(), std::identity{})},
        {"mode", "compare", word("MODE", {compare::mode_names.begin(), compare::mode_names.end()}),
         "What to find (default: unique; first with `external`; count for exact cover)"},
        {"limit", "compare", number(1), "With `mode` count, stop at N solutions"},
        {"threads", "compare", list("N,M"),
         "Thread counts, to measure scaling (default: 1, and up to 4 as well for auto)"},
        {"time", "compare", seconds(), "Time for each contestant on each corpus (default: 1, or less to end in 30 s)"},
        {"rounds", "compare", number(3, 1000), "Timed rounds (default: 9, or more if there is time)"},
        {"whole", "compare", flag(), "Give everyone the whole corpus in every round, however long it takes"},
        {"keep_going", "compare", flag(), "Keep a solver in after a wrong answer, and report its accuracy"},
        {"sample", "compare", number(1), "Race on at most N puzzles of each file, drawn at random",
         std::to_string(compare::default_sample)},
        {"timeout", "compare", seconds(),
         "Give up on a puzzle, or on an outside solver that is overdue, after this long"},
        {"seed", "compare", number(0, seed_limit - 1), "Seed for the order and the symmetries", "1"},
        {"no_symmetries", "compare", flag(), "Leave each puzzle as it was written"},
        {"output", "compare", repeatable(text("FILE")),
         "Also write a report: .html, .svg (the throughput plot), .json or .csv; may be repeated", "",
         service::Reach::command_line, "o"},
        {"json", "compare", text("FILE"), "Also write the results as JSON"},
        {"format", "compare", word("FORMAT", {"text", "jsonl", "csv"}), "The form of standard output", "text"},
        {"details", "compare", flag(), "Print a table for each corpus, however many there are"},
        {"baseline", "compare", text("FILE"), "Flag regressions against the JSON of an earlier run"},
        {"tolerance", "compare", number(0, 100'000, "PERCENT"),
         "The least change from the baseline that counts (default: 10)"},
        {"from", "compare", text("FILE"), "Report on the JSON of an earlier run instead of racing"},
    };
}

}  // namespace quadrille::cli
