// Batches of grids in Python's memory. They are made and destroyed under the GIL, and used without it.
#pragma once

#include <pybind11/pybind11.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"
#include "io/cells/plain_cells.h"
#include "quadrille/error.h"

namespace quadrille::python {

namespace py = pybind11;

/// A row of a batch that cannot be answered.
class RowError : public Error {
public:
    RowError(std::size_t its_row, const std::string& cause) : Error(cause), row(its_row) {}

    std::size_t row;
};

/// A tuple of strings, or a C-ordered array of bytes with a grid in each row.
class Rows {
public:
    Rows(const py::object& rows, ReadOptions options);

    [[nodiscard]] std::size_t size() const { return size_; }
    /// The short cut. False unless the row is known at a glance for a classic puzzle.
    [[nodiscard]] bool read_classic(std::size_t row, io::ClassicCells& cells) const;
    /// A fault goes in the record.
    void read(std::size_t row, Record& record) const;
    /// Makes the row the stated solution of a good record.
    void read_attempt(std::size_t row, Record& record) const;

private:
    [[nodiscard]] std::span<const Digit> digits_at(std::size_t row) const;
    /// Empty if the row has no digit above the side.
    [[nodiscard]] std::string copy_digits(std::size_t row, Grid& grid) const;

    py::object owner_;
    std::optional<py::buffer_info> array_;
    std::vector<std::string_view> texts_;
    std::size_t size_ = 0;
    std::size_t width_ = 0;
    ReadOptions options_;
    io::Conventions conventions_;
    bool may_be_classic_;
};

/// Where a grid for each row goes: into a C-ordered array of bytes, or with None into strings.
class GridColumn {
public:
    GridColumn(const py::object& array, std::size_t size);

    /// Different rows may be set at once.
    void set(std::size_t row, const Grid& grid, const Symbols& symbols);
    void set(std::size_t row, const io::ClassicCells& cells);
    /// For a row that has no grid: zeros, or None.
    void clear(std::size_t row);
    [[nodiscard]] py::list strings() const;

private:
    void copy(std::size_t row, std::span<const Digit> digits);

    std::optional<py::buffer_info> array_;
    std::vector<std::string> texts_;
};

/// Throws Error unless it is a C-ordered array with so many dimensions, of elements of this size.
[[nodiscard]] py::buffer_info plain_array(const py::object& array, int dimensions, std::size_t element_bytes,
                                          bool is_written);

}  // namespace quadrille::python
