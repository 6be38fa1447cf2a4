// The first layer: gzip and zstd, recognised by their first bytes.
#pragma once

#include <memory>

#include "io/stream/byte_source.h"

namespace quadrille::io {

/// The bytes of `source`, unpacked if they are compressed. Data that is damaged or ends early is an Error, thrown
/// after whatever could be unpacked.
[[nodiscard]] std::unique_ptr<ByteSource> decompressed(std::unique_ptr<ByteSource> source);

}  // namespace quadrille::io
