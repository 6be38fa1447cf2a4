// `convert`, which writes puzzles in another form.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/message.h"
#include "io/limits.h"
#include "io/text.h"
#include "io/variants/building.h"
#include "quadrille/write.h"
#include "service/input.h"
#include "service/operations.h"
#include "service/options/values.h"

namespace quadrille::service {
namespace {

/// `to`, or else `format`, or else the extension of `output`.
Form form_to_write(const Arguments& arguments) {
    arguments.allow_one_of({"to", "format"});
    const std::vector<std::string>& forms = arguments.find("to")->type.choices;
    const std::filesystem::path extension = std::filesystem::path(arguments.text("output").value_or("")).extension();
    std::string name = extension.empty() ? "" : io::lowered(extension.string().substr(1));
    if (arguments.has("format")) name = arguments.text("format").value_or("");
    name = arguments.text("to").value_or(name);
    if (name == "text" || name == "txt") return Form::lines;
    if (std::ranges::count(forms, name) > 0) return parse_form(name);
    throw Error(fmt::format("name the form to write with `to`: {}", base::listed(forms, std::identity())));
}

std::set<std::string> rule_names_of(const Puzzle& puzzle) {
    const std::span<const Clue> clues = puzzle.rules.clues();
    std::set<std::string> names;
    for (const Clue& clue : io::with_parts_joined(puzzle.geometry(), {clues.begin(), clues.end()}))
        names.insert(clue.rule);
    return names;
}

/// Another program's form may spell a rule as others, which are drawn and explained differently. Gives a warning of
/// that, or else nothing. Throws Error if what was written cannot be read.
std::string warning_of_restated_rules(const Puzzle& puzzle, Form form, std::string_view written) try {
    const bool has_own_rules = form == Form::iss || form == Form::fpuzzles;
    if (!has_own_rules || (puzzle.rules.empty() && puzzle.marks.empty())) return "";
    const std::set<std::string> before = rule_names_of(puzzle);
    const std::set<std::string> after = rule_names_of(parse_record(written).puzzle);
    if (before == after) return "";
    const auto listed = [](const std::set<std::string>& names) {
        return names.empty() ? "none" : base::listed(names, std::identity());
    };
    return fmt::format("in the {} form the rules ({}) become others with the same solutions ({})", name_of(form),
                       listed(before), listed(after));
} catch (const InputError& error) {
    throw Error(fmt::format("the {} form cannot hold this puzzle: {}", name_of(form), error.cause()));
}

}  // namespace

void run_convert(const Arguments& arguments, Output& output, Reporter& reporter) {
    ReadOptions options = read_options_of(arguments);
    const Form form = form_to_write(arguments);
    options.needs_solutions = form == Form::csv || form == Form::json || form == Form::jsonl || form == Form::fpuzzles;
    Writer writer(form, {.title = arguments.text("title").value_or(""), .excel = arguments.has("excel")});
    const std::vector<std::string> inputs = inputs_of(arguments);
    output.start(Content::text);

    std::string text;
    std::uint64_t converted = 0;
    std::uint64_t bytes_written = 0;
    const auto add = [&](const Record& record, const std::string& file) {
        const auto report = [&](Outcome outcome, std::string_view cause) {
            if (!cause.empty()) reporter.report(outcome, base::located(file, record.line, cause));
        };
        report(Outcome::failed, record.error);
        report(Outcome::done, record.stated_solution_error);
        reporter.warn(file, record);
        const std::size_t start = text.size();
        try {
            if (!record.is_valid()) {
                Record bad = record;
                bad.error = respelled(record.error, arguments.environment.spelling());
                return writer.append(text, bad);
            }
            writer.append(text, record);
            report(Outcome::done, warning_of_restated_rules(record.puzzle, form, std::string_view(text).substr(start)));
            ++converted;
        } catch (const Error& error) {
            text.resize(start);
            report(Outcome::failed, error.what());
        }
    };
    const auto flush = [&](std::optional<double> share_read) {
        output.write(text);
        bytes_written += text.size();
        text.clear();
        reporter.progress(share_read, base::counted(converted, "puzzle"));
    };
    writer.begin(text);
    const bool is_complete = for_each_input(arguments, inputs, options, reporter, [&](io::ChunkReader reader) {
        for_each_record(std::move(reader), add, flush);
    });
    // With nothing read, an empty collection would only hide the failure.
    if (is_complete || bytes_written > 0) {
        writer.end(text);
        flush(1);
    }
    output.finish(is_complete);
    if (form == Form::json && bytes_written > io::max_document_bytes) {
        reporter.note("this JSON document is too large to be read back; `to` jsonl has no limit");
    }
    reporter.summary(fmt::format("Converted {}", rate_text(converted, "puzzle", reporter.seconds())));
}

}  // namespace quadrille::service
