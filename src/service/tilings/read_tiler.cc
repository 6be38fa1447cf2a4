#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/message.h"
#include "base/number.h"
#include "io/chunk_reader.h"
#include "io/text.h"
#include "service/input.h"
#include "service/tilings/tile.h"

namespace quadrille::service {
namespace {

/// On the command line a drawing is in a file, and elsewhere it is the text itself.
NamedText drawing_in(const Arguments& arguments, const std::string& input, Output& output) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20;
    const bool is_path = arguments.environment.is_command_line;
    NamedText drawing = is_path ? NamedText{io::read_text(input, most_bytes, arguments.environment.budget.cancel),
                                            io::input_name(input)}
                                : NamedText{input, ""};
    if (drawing.text.size() > most_bytes) throw Error("a drawing is larger than the limit of 1 MiB");
    std::string storage;
    drawing.text = std::string(io::folded(drawing.text, storage));
    output.add_input(drawing.text);
    return drawing;
}

/// Nothing unless the word is a size such as `6x10` or `3x4x5`.
std::optional<TileBoard> board_of_size(const std::string& word) {
    const std::string lower = io::lowered(word);
    io::Words sides = io::pieces_of(lower, "x");
    if (sides.size() < 2 || !std::ranges::all_of(sides, io::is_number)) return std::nullopt;
    if (sides.size() > 3) throw Error(fmt::format("the board {} has more than three dimensions", base::quoted(word)));
    sides.resize(3, "1");
    const auto side = [&](std::size_t index) { return base::parse_number<int>(sides[index]).value_or(0); };
    return box_board(side(0), side(1), side(2));
}

std::vector<TilePiece> pieces_in(const Arguments& arguments, const std::string& input, Turning turning,
                                 Output& output) {
    const std::vector<std::string> sets = piece_set_names();
    const io::Words names = io::words_of(input, ",+ ");
    const bool are_sets = !names.empty() && std::ranges::all_of(names, [&](std::string_view name) {
        return std::ranges::count(sets, name) > 0;
    });
    std::error_code ignored;
    const bool is_drawn = arguments.environment.is_command_line
                              ? input == "-" || io::has_any_of(input, "./") || std::filesystem::exists(input, ignored)
                              : io::contains(input, "#");
    if (!are_sets && (is_drawn || names.empty())) {
        const NamedText drawing = drawing_in(arguments, input, output);
        try {
            return read_pieces(drawing.text, drawing.file, turning);
        } catch (const InputError& error) {
            if (!error.file().empty()) throw;
            throw unreadable("pieces", error);
        }
    }
    std::vector<TilePiece> pieces;
    for (const std::string_view name : names) {
        if (std::ranges::count(names, name) > 1)
            throw Error(fmt::format("`pieces` has {} twice; `copies` gives more of each", name));
        output.add_input(name);
        std::ranges::move(piece_set(name, turning), back_inserter(pieces));
    }
    return pieces;
}

}  // namespace

Tiler read_tiler(const Arguments& arguments, Output& output) {
    check_cover_usage(arguments);
    arguments.allow_one_of({"one_sided", "fixed"});
    arguments.allow_one_of({"repeat", "copies"});
    if (arguments.inputs.size() > 1) throw Error("tile takes one board");
    if (!arguments.has("pieces"))
        throw Error(fmt::format("`pieces` is missing; give drawings, or one of the sets {}",
                                base::listed(piece_set_names(), std::identity())));

    const std::string input = inputs_of(arguments).front();
    std::optional<TileBoard> board = board_of_size(input);
    if (board) {
        output.add_input(input);
    } else {
        const NamedText drawing = drawing_in(arguments, input, output);
        board = read_board(drawing.text, drawing.file);
    }
    const Turning turning = arguments.has("fixed")       ? Turning::fixed
                            : arguments.has("one_sided") ? Turning::one_sided
                                                         : Turning::free;
    std::vector<TilePiece> pieces = pieces_in(arguments, arguments.text("pieces").value_or(""), turning, output);
    const std::uint64_t copies = arguments.number("copies").value_or(1);
    const auto times = [copies](std::uint64_t count) {
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(count * copies, TilePiece::unlimited));
    };
    for (TilePiece& piece : pieces) {
        piece.copies = {times(piece.copies.lower), times(piece.copies.upper)};
        if (arguments.has("repeat")) piece.copies = {0, TilePiece::unlimited};
        if (arguments.has("spare")) piece.copies.lower = 0;
    }
    return {*std::move(board), std::move(pieces)};
}

}  // namespace quadrille::service
