#include <fmt/core.h>

#include <filesystem>

#include "base/message.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "io/limits.h"
#include "io/text.h"
#include "quadrille/error.h"
#include "quadrille/write.h"

namespace quadrille::cli {
namespace {

std::vector<std::string> convert_forms() {
    std::vector<std::string> names;
    for (int form = 0; form <= static_cast<int>(Form::opensudoku); ++form)
        names.emplace_back(name_of(static_cast<Form>(form)));
    return names;
}

/// `--to`, or else `--format`, or else the extension of `-o`.
Form form_to_write(const Arguments& arguments) {
    arguments.allow_one_of({"--to", "--format"});
    if (const std::optional<std::string> name = arguments.text("--to")) return parse_form(*name);
    if (const std::optional<std::string> name = arguments.text("--format"))
        return *name == "text" ? Form::lines : parse_form(*name);
    const std::string extension =
        io::lowered(std::filesystem::path(arguments.text("--output").value_or("")).extension().string());
    for (const std::string& name : convert_forms()) {
        if (extension == '.' + name) return parse_form(name);
    }
    if (extension == ".txt") return Form::lines;
    throw Error(fmt::format("name the form to write with --to: {}", base::listed(convert_forms(), std::identity())));
}

class Conversion {
public:
    Conversion(const Arguments& arguments, Console& console)
        : console_(console),
          form_(form_to_write(arguments)),
          writer_(form_, {.title = arguments.text("--title").value_or(""), .excel = arguments.has("--excel")}),
          output_(arguments, console) {
        writer_.begin(text_);
    }

    /// False if the input failed as a whole.
    bool add_input(const std::string& operand, const ReadOptions& options) {
        constexpr std::size_t records_at_once = 1024;
        try {
            io::ChunkReader reader = open_input(operand, options);
            std::vector<Record> records;
            for (io::Chunk chunk; !stop_flag() && reader.next(chunk, records_at_once);) {
                chunk.parse(records);
                for (const Record& record : records) add_record(record, reader.name());
                flush();
                console_.progress(reader.share_read(), base::counted(converted_, "puzzle"));
            }
        } catch (const InputError& error) {
            console_.problem(Outcome::failed, error.what());
            return false;
        }
        return true;
    }

    void finish(bool is_complete) {
        // With nothing read, an empty collection would only hide the failure.
        if (is_complete || bytes_written_ > 0) {
            writer_.end(text_);
            flush();
        }
        output_.finish(is_complete);
        if (form_ == Form::json && bytes_written_ > io::max_document_bytes) {
            console_.note("this JSON document is too large to be read back; --to jsonl has no limit");
        }
        console_.summary(fmt::format("Converted {}", rate_text(converted_, "puzzle", console_.seconds())));
    }

private:
    void add_record(const Record& record, const std::string& file) {
        const auto complain = [&](std::string_view cause) {
            console_.report(Outcome::failed, base::located(file, record.line, cause));
        };
        if (!record.is_valid()) complain(record.error);
        if (!record.stated_solution_error.empty())
            console_.report(Outcome::done, base::located(file, record.line, record.stated_solution_error));
        try {
            writer_.append(text_, record);
            converted_ += record.is_valid() ? 1 : 0;
        } catch (const Error& error) {
            complain(error.what());
        }
    }

    void flush() {
        output_.write(text_);
        bytes_written_ += text_.size();
        text_.clear();
    }

    Console& console_;
    Form form_;
    Writer writer_;
    Output output_;
    std::string text_;
    std::uint64_t converted_ = 0;
    std::uint64_t bytes_written_ = 0;
};

void run_convert(const Arguments& arguments, Console& console) {
    const ReadOptions options = read_options_of(arguments);
    Conversion conversion(arguments, console);
    bool is_complete = true;
    for (const std::string& operand : inputs_of(arguments)) {
        if (!stop_flag() && !conversion.add_input(operand, options)) is_complete = false;
    }
    conversion.finish(is_complete && !stop_flag());
}

}  // namespace

Command convert_command() {
    return {
        .name = "convert",
        .summary = "Write puzzles in another format",
        .operands = "[FILE|PUZZLE...]",
        .description =
            "Reads puzzles in any layout and writes them in one form, without solving them.\n"
            "csv, json and jsonl keep ids and stated solutions. sdm, sdk, ss and opensudoku\n"
            "hold only plain 9x9 puzzles; any other record is reported and left out.",
        .options = joined({{{"--to", "FORM", "The form to write (default: from the extension of -o)", convert_forms()},
                            {"--title", "TEXT", "The collection's name, for json and opensudoku"}},
                           input_options(),
                           format_options(),
                           {output_option()}}),
        .examples = {"quadrille convert --to lines euler.txt", "quadrille convert --to grid puzzles.csv.gz",
                     "quadrille convert --to csv --excel pack.json -o pack.csv",
                     "quadrille convert week.txt --title 'Week 1' -o week.opensudoku"},
        .run = run_convert};
}

}  // namespace quadrille::cli
