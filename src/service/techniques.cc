#include <fmt/core.h>

#include "io/write/fields.h"
#include "quadrille/technique.h"
#include "service/operations.h"
#include "service/options/values.h"

namespace quadrille::service {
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
    base::append_json_string(line, info.summary);
    return line + "}\n";
}

}  // namespace

void run_techniques(const Arguments& arguments, Output& output, Reporter& /*reporter*/) {
    const Format format = format_of(arguments);
    std::string text = format == Format::csv ? "technique,lowest,highest,summary\n" : "";
    for (const TechniqueInfo& info : techniques(scale_of(arguments))) text += technique_line(info, format);
    output.write_whole(Content::results, text);
}

}  // namespace quadrille::service
