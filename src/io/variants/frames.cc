#include "io/variants/frames.h"

#include "io/cells/field.h"
#include "io/variants/readers.h"
#include "quadrille/error.h"

namespace quadrille::io {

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
