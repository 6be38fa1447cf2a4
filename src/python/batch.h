// A question about each row of a batch, on every core.
#pragma once

#include <memory>

#include "python/job.h"
#include "python/rows.h"

namespace quadrille::python {

struct Batch {
    Rows puzzles;
    /// For `check`.
    std::optional<Rows> attempts{};
    /// Whether a bad row is a RowError. If not, its status is `invalid`.
    bool is_strict = true;
};

/// Arrays that get a value for each row. Any may be absent.
struct Columns {
    /// The solution or, for a question that has none, the puzzle of the answer.
    std::optional<GridColumn> grids{};
    std::optional<py::buffer_info> statuses{};
    std::optional<py::buffer_info> counts{};
};

/// Writes a line of JSON for each row, in order.
void answer_rows(Job& job, const Batch& batch);
void fill_columns(Job& job, const Batch& batch, Columns& columns);
/// Writes the summary of `check`: a line of JSON, and then its table.
void score_rows(Job& job, const Batch& batch);
/// Gives each row `copies` random symmetries, which depend only on the seed, the place and the grid's shape. With
/// no seed, the copies are plain.
void shuffle_rows(Job& job, const Rows& rows, std::optional<std::uint64_t> seed, std::size_t copies,
                  GridColumn& shuffled);

}  // namespace quadrille::python
