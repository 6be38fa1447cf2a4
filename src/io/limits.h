// What the reader refuses, so that no input can take unbounded memory. docs/formats.md lists the same figures.
#pragma once

#include <cstddef>

namespace quadrille::io {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// One line of text, one JSON string, or one piece of XML markup.
constexpr std::size_t max_line_bytes = 4 * mebibyte;
/// The text of one puzzle, with any label on its line. The candidates of a 36x36, in numbers, take 129 KiB.
constexpr std::size_t max_puzzle_bytes = mebibyte / 4;
/// A JSON document, which is not streamed.
constexpr std::size_t max_document_bytes = 128 * mebibyte;
/// What an f-puzzles link may expand to, in units of UTF-16.
constexpr std::size_t max_link_units = mebibyte;
/// Of JSON arrays and objects, and of XML elements.
constexpr int max_nesting = 64;
/// A zstd frame may ask the reader to keep 2 to this power of bytes.
constexpr int max_zstd_window_log = 27;

}  // namespace quadrille::io
