#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "printed.h"
#include "support/process.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class PackCommand : public testing::Test {
protected:
    /// Runs `quadrille pack WORDS -o NAME` in the scratch folder.
    [[nodiscard]] Finished run(const std::string& name, std::vector<std::string> words,
                               std::string_view input = {}) const {
        words.insert(words.begin(), {"pack", "-o", path(name)});
        return run_quadrille(words, input);
    }

    /// The file that a successful run makes.
    std::string make(const std::string& name, const std::vector<std::string>& words, std::string_view input = {}) {
        const Finished finished = run(name, words, input);
        EXPECT_EQ(finished.status, 0) << finished.err;
        return read_file(path(name));
    }

    [[nodiscard]] std::string path(const std::string& name) const { return folder_.path(name); }
    [[nodiscard]] std::string write(const std::string& name, std::string_view bytes) const {
        return folder_.write(name, bytes);
    }

    static std::string puzzle_line(std::uint64_t seed) {
        return to_string(random_unique_puzzle({}, seed, 28).givens) + "\n";
    }

private:
    ScratchFolder folder_;
};

TEST_F(PackCommand, GivesTheSameBytesOnAnyThreadCountAndFromItsOwnJson) {
    const auto words = [](const char* threads) {
        return std::vector<std::string>{"--mix", "easy=3,expert=3", "--seed",    "4",    "--title",
                                        "T",     "--hints",         "--threads", threads};
    };
    make("stored.json", words("2"));
    for (const std::string name : {"p.pdf", "p.json", "p.csv", "p.sdm", "p.opensudoku"}) {
        const std::string bytes = make(name, words("1"));
        EXPECT_TRUE(bytes == make(name, words("3"))) << name;
        EXPECT_TRUE(bytes == make(name, {path("stored.json"), "--hints"})) << name;
    }
}

TEST_F(PackCommand, WritesDataThatSolveReadsBack) {
    const std::vector<std::pair<std::vector<std::string>, std::vector<std::string>>> cases{
        {{"--mix", "easy=2,hard=2", "--title", "<a> & \"b\""}, {"p.json", "p.csv", "p.sdm", "p.opensudoku"}},
        // Sixteen figures, or eighty-one, must not be taken for a grid.
        {{"-n", "1", "--seed", "1234341221434321", "--title", "1.3.3.1.2.4.4.21", "--subtitle", std::string(81, '1')},
         {"p.json", "p.opensudoku"}},
        {{"-n", "3", "--box", "3x2"}, {"p.json", "p.csv"}},
        {{"-n", "3", "--size", "4"}, {"p.json", "p.csv"}},
        {{"-n", "2", "--symbols", "WORDPLAYS"}, {"p.json", "p.csv"}},
        {{"--mix", "easy=1", "--size", "16", "--symbols", "0123456789ABCDEF"}, {"p.json", "p.csv"}},
        {{"-n", "2", "--size", "12"}, {"p.json", "p.csv"}},
        {{"-n", "2", "--size", "12", "--symbols", "123456789ABC"}, {"p.json", "p.csv"}}};
    for (const auto& [words, names] : cases) {
        const std::string stored = make("first.json", words);
        const nlohmann::json document = nlohmann::json::parse(stored);
        std::string solutions;
        for (const nlohmann::json& result : document["puzzles"])
            solutions += result["solution"].get<std::string>() + "\n";
        for (const std::string& name : names) {
            make(name, {"-"}, stored);
            EXPECT_EQ(run_quadrille({"solve", path(name)}).out, solutions) << name << " of " << stored;
        }
    }
}

TEST_F(PackCommand, KeepsTheTitleOrderAndNumbersOfAnEditedPack) {
    nlohmann::json edited = nlohmann::json::parse(read_file(source_path("tests/pack/fixtures/version1.json")));
    std::swap(edited["puzzles"][1], edited["puzzles"][2]);
    edited["puzzles"][1]["number"] = 70;
    EXPECT_EQ(nlohmann::json::parse(make("again.json", {write("edited.json", edited.dump(1))})), edited);

    const Printed printed(make("book.pdf", {path("edited.json"), "--title", "Renamed"}));
    EXPECT_THAT(printed.text(1), HasSubstr("Renamed"));
    EXPECT_THAT(numbers_after(printed.text(4), "Puzzle "), testing::ElementsAre(1, 70, 2, 4));
}

TEST_F(PackCommand, WritesAStoredPackInOtherSymbols) {
    const std::string csv = make("p.csv", {source_path("tests/pack/fixtures/version1.json"), "--symbols", "ABCDEFGHI"});
    EXPECT_THAT(csv, HasSubstr("\n1,GC.E...IA"));
}

TEST_F(PackCommand, TakesSymbolsAsTheOtherCommandsDo) {
    const std::string stored = source_path("tests/pack/fixtures/version1.json");
    EXPECT_EQ(make("p.csv", {stored, "--symbols", "A-I"}), make("p.csv", {stored, "--symbols", "ABCDEFGHI"}));
    const auto generated = [&](const std::string& symbols) {
        return make("p.csv", {"--mix", "easy=1", "--size", "12", "--seed", "1", "--symbols", symbols});
    };
    EXPECT_EQ(generated("1-9A-C"), generated("123456789ABC"));
    EXPECT_THAT(generated("numbers"), HasSubstr(" 12 "));
}

TEST_F(PackCommand, SaysBeforeAnyWorkThatItsFolderIsMissing) {
    const Finished finished = run("absent/p.pdf", {"--mix", "extreme=100000"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("absent/p.pdf: No such file"));
}

TEST_F(PackCommand, WarnsOfAPageSizeThatKdpDoesNotCut) {
    for (const std::string page : {"a4", "letter", "4x6in", "a3", "9x6in"}) {
        const Finished finished = run("p.pdf", {"-n", "20", "--size", "4", "--per-page", "1", "--kdp", "--page", page});
        EXPECT_EQ(finished.status, 0) << finished.err;
        EXPECT_EQ(finished.err.find("may refuse") != std::string::npos, page == "a3" || page == "9x6in") << page;
    }
}

TEST_F(PackCommand, GradesPuzzlesFromFilesAndLeavesOutRepeats) {
    const std::string file = write("in.txt", puzzle_line(1) + puzzle_line(2) + puzzle_line(1) + puzzle_line(3));
    const Finished finished = run("p.json", {file});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, HasSubstr("in.txt:3: the puzzle repeats"));
    const nlohmann::json document = nlohmann::json::parse(read_file(path("p.json")));
    ASSERT_EQ(document["puzzles"].size(), 3);
    for (const nlohmann::json& result : document["puzzles"]) {
        EXPECT_EQ(split(run_quadrille({"grade", result["puzzle"]}).out, '\t').at(2),
                  result["grade"].get<std::string>());
    }
}

TEST_F(PackCommand, LeavesAnOldFileAloneWhenItFails) {
    const std::string ambiguous = write("ambiguous.txt", puzzle_line(1) + "12" + std::string(79, '.') + "\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> failures{
        {{ambiguous}, "ambiguous.txt:2: the puzzle is ambiguous"},
        {{write("short.txt", puzzle_line(1) + puzzle_line(2).substr(1) + puzzle_line(3))}, "short.txt:2: "},
        {{write("nine.txt", puzzle_line(1)), write("four.txt", "1.3.3.1.2.4.4.21\n")}, "a pack holds one size"},
        {{write("newer.json", R"({"version": 9, "books": []})")}, "format version 9"},
        {{path("absent.txt")}, "absent.txt"},
        {{"-n", "1", "--title", "数独"}, "U+6570"},
        {{"-n", "1", "--size", "25", "--per-page", "6"}, "do not fit"},
        {{"--mix", "easy=1", "--size", "25"}, "ungraded pack with --count"},
        {{"-n", "1", "--size", "36"}, "up to 25x25"},
        {{"-n", "2", "--kdp"}, "at least 24 pages"},
        {{"-n", "2", ambiguous}, "not both"}};
    const std::string old = write("old.pdf", "old");
    for (const auto& [words, message] : failures) {
        const Finished finished = run("old.pdf", words);
        EXPECT_EQ(finished.status, 2) << message;
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_EQ(read_file(old), "old");
        EXPECT_FALSE(std::filesystem::exists(old + ".partial"));
    }
    EXPECT_EQ(lines_of(make("good.sdm", {ambiguous, "--skip-bad"})).size(), 1);
    EXPECT_THAT(run("p.docx", {"-n", "1"}).err, HasSubstr("unknown pack format 'docx'"));
}

TEST_F(PackCommand, KeepsAPackThatFellShortUnderAnotherName) {
    // There are only a few dozen essentially different minimal 4x4 puzzles.
    const Finished finished =
        run("p.json", {"-n", "500", "--size", "4", "--distinct", "--seed", "1", "--timeout", "1"});
    EXPECT_EQ(finished.status, 3) << finished.err;
    EXPECT_FALSE(std::filesystem::exists(path("p.json")));
    EXPECT_GT(nlohmann::json::parse(read_file(path("p.json.partial")))["puzzles"].size(), 1);
}

TEST_F(PackCommand, KeepsOutAnEarlierVolume) {
    const std::vector<std::string> first = lines_of(make("one.sdm", {"--mix", "easy=3", "--seed", "1"}));
    for (const std::string& line :
         lines_of(make("two.sdm", {"--mix", "easy=3", "--seed", "1", "--exclude", path("one.sdm")}))) {
        EXPECT_THAT(first, testing::Not(testing::Contains(line)));
    }
}

TEST_F(PackCommand, DrawsAPictureOfEachPuzzleAndSolution) {
    for (const std::string extension : {".svg", ".png"}) {
        std::set<std::string> pictures;
        for (const std::string threads : {"1", "3"}) {
            const std::string stem = "threads" + threads + "/p";
            EXPECT_EQ(run(stem + extension,
                          {"-n", "2", "--seed", "1", "--title", "<i>&", "--pixels", "300", "--threads", threads})
                          .status,
                      0);
            for (const char* name : {"-001", "-001-solution", "-002", "-002-solution"}) {
                pictures.insert(read_file(path(std::string(stem).append(name).append(extension))));
            }
        }
        EXPECT_EQ(pictures.size(), 4) << extension;
    }
    EXPECT_THAT(read_file(path("threads1/p-002.svg")),
                AllOf(HasSubstr("<title>&lt;i&gt;&amp;: puzzle 2</title>"), HasSubstr("viewBox=\"0 0 300 300\"")));
    EXPECT_THAT(read_file(path("threads1/p-002.png")), HasSubstr(std::string("IHDR\0\0\x01\x2c\0\0\x01\x2c", 12)));
}

}  // namespace
}  // namespace quadrille::tests
