#include "book/layout/book.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <set>

#include "book/layout/kdp.h"
#include "book/layout/wording.h"

namespace quadrille::book {
namespace {

std::string label_of(std::uint64_t number) { return fmt::format("Puzzle {}", number); }

/// Adds the pointers. A worksheet has none, since its other pages stay with the teacher.
Caption pointing(Caption caption, const PageOptions& options, int hint_page, int solution_page) {
    if (options.worksheet) return caption;
    if (options.hints && options.solutions) {
        caption.pointer = fmt::format("Hint on page {}  ·  Solution on page {}", hint_page, solution_page);
        caption.short_pointer = fmt::format("Hint p. {}  ·  Solution p. {}", hint_page, solution_page);
    } else if (options.hints || options.solutions) {
        const std::string_view target = options.hints ? "Hint" : "Solution";
        const int page = options.hints ? hint_page : solution_page;
        caption.pointer = fmt::format("{} on page {}", target, page);
        caption.short_pointer = fmt::format("{} p. {}", target, page);
    }
    return caption;
}

Caption widest_label(const Pack& pack) { return {label_of(std::ranges::max(pack.entries, {}, &Entry::number).number)}; }

/// The layout is chosen before the page numbers are known, so it allows for the most figures that they could have.
Caption widest_caption(const Design& design, const Pack& pack) {
    Caption caption = widest_label(pack);
    std::set<std::optional<Grade>> present;
    for (const Entry& entry : pack.entries) present.insert(entry.grade());
    const auto width_of = [&](const std::string& text) {
        return design.typesetter().width(text, design.font(Weight::regular));
    };
    for (const std::optional<Grade>& grade : present) {
        if (grade && width_of(heading_of(*grade)) > width_of(caption.grade)) caption.grade = heading_of(*grade);
    }
    const int last_page = 3 * static_cast<int>(pack.entries.size()) + 20;
    return pointing(caption, design.options(), last_page, last_page);
}

/// The entries of each grade; or, if the grades are mingled, all of them as one run.
std::vector<std::span<const Entry>> runs_of(std::span<const Entry> entries) {
    std::vector<std::span<const Entry>> runs;
    std::set<std::optional<Grade>> seen;
    for (auto first = entries.begin(); first != entries.end();) {
        if (!seen.insert(first->grade()).second) return {entries};
        const auto last =
            std::find_if(first, entries.end(), [&](const Entry& entry) { return entry.grade() != first->grade(); });
        runs.emplace_back(first, last);
        first = last;
    }
    return runs;
}

ContentsLine contents_line_of(std::span<const Entry> run) {
    const auto [lowest, highest] = std::ranges::minmax_element(run, {}, &Entry::number);
    const std::string range =
        run.size() == 1 ? label_of(lowest->number) : fmt::format("Puzzles {}–{}", lowest->number, highest->number);
    const std::optional<Grade> grade = run.front().grade();
    if (!grade || std::ranges::any_of(run, [&](const Entry& entry) { return entry.grade() != grade; })) {
        return {.heading = "Puzzles", .note = range.substr(range.find(' ') + 1)};
    }
    return {.heading = heading_of(*grade), .note = range, .description = std::string(description_of(*grade))};
}

}  // namespace

Book Book::lay_out(const Typesetter& typesetter, const Pack& pack, const PageOptions& options,
                   std::span<const HintText> hints, base::BudgetMeter& meter) {
    // A wider gutter leaves less room, which may add pages and so call for a wider gutter still.
    for (double gutter = kdp::gutter(0);;) {
        Book book(Design(typesetter, options, gutter), pack, hints, meter);
        if (!options.kdp || kdp::gutter(book.page_count()) <= gutter) return book;
        gutter = kdp::gutter(book.page_count());
    }
}

Book::Book(const Design& design, const Pack& pack, std::span<const HintText> hints, base::BudgetMeter& meter)
    : design_(design), pack_(pack), puzzle_tiling_(design, TileKind::puzzle, pack, widest_caption(design, pack)) {
    if (!design_.options().worksheet) add_front_matter();
    add_puzzles();
    add_back_matter(hints, meter);
    // The contents are set twice: to learn their own length, and then with the page numbers that follow from it.
    set_contents();
    number_pages();
    set_contents();
}

void Book::add_front_matter() {
    Section title{.drawings = {title_page(design_, pack_)}};
    if (design_.options().kdp) title.drawings.push_back(imprint_page(design_, pack_));
    sections_.push_back(std::move(title));
    sections_.push_back({.kind = Kind::contents, .line = {.heading = "Contents"}});
    sections_.push_back(
        {.kind = Kind::text, .line = {.heading = "How to play"}, .drawings = how_to_play_pages(design_, pack_)});
}

void Book::add_puzzles() {
    const std::span<const Entry> all = pack_.entries;
    for (const std::span<const Entry> run : design_.options().worksheet ? std::vector{all} : runs_of(all)) {
        sections_.push_back({.kind = Kind::puzzles, .line = contents_line_of(run), .entries = run});
    }
}

void Book::add_back_matter(std::span<const HintText> hints, base::BudgetMeter& meter) {
    if (design_.options().hints) {
        assert(hints.size() == pack_.entries.size());
        HintPages pages = hint_pages(design_, pack_, hints, meter);
        hint_page_of_ = std::move(pages.page_of);
        hints_section_ = sections_.size();
        sections_.push_back({.kind = Kind::text, .line = {.heading = "Hints"}, .drawings = std::move(pages.bodies)});
    }
    if (design_.options().solutions) {
        solution_tiling_.emplace(design_, TileKind::solution, pack_, widest_label(pack_));
        solutions_section_ = sections_.size();
        sections_.push_back({.kind = Kind::solutions, .line = {.heading = "Solutions"}, .entries = pack_.entries});
    }
}

void Book::number_pages() {
    for (Section& section : sections_) {
        section.line.page = page_count_ + 1;
        page_count_ += length_of(section);
    }
    // A leaf has two sides.
    if (design_.options().kdp && page_count_ % 2 != 0) {
        sections_.push_back({.line = {.page = ++page_count_}, .drawings = {design_.text_block()}});
    }
}

void Book::set_contents() {
    const auto contents = std::ranges::find(sections_, Kind::contents, &Section::kind);
    if (contents == sections_.end()) return;
    std::vector<ContentsLine> lines;
    for (auto section = contents + 1; section != sections_.end(); ++section) {
        if (section->kind != Kind::bare) lines.push_back(section->line);
    }
    contents->drawings = contents_pages(design_, lines);
    assert(page_count_ == 0 || contents->line.page + length_of(*contents) == contents[1].line.page);
}

const Tiling& Book::tiling_of(const Section& section) const {
    return section.kind == Kind::puzzles ? puzzle_tiling_ : *solution_tiling_;
}

int Book::length_of(const Section& section) const {
    if (section.entries.empty()) return static_cast<int>(section.drawings.size());
    return static_cast<int>((section.entries.size() - 1) / tiling_of(section).per_page() + 1);
}

Caption Book::puzzle_caption(const Entry& entry) const {
    const auto index = static_cast<std::size_t>(&entry - pack_.entries.data());
    const PageOptions& options = design_.options();
    const int hint_page = options.hints ? sections_[hints_section_].line.page + hint_page_of_[index] : 0;
    const int solution_page = options.solutions ? sections_[solutions_section_].line.page +
                                                      static_cast<int>(index / solution_tiling_->per_page())
                                                : 0;
    const std::optional<Grade> grade = entry.grade();
    return pointing({.label = label_of(entry.number), .grade = grade ? heading_of(*grade) : ""}, options, hint_page,
                    solution_page);
}

Drawing Book::grids_body(const Section& section, int page_index) const {
    const Tiling& tiling = tiling_of(section);
    const std::span<const Entry> rest = section.entries.subspan(page_index * tiling.per_page());
    Drawing body = design_.body();
    for (std::size_t slot = 0; slot < std::min(tiling.per_page(), rest.size()); ++slot) {
        const Entry& entry = rest[slot];
        if (section.kind == Kind::puzzles) {
            const Drawing grid = tiling.figure().puzzle(entry.whole(), design_.options().candidates);
            tiling.place(body, slot, grid, puzzle_caption(entry));
        } else {
            tiling.place(body, slot, tiling.figure().solution(entry.whole(), entry.solution),
                         {.label = label_of(entry.number)});
        }
    }
    return body;
}

Drawing Book::head_of(const Section& section, int number) const {
    if (design_.options().worksheet && section.kind == Kind::puzzles) return design_.worksheet_head(pack_.titles.title);
    if (number == section.line.page) return design_.opening_head(section.line.heading, section.line.note);
    return design_.running_head(pack_.titles.title, section.line.heading, number);
}

Drawing Book::page(int number) const {
    assert(number >= 1 && number <= page_count_);
    const Section& section =
        *std::prev(std::ranges::upper_bound(sections_, number, {}, [](const Section& each) { return each.line.page; }));
    const int index = number - section.line.page;
    if (section.kind == Kind::bare) return design_.bare_page(section.drawings[index], number);
    return design_.page(head_of(section, number),
                        section.entries.empty() ? section.drawings[index] : grids_body(section, index), number);
}

std::vector<Bookmark> Book::bookmarks() const {
    std::vector<Bookmark> marks;
    for (const Section& section : sections_) {
        if (section.kind != Kind::bare) marks.push_back({section.line.heading, section.line.page});
    }
    return marks;
}

}  // namespace quadrille::book
