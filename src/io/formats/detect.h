// The third layer: telling the layout from the start of the text.
#pragma once

#include "io/formats/layout.h"
#include "io/stream/line_stream.h"

namespace quadrille::io {

/// Consumes any titles and header. On a pipe it waits only while the lines at hand leave the layout open.
/// Throws Error if the text can be seen to hold no puzzles, or is ambiguous.
[[nodiscard]] Layout detect_layout(LineStream& stream, const Conventions& conventions);

}  // namespace quadrille::io
