#include <fmt/core.h>

#include "cli/flags.h"
#include "cli/output.h"
#include "io/write/fields.h"
#include "quadrille/technique.h"

namespace quadrille::cli {
namespace {

std::string technique_line(const TechniqueInfo& info, Format format) {
    const std::string lowest = to_string(info.lowest);
    const std::string highest = to_string(info.highest);
    if (format == Format::text) {
        const std::string rest = info.highest == grades().back().highest ? "+" : "-" + highest;
        return fmt::format("{:<26} {:<8} {}\n", info.id, lowest == highest ? lowest : lowest + rest, info.summary);
    }
    if (format == Format::csv) {
        std::string line = fmt::format("{},{},{},", info.id, lowest, highest);
        io::append_csv_text(line, info.summary);
        return line + '\n';
    }
    std::string line =
        fmt::format(R"({{"technique":"{}","lowest":{},"highest":{},"summary":)", info.id, lowest, highest);
    io::append_json_string(line, info.summary);
    return line + "}\n";
}

void run_techniques(const Arguments& arguments, Console& console) {
    const Format format = format_of(arguments);
    std::string text = format == Format::csv ? "technique,lowest,highest,summary\n" : "";
    for (const TechniqueInfo& info : techniques()) text += technique_line(info, format);
    Output output(arguments, console);
    output.write(text);
    output.finish();
}

}  // namespace

Command techniques_command() {
    return {.name = "techniques",
            .summary = "List the human techniques and their ratings",
            .operands = "",
            .description = "Lists each technique's id, rating and idea, in the order in which they are tried.",
            .options = {format_options().front(), output_option()},
            .examples = {"quadrille techniques"},
            .run = run_techniques};
}

}  // namespace quadrille::cli
