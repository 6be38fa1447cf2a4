#include "service/puzzles/input_columns.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>

#include "base/message.h"
#include "base/number.h"
#include "io/cells/field.h"
#include "io/write/fields.h"
#include "quadrille/error.h"
#include "service/puzzles/score.h"

namespace quadrille::service {
namespace {

/// Every result has these already.
bool is_in_result(const io::RowField& field) {
    // A table's row comes without its puzzle, so a column of that name holds something else.
    return field.name == "id" || (field.name == "puzzle" && field.number == 0);
}

}  // namespace

InputColumns::InputColumns(const Arguments& arguments, const ResultStyle& style)
    : attempt_column_(arguments.text("attempt_column")),
      keeps_(arguments.has("keep_columns")),
      is_csv_(format_of(arguments) == Format::csv),
      excel_(arguments.has("excel")),
      header_(style.header()) {
    if (style.is_text()) arguments.refuse({"keep_columns"}, "needs `format` csv or `format` jsonl");
    arguments.allow_one_of({"keep_columns", "shard"});
    boost::split(taken_, results::csv_header(style.columns()), [](char character) { return character == ','; });
}

bool InputColumns::adopt(const io::Chunk& chunk, const std::string& file) {
    if (!chunk.has_fields()) {
        throw InputError(file, 0,
                         fmt::format("`{}` needs a table such as CSV, or JSON with an object on each line",
                                     attempt_column_ ? "attempt_column" : "keep_columns"));
    }
    std::vector<Record> records;
    std::vector<io::RowFields> rows;
    chunk.parse_with_fields(records, rows, attempt_column_.value_or(""));
    if (records.empty()) return false;
    const auto row = std::ranges::find_if(rows, [](const io::RowFields& fields) { return !fields.empty(); });
    const io::RowFields fields = row == rows.end() ? io::RowFields() : *row;
    const bool is_readable = !fields.empty() || std::ranges::any_of(records, &Record::is_valid);
    if (attempt_column_ && is_readable && io::find_field(fields, *attempt_column_) == fields.size()) {
        const std::string names = base::listed(fields, [](const auto& field) { return base::quoted(field.name); });
        throw InputError(file, 0,
                         fmt::format("there is no column {} beside the puzzles{}{}", base::quoted(*attempt_column_),
                                     names.empty() ? "" : "; there are ", names));
    }
    if (names_) return true;
    names_.emplace();
    for (const io::RowField& field : fields) {
        if (keeps_ && !is_in_result(field)) names_->push_back(field.name);
    }
    return true;
}

std::string InputColumns::kept_name(const std::string& name) const {
    return std::ranges::count(taken_, name) > 0 ? "input_" + name : name;
}

std::string InputColumns::header() const {
    if (!is_csv_ || !names_) return header_;
    std::string text = header_.substr(0, header_.size() - 1);
    for (const std::string& name : *names_) io::append_csv_text(text += ',', kept_name(name));
    return text + '\n';
}

void InputColumns::parse(const io::Chunk& chunk, std::vector<Record>& records, std::vector<io::RowFields>& rows) const {
    chunk.parse_with_fields(records, rows, attempt_column_.value_or(""));
    for (std::size_t index = 0; index < records.size(); ++index) {
        Record& record = records[index];
        const io::RowFields& row = rows[index];
        if (attempt_column_ && record.is_valid()) {
            const std::size_t place = io::find_field(row, *attempt_column_);
            take_attempt(place < row.size() ? row[place].text : "", record);
        }
        for (const io::RowField& field : row) {
            if (!keeps_ || !is_csv_ || !record.warning.empty() || field.text.empty() || is_in_result(field)) continue;
            if (std::ranges::count(names_.value(), field.name) == 0)
                record.warning =
                    fmt::format("the first row has no column {}, so it is left out", base::quoted(field.name));
        }
    }
}

void InputColumns::append_kept(std::string& text, std::size_t start, const io::RowFields& row) const {
    if (!keeps_ || text.size() == start) return;
    text.resize(text.size() - (is_csv_ ? 1 : 2));
    if (is_csv_) {
        // Two columns may share a name, so each field is used once.
        std::vector<bool> is_used(row.size());
        for (const std::string& name : names_.value()) {
            text += ',';
            std::size_t place = 0;
            while (place < row.size() && (is_used[place] || row[place].name != name)) ++place;
            if (place == row.size()) continue;
            is_used[place] = true;
            const std::string& value = row[place].text;
            if (io::looks_like_grid(value)) {
                io::append_csv_grid(text, io::unguarded(value), excel_);
            } else if (base::parse_number<double>(value)) {
                text += value;
            } else {
                io::append_csv_text(text, value);
            }
        }
    } else {
        const std::string own = text.substr(start);
        for (const io::RowField& field : row) {
            if (is_in_result(field)) continue;
            const bool is_taken = own.find('"' + field.name + "\":") != std::string::npos;
            base::append_json_string(text += ',', is_taken ? "input_" + field.name : kept_name(field.name));
            text += ':';
            field.is_json ? static_cast<void>(text += field.text) : base::append_json_string(text, field.text);
        }
        text += '}';
    }
    text += '\n';
}

}  // namespace quadrille::service
