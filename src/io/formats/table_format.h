// Tables with a puzzle in each row: CSV and its relatives.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"
#include "io/text.h"

namespace quadrille::io {

/// The fields of a row, without their quotes. It is reused from row to row.
class Fields {
public:
    void split(std::string_view row, char separator);

    [[nodiscard]] const Words& all() const { return fields_; }
    /// Empty if there is no such column.
    [[nodiscard]] std::string_view at(std::optional<std::size_t> column) const {
        return column && *column < fields_.size() ? fields_[*column] : std::string_view();
    }

private:
    Words fields_;
    std::string unquoted_;
};

struct RowExtent {
    /// With the last line end.
    std::size_t bytes = 0;
    std::size_t lines = 0;
};

/// The extent of the first row of `lines`. A row goes on past a line end inside a field that is properly
/// quoted. Nothing if that cannot be told without more text.
[[nodiscard]] std::optional<RowExtent> row_extent(std::string_view lines, char separator, bool may_grow);

/// Whether the text of a quoted field would be taken for several rows, after a stray quote.
[[nodiscard]] bool swallows_rows(std::string_view quoted, char separator);

struct NamedColumn {
    std::size_t place = 0;
    std::string name;
    /// For another column of solutions: whether a field that holds no grid differs too, as a missing prediction does.
    bool is_required = false;
};

/// Columns count from 0.
struct Table {
    char separator = ',';
    /// To pass over the header where it is repeated, as it is in files that were joined.
    std::string header{};
    /// One column, or one for each cell.
    std::vector<std::size_t> puzzle{};
    std::vector<std::size_t> solution{};
    std::optional<std::size_t> id{};
    std::optional<std::size_t> box{};
    std::vector<NamedColumn> other_solutions{};
    /// Columns that may state a variant.
    std::vector<NamedColumn> rules{};
};

/// The fast path, for a first row of `lines` whose grids are 81 digits and dots and whose other fields have no quotes.
/// Fills a started record and gives the row's length with its end; or gives 0, and the record must be started again.
[[nodiscard]] std::size_t read_plain_row(std::string_view lines, const Table& table, Record& record);

/// Fills a started record. False if the row is no record.
[[nodiscard]] bool read_table_row(std::string_view row, const Table& table, const Conventions& conventions,
                                  Fields& fields, Record& record);

}  // namespace quadrille::io
