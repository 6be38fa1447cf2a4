#include "cli/input.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "cli/flags.h"
#include "cli/signals.h"
#include "io/text.h"
#include "quadrille/error.h"

namespace quadrille::cli {

bool looks_like_puzzle(std::string_view word) {
    constexpr std::size_t smallest_grid = 16;
    constexpr std::size_t classic_grid = 81;
    const auto has = [&](std::string_view part) { return word.find(part) != std::string_view::npos; };
    const bool is_solo_id =
        word.size() > 4 && std::isdigit(word[0] & 0x7f) != 0 && word[1] == 'x' && (has(":") || has("#"));
    if (is_solo_id) return true;
    if (word.size() < smallest_grid || (word.starts_with("--") && has("="))) return false;
    if (has("\n") || has("://") || word.starts_with('[') || word.starts_with('{')) return true;
    if (word.size() >= classic_grid && !has("/")) return true;
    constexpr std::string_view grid_characters = "0123456789._*xX-+|/,; ";
    const auto others =
        std::ranges::count_if(word, [&](char c) { return grid_characters.find(c) == std::string::npos; });
    return static_cast<std::size_t>(others) * smallest_grid <= word.size();
}

std::vector<std::string> inputs_of(const Arguments& arguments) {
    return arguments.operands.empty() ? std::vector<std::string>{"-"} : arguments.operands;
}

io::ChunkReader open_input(const std::string& operand, const ReadOptions& options) {
    std::error_code ignored;
    if (looks_like_puzzle(operand) && !std::filesystem::exists(operand, ignored)) {
        // In a file this would be a rule. Typed, it can only be an empty grid.
        const bool is_all_blank = io::has_only(operand, "-") || io::has_only(operand, "_");
        return io::ChunkReader::from_text(is_all_blank ? std::string(operand.size(), '.') : operand, "<argument>",
                                          options);
    }
    return io::ChunkReader::open(operand, options);
}

NamedRecord read_one(const std::string& operand, const ReadOptions& options, std::string_view purpose) {
    io::ChunkReader reader = open_input(operand, options);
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
    if (arguments.operands.size() > 1) throw Error(fmt::format("{} takes one puzzle, not several inputs", purpose));
    return read_one(inputs_of(arguments).front(), read_options_of(arguments), purpose);
}

bool for_each_record(const std::vector<std::string>& operands, const ReadOptions& options, Console& console,
                     const std::function<void(const Record& record, const std::string& file)>& visit) {
    constexpr std::size_t records_at_once = 512;
    bool is_whole = true;
    std::vector<Record> records;
    for (const std::string& operand : operands) {
        try {
            io::ChunkReader reader = open_input(operand, options);
            for (io::Chunk chunk; !stop_flag() && reader.next(chunk, records_at_once);) {
                chunk.parse(records);
                for (const Record& record : records) visit(record, reader.name());
            }
        } catch (const InputError& error) {
            console.problem(Outcome::failed, error.what());
            is_whole = false;
        }
    }
    return is_whole && !stop_flag();
}

}  // namespace quadrille::cli
