// The second layer: from bytes to text in which ASCII stands for itself.
#pragma once

#include <memory>

#include "io/stream/byte_source.h"

namespace quadrille::io {

/// The text of `source` without its byte-order mark, with UTF-16, or the encoding that XML declares, turned into UTF-8.
/// Windows-1252 passes through, to be mended by `as_utf8` in the few places that are not ASCII. Throws Error, naming
/// the kind of file, if it is not text.
[[nodiscard]] std::unique_ptr<ByteSource> decoded(std::unique_ptr<ByteSource> source);

}  // namespace quadrille::io
