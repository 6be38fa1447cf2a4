#include "pack/formats.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "base/message.h"
#include "io/write/fields.h"
#include "pack/pack_json.h"
#include "quadrille/error.h"
#include "quadrille/write.h"

namespace quadrille::pack {
namespace {

std::string as_csv(const Pack& pack, bool excel) {
    using enum results::Key;
    std::vector<results::Key> columns{puzzle, solution};
    if (pack.geometry.is_plain() && !pack.geometry.is_classic()) columns.push_back(box);
    if (std::ranges::any_of(pack.entries, [](const Entry& entry) { return entry.grading.has_value(); })) {
        for (const results::Key key : {rating, grade, effort, hardest, techniques}) columns.push_back(key);
    }
    if (std::ranges::any_of(pack.entries, [](const Entry& entry) { return !entry.id.empty(); })) columns.push_back(id);

    std::string text = fmt::format("{}number,{}\n", io::csv_start(excel), results::csv_header(columns));
    for (const Entry& entry : pack.entries) {
        text += std::to_string(entry.number) + ",";
        results::append_csv(text, result_of(pack, entry, entry.as_puzzle()), columns, excel);
        text += '\n';
    }
    return text;
}

std::string as_collection(const Pack& pack, Form form) {
    Writer writer(form, {.title = pack.titles.title});
    std::string text;
    writer.begin(text);
    Record record;
    record.symbols = pack.symbols;
    for (const Entry& entry : pack.entries) {
        record.puzzle = entry.as_puzzle();
        writer.append(text, record);
    }
    writer.end(text);
    return text;
}

}  // namespace

Format parse_format(std::string_view extension) {
    for (std::size_t index = 0; index < format_names.size(); ++index) {
        if (boost::iequals(extension, format_names[index])) return static_cast<Format>(index);
    }
    throw Error(fmt::format("unknown pack format {}; the formats are {}", base::quoted(extension),
                            base::listed(format_names, std::identity())));
}

std::string to_text(const Pack& pack, Format format, bool excel) {
    if (format == Format::json) return to_json(pack);
    if (format == Format::csv) return as_csv(pack, excel);
    if (format == Format::sdm || format == Format::opensudoku)
        return as_collection(pack, parse_form(extension_of(format)));
    throw Error(
        fmt::format("the library does not draw {}: give the JSON pack to `quadrille pack`", extension_of(format)));
}

}  // namespace quadrille::pack
