// The libFuzzer target for the puzzle reader and the DLX parser. The sanitizers watch for crashes; the checks here are
// the promises that callers lean on.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "io/chunk_reader.h"
#include "io/text.h"
#include "quadrille/cover.h"
#include "quadrille/error.h"

namespace quadrille::fuzz {
namespace {

void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

void check_message(const std::string& message) {
    require(io::as_utf8(message) == message, "messages are UTF-8");
    require(std::ranges::none_of(message, [](char byte) { return io::byte_of(byte) < ' '; }),
            "messages have no control characters");
}

void check_record(const Record& record) {
    check_message(record.error);
    check_message(record.stated_solution_error);
    require(io::as_utf8(record.id) == record.id, "ids are UTF-8");
    require(record.line > 0, "a record has a line");
    if (!record.is_valid()) return;
    const Geometry geometry = record.puzzle.geometry();
    const auto fits = [geometry](const Grid& grid) {
        return grid.geometry() == geometry && std::ranges::max(grid.digits()) <= geometry.side();
    };
    require(fits(record.puzzle.givens), "givens are in range");
    require(!record.stated_solution || fits(*record.stated_solution), "a stated solution has its puzzle's shape");
    require(record.puzzle.marks.empty() || std::ssize(record.puzzle.marks) == geometry.cell_count(),
            "every cell has marks, or none");
    require(record.symbols.are_numbers() || std::ssize(record.symbols.alphabet()) >= geometry.side(),
            "every digit has a symbol");
}

/// Each record, and any fault of the whole input, as text.
std::vector<std::string> read_puzzles(const std::string& bytes, const ReadOptions& options, std::size_t chunk_size) {
    // A few compressed bytes can hold millions of records.
    constexpr std::size_t most_records = 200;
    std::vector<std::string> found;
    try {
        io::ChunkReader reader = io::ChunkReader::from_text(bytes, "", options);
        std::vector<Record> records;
        for (io::Chunk chunk; found.size() < most_records && reader.next(chunk, chunk_size);) {
            chunk.parse(records);
            for (const Record& record : records) {
                check_record(record);
                found.push_back(record.is_valid() ? record.symbols.line(record.puzzle.givens) + record.id
                                                  : record.error);
            }
        }
    } catch (const InputError& error) {
        check_message(error.cause());
        found.push_back(error.cause());
    }
    found.resize(std::min(found.size(), most_records));
    return found;
}

void fuzz_reader(const std::string& bytes) {
    ReadOptions options;
    if (bytes.size() % 16 == 1) options.column = "2";
    if (bytes.size() % 16 == 2) options.geometry = Geometry(3, 2);
    if (bytes.size() % 16 == 3) options.symbols = "0-F";
    const std::vector<std::string> found = read_puzzles(bytes, options, 64);
    require(!found.empty(), "an input gives a record or an error");
    require(found.size() == 1 || found == read_puzzles(bytes, options, 1), "the size of chunks does not matter");
}

void fuzz_dlx(const std::string& bytes) {
    std::string text;
    try {
        text = write_dlx(read_dlx(bytes));
    } catch (const InputError& error) {
        check_message(error.cause());
        return;
    }
    require(write_dlx(read_dlx(text)) == text, "DLX text reads back");
}

}  // namespace
}  // namespace quadrille::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    quadrille::fuzz::fuzz_reader(bytes);
    quadrille::fuzz::fuzz_dlx(bytes);
    return 0;
}
