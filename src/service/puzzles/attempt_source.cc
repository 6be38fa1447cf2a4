#include "service/puzzles/attempt_source.h"

#include "io/limits.h"
#include "io/variants/frames.h"
#include "service/input.h"
#include "service/options/values.h"

namespace quadrille::service {

std::optional<Puzzle> AttemptSource::read(const Record& puzzle) {
    if (!input_) return std::nullopt;
    const std::lock_guard lock(mutex_);
    if (attempt_) return attempt_;
    const Geometry geometry = puzzle.puzzle.geometry();
    ReadOptions options{.cancel = budget_of(arguments_).cancel};
    if (puzzle.symbols != Symbols()) options.symbols = puzzle.symbols.alphabet();
    const bool is_square = geometry.corners().size() == 1 && Geometry::is_valid_side(geometry.side());
    if (is_square) options.geometry = geometry.has_boxes() ? geometry : Geometry::with_side(geometry.side());
    try {
        if (!is_square) {
            const NamedText given = read_whole(arguments_, *input_, io::max_puzzle_bytes);
            return attempt_ = io::read_in_frame(given.text, given.file, geometry, options);
        }
        return attempt_ = read_one(open_input(arguments_, *input_, options), "`" + name_ + "`").record.puzzle;
    } catch (const InputError& error) {
        throw unreadable(name_, error);
    }
}

}  // namespace quadrille::service
