// Cutting and parsing each family of layouts, from memory.
#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "base/random.h"
#include "io/chunk_reader.h"
#include "quadrille/write.h"
#include "sudoku/isomorph.h"

namespace quadrille::bench {
namespace {

constexpr int puzzles_to_read = 50'000;

/// Different spellings of one puzzle, with their solutions.
std::vector<Record> records_to_write() {
    const Record original = parse_record(
        "930070200000008750000290810020000000873050020509020000700000030002001580040000000,"
        "938175246261438759457296813624817395873954621519623478786549132392761584145382967");
    base::Random random(1);
    std::vector<Record> records(puzzles_to_read, original);
    for (Record& record : records) {
        const sudoku::Isomorphism change(Geometry(), random);
        record.puzzle = change(original.puzzle);
        record.stated_solution = change(original.stated_solution.value_or(Grid()));
    }
    return records;
}

void time_reading(benchmark::State& state, const std::string& text) {
    io::Chunk chunk;
    std::vector<Record> records;
    while (state.KeepRunningBatch(puzzles_to_read)) {
        state.PauseTiming();
        io::ChunkReader reader = io::ChunkReader::from_text(text, "", {});
        state.ResumeTiming();
        while (reader.next(chunk, 256)) {
            chunk.parse(records);
            benchmark::DoNotOptimize(records.data());
        }
    }
}

void read_form(benchmark::State& state, Form form) {
    Writer writer(form);
    std::string text;
    writer.begin(text);
    for (const Record& record : records_to_write()) writer.append(text, record);
    writer.end(text);
    time_reading(state, text);
}

void read_lines_with(benchmark::State& state, const std::string& header, const std::string& before,
                     const std::string& after) {
    std::string text = header;
    for (const Record& record : records_to_write()) {
        text.append(before).append(to_string(record.puzzle.givens)).append(after);
        if (!header.empty()) text += to_string(record.stated_solution.value_or(Grid()));
        text += '\n';
    }
    time_reading(state, text);
}

/// One array of puzzles, each an array of rows.
void read_json_rows(benchmark::State& state) {
    std::string text;
    for (const Record& record : records_to_write()) {
        for (Cell cell = 0; cell < 81; ++cell) {
            text += cell % 9 > 0 ? ", " : cell > 0 ? "], [" : text.empty() ? "[[[" : "]],\n[[";
            text += static_cast<char>('0' + record.puzzle.givens[cell]);
        }
    }
    time_reading(state, text + "]]]\n");
}

BENCHMARK(read_json_rows);
BENCHMARK_CAPTURE(read_form, lines, Form::lines);
BENCHMARK_CAPTURE(read_form, sdm, Form::sdm);
BENCHMARK_CAPTURE(read_lines_with, solutions, "puzzle,solution\n", "", ",");
BENCHMARK_CAPTURE(read_lines_with, ratings, "", "", " ED=7.1/1.2/1.2");
BENCHMARK_CAPTURE(read_lines_with, ids, "", "b7ffad86519d ", "  7.2");
BENCHMARK_CAPTURE(read_form, csv, Form::csv);
BENCHMARK_CAPTURE(read_form, sdk, Form::sdk);
BENCHMARK_CAPTURE(read_form, grid, Form::grid);
BENCHMARK_CAPTURE(read_form, jsonl, Form::jsonl);
BENCHMARK_CAPTURE(read_form, json, Form::json);
BENCHMARK_CAPTURE(read_form, opensudoku, Form::opensudoku);

}  // namespace
}  // namespace quadrille::bench
