// The third layer: telling the layout from the start of the text.
#pragma once

#include "io/formats/layout.h"
#include "io/stream/line_stream.h"

namespace quadrille::io {

/// Consumes any titles and header. On a pipe it goes by the fewest lines that show the layout, however many have come,
/// so that the writer gets a prompt answer and its pauses change nothing.
/// Throws Error if the text can be seen to hold no puzzles, or is ambiguous.
[[nodiscard]] Layout detect_layout(LineStream& stream, const Conventions& conventions);

/// A pipe that opens with a puzzle a line may go on with grids, which in a file the sample would have shown. Gives how
/// many of the next lines are to be read one by one, or 0 if grids start here.
[[nodiscard]] std::size_t lines_before_grids(LineStream& stream, const Conventions& conventions);

}  // namespace quadrille::io
