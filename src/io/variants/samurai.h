// Five 9x9 grids, of which the middle one shares a corner box with each of the others.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "io/formats/record_stream.h"

namespace quadrille::io {

inline constexpr std::size_t samurai_side = 21;
inline constexpr std::size_t samurai_cells = 369;

[[nodiscard]] Geometry samurai_frame();

/// The samurai that the first five records make in some order, if their shared boxes agree and are not nearly empty.
[[nodiscard]] std::optional<Puzzle> joined_samurai(std::span<const Record> records);
/// Joins each five records of `grids`.
[[nodiscard]] std::unique_ptr<RecordStream> samurai_records(std::unique_ptr<RecordStream> grids);

}  // namespace quadrille::io
