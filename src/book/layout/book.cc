#include "book/layout/book.h"

#include <algorithm>
#include <cassert>

#include "book/layout/captions.h"
#include "book/layout/flow.h"
#include "book/layout/kdp.h"
#include "book/words/wording.h"

namespace quadrille::book {
namespace {

std::vector<Drawing> text_bodies(const Design& design, const Text& text) {
    Flow flow(design);
    flow.add(text);
    return std::move(flow).finish();
}

/// Whether the solutions of two sections can share a page.
bool are_drawn_alike(const Section& one, const Section& other) {
    return one.pack.geometry == other.pack.geometry && one.pack.symbols == other.pack.symbols &&
           one.symbols == other.symbols && one.solutions_per_page == other.solutions_per_page;
}

std::unique_ptr<Book> with_enough_gutter(const Typesetter& typesetter, const Manuscript& manuscript, Density density,
                                         std::span<const HintText> hints, base::BudgetMeter& meter) {
    // A wider gutter leaves less room, which may add pages and so call for a wider gutter still.
    for (double gutter = kdp::gutter(0);;) {
        auto book = std::make_unique<Book>(Design(typesetter, manuscript, gutter, density), hints, meter);
        const double needed = kdp::gutter(book->last_page());
        if (!manuscript.is_bound() || needed <= gutter) return book;
        gutter = needed;
    }
}

}  // namespace

std::unique_ptr<Book> Book::lay_out(const Typesetter& typesetter, const Manuscript& manuscript,
                                    std::span<const HintText> hints, base::BudgetMeter& meter) {
    std::unique_ptr<Book> book = with_enough_gutter(typesetter, manuscript, {}, hints, meter);
    if (!manuscript.pages.kdp) return book;
    // A book that is too thin for KDP gets larger puzzles, and then larger solutions.
    for (const Density density : {Density{4}, {2}, {1}, {1, 6}, {1, 4}, {1, 2}, {1, 1}}) {
        if (book->last_page() >= kdp::fewest_pages) break;
        book = with_enough_gutter(typesetter, manuscript, density, hints, meter);
    }
    // Puzzle pages alone are part of a longer book.
    if (!manuscript.is_puzzles_only && book->last_page() >= kdp::fewest_pages - kdp::most_blank_pages) {
        while (book->last_page() < kdp::fewest_pages) book->add_bare_page(book->design_.text_block());
    }
    return book;
}

Book::Book(const Design& design, std::span<const HintText> hints, base::BudgetMeter& meter)
    : design_(design), book_(design.book()), captions_(captions_of(book_)) {
    for (const Section& section : book_.sections) {
        for (const Entry& entry : section.pack.entries) items_.push_back({&section, &entry});
    }
    const bool has_matter = !book_.pages.worksheet && !book_.is_puzzles_only;
    // The contents are set twice: to learn their own length, and then with the page numbers that follow from it.
    if (has_matter) add_front_matter(static_cast<int>(contents_pages(design_, foreseen_contents()).size()));
    std::size_t first = 0;
    for (const Section& section : book_.sections) {
        section.place.blame([&] { add_puzzles(section, first); });
        first += section.pack.entries.size();
    }
    if (book_.pages.hints) add_hints(hints, meter);
    if (book_.pages.solutions) add_solutions();
    for (const Matter& matter : has_matter ? std::span(book_.back) : std::span<const Matter>()) add_matter(matter);
    // A leaf has two sides.
    if (book_.pages.kdp || book_.has_cover) start_on_the_right();
    if (contents_ != nullptr) set_contents();
}

Book::Part& Book::start_part(ContentsLine line) {
    line.page = next_page();
    return parts_.emplace_back(Part{std::move(line)});
}

void Book::add_bodies(const Part& part, std::vector<Drawing> bodies) {
    for (Drawing& body : bodies) pages_.push_back({&part, std::move(body)});
}

void Book::add_bare_page(Drawing block) { pages_.push_back({nullptr, std::move(block)}); }

void Book::start_on_the_right() {
    if (next_page() % 2 == 0) add_bare_page(design_.text_block());
}

void Book::add_matter(const Matter& matter) {
    matter.place.blame([&] {
        if (matter.title.empty()) return add_bare_page(display_page(design_, matter.text));
        add_bodies(start_part({.heading = matter.title}), text_bodies(design_, matter.text));
    });
}

void Book::add_front_matter(int contents_length) {
    add_bare_page(title_page(design_));
    if (book_.is_bound() || !book_.imprint.empty()) add_bare_page(imprint_page(design_));
    // What has no title, such as a dedication, comes before the contents.
    const auto titled = std::ranges::find_if(book_.front, [](const Matter& matter) { return !matter.title.empty(); });
    for (auto matter = book_.front.begin(); matter != titled; ++matter) {
        add_matter(*matter);
        if (book_.is_bound()) start_on_the_right();
    }
    if (book_.has_contents) {
        contents_ = &start_part({.heading = book_.words("Contents")});
        add_bodies(*contents_, std::vector<Drawing>(contents_length));
    }
    for (auto matter = titled; matter != book_.front.end(); ++matter) add_matter(*matter);
    if (book_.has_how_to_play)
        add_bodies(start_part({.heading = book_.words("How to play")}), how_to_play_pages(design_));
}

void Book::add_grids(const Part& part, const GridLayout& layout, std::size_t first, std::size_t count,
                     const Drawing& body) {
    for (std::size_t done = 0; done < count; done += layout.per_page())
        pages_.push_back({&part, body, &layout, first + done, std::min(layout.per_page(), count - done)});
}

void Book::add_puzzles(const Section& section, std::size_t first) {
    // With no page on how to play, a variant's rules go over its grids, or before them if there are several kinds.
    Text text = section.text;
    Drawing rules{.width = design_.body().width};
    if (book_.pages.worksheet || book_.is_puzzles_only || !book_.has_how_to_play) {
        const Text kinds = rules_of(book_.words, {&section, 1});
        if (kinds.size() == 2) {
            rules = set_whole(design_.typesetter(), {kinds.back()}, {design_.font(Weight::regular, 0.92), rules.width});
        } else {
            text.insert(text.end(), kinds.begin(), kinds.end());
        }
    }
    const double top = rules.height == 0 ? 0 : rules.height + design_.text_size();
    rules.height = design_.body().height;

    // The layout is chosen before the page numbers are known, so it allows for the most figures that they could have.
    const int last_page = next_page() + 3 * static_cast<int>(items_.size()) + 20;
    std::vector<Caption> widest(&captions_[first], &captions_[first] + section.pack.entries.size());
    widest.back() = with_pointers(book_, widest.back(), last_page, last_page);
    const GridLayout& layout = grid_layouts_.emplace_back(design_, GridKind::puzzle, section, widest, top);

    for (const std::span<const Entry> run : runs_of(book_, section)) {
        const auto start = static_cast<std::size_t>(run.data() - section.pack.entries.data());
        if (book_.look.opens_right) start_on_the_right();
        Part& part = start_part(contents_line_of(book_, section, run));
        part.has_puzzles = true;
        if (start == 0) add_bodies(part, text_bodies(design_, text));
        add_grids(part, layout, first + start, run.size(), rules);
    }
}

void Book::add_hints(std::span<const HintText> hints, base::BudgetMeter& meter) {
    assert(hints.size() == items_.size());
    HintPages pages = hint_pages(design_, hints, meter);
    for (std::size_t index = 0; index < items_.size(); ++index)
        items_[index].hint_page = next_page() + pages.page_of[index];
    add_bodies(start_part({.heading = book_.words("Hints")}), std::move(pages.bodies));
}

void Book::add_solutions() {
    const Part& part = start_part({.heading = book_.words("Solutions")});
    for (std::size_t first = 0, end = 0; first < items_.size(); first = end) {
        const Section& section = *items_[first].section;
        std::vector<Caption> labels;
        for (; end < items_.size() && are_drawn_alike(section, *items_[end].section); ++end)
            labels.push_back({captions_[end].label, captions_[end].number});
        section.place.blame([&] { grid_layouts_.emplace_back(design_, GridKind::solution, section, labels, 0); });
        for (std::size_t index = first; index < end; ++index)
            items_[index].solution_page =
                next_page() + static_cast<int>((index - first) / grid_layouts_.back().per_page());
        add_grids(part, grid_layouts_.back(), first, end - first, design_.body());
    }
}

std::vector<ContentsLine> Book::foreseen_contents() const {
    std::vector<ContentsLine> lines;
    const auto add_titled = [&](const std::vector<Matter>& matters) {
        for (const Matter& matter : matters) {
            if (!matter.title.empty()) lines.push_back({.heading = matter.title});
        }
    };
    add_titled(book_.front);
    if (book_.has_how_to_play) lines.push_back({.heading = book_.words("How to play")});
    for (const Section& section : book_.sections) {
        for (const std::span<const Entry> run : runs_of(book_, section))
            lines.push_back(contents_line_of(book_, section, run));
    }
    if (book_.pages.hints) lines.push_back({.heading = book_.words("Hints")});
    if (book_.pages.solutions) lines.push_back({.heading = book_.words("Solutions")});
    add_titled(book_.back);
    return lines;
}

void Book::set_contents() {
    std::vector<ContentsLine> lines;
    for (const Part& part : parts_) {
        if (&part != contents_) lines.push_back(part.line);
    }
    auto page = pages_.begin() + (contents_->line.page - book_.first_page);
    for (Drawing& body : contents_pages(design_, lines)) {
        assert(page->part == contents_);
        page++->drawing = std::move(body);
    }
    assert(page->part != contents_);
}

Drawing Book::page(int place) const {
    const Page& page = pages_.at(place - 1);
    const int number = book_.first_page + place - 1;
    if (page.part == nullptr) return design_.bare_page(page.drawing, number);
    Drawing body = page.drawing;
    for (std::size_t slot = 0; slot < page.count; ++slot) {
        const auto& [section, entry, hint_page, solution_page] = items_[page.first + slot];
        const Caption& caption = captions_[page.first + slot];
        const GridFigure& figure = page.layout->figure();
        if (page.part->has_puzzles) {
            page.layout->place(body, slot, figure.puzzle(entry->as_puzzle(), section->candidates),
                               with_pointers(book_, caption, hint_page, solution_page));
        } else {
            page.layout->place(body, slot, figure.solution(entry->as_puzzle(), entry->solution),
                               {caption.label, caption.number});
        }
    }
    const ContentsLine& line = page.part->line;
    if (book_.pages.worksheet && page.part->has_puzzles) return design_.page(design_.worksheet_head(), body, number);
    return design_.page(number == line.page ? design_.opening_head(line.heading, line.note)
                                            : design_.running_head(line.heading, number),
                        body, number);
}

std::vector<Bookmark> Book::bookmarks() const {
    std::vector<Bookmark> marks;
    marks.reserve(parts_.size());
    for (const Part& part : parts_) marks.push_back({part.line.heading, part.line.page - book_.first_page + 1});
    return marks;
}

std::vector<ContentsLine> Book::puzzle_headings() const {
    std::vector<ContentsLine> lines;
    for (const Part& part : parts_) {
        if (part.has_puzzles) lines.push_back(part.line);
    }
    return lines;
}

double Book::smallest_type() const {
    return std::ranges::min_element(grid_layouts_, {}, &GridLayout::smallest_type)->smallest_type();
}

}  // namespace quadrille::book
