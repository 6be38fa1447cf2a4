// A book: which page everything falls on, and the drawing of any one page.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "book/draw/painter.h"
#include "book/layout/grid_layout.h"
#include "book/layout/text_pages.h"

namespace quadrille::book {

class Book {
public:
    /// Lays the book out with a gutter wide enough for its own length. The arguments must outlive it. `hints` has one
    /// for each puzzle if the book asks for hints. Throws Error if it does not fit, and LimitReached.
    [[nodiscard]] static std::unique_ptr<Book> lay_out(const Typesetter& typesetter, const Manuscript& manuscript,
                                                       std::span<const HintText> hints, base::BudgetMeter& meter);

    Book(const Design& design, std::span<const HintText> hints, base::BudgetMeter& meter);
    Book(const Book&) = delete;
    Book& operator=(const Book&) = delete;

    [[nodiscard]] const Design& design() const { return design_; }
    [[nodiscard]] int page_count() const { return static_cast<int>(pages_.size()); }
    /// The number on the last page, which is the length of the bound book: it counts any pages before `first_page`.
    [[nodiscard]] int last_page() const { return next_page() - 1; }
    /// `place` counts the pages from 1, whatever their numbers.
    [[nodiscard]] Drawing page(int place) const;
    [[nodiscard]] std::vector<Bookmark> bookmarks() const;
    /// A line for each run of puzzles.
    [[nodiscard]] std::vector<ContentsLine> puzzle_headings() const;
    /// Of the digits and clues in the grids.
    [[nodiscard]] double smallest_type() const;

private:
    /// What stands under one heading.
    struct Part {
        ContentsLine line;
        bool has_puzzles = false;
    };
    struct Page {
        /// Null for a page with no head and no number.
        const Part* part = nullptr;
        /// The body, or the whole text block of a page with no head. Grids are added when the page is drawn.
        Drawing drawing{};
        const GridLayout* layout = nullptr;
        /// The places of its grids among the book's puzzles.
        std::size_t first = 0;
        std::size_t count = 0;
    };
    /// A puzzle, and the pages that its caption points to.
    struct Item {
        const Section* section;
        const Entry* entry;
        int hint_page = 0;
        int solution_page = 0;
    };

    [[nodiscard]] int next_page() const { return book_.first_page + page_count(); }
    Part& start_part(ContentsLine line);
    void add_bodies(const Part& part, std::vector<Drawing> bodies);
    void add_bare_page(Drawing block);
    void start_on_the_right();
    void add_matter(const Matter& matter);
    void add_front_matter(int contents_length);
    void add_puzzles(const Section& section, std::size_t first);
    void add_hints(std::span<const HintText> hints, base::BudgetMeter& meter);
    void add_solutions();
    void add_grids(const Part& part, const GridLayout& layout, std::size_t first, std::size_t count,
                   const Drawing& body);
    [[nodiscard]] std::vector<ContentsLine> foreseen_contents() const;
    void set_contents();

    Design design_;
    const Manuscript& book_;
    std::vector<Item> items_;
    std::vector<Caption> captions_;
    std::deque<Part> parts_;
    std::deque<GridLayout> grid_layouts_;
    std::vector<Page> pages_;
    const Part* contents_ = nullptr;
};

}  // namespace quadrille::book
