#include "book/render.h"

#include <fmt/core.h>

#include <algorithm>

#include "book/layout/book.h"
#include "book/layout/cover.h"
#include "book/layout/kdp.h"
#include "quadrille/error.h"
#include "service/call.h"

namespace quadrille::book {
namespace {

/// Of what the layout meets late, or would report with no name.
void check_words(const Typesetter& typesetter, const Manuscript& book, bool has_variants_to_come = false) {
    pack::check_titles(book.titles);
    for (const auto& [name, text] : pack::fields_of(book.titles)) {
        const std::string fault = typesetter.fault_in(text, {name == "title" ? Weight::black : Weight::regular});
        if (!fault.empty()) throw Error(fmt::format("the {} {}", name, fault));
    }
    Topics topics{.hints = book.pages.hints, .variants = has_variants_to_come};
    for (const Section& section : book.sections) {
        topics.variants = topics.variants || has_variants(section);
        topics.dates = topics.dates || section.start_date;
        if (const int side = section.pack.geometry.side(); book.pages.hints && side > max_graded_side) {
            section.place.fail(
                fmt::format("hints can be given for grids up to {0}x{0}, not {1}x{1}", max_graded_side, side));
        }
        section.place.blame([&] { static_cast<void>(numerals_of(section, typesetter)); });
    }
    book.words.check(topics, [&](std::string_view text) {
        const std::string fault = typesetter.fault_in(text, {});
        return fault.empty() ? typesetter.fault_in(text, {Weight::bold}) : fault;
    });
}

}  // namespace

PrintedBook print_book(const Manuscript& book, const RenderOptions& options) {
    base::BudgetMeter meter(options.budget);
    const Typesetter typesetter(book.look.fonts);
    check_words(typesetter, book);
    const std::vector<HintText> hints =
        book.pages.hints ? hint_texts_for(book, options.threads, options.budget, options.hint_seconds)
                         : std::vector<HintText>();
    const std::unique_ptr<Book> laid_out = Book::lay_out(typesetter, book, hints, meter);
    PrintedBook printed{.page_count = laid_out->last_page(),
                        .spine_width = kdp::spine_width(laid_out->last_page(), book.pages.paper)};
    if ((book.pages.kdp || book.has_cover) && !kdp::is_trim_size(book.pages.page))
        printed.warnings.emplace_back(
            "KDP's pages are 4 to 8.5 in wide and 6 to 11.69 in high, so it may refuse this `page`");
    try {
        if (book.pages.kdp || book.has_cover) kdp::check_length(printed.page_count, book.pages);
    } catch (const Error& broken_rule) {
        // A cover alone may be for another printer.
        if (book.pages.kdp) throw;
        printed.warnings.emplace_back(broken_rule.what());
    }
    if (book.pages.large_print && laid_out->smallest_type() < large_print_type) {
        printed.warnings.push_back(fmt::format("some solutions or clues are in {:.1f} pt, which is not large print",
                                               laid_out->smallest_type() - 0.05));
    }
    const bool has_matter = !book.imprint.empty() || !book.front.empty() || !book.back.empty();
    if (has_matter && (book.pages.worksheet || book.is_puzzles_only)) {
        printed.warnings.push_back(
            fmt::format("`{}` leaves out the copyright page, and all other front and back matter",
                        book.pages.worksheet ? "worksheet" : "puzzles_only"));
    }
    const Painter painter;
    if (book.has_cover) {
        const Drawing cover = draw_cover(*laid_out, printed.warnings);
        printed.cover = painter.pdf(one_page(cover));
    }
    const auto draw_page = [&](int place) {
        if (!meter.check()) throw service::LimitReached("drawing the pages was stopped");
        return laid_out->page(place);
    };
    printed.interior = painter.pdf({.title = book.titles.title,
                                    .author = book.titles.author,
                                    .bookmarks = laid_out->bookmarks(),
                                    .has_metadata = !book.pages.kdp,
                                    .page_count = laid_out->page_count(),
                                    .draw_page = draw_page});
    return printed;
}

void check_printable(const Manuscript& book, bool has_variants_to_come) {
    const Typesetter typesetter(book.look.fonts);
    check_words(typesetter, book, has_variants_to_come);
    const std::vector<HintText> hints(book.puzzle_count());
    base::BudgetMeter unlimited;
    const std::unique_ptr<Book> laid_out = Book::lay_out(typesetter, book, hints, unlimited);
    // Heads are set only when their pages are drawn.
    for (const Bookmark& start : laid_out->bookmarks()) {
        for (const int place : {start.page, std::min(start.page + 1, laid_out->page_count())})
            static_cast<void>(laid_out->page(place));
    }
    std::vector<std::string> given_later;
    if (book.has_cover) static_cast<void>(draw_cover(*laid_out, given_later));
    // Real hints and variants take more room than these blanks.
    if (book.pages.kdp && !has_variants_to_come && !book.pages.hints)
        kdp::check_length(laid_out->last_page(), book.pages);
}

}  // namespace quadrille::book
