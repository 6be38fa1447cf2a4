#include "python/rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "io/variants/stated_rules.h"
#include "service/puzzles/score.h"

namespace quadrille::python {

py::buffer_info plain_array(const py::object& array, int dimensions, std::size_t element_bytes, bool is_written) {
    py::buffer_info info = py::buffer(array).request(is_written);
    if (info.ndim != dimensions || static_cast<std::size_t>(info.itemsize) != element_bytes ||
        PyBuffer_IsContiguous(info.view(), 'C') == 0) {
        throw Error("the array has the wrong shape, type or order");
    }
    return info;
}

Rows::Rows(const py::object& rows, ReadOptions options)
    : owner_(rows),
      options_(std::move(options)),
      conventions_(options_),
      may_be_classic_(conventions_.allows_plain_lines() && conventions_.rules.empty()) {
    if (!py::isinstance<py::tuple>(rows)) {
        array_ = plain_array(rows, 2, 1, false);
        size_ = static_cast<std::size_t>(array_->shape[0]);
        width_ = static_cast<std::size_t>(array_->shape[1]);
        return;
    }
    size_ = py::len(rows);
    texts_.reserve(size_);
    for (const py::handle text : rows) {
        py::ssize_t length = 0;
        const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &length);
        if (bytes == nullptr) PyErr_Clear();
        // A lone surrogate has no UTF-8, and is as unreadable as the character that replaces it.
        texts_.push_back(bytes == nullptr ? "\ufffd" : std::string_view(bytes, static_cast<std::size_t>(length)));
    }
}

std::span<const Digit> Rows::digits_at(std::size_t row) const {
    return {static_cast<const Digit*>(array_.value().ptr) + row * width_, width_};
}

bool Rows::read_classic(std::size_t row, io::ClassicCells& cells) const {
    if (!may_be_classic_) return false;
    if (!array_) return texts_[row].size() == cells.size() && io::read_plain_cells(texts_[row].data(), cells.data());
    if (width_ != cells.size()) return false;
    // The copy is checked, since another thread of Python's may be changing the array.
    std::memcpy(cells.data(), digits_at(row).data(), sizeof cells);
    Digit largest = 0;
    for (std::size_t cell = 0; cell + 1 < cells.size(); ++cell) largest = std::max(largest, cells[cell]);
    return std::max(largest, cells.back()) <= 9;
}

std::string Rows::copy_digits(std::size_t row, Grid& grid) const {
    const Geometry geometry = grid.geometry();
    // A row is the whole canvas, with the holes of an overlapping grid.
    const std::span<const Digit> digits = digits_at(row);
    if (const int places = geometry.height() * geometry.width(); std::ssize(digits) != places)
        return fmt::format("it has {} cells, and not {}", width_, places);
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        grid[cell] = digits[geometry.row_of(cell) * geometry.width() + geometry.column_of(cell)];
        if (grid[cell] > geometry.side())
            return fmt::format("{} is not a digit from 0 to {}", geometry.cell_name(cell), geometry.side());
    }
    return {};
}

void Rows::read(std::size_t row, Record& record) const {
    record = {};
    if (io::ClassicCells cells; read_classic(row, cells)) {
        std::ranges::copy(cells, record.puzzle.givens.digits().begin());
        return;
    }
    try {
        if (!array_) {
            if (texts_[row].empty()) throw Error("it is empty");
            record = parse_record(texts_[row], options_);
            return;
        }
        const int side = conventions_.side.value_or(static_cast<int>(std::lround(std::sqrt(width_))));
        const Geometry geometry = conventions_.geometry ? *conventions_.geometry : Geometry::with_side(side);
        record.puzzle.givens = Grid(geometry);
        record.symbols = conventions_.symbols.value_or(Symbols::usual(geometry));
        record.error = copy_digits(row, record.puzzle.givens);
        if (record.is_valid() && !conventions_.rules.empty()) io::settle_rules({}, conventions_, record);
    } catch (const InputError& error) {
        record.error = error.cause();
    } catch (const Error& error) {
        record.error = error.what();
    }
}

void Rows::read_attempt(std::size_t row, Record& record) const {
    if (!array_) return service::take_attempt(texts_[row], record);
    const std::string fault = copy_digits(row, record.stated_solution.emplace(record.puzzle.geometry()));
    if (fault.empty()) return;
    record.stated_solution.reset();
    record.stated_solution_error = "the attempt is malformed: " + fault;
}

GridColumn::GridColumn(const py::object& array, std::size_t size) {
    if (array.is_none()) {
        texts_.resize(size);
    } else if (array_ = plain_array(array, 2, 1, true); static_cast<std::size_t>(array_->shape[0]) != size) {
        throw Error("the array for the results has the wrong length");
    }
}

void GridColumn::copy(std::size_t row, std::span<const Digit> digits) {
    const py::buffer_info& array = array_.value();
    if (std::ssize(digits) != array.shape[1]) throw RowError(row, "it has another size than the first");
    std::ranges::copy(digits, static_cast<Digit*>(array.ptr) + row * digits.size());
}

void GridColumn::set(std::size_t row, const Grid& grid, const Symbols& symbols) {
    if (array_) return copy(row, grid.digits());
    texts_[row] = symbols.line(grid);
}

void GridColumn::set(std::size_t row, const io::ClassicCells& cells) {
    if (array_ && array_->shape[1] == std::ssize(cells)) {
        Digit* const place = static_cast<Digit*>(array_->ptr) + row * sizeof cells;
        // Rows are set in order, and none of them is in the cache yet.
        constexpr std::size_t rows_ahead = 24;
        if (row + rows_ahead < static_cast<std::size_t>(array_->shape[0])) {
            __builtin_prefetch(place + rows_ahead * sizeof cells, 1);
            __builtin_prefetch(place + rows_ahead * sizeof cells + sizeof cells / 2, 1);
        }
        std::memcpy(place, cells.data(), sizeof cells);
        return;
    }
    if (array_) return copy(row, cells);
    io::append_plain_line(texts_[row], cells);
    texts_[row].pop_back();
}

void GridColumn::clear(std::size_t row) {
    if (!array_) return;
    const auto width = static_cast<std::size_t>(array_->shape[1]);
    std::fill_n(static_cast<Digit*>(array_->ptr) + row * width, width, 0);
}

py::list GridColumn::strings() const {
    py::list list(texts_.size());
    for (std::size_t row = 0; row < texts_.size(); ++row)
        list[row] = texts_[row].empty() ? py::object(py::none()) : py::str(texts_[row]);
    return list;
}

}  // namespace quadrille::python
