#include "reading.h"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include "io/chunk_reader.h"
#include "quadrille/error.h"

namespace quadrille::tests {

const std::string first_puzzle = "930070200000008750000290810020000000873050020509020000700000030002001580040000000";
const std::string second_puzzle = "070000104620000000001000300506100047900000000012000009493060070000403002000070001";
const std::string third_puzzle = "000000000002000001080009250050300900630800000018004020003020000000010600901056000";
const std::string first_solution = "938175246261438759457296813624817395873954621519623478786549132392761584145382967";

std::string describe(const Puzzle& puzzle) {
    const Geometry geometry = puzzle.geometry();
    std::string text = replaced(to_string(puzzle.givens), ".", "0");
    if (!geometry.has_boxes()) {
        text += " in a jigsaw";
    } else if (geometry.corners().size() > 1) {
        text += fmt::format(" in {} grids", geometry.corners().size());
    } else if (geometry != Geometry::with_side(geometry.side())) {
        text.append(" in ").append(geometry.box_name());
    }
    for (const Clue& clue : puzzle.rules.clues()) {
        if (clue.rule != "region" && !text.ends_with(clue.rule)) text += " with " + clue.rule;
    }
    for (Cell cell = 0; cell < std::ssize(puzzle.marks); ++cell) text += fmt::format(" {:x}", puzzle.allowed(cell));
    return text;
}

Texts outcomes(std::string_view text, const ReadOptions& options) {
    Texts found;
    try {
        io::ChunkReader reader = io::ChunkReader::from_text(std::string(text), "", options);
        std::vector<Record> records;
        for (io::Chunk chunk; reader.next(chunk, 2);) {
            chunk.parse(records);
            for (const Record& record : records) {
                found.push_back(record.is_valid() ? describe(record.puzzle)
                                                  : fmt::format("line {}: {}", record.line, record.error));
            }
        }
    } catch (const InputError& error) {
        found.push_back("fault: " + error.cause());
    }
    return found;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t place = text.find(from); place != std::string::npos; place = text.find(from, place + to.size())) {
        text.replace(place, from.size(), to);
    }
    return text;
}

std::string rows_of(const std::string& cells) {
    std::string rows;
    for (std::size_t start = 0; start < cells.size(); start += 9) rows.append(cells, start, 9).append(1, '\n');
    return rows;
}

std::string gzipped(std::string_view bytes) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::string zstd_compressed(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    return packed;
}

std::string as_utf16(std::string_view latin, bool is_big_endian) {
    std::string wide;
    for (const char byte : latin) wide += is_big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
    return wide;
}

}  // namespace quadrille::tests
