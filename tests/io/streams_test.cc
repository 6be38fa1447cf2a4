// Archives, limits and pipes.
#include <sys/stat.h>

#include <atomic>
#include <fstream>
#include <future>
#include <thread>

#include "io/chunk_reader.h"
#include "io/limits.h"
#include "quadrille/error.h"
#include "reading.h"
#include "support/process.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(Archives, NoTruncationOrDamageIsASuccess) {
    const std::string text = first_puzzle + "\n" + second_puzzle + "\n";
    for (const std::string& packed : {gzipped(text), zstd_compressed(text)}) {
        EXPECT_THAT(outcomes(packed), ElementsAre(first_puzzle, second_puzzle));
        for (std::size_t length = 4; length < packed.size(); ++length) {
            EXPECT_THAT(outcomes(packed.substr(0, length)).back(), HasSubstr("data ends early")) << length;
        }
        EXPECT_THAT(outcomes(packed + "more bytes").back(), HasSubstr("data is damaged"));
    }
}

TEST(Archives, AWideZstdWindowIsNoDamage) {
    // A frame header that asks for 2 to the power of 10 + 20 bytes, then one empty block.
    const std::string frame{"\x28\xb5\x2f\xfd\x00\xa0\x01\x00\x00", 9};
    EXPECT_THAT(outcomes(frame), ElementsAre(StartsWith("fault: the zstd window is larger than the limit of 128 MiB")));
}

TEST(Streams, MinifiedXmlIsReadInSmallSteps) {
    constexpr std::size_t count = 20'000;
    io::ChunkReader reader =
        io::ChunkReader::from_text("<a>" + repeated("<game data='" + first_puzzle + "'/>", count) + "</a>", "", {});
    io::Chunk chunk;
    std::vector<Record> records;
    ASSERT_TRUE(reader.next(chunk, 256));
    EXPECT_LT(reader.share_read(), 0.1);
    std::size_t total = 0;
    do {
        chunk.parse(records);
        EXPECT_LT(records.size(), 1000U);
        total += records.size();
    } while (reader.next(chunk, 256));
    EXPECT_EQ(total, count);
}

TEST(Streams, RecordsAndLineNumbersSurviveBlockBoundaries) {
    constexpr std::size_t count = 1700;
    const std::vector<std::pair<std::string, std::size_t>> layouts{
        {repeated(first_puzzle + "\r\n", count) + "12345", count + 1},
        {"name,puzzle\n" + repeated("\"é\nb\"," + first_puzzle + "\n", count) + "c,12345", 2 * count + 2},
        {repeated(rows_of(first_puzzle), count) + "123456789", 9 * count + 1},
        {"<a>\n" + repeated("<game id='éééé' data='" + first_puzzle + "'/>\n", count) + "<game/></a>", count + 2},
        {"[" + repeated("\"" + first_puzzle + "\",\n", count) + "1]", count + 1}};
    for (const auto& [text, last_line] : layouts) {
        const Texts found = outcomes(gzipped(text));
        EXPECT_EQ(std::ranges::count(found, first_puzzle), count);
        EXPECT_THAT(found.back(), StartsWith("line " + std::to_string(last_line) + ":"));
    }
}

TEST(Limits, ALongLineIsInvalidInItsPlace) {
    const std::string line = std::string(io::max_line_bytes + 1, '1') + "\n";
    const auto is_refused = [](int number) {
        return "line " + std::to_string(number) + ": the line is longer than the limit of 4 MiB";
    };
    EXPECT_THAT(outcomes(first_puzzle + "\n" + line + second_puzzle),
                ElementsAre(first_puzzle, is_refused(2), second_puzzle));
    EXPECT_THAT(outcomes(line + rows_of(second_puzzle)), ElementsAre(is_refused(1), second_puzzle));
}

TEST(Limits, TooMuchTextForOnePuzzleIsInvalidInItsPlace) {
    const std::string cells = replaced(std::string(io::max_puzzle_bytes, '1'), "11", "1, ");
    for (const std::string pattern : {"$\n@\n$\n", "id,puzzle\n1,$\n2,\"@\"\n3,$\n", R"(["$", "@", "$"])"}) {
        EXPECT_THAT(outcomes(replaced(replaced(pattern, "$", first_puzzle), "@", cells)),
                    ElementsAre(first_puzzle, HasSubstr("limit of 256 KiB"), first_puzzle));
    }
}

TEST(Limits, AHugeJsonStringIsRefused) {
    EXPECT_THAT(outcomes("{\n\"note\": \"" + std::string(2 * io::max_line_bytes, 'x') + "\"}"),
                ElementsAre(HasSubstr("string is longer than the limit")));
}

TEST(Limits, EndlessInputIsRefused) {
    const std::string endless = repeated(zstd_compressed(std::string(io::mebibyte, '1')), 1000);
    EXPECT_THAT(outcomes(endless), ElementsAre("fault: the line is longer than the limit of 4 MiB"));
    EXPECT_THAT(outcomes(zstd_compressed("[\n1,") + endless),
                ElementsAre(HasSubstr("larger than the limit of 128 MiB")));
    EXPECT_THAT(outcomes(zstd_compressed("<a b='") + endless),
                ElementsAre(HasSubstr("longer than the limit of 4 MiB")));
}

TEST(Limits, DeepNestingAndEntitiesAreRefused) {
    for (const std::string opening : {"[", "{\"a\":", "<a>"}) {
        EXPECT_THAT(outcomes(repeated(opening, 100'000)), ElementsAre(HasSubstr("deeper than the limit of 64")));
    }
    EXPECT_THAT(outcomes("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"), ElementsAre(HasSubstr("entities")));
}

TEST(Files, ThatCannotBeReadAreNamed) {
    const ScratchFolder folder;
    Record record;
    EXPECT_THROW(Reader(folder.path("absent.txt")), InputError);
    EXPECT_THROW(Reader(folder.path("")).next(record), InputError);
    EXPECT_EQ(io::read_text(folder.write("a.gz", gzipped("caf\xe9\r\n")), 100), "café\n");
    EXPECT_THROW(std::ignore = io::read_text(folder.write("b.txt", first_puzzle), 80), InputError);
}

TEST(Pipes, EachWholeRecordIsAnsweredWithoutWaitingForMore) {
    const std::string quoted = '"' + first_puzzle + '"';
    const std::vector<std::pair<std::string, std::string>> dialogues{
        {"", first_puzzle + "\n"},
        {"", first_puzzle + "\r"},
        {"id,puzzle\n", "1," + quoted + "\n"},
        {"", rows_of(first_puzzle)},
        {"", "{\"puzzle\": " + quoted + "}\n"},
        {"", "{\n\"puzzle\": " + quoted + "\n}\n"},
        {"<opensudoku>\n", "<game data=" + quoted + "/>\n"},
        {"", gzipped(first_puzzle + "\n")}};
    for (const auto& [opening, record] : dialogues) {
        Process process(quadrille_words({"convert", "--to", "lines"}));
        process.send(opening);
        for (int turn = 0; turn < 2; ++turn) {
            process.send(record);
            EXPECT_EQ(process.read_line(), replaced(first_puzzle, "0", ".")) << record;
        }
    }
}

TEST(Pipes, ATagThatArrivesInPiecesIsAnsweredWhenItEnds) {
    Process process(quadrille_words({"convert", "--to", "lines"}));
    const std::string game = "<game data='" + first_puzzle + "'";
    process.send("<opensudoku>\n" + game + "/>\n");
    EXPECT_EQ(process.read_line(), replaced(first_puzzle, "0", "."));
    for (const std::string& piece : {game, std::string("/"), std::string(">\n")}) {
        process.send(piece);
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    EXPECT_EQ(process.read_line(), replaced(first_puzzle, "0", "."));
}

TEST(Pipes, ASmallPuzzleIsAnsweredAtOnceUnlessItCouldBeARow) {
    const std::vector<std::pair<std::string, Texts>> cases{
        {"1.4..........2.1", {"convert", "--to", "lines"}},
        {"1..4..2.........", {"convert", "--to", "lines", "--size", "4"}}};
    for (const auto& [puzzle, arguments] : cases) {
        Process process(quadrille_words(arguments));
        process.send(puzzle + "\n");
        EXPECT_EQ(process.read_line(), puzzle);
    }
}

TEST(Pipes, AMalformedLineIsAnsweredAtOnce) {
    Process process(quadrille_words({"solve"}));
    for (const std::string& line :
         {first_puzzle.substr(1), first_puzzle, std::string("not one at all"), first_puzzle}) {
        process.send(line + "\n");
        EXPECT_EQ(process.read_line(), line == first_puzzle ? first_solution : "invalid");
    }
}

/// Each record of `text` with its stated solution, read from a pipe whose writer pauses after every line, or never.
Texts piped(const std::string& text, bool pauses) {
    const ScratchFolder folder;
    EXPECT_EQ(::mkfifo(folder.path("pipe").c_str(), S_IRWXU), 0);
    Reader reader(folder.path("pipe"));
    const std::future<void> written = std::async(std::launch::async, [&] {
        std::ofstream writer(folder.path("pipe"));
        for (const std::string& line : lines_of(text)) {
            writer << line << '\n';
            if (!pauses) continue;
            writer.flush();
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    });
    Texts found;
    for (Record record; reader.next(record);) {
        found.push_back(record.is_valid() ? describe(record.puzzle) : "invalid");
        if (record.stated_solution) found.back() += " " + to_string(*record.stated_solution);
    }
    return found;
}

TEST(Pipes, PausesChangeNothing) {
    const std::string grid = rows_of(first_puzzle);
    const std::string sparse = "1..4..2........." + std::string(224, '.') + "G.9............A";
    std::string sparse_rows;
    for (std::size_t start = 0; start < sparse.size(); start += 16) sparse_rows += sparse.substr(start, 16) + "\n";
    const std::vector<std::pair<std::string, Texts>> cases{
        {grid + "\nSolution\n" + rows_of(first_solution) + "\n" + rows_of(second_puzzle),
         {first_puzzle + " " + first_solution, second_puzzle}},
        {first_puzzle + "\n\nAnd here is another\n" + rows_of(second_puzzle), {first_puzzle, second_puzzle}},
        {grid + "000000001\n\n" + rows_of(second_puzzle), {first_puzzle, "invalid", second_puzzle}},
        {grid.substr(0, 10) + grid + "\n" + rows_of(second_puzzle), {"invalid", second_puzzle}},
        {"1.1.............\n" + first_puzzle, {"invalid", first_puzzle}},
        {"[\n" + replaced(replaced("[1,0,4,0],\n[0,0,0,0],\n[0,0,0,0],\n[0,2,0,1]", "0", "None"), ",", ", ") + "\n]",
         {"1040000000000201"}},
        {sparse_rows, outcomes(sparse)}};
    for (const auto& [text, expected] : cases) {
        EXPECT_EQ(piped(text, false), expected) << text;
        EXPECT_EQ(piped(text, true), expected) << text;
    }
}

TEST(Pipes, CheckWaitsForTheSolutionBelowAGrid) {
    Process process(quadrille_words({"check", "-"}));
    process.send(rows_of(first_puzzle));
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    process.send("Solution\n" + rows_of(first_solution));
    EXPECT_EQ(process.read_line(), "solved");
}

TEST(Pipes, AWaitEndsWhenCancelled) {
    const ScratchFolder folder;
    ASSERT_EQ(::mkfifo(folder.path("pipe").c_str(), S_IRWXU), 0);
    std::atomic<bool> cancel = false;
    Reader reader(folder.path("pipe"), {.cancel = &cancel});
    std::ofstream writer(folder.path("pipe"));
    writer << first_puzzle << '\n' << std::flush;
    Record record;
    EXPECT_TRUE(reader.next(record));
    std::future<bool> next = std::async(std::launch::async, [&] { return reader.next(record); });
    EXPECT_EQ(next.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
    cancel = true;
    EXPECT_FALSE(next.get());
}

}  // namespace
}  // namespace quadrille::tests
