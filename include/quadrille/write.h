// Writing puzzles in forms that other programs, and the reader, take.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "quadrille/read.h"

#pragma GCC visibility push(default)
namespace quadrille {

enum class Form : std::uint8_t { lines, grid, csv, json, jsonl, sdm, sdk, ss, opensudoku, iss, fpuzzles };

/// Throws Error for an unknown name.
[[nodiscard]] Form parse_form(std::string_view name);
[[nodiscard]] std::string_view name_of(Form form);

struct WriteOptions {
    /// The collection's name, in the forms that have one.
    std::string title{};
    /// Guards CSV grids from being read as numbers by a spreadsheet.
    bool excel = false;
};

/// Streams a collection: `begin`, `append` for each record, then `end`. Each call appends to `text`.
class Writer {
public:
    explicit Writer(Form form, WriteOptions options = {});

    void begin(std::string& text);
    /// Throws Error, leaving `text` alone, if the form cannot hold this puzzle. A malformed record is
    /// written as `invalid`, except in the forms of other programs (from sdm on), which leave it out.
    void append(std::string& text, const Record& record);
    void end(std::string& text);

private:
    Form form_;
    WriteOptions options_;
    std::uint64_t written_ = 0;
    int first_side_ = 0;
};

/// The grid over several lines, with borders between its boxes.
[[nodiscard]] std::string draw_grid(const Grid& grid, const Symbols& symbols);
/// The same, with each cell's candidates in place of an empty cell.
[[nodiscard]] std::string draw_marks(const Puzzle& puzzle, const Symbols& symbols);

}  // namespace quadrille
#pragma GCC visibility pop
