// Reading in two stages, so that only the cutting is serial and the parsing can run on every core.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "quadrille/read.h"

namespace quadrille::io {

/// The unparsed text of some whole records. It is reused from batch to batch, and may outlive its reader.
class Chunk {
public:
    /// Replaces the contents of `records`, reusing their storage. Chunks may be parsed in parallel.
    void parse(std::vector<Record>& records) const;
};

class ChunkReader {
public:
    /// The path `-` is standard input. Throws InputError if the file cannot be opened.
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
    struct State;
    explicit ChunkReader(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

}  // namespace quadrille::io
