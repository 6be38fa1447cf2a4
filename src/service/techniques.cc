#include <fmt/core.h>

#include <algorithm>

#include "io/write/fields.h"
#include "logic/catalogue.h"
#include "quadrille/technique.h"
#include "service/operations.h"
#include "service/options/values.h"

namespace quadrille::service {
namespace {

std::string technique_line(const TechniqueInfo& info, Format format) {
    const std::string lowest = to_string(info.lowest);
    const std::string highest = to_string(info.highest);
    const std::string summary =
        fmt::format("{}{}", info.summary, logic::is_for_variants(info.technique) ? " (variants)" : "");
    if (format == Format::text) {
        const std::string rest = info.highest == grades().back().highest ? "+" : "-" + highest;
        return fmt::format("{:<26} {:<8} {}\n", info.id, lowest == highest ? lowest : lowest + rest, summary);
    }
    if (format == Format::csv) {
        std::string line = fmt::format("{},{},{},", info.id, lowest, highest);
        io::append_csv_text(line, summary);
        return line + '\n';
    }
    std::string line =
        fmt::format(R"({{"technique":"{}","lowest":{},"highest":{},"summary":)", info.id, lowest, highest);
    base::append_json_string(line, summary);
    return line + "}\n";
}

}  // namespace

void run_techniques(const Arguments& arguments, Output& output, Reporter& /*reporter*/) {
    const Format format = format_of(arguments);
    std::string text = format == Format::csv ? "technique,lowest,highest,summary\n" : "";
    const Scale scale = scale_of(arguments);
    std::vector<TechniqueInfo> listed(techniques(scale).begin(), techniques(scale).end());
    if (scale == Scale::modern) {
        listed.insert(listed.end(), variant_techniques().begin(), variant_techniques().end());
        std::ranges::stable_sort(listed, {}, &TechniqueInfo::lowest);
    }
    for (const TechniqueInfo& info : listed) text += technique_line(info, format);
    output.write_whole(Content::results, text);
}

}  // namespace quadrille::service
