// What all the pages of a book share: margins, type sizes, and the heads and page numbers around the body.
//
//     +--------------------------------+
//     |   Heading               note   |   or, after a section's first page, a running head
//     |   ==========================   |
//     |   +------------------------+   |
//     |   |          body          |   |
//     |   +------------------------+   |
//     |               12               |   at the outer edge in a bound book
//     +--------------------------------+
#pragma once

#include <string>
#include <string_view>

#include "book/manuscript.h"

namespace quadrille::book {

/// In large print nothing is set smaller than this.
inline constexpr double large_print_type = 16;
/// Smaller digits are printed only where the user's layout leaves no choice.
inline constexpr double comfortable_type = 8;

/// The most grids on a page, where the user has not said how many.
struct Density {
    int puzzles = pack::puzzle_counts.back();
    int solutions = pack::solution_counts.back();
};

class Design {
public:
    /// `gutter` is the least inside margin of a bound book. The typesetter and the book must outlive the design.
    /// Throws Error for a look that breaks a rule of KDP or of large print, or leaves no room.
    Design(const Typesetter& typesetter, const Manuscript& book, double gutter, Density density);

    [[nodiscard]] const Typesetter& typesetter() const { return *typesetter_; }
    [[nodiscard]] const Manuscript& book() const { return *book_; }
    [[nodiscard]] const PageOptions& options() const { return book_->pages; }
    [[nodiscard]] const Catalogue& words() const { return book_->words; }
    [[nodiscard]] Style style() const { return book_->look.style; }
    [[nodiscard]] Density density() const { return density_; }

    [[nodiscard]] Floors floors() const;
    /// The least type that can be printed, whether or not the book is in large print.
    [[nodiscard]] double smallest_type() const;

    /// A font `scale` times the size of running text, but never below the floor.
    [[nodiscard]] Font font(Weight weight, double scale = 1, double grey = grey::black) const;
    /// For what stands back from the rest: grey, or italic in the classic style.
    [[nodiscard]] Font quiet_font(double scale = 1) const;
    [[nodiscard]] double text_size() const { return text_size_; }
    [[nodiscard]] Pen hairline() const { return {floors().line, grey::thin_line}; }

    /// Empty drawings, the size of all that lies within the margins, and of the body.
    [[nodiscard]] Drawing text_block() const { return {.width = block_width_, .height = block_height_}; }
    [[nodiscard]] Drawing body() const { return {.width = block_width_, .height = body_height_}; }

    /// Text blocks with one kind of head each, and nothing else.
    [[nodiscard]] Drawing opening_head(std::string_view heading, std::string_view note) const;
    [[nodiscard]] Drawing running_head(std::string_view section, int page) const;
    [[nodiscard]] Drawing worksheet_head() const;

    /// A whole page, from a head and a body, with its number.
    [[nodiscard]] Drawing page(Drawing head, const Drawing& page_body, int number) const;
    /// A whole page that holds a text block and no number.
    [[nodiscard]] Drawing bare_page(const Drawing& block, int number) const;

private:
    void set_margins(double gutter);
    void check_look(double gutter) const;
    [[nodiscard]] bool is_left_page(int number) const { return book_->is_bound() && number % 2 == 0; }
    [[nodiscard]] Font heading_font() const;
    /// Gives the heading's width.
    double write_heading(Drawing& block, std::string_view heading, double room, double x, Align align) const;

    const Typesetter* typesetter_;
    const Manuscript* book_;
    Density density_;
    double text_size_ = 0;
    double top_margin_ = 0;
    double inside_margin_ = 0;
    double outside_margin_ = 0;
    double block_width_ = 0;
    double block_height_ = 0;
    /// From the top of the text block.
    double head_baseline_ = 0;
    double head_rule_ = 0;
    double body_top_ = 0;
    double body_height_ = 0;
};

}  // namespace quadrille::book
