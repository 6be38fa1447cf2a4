#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/budget_meter.h"
#include "base/message.h"
#include "book/render.h"
#include "pack/make.h"
#include "web/handlers.h"
#include "web/limits.h"

namespace quadrille::web {
namespace {

/// The formats that are a single file.
struct Download {
    std::string_view extension;
    std::string_view content_type;
};

constexpr std::array downloads{Download{"pdf", "application/pdf"}, Download{"json", "application/json"},
                               Download{"csv", "text/csv; charset=utf-8"}, Download{"sdm", "text/plain"},
                               Download{"opensudoku", "application/xml"}};

Download download_of(const Fields& fields) {
    const std::string extension = fields.text("format").value_or("pdf");
    const auto* const found = std::ranges::find(downloads, extension, &Download::extension);
    if (found != downloads.end()) return *found;
    throw Error(fmt::format("there is no pack format {}; the formats are {}", base::quoted(extension),
                            base::listed(downloads, [](const Download& known) { return known.extension; })));
}

pack::Mix mix_of(const Fields& fields) {
    const std::optional<std::string> text = fields.argument("mix");
    if (const std::optional<std::uint64_t> count = fields.number("count", 1, max_pack_puzzles)) {
        if (text) throw Error("give 'mix' or 'count', not both");
        const std::optional<std::string> grade = fields.text("grade");
        return {{grade ? std::optional(parse_grade(*grade)) : std::nullopt, *count}};
    }
    if (!text) throw Error("the field 'mix' is missing; it is written as in easy=10,hard=5");
    if (fields.has("grade")) throw Error("give 'mix' or 'grade', not both");
    pack::Mix mix = pack::parse_mix(*text);
    if (pack::total_of(mix) > max_pack_puzzles) {
        throw Error(fmt::format("a pack made here holds at most {} puzzles; `quadrille pack` makes larger ones",
                                max_pack_puzzles));
    }
    return mix;
}

pack::Titles titles_of(const Fields& fields) {
    return {.title = fields.text("title").value_or(pack::Titles().title),
            .subtitle = fields.text("subtitle").value_or(""),
            .author = fields.text("author").value_or("")};
}

pack::PageOptions pages_of(const Fields& fields) {
    const auto count_of = [&](std::string_view name, int most) {
        const std::optional<std::uint64_t> count = fields.number(name, 1, most);
        return count ? std::optional(static_cast<int>(*count)) : std::nullopt;
    };
    const pack::PageOptions pages{.page = pack::parse_page_size(fields.text("page").value_or("a4")),
                                  .per_page = count_of("per_page", pack::puzzle_counts.back()),
                                  .solutions_per_page = count_of("solutions_per_page", pack::solution_counts.back()),
                                  .hints = fields.flag("hints"),
                                  .large_print = fields.flag("large_print"),
                                  .kdp = fields.flag("kdp"),
                                  .worksheet = fields.flag("worksheet"),
                                  .solutions = !fields.flag("no_solutions")};
    if (pages.kdp && pages.worksheet) throw Error("give 'kdp' or 'worksheet', not both");
    return pages;
}

}  // namespace

Response handle_pack(const Call& call) {
    const base::BudgetMeter meter(call.budget);
    const Download download = download_of(call.fields);
    const pack::Format format = pack::parse_format(download.extension);
    const pack::PageOptions pages = pages_of(call.fields);
    pack::Recipe recipe{.titles = titles_of(call.fields),
                        .mix = mix_of(call.fields),
                        .generator = generator_options_of(call, pack::Recipe().generator.symmetry),
                        .budget = call.budget};
    recipe.generator.threads = call.threads;
    const Symbols symbols = pack::parse_symbols(recipe.generator.geometry, call.fields.text("symbols").value_or(""));
    book::check_renderable(recipe.titles, recipe.generator.geometry, recipe.mix, format, pages, symbols);

    pack::MadePack made = pack::make_pack(recipe);
    made.pack.symbols = symbols;
    if (!made.shortfall.empty())
        throw Refusal(Code::unprocessable, "the pack could not be finished: " + made.shortfall);
    return {
        .content_type = std::string(download.content_type),
        .body = book::render(made.pack, format, {.pages = pages, .threads = call.threads, .budget = meter.remaining()}),
        .headers = {
            {"Content-Disposition", fmt::format(R"(attachment; filename="sudoku-pack.{}")", download.extension)}}};
}

}  // namespace quadrille::web
