#include "service/result_style.h"

#include "io/write/fields.h"

namespace quadrille::service {

ResultStyle::ResultStyle(const Arguments& arguments, std::vector<results::Key> csv_columns)
    : format_(format_of(arguments)),
      columns_(std::move(csv_columns)),
      excel_(arguments.has("excel")),
      with_solutions_(arguments.text("solution") != "false") {}

std::string ResultStyle::header() const {
    return format_ == Format::csv ? std::string(io::csv_start(excel_)) + results::csv_header(columns_) + '\n' : "";
}

void ResultStyle::append(std::string& text, results::Result result) const {
    if (!with_solutions_) result.solution = result.other_solution = result.stated_solution = nullptr;
    if (format_ == Format::csv) {
        results::append_csv(text, result, columns_, excel_);
    } else {
        results::append_json(text, result);
    }
    text += '\n';
}

}  // namespace quadrille::service
