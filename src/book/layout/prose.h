// Setting text in a column of a given width.
#pragma once

#include <string_view>
#include <vector>

#include "book/draw/typesetter.h"
#include "book/words/markup.h"

namespace quadrille::book {

/// The distance between baselines.
[[nodiscard]] constexpr double leading(const Font& font) { return 1.4 * font.size; }
/// Where the first baseline of text appended to an empty block lies.
[[nodiscard]] constexpr double first_baseline(const Font& font) { return font.size; }

/// Wraps text between `left` and `right` at the foot of a block, which grows to hold it.
void append_text(const Typesetter& typesetter, Drawing& block, std::string_view text, const Font& font, double left,
                 double right);
/// The same for a title: even, centred lines, which start and end with the ink. Empty text takes no space.
void append_centred(const Typesetter& typesetter, Drawing& block, std::string_view text, const Font& font,
                    double space_above);
/// Puts `part` at the foot of a block, which grows to hold it. An empty block takes no space above.
void append_block(Drawing& block, const Drawing& part, double space_above);

struct Column {
    Font font;
    double width = 0;
    /// No picture is higher.
    double picture_height = 0;
    bool is_centred = false;
};

/// Lines that no page break may part.
struct Piece {
    Drawing drawing;
    double space_above = 0;
};

/// A heading stays with what follows it, and neither the first nor the last line of a paragraph stands alone.
[[nodiscard]] std::vector<Piece> set_prose(const Typesetter& typesetter, const Text& text, const Column& column);
/// All in one block.
[[nodiscard]] Drawing set_whole(const Typesetter& typesetter, const Text& text, const Column& column);

}  // namespace quadrille::book
