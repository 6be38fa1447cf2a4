// The libFuzzer target for the puzzle reader and the DLX parser. The sanitizers watch for crashes; the checks here are
// the promises that callers lean on.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <string>
#include <vector>

#include "io/chunk_reader.h"
#include "io/limits.h"
#include "io/text.h"
#include "quadrille/cover.h"
#include "quadrille/error.h"
#include "quadrille/read.h"
#include "quadrille/write.h"

namespace quadrille::fuzz {
namespace {

using Texts = std::vector<std::string>;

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

/// A few compressed bytes can hold millions of records. This many fill more than one of the reader's chunks.
constexpr std::size_t most_records = 300;

std::string describe(const Record& record) {
    check_record(record);
    return record.is_valid() ? record.symbols.line(record.puzzle.givens) + record.id : record.error;
}

/// What `read` adds to a list, then any fault of the whole input.
template <class Read>
Texts outcomes(Read read) {
    Texts found;
    try {
        read(found);
    } catch (const InputError& error) {
        check_message(error.cause());
        found.push_back(error.cause());
    }
    found.resize(std::min(found.size(), most_records));
    return found;
}

/// Through the public Reader, from a file in memory.
Texts read_file(const std::string& bytes, const ReadOptions& options) {
    static const int file = ::memfd_create("input", 0);
    require(::ftruncate(file, 0) == 0 && ::pwrite(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes),
            "the input can be stored");
    return outcomes([&](Texts& found) {
        Reader reader("/proc/self/fd/" + std::to_string(file), options);
        for (Record record; found.size() < most_records && reader.next(record);) found.push_back(describe(record));
    });
}

Texts read_one_by_one(const std::string& bytes, const ReadOptions& options) {
    return outcomes([&](Texts& found) {
        io::ChunkReader reader = io::ChunkReader::from_text(bytes, "", options);
        std::vector<Record> records;
        for (io::Chunk chunk; found.size() < most_records && reader.next(chunk, 1);) {
            chunk.parse(records);
            std::ranges::transform(records, std::back_inserter(found), describe);
        }
    });
}

/// Our own form keeps every rule, and the others are written or refused.
void check_variant_reads_back(const Record& record) {
    for (const Form form : {Form::jsonl, Form::iss, Form::fpuzzles}) {
        std::string text;
        try {
            Writer(form).append(text, record);
        } catch (const Error&) {
            require(form != Form::jsonl, "our own form holds every variant");
        }
        if (form == Form::jsonl && text.size() < io::max_puzzle_bytes)
            require(parse_record(text).puzzle.rules == record.puzzle.rules, "a variant reads back");
    }
}

/// Whatever its id, a plain puzzle is one record in the forms that keep ids.
void check_reads_back(const Record& record) {
    if (record.is_valid() && record.puzzle.is_variant()) return check_variant_reads_back(record);
    if (!record.is_valid() || record.id.empty() || !record.puzzle.geometry().is_classic() ||
        !record.puzzle.marks.empty() || record.symbols != Symbols())
        return;
    for (const Form form : {Form::csv, Form::jsonl, Form::opensudoku}) {
        std::string text;
        Writer writer(form);
        writer.begin(text);
        writer.append(text, record);
        writer.end(text);
        require(parse_record(text).puzzle == record.puzzle, "what is written reads back");
    }
}

void fuzz_reader(std::string bytes) {
    ReadOptions options;
    if (bytes.size() % 16 == 1) options.column = bytes.size() % 32 == 1 ? "2" : "puzzle,2";
    if (bytes.size() % 16 == 2) options.geometry = Geometry(3, 2);
    if (bytes.size() % 16 == 3) options.symbols = "0-F";
    if (bytes.size() % 16 == 5) options.rules = "diagonal";
    if (bytes.size() % 128 == 4) {
        // Records are reused from chunk to chunk, so some inputs must outlast one.
        const std::string last_line = bytes.substr(bytes.rfind('\n', bytes.size() - 2) + 1, 300);
        for (std::size_t copy = 0; copy < most_records; ++copy) bytes += last_line;
    }
    const Texts found = read_file(bytes, options);
    require(!found.empty(), "an input gives a record or an error");
    const Texts parsed = outcomes([&](Texts& texts) {
        const std::vector<Record> records = parse_records(bytes, options);
        std::ranges::transform(records, std::back_inserter(texts), describe);
        check_reads_back(records.at(0));
    });
    // A fault of the whole input leaves parse_records with nothing else to give.
    const bool is_cut_off = found.size() >= std::min(most_records, bytes.size());
    require(is_cut_off || parsed == found || parsed == Texts{found.back()}, "parse_records agrees with Reader");
    require(found.size() == 1 || found == read_one_by_one(bytes, options), "the size of chunks does not matter");
}

void fuzz_dlx(const std::string& bytes) {
    std::string text;
    try {
        text = write_dlx(read_dlx(bytes));
    } catch (const InputError& error) {
        // Each error has a line of its own.
        std::string causes = error.cause();
        std::ranges::replace(causes, '\n', ' ');
        check_message(causes);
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
