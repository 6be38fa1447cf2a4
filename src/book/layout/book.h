// A book: which page everything falls on, and the drawing of any one page.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "book/draw/painter.h"
#include "book/layout/text_pages.h"
#include "book/layout/tiling.h"

namespace quadrille::book {

class Book {
public:
    /// Lays the book out with a gutter wide enough for its own length. The arguments must outlive it. `hints` has one
    /// for each entry if the options ask for hints. Throws Error if it does not fit, and Stopped.
    [[nodiscard]] static Book lay_out(const Typesetter& typesetter, const Pack& pack, const PageOptions& options,
                                      std::span<const HintText> hints, base::BudgetMeter& meter);

    Book(const Design& design, const Pack& pack, std::span<const HintText> hints, base::BudgetMeter& meter);

    [[nodiscard]] int page_count() const { return page_count_; }
    /// Pages count from 1.
    [[nodiscard]] Drawing page(int number) const;
    [[nodiscard]] std::vector<Bookmark> bookmarks() const;

private:
    enum class Kind : std::uint8_t { bare, contents, text, puzzles, solutions };

    /// Each starts on a new page.
    struct Section {
        Kind kind = Kind::bare;
        ContentsLine line{};
        /// What is drawn beforehand: a whole text block for each `bare` page, and a body for each page of text.
        std::vector<Drawing> drawings{};
        /// The grids of the other kinds.
        std::span<const Entry> entries{};
    };

    void add_front_matter();
    void add_puzzles();
    void add_back_matter(std::span<const HintText> hints, base::BudgetMeter& meter);
    void number_pages();
    void set_contents();

    [[nodiscard]] const Tiling& tiling_of(const Section& section) const;
    [[nodiscard]] int length_of(const Section& section) const;
    [[nodiscard]] Caption puzzle_caption(const Entry& entry) const;
    [[nodiscard]] Drawing grids_body(const Section& section, int page_index) const;
    [[nodiscard]] Drawing head_of(const Section& section, int number) const;

    Design design_;
    const Pack& pack_;
    Tiling puzzle_tiling_;
    std::optional<Tiling> solution_tiling_;
    std::vector<Section> sections_;
    int page_count_ = 0;
    /// Places in `sections_`, where the options ask for those sections.
    std::size_t hints_section_ = 0;
    std::size_t solutions_section_ = 0;
    std::vector<int> hint_page_of_;
};

}  // namespace quadrille::book
