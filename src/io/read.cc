#include "quadrille/read.h"

#include <utility>

#include "io/chunk_reader.h"
#include "quadrille/error.h"

namespace quadrille {

struct Reader::State {
    bool next(Record& record) {
        constexpr std::size_t records_per_chunk = 256;
        while (given == records.size()) {
            if (!chunks.next(chunk, records_per_chunk)) return false;
            chunk.parse(records);
            given = 0;
        }
        record = records[given++];
        return true;
    }

    io::ChunkReader chunks;
    io::Chunk chunk{};
    std::vector<Record> records{};
    std::size_t given = 0;
};

Reader::Reader(const std::string& path, const ReadOptions& options)
    : state_(new State{io::ChunkReader::open(path, options)}) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

bool Reader::next(Record& record) { return state_->next(record); }

namespace {

/// Stops once it has more than `most`.
std::vector<Record> records_of_text(std::string_view text, const ReadOptions& options, std::size_t most) {
    io::ChunkReader chunks = io::ChunkReader::from_text(std::string(text), "", options);
    io::Chunk chunk;
    std::vector<Record> all;
    std::vector<Record> some;
    while (all.size() <= most && chunks.next(chunk, 256)) {
        chunk.parse(some);
        all.insert(all.end(), std::make_move_iterator(some.begin()), std::make_move_iterator(some.end()));
    }
    return all;
}

}  // namespace

std::vector<Record> parse_records(std::string_view text, const ReadOptions& options) {
    return records_of_text(text, options, text.size());
}

Record parse_record(std::string_view text, const ReadOptions& options) {
    std::vector<Record> records = records_of_text(text, options, 1);
    for (const Record& record : records) {
        if (!record.is_valid()) throw InputError("", record.line, record.error);
    }
    if (records.size() > 1) throw InputError("", records[1].line, "there is a second puzzle, where one is wanted");
    return std::move(records.at(0));
}

}  // namespace quadrille
