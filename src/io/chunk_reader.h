// Reading in two stages, so that only the cutting is serial and the parsing can run on every core.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/cells/plain_cells.h"
#include "io/formats/record_stream.h"
#include "io/formats/row_fields.h"
#include "quadrille/read.h"

namespace quadrille::io {

struct Layout;

/// The unparsed text of some whole records. It is reused from batch to batch, and may outlive its reader.
class Chunk {
public:
    /// Replaces the contents of `records`, reusing their storage. There may be none, if the chunk is all comments.
    /// Chunks may be parsed in parallel.
    void parse(std::vector<Record>& records) const;
    /// The short cut for work that needs only the givens. False unless a fast path knows each of those same records for
    /// a classic puzzle.
    [[nodiscard]] bool parse_classic(std::vector<ClassicCells>& grids) const;

    /// Whether it is part of a table, or of JSON lines.
    [[nodiscard]] bool has_fields() const;
    /// For such a chunk, `parse` with each record's fields. The column `unread` is not taken for a solution.
    void parse_with_fields(std::vector<Record>& records, std::vector<RowFields>& rows, std::string_view unread) const;

private:
    friend class ChunkReader;

    [[nodiscard]] bool is_empty() const { return lines_.empty() && run_.text.empty() && records_.empty(); }

    std::shared_ptr<const Layout> layout_;
    std::string lines_;
    std::uint64_t first_line_ = 0;
    /// The variant under whose name `lines_` stand, or empty.
    std::string variant_;
    /// In place of `lines_`, for layouts that must be matched or parsed to be cut.
    RecordRun run_;
    std::vector<Record> records_;
};

class ChunkReader {
public:
    /// The path `-` is standard input. Throws InputError if the file cannot be opened, and Error for bad options.
    [[nodiscard]] static ChunkReader open(const std::string& path, const ReadOptions& options);
    /// `name` stands for the text in messages.
    [[nodiscard]] static ChunkReader from_text(std::string text, std::string name, const ReadOptions& options);
    ChunkReader(ChunkReader&& other) noexcept;
    ChunkReader& operator=(ChunkReader&& other) noexcept;
    ~ChunkReader();

    /// Cuts about `wanted` records, or fewer rather than wait for input. False at the end, or when cancelled.
    /// A fault of the whole input is an InputError, thrown after the chunks before it.
    bool next(Chunk& chunk, std::size_t wanted);

    /// The path, or `<stdin>`.
    [[nodiscard]] const std::string& name() const;
    /// From 0 to 1, if the size of the input is known.
    [[nodiscard]] std::optional<double> share_read() const;

private:
    class State;
    explicit ChunkReader(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// A whole file as UTF-8 with LF line ends, unpacked if it is compressed. The path `-` is standard input.
/// Throws InputError, also if it is longer than `limit` bytes or the wait is cancelled.
[[nodiscard]] std::string read_text(const std::string& path, std::size_t limit,
                                    const std::atomic<bool>* cancel = nullptr);

/// The same for a file's bytes. Throws Error.
[[nodiscard]] std::string text_in(std::string bytes);

/// What messages call an input: its path, or `<stdin>` for `-`.
[[nodiscard]] std::string input_name(const std::string& path);

}  // namespace quadrille::io
