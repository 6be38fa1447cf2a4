// Boards and pieces drawn in text.
#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "base/message.h"
#include "base/number.h"
#include "quadrille/error.h"
#include "tile/shapes.h"

namespace quadrille {
namespace tile {
namespace {

struct Line {
    std::string text;
    std::uint64_t number;
};
using Paragraph = std::vector<Line>;

/// Blank lines part them, and a heading starts one. Comments and trailing blanks are dropped.
std::vector<Paragraph> paragraphs_of(std::string_view text) {
    if (text.starts_with("\ufeff")) text.remove_prefix(3);
    std::vector<std::string> lines;
    boost::split(lines, text, boost::is_any_of("\n"));
    std::vector<Paragraph> paragraphs(1);
    std::uint64_t number = 0;
    for (const std::string& whole : lines) {
        const std::size_t comment = whole.find("//");
        Line line{boost::trim_right_copy(whole.substr(0, comment)), ++number};
        if (line.text.empty() && comment != std::string::npos) continue;
        if ((line.text.empty() || line.text.find(':') != std::string::npos) && !paragraphs.back().empty())
            paragraphs.emplace_back();
        if (!line.text.empty()) paragraphs.back().push_back(std::move(line));
    }
    if (paragraphs.back().empty()) paragraphs.pop_back();
    return paragraphs;
}

/// A line of dashes starts another layer, and so does a bar within each row.
class ShapeReader {
public:
    ShapeReader(const std::string& file, bool is_board) : file_(file), is_board_(is_board) {}

    void read(std::span<const Line> lines) {
        for (const Line& line : lines) {
            if (line.text.find_first_not_of("- ") == std::string::npos) {
                end_layer();
            } else {
                read_row(line);
            }
        }
        end_layer();
    }

    [[nodiscard]] TileBoard take() && { return std::move(shape_); }

private:
    void end_layer() {
        // An editor may drop spaces at the end of a row, but not full stops.
        const auto padded = std::ranges::find_if(rows_, [](const Line* row) { return row->text.ends_with('.'); });
        const auto rows_as_long_as = [&](const Line* row) {
            return std::ranges::count_if(rows_,
                                         [&](const Line* other) { return other->text.size() == row->text.size(); });
        };
        const Line* const usual = padded == rows_.end() ? nullptr : std::ranges::max(rows_, {}, rows_as_long_as);
        for (const Line* row : rows_) {
            if (usual == nullptr || row->text.size() == usual->text.size()) continue;
            throw InputError(file_, row->number,
                             fmt::format("the drawing is ragged: this row has {}, and that of line {} has {}",
                                         base::counted(row->text.size(), "place"), usual->number, usual->text.size()));
        }
        first_layer_ = next_layer_;
        rows_.clear();
    }

    void read_row(const Line& line) {
        TileCell cell{first_layer_, static_cast<int>(rows_.size()), 0};
        rows_.push_back(&line);
        for (std::size_t place = 0; place < line.text.size(); ++place, ++cell.column) {
            const char character = line.text[place];
            if (std::max({cell.layer, cell.row, cell.column}) >= longest_side ||
                shape_.cells.size() + shape_.optional.size() > largest_volume)
                throw InputError(file_, line.number,
                                 fmt::format("the drawing is larger than the limit of {} cells a side, or {} in all",
                                             base::with_commas(longest_side), base::with_commas(largest_volume)));
            if (character == '#') {
                shape_.cells.push_back(cell);
            } else if (character == '?' && is_board_) {
                shape_.optional.push_back(cell);
            } else if (character == '|') {
                // Bars may have a space on each side, so a layer starts where it does in the output.
                place += line.text.compare(place - (place > 0 ? 1 : 0), 3, " | ") == 0 ? 1 : 0;
                cell = {cell.layer + 1, cell.row, -1};
            } else if (character != '.' && character != ' ') {
                throw InputError(
                    file_, line.number,
                    fmt::format("character {} is {}; '#' is a cell, {}and '.' or a space is none", place + 1,
                                base::quoted({&character, 1}), is_board_ ? "'?' an optional one, " : ""));
            }
        }
        next_layer_ = std::max(next_layer_, cell.layer + 1);
    }

    const std::string& file_;
    bool is_board_;
    TileBoard shape_;
    std::vector<const Line*> rows_;
    int first_layer_ = 0;
    int next_layer_ = 0;
};

/// `L: 2 one-sided`, where every part may be left out. Throws Error.
void read_heading(const std::string& text, TilePiece& piece) {
    const std::size_t colon = text.find(':');
    piece.name = boost::trim_copy(text.substr(0, colon));
    if (piece.name.find_first_not_of(piece_letters) != std::string::npos)
        throw Error(fmt::format("the name {} must be letters and digits", base::quoted(piece.name)));
    std::vector<std::string> words;
    boost::split(words, text.substr(colon + 1), boost::is_any_of(" \t,"));
    for (const std::string_view word : words) {
        const std::size_t dash = word.find('-');
        const auto least = base::parse_number<std::uint32_t>(word.substr(0, dash));
        const auto most =
            word.ends_with('-') ? TilePiece::unlimited : base::parse_number<std::uint32_t>(word.substr(dash + 1));
        if (word == "free" || word == "one-sided" || word == "fixed") {
            piece.turning = word == "free" ? Turning::free : word == "fixed" ? Turning::fixed : Turning::one_sided;
        } else if (word == "any") {
            piece.copies = {0, TilePiece::unlimited};
        } else if (least && most && *least <= *most && *most > 0) {
            piece.copies = {*least, *most};
        } else if (!word.empty()) {
            throw Error(fmt::format("{} is not a number of copies (2, 0-3, 1- or any), nor free, one-sided or fixed",
                                    base::quoted(word)));
        }
    }
}

std::uint32_t added_copies(std::uint32_t first, std::uint32_t second) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(std::uint64_t{first} + second, TilePiece::unlimited));
}

}  // namespace
}  // namespace tile

TileBoard box_board(int rows, int columns, int layers) {
    const auto [shortest, longest] = std::minmax({rows, columns, layers});
    if (shortest < 1 || longest > tile::longest_side || rows * columns * layers > tile::largest_volume)
        throw Error(fmt::format("a board has 1 to {} cells a side, and at most {} in all",
                                base::with_commas(tile::longest_side), base::with_commas(tile::largest_volume)));
    TileBoard board;
    for (int place = 0; place < rows * columns * layers; ++place)
        board.cells.push_back({place / columns / rows, place / columns % rows, place % columns});
    return board;
}

TileBoard read_board(std::string_view text, const std::string& file) {
    tile::ShapeReader reader(file, true);
    for (const tile::Paragraph& layer : tile::paragraphs_of(text)) reader.read(layer);
    TileBoard board = std::move(reader).take();
    if (board.cells.empty() && board.optional.empty())
        throw InputError(file, 0, "the board has no cells; draw each as '#'");
    return board;
}

std::vector<TilePiece> read_pieces(std::string_view text, const std::string& file, Turning turning) {
    std::vector<TilePiece> pieces;
    std::vector<tile::Shape> least_forms;
    for (const tile::Paragraph& paragraph : tile::paragraphs_of(text)) {
        const tile::Line& first = paragraph.front();
        const bool has_heading = first.text.find(':') != std::string::npos;
        tile::ShapeReader reader(file, false);
        reader.read(std::span(paragraph).subspan(has_heading ? 1 : 0));
        TilePiece piece{"", std::move(reader).take().cells, {}, turning};
        try {
            if (has_heading) tile::read_heading(first.text, piece);
            if (piece.cells.empty()) throw Error("the piece has no cells; draw each as '#'");
            if (pieces.size() == tile::most_pieces)
                throw Error(
                    fmt::format("there are more than the limit of {} pieces", base::with_commas(tile::most_pieces)));
            if (!piece.name.empty() && std::ranges::count(pieces, piece.name, &TilePiece::name) > 0)
                throw Error(fmt::format("an earlier piece is named {} too", base::quoted(piece.name)));
        } catch (const Error& error) {
            throw InputError(file, first.number, error.what());
        }
        // A shape that is drawn twice, with no name to tell the two apart, is two copies of one piece.
        tile::Shape form = tile::orientations(piece.cells, piece.turning).front();
        std::size_t twin = 0;
        while (twin < pieces.size() && !(piece.name.empty() && pieces[twin].name.empty() &&
                                         pieces[twin].turning == piece.turning && least_forms[twin] == form))
            ++twin;
        if (twin < pieces.size()) {
            CoverBounds& copies = pieces[twin].copies;
            copies = {tile::added_copies(copies.lower, piece.copies.lower),
                      tile::added_copies(copies.upper, piece.copies.upper)};
        } else {
            pieces.push_back(std::move(piece));
            least_forms.push_back(std::move(form));
        }
    }
    if (pieces.empty()) throw InputError(file, 0, "there are no pieces; draw each in '#', with a blank line between");
    tile::name_pieces(pieces);
    return pieces;
}

}  // namespace quadrille
