// Runs of grids that are drawn alike.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/stream/line_stream.h"
#include "io/templates/record_template.h"

namespace quadrille::io {

/// The start of `lines`, up to the end of the ninth line that has nine cells. Numbers in titles are fields.
[[nodiscard]] std::optional<Example> grid_example(std::string_view lines);
/// Whether `lines` start with several grids like the example.
[[nodiscard]] bool starts_run(const Example& example, std::string_view lines);
/// Points the example at `id`, the last time that it stands above the grid. False if it never does.
[[nodiscard]] bool find_grid_id(Example& example, std::string_view id);

/// Replaces `text` with up to `wanted` records from the stream, each of which matches and is followed by another that
/// does. Gives their number. It never waits long for input.
std::size_t cut_matching(LineStream& stream, const RecordTemplate& shape, std::size_t wanted, std::string& text);

}  // namespace quadrille::io
