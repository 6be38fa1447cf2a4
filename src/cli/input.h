// Where a command's puzzles come from: files, standard input, or the argument itself.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.h"
#include "cli/console.h"
#include "io/chunk_reader.h"

namespace quadrille::cli {

/// Whether a word reads more like a puzzle than like a path or an option.
[[nodiscard]] bool looks_like_puzzle(std::string_view word);

/// The operands, or `-` if there are none.
[[nodiscard]] std::vector<std::string> inputs_of(const Arguments& arguments);

/// Opens a path, `-`, or a puzzle typed in place of a path. Throws InputError.
[[nodiscard]] io::ChunkReader open_input(const std::string& operand, const ReadOptions& options);

struct NamedRecord {
    Record record;
    /// The name of its input, for messages.
    std::string file;
};

/// The one puzzle of an input. Throws InputError if it is malformed, or if there are several; `purpose` then names what
/// needs just one, as in `solve --all`.
[[nodiscard]] NamedRecord read_one(const std::string& operand, const ReadOptions& options, std::string_view purpose);
/// The same for the command's only operand.
[[nodiscard]] NamedRecord read_one(const Arguments& arguments, std::string_view purpose);

/// Shows every record to `visit`, good or not, on this thread. An input that fails as a whole is reported on the
/// console, and the others are still read. False if that happened, or on Ctrl-C.
bool for_each_record(const std::vector<std::string>& operands, const ReadOptions& options, Console& console,
                     const std::function<void(const Record& record, const std::string& file)>& visit);

}  // namespace quadrille::cli
