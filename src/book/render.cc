#include "book/render.h"

#include <fmt/core.h>

#include "base/unicode.h"
#include "book/layout/book.h"
#include "book/layout/kdp.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

void check_printable(const Typesetter& typesetter, const Pack& pack, const PageOptions& options) {
    for (const auto& [name, text] : pack::fields_of(pack.titles)) {
        if (const std::optional<char32_t> missing = typesetter.missing_character(text)) {
            throw Error(fmt::format(
                "the {} has the character '{}' (U+{:04X}), which the font lacks: it covers Latin, Greek and Cyrillic",
                name, base::encode_utf8({&*missing, 1}), std::uint32_t{*missing}));
        }
    }
    if (options.hints && pack.geometry.side() > max_graded_side) {
        throw Error(fmt::format("hints can be given for grids up to {0}x{0}, not {1}x{1}", max_graded_side,
                                pack.geometry.side()));
    }
}

std::string as_pdf(const Pack& pack, const RenderOptions& options) {
    base::BudgetMeter meter(options.budget);
    const Typesetter typesetter;
    check_printable(typesetter, pack, options.pages);
    const std::vector<HintText> hints =
        options.pages.hints ? hint_texts_for(pack, options.threads, options.budget, options.hint_seconds)
                            : std::vector<HintText>();
    const Book book = Book::lay_out(typesetter, pack, options.pages, hints, meter);
    if (options.pages.kdp) kdp::check_length(book.page_count(), options.pages);
    const auto draw_page = [&](int number) {
        if (!meter.check()) throw Stopped("drawing the pages was stopped");
        return book.page(number);
    };
    return Painter().pdf({.title = pack.titles.title,
                          .author = pack.titles.author,
                          .bookmarks = book.bookmarks(),
                          .has_metadata = !options.pages.kdp,
                          .page_count = book.page_count(),
                          .draw_page = draw_page});
}

/// Fills the pack with empty grids, which are enough to lay it out.
Pack with_blanks(Pack pack, const pack::Mix& mix) {
    for (const pack::Portion& portion : mix) {
        Entry entry{.puzzle = Grid(pack.geometry), .solution = {}};
        if (portion.grade) entry.grading.emplace().rating = info_of(*portion.grade).lowest;
        pack.entries.insert(pack.entries.end(), portion.count, entry);
    }
    pack::put_in_order(pack.entries);
    return pack;
}

void check_layout(const Pack& dummy, const PageOptions& options) {
    const Typesetter typesetter;
    check_printable(typesetter, dummy, options);
    const std::vector<HintText> hints(dummy.entries.size());
    base::BudgetMeter unlimited;
    const int page_count = Book::lay_out(typesetter, dummy, options, hints, unlimited).page_count();
    // Real hints take more room than these empty ones, so the count would be wrong.
    if (options.kdp && !options.hints) kdp::check_length(page_count, options);
}

}  // namespace

std::string render(const Pack& pack, Format format, const RenderOptions& options) {
    pack::check_titles(pack.titles);
    if (pack.entries.empty()) throw Error("a pack needs at least one puzzle");
    return format == Format::pdf ? as_pdf(pack, options) : to_text(pack, format, options.excel);
}

void check_renderable(const pack::Titles& titles, Geometry geometry, const pack::Mix& mix, Format format,
                      const PageOptions& options, const std::optional<Symbols>& symbols) {
    pack::check_titles(titles);
    pack::check_geometry(geometry);
    pack::check_mix(mix);
    const Pack empty{.titles = titles, .geometry = geometry, .symbols = symbols.value_or(Symbols::usual(geometry))};
    if (format == Format::pdf) check_layout(with_blanks(empty, mix), options);
    if (format == Format::sdm || format == Format::opensudoku) {
        static_cast<void>(render(with_blanks(empty, {{.grade = {}, .count = 1}}), format));
    }
}

}  // namespace quadrille::book
