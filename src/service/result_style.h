// How results are written in one run.
#pragma once

#include <string>
#include <vector>

#include "results/result.h"
#include "service/options/values.h"

namespace quadrille::service {

class ResultStyle {
public:
    ResultStyle(const Arguments& arguments, std::vector<results::Key> csv_columns);

    [[nodiscard]] bool is_text() const { return format_ == Format::text; }
    [[nodiscard]] const std::vector<results::Key>& columns() const { return columns_; }
    /// The header line for CSV, and else nothing.
    [[nodiscard]] std::string header() const;
    /// Appends a line of JSON or CSV.
    void append(std::string& text, results::Result result) const;

private:
    Format format_;
    std::vector<results::Key> columns_;
    bool excel_;
    bool with_solutions_;
};

}  // namespace quadrille::service
