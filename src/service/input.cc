#include "service/input.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "base/message.h"
#include "io/cells/notations.h"
#include "io/text.h"
#include "service/options/values.h"

namespace quadrille::service {
namespace {

constexpr std::string_view typed_name = "<argument>";

/// Nothing if the input is a path.
std::optional<NamedText> text_in_request(const Arguments& arguments, const std::string& input) {
    if (!arguments.environment.is_command_line) return NamedText{input, ""};
    std::error_code ignored;
    if (!looks_like_puzzle(input) || std::filesystem::exists(input, ignored)) return std::nullopt;
    // In a file this would be a rule. Typed, it can only be an empty grid.
    const bool is_all_blank = io::has_only(input, "-") || io::has_only(input, "_");
    return NamedText{is_all_blank ? std::string(input.size(), '.') : input, std::string(typed_name)};
}

}  // namespace

bool looks_like_puzzle(std::string_view word) {
    constexpr std::size_t smallest_grid = 16;
    constexpr std::size_t classic_grid = 81;
    const auto has = [&](std::string_view part) { return word.find(part) != std::string_view::npos; };
    const bool is_solo_id =
        word.size() > 4 && std::isdigit(word[0] & 0x7f) != 0 && word[1] == 'x' && (has(":") || has("#"));
    if (is_solo_id || io::find_notation(word).value_or(io::Notation{}).is_for_variants) return true;
    if (word.size() < smallest_grid || (word.starts_with("--") && has("="))) return false;
    if (has("\n") || has("://") || word.starts_with('[') || word.starts_with('{')) return true;
    if (word.size() >= classic_grid && !has("/")) return true;
    constexpr std::string_view grid_characters = "0123456789._*xX-+|/,; ";
    const auto others =
        std::ranges::count_if(word, [&](char c) { return grid_characters.find(c) == std::string::npos; });
    return static_cast<std::size_t>(others) * smallest_grid <= word.size();
}

std::vector<std::string> inputs_of(const Arguments& arguments) {
    if (!arguments.inputs.empty()) return arguments.inputs;
    if (arguments.environment.is_command_line) return {"-"};
    throw Error(fmt::format("the field `{}` is missing", arguments.options.front()->name));
}

io::ChunkReader open_input(const Arguments& arguments, const std::string& input, const ReadOptions& options) {
    std::optional<NamedText> given = text_in_request(arguments, input);
    return given ? io::ChunkReader::from_text(std::move(given->text), given->file, options)
                 : io::ChunkReader::open(input, options);
}

NamedText read_whole(const Arguments& arguments, const std::string& input, std::size_t most_bytes) {
    if (std::optional<NamedText> given = text_in_request(arguments, input)) return *std::move(given);
    return {io::read_text(input, most_bytes, arguments.environment.budget.cancel), io::input_name(input)};
}

CoverProblem read_cover_problem(const Arguments& arguments, const std::string& input, Reporter& reporter,
                                Output* output) {
    constexpr std::size_t most_problem_bytes = std::size_t{1} << 30;
    // A problem is never typed on the command line, so there any word is a path.
    const NamedText problem =
        arguments.environment.is_command_line
            ? NamedText{io::read_text(input, most_problem_bytes, arguments.environment.budget.cancel),
                        io::input_name(input)}
            : NamedText{input, ""};
    if (output != nullptr) output->add_input(problem.text);
    return read_dlx(problem.text, problem.file, [&](std::uint64_t line, std::string_view cause) {
        reporter.report(Outcome::done, base::located(problem.file, line, cause));
    });
}

NamedRecord read_one(io::ChunkReader reader, std::string_view purpose) {
    std::vector<Record> found;
    std::vector<Record> records;
    for (io::Chunk chunk; found.size() < 2 && reader.next(chunk, 2);) {
        chunk.parse(records);
        found.insert(found.end(), records.begin(), records.end());
    }
    if (found.empty()) throw InputError(reader.name(), 0, "no puzzle was found");
    if (!found[0].is_valid()) throw InputError(reader.name(), found[0].line, found[0].error);
    if (found.size() > 1) {
        throw InputError(reader.name(), found[1].line,
                         fmt::format("{} takes one puzzle, and here is a second", purpose));
    }
    return {found[0], reader.name()};
}

NamedRecord read_one(const Arguments& arguments, std::string_view purpose) {
    if (arguments.inputs.size() > 1) throw Error(fmt::format("{} takes one puzzle, not several inputs", purpose));
    return read_one(open_input(arguments, inputs_of(arguments).front(), read_options_of(arguments)), purpose);
}

Error unreadable(std::string_view what, const InputError& error) {
    const bool is_file = !error.file().empty() && error.file() != typed_name;
    const std::string place = !is_file && error.line() > 1 ? fmt::format(" at line {}", error.line()) : "";
    return Error{fmt::format("the {} cannot be read{}: {}", what, place, is_file ? error.what() : error.cause())};
}

void for_each_record(io::ChunkReader reader, const RecordVisitor& visit,
                     const std::function<void(std::optional<double> share_read)>& after_chunk) {
    constexpr std::size_t records_at_once = 1024;
    std::vector<Record> records;
    for (io::Chunk chunk; reader.next(chunk, records_at_once);) {
        chunk.parse(records);
        for (const Record& record : records) visit(record, reader.name());
        if (after_chunk) after_chunk(reader.share_read());
    }
}

bool for_each_input(const Arguments& arguments, const std::vector<std::string>& inputs, const ReadOptions& options,
                    Reporter& reporter, const std::function<void(io::ChunkReader reader)>& read) {
    bool is_whole = true;
    for (const std::string& input : inputs) {
        try {
            if (!arguments.cancelled()) read(open_input(arguments, input, options));
        } catch (const InputError& error) {
            reporter.problem(Outcome::failed, error.what());
            is_whole = false;
        }
    }
    return is_whole && !arguments.cancelled();
}

std::vector<Puzzle> read_excluded_puzzles(const Arguments& arguments, Geometry geometry, Reporter& reporter) {
    std::vector<Puzzle> puzzles;
    bool has_bad_record = false;
    const auto add = [&](const Record& record, const std::string& file) {
        if (!record.is_valid()) {
            has_bad_record = true;
            reporter.report(Outcome::failed, base::located(file, record.line, record.error));
        } else if (record.puzzle.geometry().side() == geometry.side()) {
            puzzles.push_back(record.puzzle);
        }
    };
    const bool is_whole =
        for_each_input(arguments, arguments.texts("exclude"), {.cancel = arguments.environment.budget.cancel}, reporter,
                       [&](io::ChunkReader reader) { for_each_record(std::move(reader), add); });
    if (!arguments.cancelled() && (!is_whole || has_bad_record)) {
        throw Error("nothing was made, because not every puzzle to exclude could be read");
    }
    return puzzles;
}

}  // namespace quadrille::service
