// The options of `pack` alone. Those that name a file, or that shape one which only a drawing front end writes, reach
// the command line and Python, and never a route or a call.
#include "pack/formats.h"
#include "pack/page_options.h"
#include "service/options/rows.h"

namespace quadrille::service {
namespace {

Rows pack_content_rows() {
    using namespace types;
    using enum Reach;
    const ValueType techniques = repeatable(list("TECHNIQUE"));
    return {
        {"rating", "pack", word("LO-HI"), "With `count`, the rating, as in 4.2-5.0", "", command_line},
        {"clues", "pack", word("LO-HI"), "The number of clues, as in 30 or 24-28", "", command_line},
        {"needs", "pack", techniques, "A technique that every puzzle must use", "", command_line},
        {"max_technique", "pack", text("TECHNIQUE"), "Use nothing that comes after this technique", "", command_line},
        {"without", "pack", techniques, "Switch off a technique of the modern scale", "", command_line},
        {"pattern", "pack", text("MASK"), "Put the clues in the cells marked x or #", "", command_line},
        {"practice", "pack", flag(), "With `needs`, give the positions in which it is the next step", "", command_line},
        {"book", "pack", text("FILE"),
         "A TOML file with the whole book: sections, text and look. Other options overrule it", "", command_line},
        {"new_book", "pack", text("FILE"), "Only write a book file to start from, with comments", "", command_line},
        {"to", "pack", word("FORMAT", names_of(pack::format_names, std::identity())),
         "The format, in place of the extension", "", everywhere, "format"},
        {"ungraded", "pack", flag(), "Keep the puzzles from files in their order, with no grades"},
        {"skip_bad", "pack", flag(), "Leave out bad puzzles from files, instead of writing nothing"},
        {"title", "pack", text("TEXT"), "The title", pack::Titles().title},
        {"subtitle", "pack", text("TEXT"), "A line under the title"},
        {"author", "pack", text("TEXT"), "The name on the title page"},
        {"short_title", "pack", text("TEXT"), "The title in running heads"},
        {"copyright", "pack", text("TEXT"), "What is printed on the back of the title page"},
        {"isbn", "pack", text("ISBN"), "The ISBN, for the back of the title page"},
        {"language", "pack", text("CODE"), "The book's language: en, es, de, fr, it, pt, or a .po file of your own",
         "en"},
        {"new_catalogue", "pack", text("FILE"), "Only write the .po file of `language`, to translate or reword", "",
         command_line},
        {"first_number", "pack", number(0, pack::highest_first_number), "The number of the first puzzle"},
        {"start_date", "pack", text("DATE"), "Date the puzzles, one for each day from this one, as in 2027-01-01"},
    };
}

Rows pack_page_rows() {
    using namespace types;
    using enum Reach;
    const auto counts = [](const auto& allowed) {
        return word("N", names_of(allowed, [](int count) { return std::to_string(count); }));
    };
    return {
        {"page", "pack", text("SIZE"), "a4, a5, letter, or a size such as 6x9in, 8x10in or 170x240mm", "a4"},
        {"style", "pack", word("NAME", names_of(pack::style_names, std::identity())), "The fonts, heads and colours",
         "modern"},
        {"font", "pack", text("FILE"), "A TrueType or OpenType font, in place of the style's", "", command_line},
        {"bold_font", "pack", text("FILE"), "Its bold, for headings and givens", "", command_line},
        {"per_page", "pack", counts(pack::puzzle_counts), "Puzzles on a page (default: what suits the page)"},
        {"solutions_per_page", "pack", counts(pack::solution_counts), "Solutions on a page"},
        {"no_solutions", "pack", flag(), "Leave the solutions out of a PDF or of pictures"},
        {"hints", "pack", flag(), "Add a section with a hint for each puzzle"},
        {"large_print", "pack", flag(), "Use large grids, and no type under 16 pt"},
        {"kdp", "pack", flag(), "Apply the print-on-demand rules of Amazon KDP"},
        {"paper", "pack", word("NAME", names_of(pack::paper_names, std::identity())),
         "The paper, which sets the spine's width and KDP's most pages", "white"},
        {"cover", "pack", text("FILE"), "Also write the wrap-around cover, as a PDF", "", command_line},
        {"worksheet", "pack", flag(), "Make sheets to hand out: a line for a name, and no front matter"},
        {"puzzles_only", "pack", flag(), "Leave out all but the puzzles, hints and solutions"},
        {"first_page", "pack", number(1, pack::highest_first_page), "The number of the first page", "1"},
        {"separate", "pack", flag(), "Write a PDF of each grid alone, as for pictures", "", command_line},
        {"pixels", "pack", number(1, pack::largest_picture), "The width and height of SVG and PNG pictures", "1000",
         command_line},
        {"dpi", "pack", number(10, 9600), "The pixels to the inch of a PNG, which also size a `separate` PDF", "300",
         command_line},
        {"transparent", "pack", flag(), "Give pictures no white background", "", command_line},
    };
}

}  // namespace

Rows pack_rows() {
    Rows rows = pack_content_rows();
    for (Option& row : pack_page_rows()) rows.push_back(std::move(row));
    return rows;
}

}  // namespace quadrille::service
