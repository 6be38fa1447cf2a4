#include "book/render.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "base/message.h"
#include "book/layout/book.h"
#include "book/layout/kdp.h"
#include "pack/stored.h"
#include "pack/utf8.h"
#include "quadrille/error.h"
#include "quadrille/write.h"

namespace quadrille::book {
namespace {

void check_printable(const Typesetter& typesetter, const Pack& pack, const PageOptions& options) {
    for (const auto& [name, text] : pack::fields_of(pack.titles)) {
        if (const std::optional<char32_t> missing = typesetter.missing_character(text)) {
            throw Error(fmt::format(
                "the {} has the character '{}' (U+{:04X}), which the font lacks: it covers Latin, Greek and Cyrillic",
                name, pack::encode_utf8({&*missing, 1}), std::uint32_t{*missing}));
        }
    }
    if (options.hints && pack.geometry.side() > max_graded_side) {
        throw Error(fmt::format("hints can be given for grids up to {0}x{0}, not {1}x{1}", max_graded_side,
                                pack.geometry.side()));
    }
}

std::string as_pdf(const Pack& pack, const RenderOptions& options) {
    const Typesetter typesetter;
    check_printable(typesetter, pack, options.pages);
    const std::vector<HintText> hints =
        options.pages.hints ? hint_texts_for(pack, options.threads, options.budget) : std::vector<HintText>();
    const std::unique_ptr<Book> book = Book::lay_out(typesetter, pack, options.pages, hints);
    if (options.pages.kdp) {
        kdp::check_not_too_short(book->page_count());
        kdp::check_not_too_long(book->page_count(), options.pages.page);
    }
    const auto draw_page = [&](int number) {
        if (options.budget.cancelled()) throw Error("drawing the pages was stopped");
        return book->page(number);
    };
    return Painter().pdf({.title = pack.titles.title,
                          .author = pack.titles.author,
                          .bookmarks = book->bookmarks(),
                          .page_count = book->page_count(),
                          .draw_page = draw_page});
}

std::string as_csv(const Pack& pack, bool excel) {
    using enum io::Key;
    std::vector<io::Key> columns{puzzle, solution};
    if (!pack.geometry.is_classic()) columns.push_back(box);
    if (std::ranges::any_of(pack.entries, [](const Entry& entry) { return entry.grading.has_value(); })) {
        for (const io::Key key : {rating, grade, effort, hardest, techniques}) columns.push_back(key);
    }
    if (std::ranges::any_of(pack.entries, [](const Entry& entry) { return !entry.id.empty(); })) columns.push_back(id);

    std::string text = "number," + io::csv_header(columns) + "\n";
    for (const Entry& entry : pack.entries) {
        text += std::to_string(entry.number) + ",";
        io::append_csv(text, pack::result_of(pack, entry, {entry.puzzle}), columns, excel);
        text += '\n';
    }
    return text;
}

std::string as_collection(const Pack& pack, Form form) {
    Writer writer(form, {.title = pack.titles.title});
    std::string text;
    writer.begin(text);
    Record record;
    record.symbols = pack.symbols;
    for (const Entry& entry : pack.entries) {
        record.puzzle = {entry.puzzle};
        writer.append(text, record);
    }
    writer.end(text);
    return text;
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
    const int page_count = Book::lay_out(typesetter, dummy, options, hints)->page_count();
    // Real hints take more room than these empty ones, so the count would be wrong.
    if (!options.kdp || options.hints) return;
    kdp::check_not_too_short(page_count);
    kdp::check_not_too_long(page_count, options.page);
}

}  // namespace

Format parse_format(std::string_view extension) {
    for (std::size_t index = 0; index < format_names.size(); ++index) {
        if (boost::iequals(extension, format_names[index])) return static_cast<Format>(index);
    }
    throw Error(fmt::format("unknown pack format {}; the formats are {}", base::quoted(extension),
                            base::listed(format_names, std::identity())));
}

std::string render(const Pack& pack, Format format, const RenderOptions& options) {
    pack::check_titles(pack.titles);
    if (pack.entries.empty()) throw Error("a pack needs at least one puzzle");
    switch (format) {
        case Format::pdf:
            return as_pdf(pack, options);
        case Format::json:
            return pack::to_json(pack);
        case Format::csv:
            return as_csv(pack, options.excel);
        case Format::sdm:
            return as_collection(pack, Form::sdm);
        case Format::opensudoku:
            return as_collection(pack, Form::opensudoku);
        case Format::svg:
        case Format::png:
            break;
    }
    throw Error("SVG and PNG are a file for each grid, and cannot hold a whole pack");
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
