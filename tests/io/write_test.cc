// Whatever is written reads back.
#include "quadrille/write.h"

#include <algorithm>
#include <bit>

#include "base/random.h"
#include "quadrille/error.h"
#include "reading.h"
#include "support/process.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

bool keeps_everything(Form form) { return form == Form::csv || form == Form::json || form == Form::jsonl; }
bool holds_any_puzzle(Form form) { return keeps_everything(form) || form == Form::lines || form == Form::grid; }

void add_random_marks(Puzzle& puzzle, const Grid& solution, base::Random& random) {
    for (Cell cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
        const DigitSet marks =
            only(solution[cell]) | (puzzle.givens[cell] == 0 ? random() & puzzle.geometry().all_digits() : 0);
        puzzle.marks.push_back(marks);
        if (std::has_single_bit(marks)) puzzle.givens[cell] = solution[cell];
    }
}

Record random_record(Geometry geometry, bool may_have_marks, base::Random& random) {
    const Texts ids{"",       "7",  "a, \"b\"; c", "=1+1",        "-2", "@x", "<b>&amp;</b>",
                    "数独 é", "#3", "two words",   "9x9: 1 2 3 4"};
    const std::uint64_t seed = random();
    const int clues =
        random.below(8) == 0 ? random.below(3) * geometry.cell_count() / 2 : random.below(geometry.cell_count());
    Record record;
    record.puzzle = random_puzzle(geometry, clues, seed);
    record.symbols = Symbols::usual(geometry);
    record.id = ids[random.below(ids.size())];
    if (random.below(2) == 0) record.stated_solution = random_solution(geometry, seed);
    if (may_have_marks && geometry.side() <= 12 && clues * 2 < geometry.cell_count() && random.below(4) == 0) {
        add_random_marks(record.puzzle, random_solution(geometry, seed), random);
    }
    return record;
}

std::string written(const std::vector<Record>& records, Form form, const WriteOptions& options = {}) {
    Writer writer(form, options);
    std::string text;
    writer.begin(text);
    for (const Record& record : records) writer.append(text, record);
    writer.end(text);
    return text;
}

class EveryForm : public testing::TestWithParam<Form> {};

TEST_P(EveryForm, ReadsBack) {
    const Form form = GetParam();
    for (int seed = 0; seed < 100; ++seed) {
        base::Random random(seed);
        const Geometry geometry =
            holds_any_puzzle(form) && seed < 75 ? Geometry(2 + seed % 5, 2 + seed / 5 % 5) : Geometry();
        std::vector<Record> records(1 + random.below(3));
        std::ranges::generate(records, [&] { return random_record(geometry, holds_any_puzzle(form), random); });
        const std::string text = written(records, form, {.title = "A <b> & \"c\"\n", .excel = seed % 2 == 0});
        SCOPED_TRACE(testing::Message() << "seed " << seed << '\n' << text.substr(0, 2000));
        Texts expected;
        for (const Record& record : records) expected.push_back(describe(record.puzzle));
        EXPECT_EQ(outcomes(text), expected);
        if (outcomes(text) != expected) continue;
        const std::vector<Record> read = parse_records(text);
        for (std::size_t place = 0; place < records.size(); ++place) {
            const bool keeps_id = keeps_everything(form) || form == Form::sdk || form == Form::opensudoku;
            EXPECT_EQ(read[place].id, keeps_id ? records[place].id : "");
            EXPECT_EQ(read[place].stated_solution,
                      keeps_everything(form) ? records[place].stated_solution : std::nullopt);
        }
    }
}

TEST_P(EveryForm, HoldsMixedSizesAndBadRecordsOrSaysThatItCannot) {
    std::vector<Record> records =
        parse_records(first_puzzle + "\n123\n2x2:1a4j2a1\n3x2:a6b3a2b5c3h1c1b4a4b5a\n" + second_puzzle);
    if (holds_any_puzzle(GetParam())) {
        EXPECT_THAT(outcomes(written(records, GetParam())),
                    ElementsAre(first_puzzle, HasSubstr("line "), describe(records[2].puzzle),
                                describe(records[3].puzzle), second_puzzle));
    } else {
        EXPECT_THROW(written(records, GetParam()), Error);
        records.resize(2);
        EXPECT_THAT(outcomes(written(records, GetParam())), ElementsAre(first_puzzle));
    }
}

INSTANTIATE_TEST_SUITE_P(Writers, EveryForm,
                         testing::Values(Form::lines, Form::grid, Form::csv, Form::json, Form::jsonl, Form::sdm,
                                         Form::sdk, Form::ss, Form::opensudoku),
                         [](const auto& form) { return std::string(name_of(form.param)); });

TEST(Writers, MatchTheFilesOfOtherPrograms) {
    for (const auto& [name, form] : {std::pair{"sadman_collection.sdm", Form::sdm},
                                     {"sadman_plain.sdk", Form::sdk},
                                     {"simple_sudoku.ss", Form::ss},
                                     {"size6_tall_boxes.txt", Form::grid}}) {
        const std::string text = read_file(source_path("tests/io/samples/good") / name);
        EXPECT_EQ(written(parse_records(text), form), text);
    }
}

TEST(Writers, KeepLabelsFromBecomingFormulas) {
    const std::vector<Record> records = parse_records(first_puzzle + " # =1+1");
    const std::string cells = replaced(first_puzzle, "0", ".");
    EXPECT_EQ(written(records, Form::csv), "id,puzzle,box,solution\n'=1+1," + cells + ",3x3,\n");
    EXPECT_THAT(written(records, Form::csv, {.excel = true}), HasSubstr(",=\"" + cells + "\","));
}

TEST(Writers, MarkCsvForExcelAsUtf8) {
    const std::string text = written(parse_records(first_puzzle + " # Zoë"), Form::csv, {.excel = true});
    EXPECT_THAT(text, testing::StartsWith("\xef\xbb\xbfid,puzzle,box,solution\nZoë,"));
    EXPECT_EQ(parse_record(text).id, "Zoë");
}

TEST(Convert, TakesItsFormFromTheOutputsExtension) {
    const ScratchFolder folder;
    EXPECT_EQ(run_quadrille({"convert", "-o", folder.path("a.sdm")}, rows_of(first_puzzle)).status, 0);
    EXPECT_EQ(read_file(folder.path("a.sdm")), first_puzzle + "\r\n");
    EXPECT_THAT(run_quadrille({"convert"}, first_puzzle).err, HasSubstr("--to"));
}

TEST(Convert, ReportsWhatItCannotWriteAndKeepsTheRest) {
    const Finished run =
        run_quadrille({"convert", "--to", "sdm"}, first_puzzle + "\n2x2:1a4j2a1\n123\n" + second_puzzle);
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.out, first_puzzle + "\r\n" + second_puzzle + "\r\n");
    EXPECT_THAT(run.err,
                testing::AllOf(HasSubstr(":2: the sdm form holds only 9x9"), HasSubstr(":3: the puzzle has 3 cells")));
}

TEST(Convert, LeavesAWholeFileAloneIfItsInputIsCutShort) {
    const ScratchFolder folder;
    const std::string output = folder.write("a.csv", "old");
    const std::string packed = gzipped(first_puzzle + "\n");
    EXPECT_EQ(run_quadrille({"convert", "-o", output}, packed.substr(0, packed.size() - 2)).status, 2);
    EXPECT_EQ(read_file(output), "old");
}

TEST(Results, OfEveryCommandReadBackAsTheirPuzzles) {
    for (const std::string name :
         {"kaggle_3m.csv", "sukaku_729.txt", "size16_numbers.txt", "size16_hex_0F.txt", "size4_line.txt"}) {
        const std::string file = source_path("tests/io/samples/good/" + name);
        for (const Texts& command : std::vector<Texts>{{"solve", "--format", "csv", "--excel"},
                                                       {"solve", "--format", "jsonl"},
                                                       {"grade"},
                                                       {"grade", "--format", "csv"},
                                                       {"grade", "--format", "jsonl"},
                                                       {"explain", "--format", "jsonl"}}) {
            const Finished run = run_quadrille(command, read_file(file));
            EXPECT_EQ(outcomes(run.out), outcomes(read_file(file))) << name << ' ' << testing::PrintToString(command);
        }
    }
}

}  // namespace
}  // namespace quadrille::tests
