// The columns of an input beside its puzzles: `attempt_column` and `keep_columns`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/chunk_reader.h"
#include "service/result_style.h"

namespace quadrille::service {

class InputColumns {
public:
    InputColumns(const Arguments& arguments, const ResultStyle& style);

    [[nodiscard]] bool are_used() const { return attempt_column_ || keeps_; }

    /// Is shown each chunk in turn, until it is true for its input. Throws InputError if that lacks the columns.
    [[nodiscard]] bool adopt(const io::Chunk& chunk, const std::string& file);
    /// The header of CSV, with the columns that are kept. Those are known once a chunk has been adopted.
    [[nodiscard]] std::string header() const;

    /// In place of `Chunk::parse`. An attempt becomes its record's stated solution.
    void parse(const io::Chunk& chunk, std::vector<Record>& records, std::vector<io::RowFields>& rows) const;
    /// Adds the fields that are kept to the result that ends `text`, and starts at `start`.
    void append_kept(std::string& text, std::size_t start, const io::RowFields& row) const;

private:
    [[nodiscard]] std::string kept_name(const std::string& name) const;

    std::optional<std::string> attempt_column_;
    bool keeps_;
    bool is_csv_;
    bool excel_;
    std::string header_;
    /// The names of the results' own columns, and of the first input's.
    std::vector<std::string> taken_;
    std::optional<std::vector<std::string>> names_;
};

}  // namespace quadrille::service
