#include "io/variants/frames.h"

#include "base/number.h"
#include "io/cells/field.h"
#include "io/variants/readers.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

/// A word for each cell, as `explain` draws them. Nothing unless some word can only be several candidates.
std::optional<Puzzle> read_drawn_marks(const Words& words, Geometry frame) {
    const Symbols symbols = Symbols::usual(frame);
    const std::string_view alphabet = symbols.alphabet().substr(0, frame.side());
    const auto is_several = [&](std::string_view word) {
        return word.size() > 1 && base::parse_number<int>(word).value_or(frame.side() + 1) > frame.side();
    };
    const auto are_symbols = [&](std::string_view word) { return has_only(word, alphabet); };
    if (std::ssize(words) != frame.cell_count() || std::ranges::none_of(words, is_several) ||
        !std::ranges::all_of(words, are_symbols))
        return std::nullopt;
    Puzzle puzzle{Grid(frame)};
    for (Cell cell = 0; cell < frame.cell_count(); ++cell) {
        DigitSet digits = 0;
        for (const char symbol : words[cell]) digits |= only(static_cast<int>(alphabet.find(symbol)) + 1);
        restrict_cell(puzzle, cell, digits);
    }
    return puzzle;
}

}  // namespace

Puzzle read_in_frame(std::string_view text, const std::string& name, Geometry frame, const ReadOptions& options) try {
    const std::optional<Notation> notation = find_notation(text);
    if (notation && notation->is_for_variants && !has_only(text, "0123456789.-\n"))
        return parse_record(text, options).puzzle;
    std::string cells;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (!contains(line, "+-")) cells.append(line).append("\n");
    }
    Words words = words_of(cells, " \t\n,;|/[]\"");
    if (std::optional<Puzzle> marked = read_drawn_marks(words, frame)) return *std::move(marked);
    if (std::ssize(words) != frame.cell_count() &&
        std::ssize(words) != std::ptrdiff_t{frame.width()} * frame.height()) {
        std::erase_if(cells, [](char character) { return is_one_of(character, " \t\n,;|/[]\""); });
        words = characters_of(cells);
    }
    Record record;
    start_puzzle(frame, std::move(words), Conventions(options), record);
    return record.puzzle;
} catch (const InputError& error) {
    throw InputError(name, error.line(), error.cause());
} catch (const Error& error) {
    throw InputError(name, 0, error.what());
}

}  // namespace quadrille::io
