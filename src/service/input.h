// Where a request's puzzles come from: files, standard input, or the request itself.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/chunk_reader.h"
#include "quadrille/cover.h"
#include "quadrille/error.h"
#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::service {

/// Whether a word of a command line reads more like a puzzle than like a path or an option.
[[nodiscard]] bool looks_like_puzzle(std::string_view word);

/// With none, a command line reads `-`, and any other request is an Error.
[[nodiscard]] std::vector<std::string> inputs_of(const Arguments& arguments);

/// These throw InputError.
[[nodiscard]] io::ChunkReader open_input(const Arguments& arguments, const std::string& input,
                                         const ReadOptions& options);

struct NamedText {
    std::string text;
    /// The name of its input, for messages.
    std::string file;
};

[[nodiscard]] NamedText read_whole(const Arguments& arguments, const std::string& input, std::size_t most_bytes);

/// Warnings go to the reporter, and `output` is told what was read.
[[nodiscard]] CoverProblem read_cover_problem(const Arguments& arguments, const std::string& input, Reporter& reporter,
                                              Output* output = nullptr);

struct NamedRecord {
    Record record;
    std::string file;
};

/// The one puzzle of an input, which must be well formed. `purpose` names what needs just one, as in `encode`.
[[nodiscard]] NamedRecord read_one(io::ChunkReader reader, std::string_view purpose);
/// The same for the request's only input.
[[nodiscard]] NamedRecord read_one(const Arguments& arguments, std::string_view purpose);

/// As in `the attempt cannot be read at line 2: ...`.
[[nodiscard]] Error unreadable(std::string_view what, const InputError& error);

using RecordVisitor = std::function<void(const Record& record, const std::string& file)>;

/// Shows every record to `visit`, good or not, and calls `after_chunk` before any wait for more.
void for_each_record(io::ChunkReader reader, const RecordVisitor& visit,
                     const std::function<void(std::optional<double> share_read)>& after_chunk = {});

/// Calls `read` for each input. One that fails as a whole is reported, and the others are still read. False if that
/// happened, or if the request was cancelled.
bool for_each_input(const Arguments& arguments, const std::vector<std::string>& inputs, const ReadOptions& options,
                    Reporter& reporter, const std::function<void(io::ChunkReader reader)>& read);

/// The puzzles of this size in `exclude`. Throws Error unless they are wholly readable, since a bad record might be a
/// puzzle that must not come again.
[[nodiscard]] std::vector<Puzzle> read_excluded_puzzles(const Arguments& arguments, Geometry geometry,
                                                        Reporter& reporter);

}  // namespace quadrille::service
