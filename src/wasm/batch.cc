#include "wasm/batch.h"

#include <algorithm>
#include <vector>

#include "service/call.h"
#include "service/options/values.h"
#include "service/puzzles/batch_solver.h"

namespace quadrille::wasm {
namespace {

class Batch {
public:
    Batch(const service::Arguments& arguments, std::unique_ptr<service::Answerer> answerer, std::string_view puzzles)
        : options_(read_options_of(arguments)),
          style_(arguments, {}),
          is_plain_(!arguments.has("size") && !arguments.has("box") && !arguments.has("symbols") &&
                    !arguments.has("rules") && !arguments.has("column")),
          answerer_(std::move(answerer)) {
        if (!arguments.inputs.empty()) throw Error("a batch has its own puzzles, so it takes no `puzzle`");
        arguments.refuse({"all"}, "takes one puzzle, and not a batch");
        while (!puzzles.empty()) {
            // Most are classic, and their ends need no search.
            const bool ends_as_classic = puzzles.size() > io::plain_length && puzzles[io::plain_length] == '\0';
            io::ClassicCells cells;
            const bool is_classic = is_plain_ && ends_as_classic && io::read_plain_cells(puzzles.data(), cells.data());
            const std::size_t length = is_classic ? io::plain_length : std::min(puzzles.find('\0'), puzzles.size() - 1);
            rows_.push_back({puzzles.substr(0, length), is_classic});
            if (is_classic) grids_.push_back(cells);
            puzzles.remove_prefix(length + 1);
        }
    }

    std::string in_full() && {
        std::vector<Record> records(rows_.size());
        std::ranges::transform(rows_, records.begin(), [&](const Row& row) { return read(row); });
        answerer_->prepare(records);
        for (std::size_t index = 0; index < records.size(); ++index) append(records[index], index);
        return std::move(lines_);
    }

    std::string briefly() && {
        const std::span<const service::BriefAnswer> answers = answerer_->answer_briefly(grids_);
        if (answers.empty()) return std::move(*this).in_full();
        lines_.reserve(rows_.size() * (io::plain_length + 2));
        std::size_t place = 0;
        for (const Row& row : rows_) {
            const Status status = row.is_classic ? answers[place].status : Status::timeout;
            if (status == Status::timeout) {
                append(read(row), row.is_classic ? place : 0);
            } else {
                lines_ += static_cast<char>('0' + static_cast<int>(status));
                const bool has_solution = status == Status::unique || status == Status::solved;
                has_solution ? io::append_plain_line(lines_, answers[place].solution) : lines_.push_back('\n');
            }
            place += row.is_classic ? 1 : 0;
        }
        return std::move(lines_);
    }

private:
    struct Row {
        std::string_view text;
        bool is_classic;
    };

    [[nodiscard]] Record read(const Row& row) const {
        Record record;
        try {
            if (!row.is_classic || !io::read_plain_puzzle(row.text.data(), record))
                record = parse_record(row.text, options_);
        } catch (const InputError& error) {
            record.error = error.cause();
        }
        return record;
    }

    void append(const Record& record, std::size_t index) {
        std::string fault = record.error;
        try {
            if (record.is_valid()) return append_answer(lines_, record, answerer_->answer(record, index), style_);
        } catch (const Error& error) {
            fault = error.what();
        }
        fault = respelled(fault, service::Spelling::json_field);
        append_answer(lines_, record, {{.status = Status::invalid, .error = fault}}, style_);
    }

    ReadOptions options_;
    service::ResultStyle style_;
    /// Whether 81 digits and dots can only be a classic puzzle.
    bool is_plain_;
    std::unique_ptr<service::Answerer> answerer_;
    std::vector<Row> rows_;
    std::vector<io::ClassicCells> grids_;
    std::string lines_;
};

}  // namespace

std::string answer_each(const service::Arguments& arguments, std::string_view puzzles) {
    const auto answerers = service::find_operation(arguments.command).answerers;
    if (answerers == nullptr) throw Error(arguments.command + " is not a question about each puzzle");
    return Batch(arguments, answerers(arguments)(), puzzles).in_full();
}

std::string solve_each(const service::Arguments& arguments, std::string_view puzzles) {
    arguments.refuse({"candidates", "limit"}, "takes one puzzle, and not a batch");
    const std::uint64_t limit = solution_limit_of(arguments);
    SolveOptions options = solve_options_of(arguments);
    // An ambiguous puzzle is just `multiple`, so it does not matter which of its solutions are found.
    options.repeatable = limit == first_solution;
    return Batch(arguments, std::make_unique<service::BatchSolver>(options, limit), puzzles).briefly();
}

}  // namespace quadrille::wasm
