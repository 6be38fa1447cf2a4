#include "web/handlers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/message.h"
#include "book/render.h"
#include "service/call.h"
#include "service/operations.h"
#include "service/packs/request.h"
#include "service/result_style.h"
#include "web/limits.h"

namespace quadrille::web {
namespace {

/// Whether any puzzle of the size and grade will do.
bool is_plain_order(const service::Arguments& arguments) {
    constexpr std::array plain{"grade", "size", "box", "solution", "timeout", "threads", "isa"};
    return arguments.has("grade") && std::ranges::all_of(arguments.values, [&](const auto& option) {
               return std::ranges::count(plain, option.first) > 0;
           });
}

/// The formats that are a single file.
struct Download {
    std::string_view extension;
    std::string_view content_type;
};

constexpr std::array downloads{Download{"pdf", "application/pdf"}, Download{"json", "application/json"},
                               Download{"csv", "text/csv; charset=utf-8"}, Download{"sdm", "text/plain"},
                               Download{"opensudoku", "application/xml"}};

Download download_of(const service::Arguments& arguments) {
    const std::string extension = arguments.text("to").value_or("pdf");
    const auto* const found = std::ranges::find(downloads, extension, &Download::extension);
    if (found != downloads.end()) return *found;
    throw Error(fmt::format("there is no pack format {}; the formats are {}", base::quoted(extension),
                            base::listed(downloads, [](const Download& known) { return known.extension; })));
}

void check_pack_size(std::uint64_t puzzles) {
    if (puzzles <= max_pack_puzzles) return;
    throw Error(
        fmt::format("a pack made here holds at most {} puzzles; `quadrille pack` makes larger ones", max_pack_puzzles));
}

Response unfinished_pack(const Error& limit) {
    return error_response(Code::unprocessable, fmt::format("the pack could not be finished: {}", limit.what()));
}

}  // namespace

Response error_response(Code code, std::string_view cause) {
    return {.code = code, .body = service::error_json(cause), .is_cut_short = code == Code::unprocessable};
}

Response handle_operation(const service::Arguments& arguments) {
    try {
        service::JsonAnswer answer = answer_as_json(arguments);
        return {.body = std::move(answer.json), .is_cut_short = answer.outcome == service::Outcome::limited};
    } catch (const service::LimitReached& limit) {
        return error_response(Code::unprocessable, limit.what());
    }
}

Response handle_generate(service::Arguments arguments, ReadyPuzzles& ready) {
    if (arguments.number("count") != 1) throw Error("this route makes one puzzle; use /api/pack for more");
    arguments.values.erase("count");
    if (!is_plain_order(arguments)) return handle_operation(arguments);
    arguments.set("symmetry", {std::string(name_of(ReadyPuzzles::symmetry))});
    const Geometry geometry = geometry_of(arguments).value_or(Geometry());
    const std::optional<GeneratedPuzzle> made = ready.take(geometry, parse_grade(arguments.text("grade").value_or("")));
    if (!made) return handle_operation(arguments);
    Response response;
    service::ResultStyle(arguments, {})
        .append(response.body, service::result_of(*made, {made->puzzle}, Symbols::usual(geometry)));
    response.body.pop_back();
    return response;
}

Response handle_pack(const service::Arguments& arguments) {
    const base::BudgetMeter meter(arguments.environment.budget);
    const Download download = download_of(arguments);
    const pack::Format format = pack::parse_format(download.extension);
    const pack::PageOptions pages = page_options_of(arguments);
    service::MessageList reporter;
    const std::optional<pack::Pack> made = build_pack(arguments, reporter, [&](const pack::Recipe& recipe) {
        check_pack_size(pack::total_of(recipe.mix));
        book::check_renderable(recipe.titles, recipe.generator.geometry, recipe.mix, format, pages,
                               recipe.generator.symbols);
    });
    try {
        if (!made || reporter.outcome() != service::Outcome::done) reporter.fail();
        check_pack_size(made->entries.size());
        Response response{.content_type = std::string(download.content_type),
                          .body = book::render(*made, format,
                                               {.pages = pages,
                                                .excel = arguments.has("excel"),
                                                .threads = threads_of(arguments),
                                                .budget = meter.remaining()}),
                          .headers = {{"Content-Disposition",
                                       fmt::format(R"(attachment; filename="sudoku-pack.{}")", download.extension)}}};
        for (const std::string& message : reporter.messages()) {
            response.headers.emplace_back("Quadrille-Message",
                                          nlohmann::json(respelled(message, service::Spelling::json_field))
                                              .dump(-1, ' ', true, nlohmann::json::error_handler_t::replace));
        }
        return response;
    } catch (const service::LimitReached& limit) {
        return unfinished_pack(limit);
    } catch (const book::Stopped& limit) {
        return unfinished_pack(limit);
    }
}

Response handle_choices() {
    nlohmann::json choices{{"max_graded_size", max_graded_side}, {"max_pack_puzzles", max_pack_puzzles}};
    for (const int side : playable_sides) {
        const Geometry geometry = Geometry::with_side(side);
        nlohmann::json names = nlohmann::json::array();
        for (const Grade grade : reachable_grades(geometry)) names.push_back(name_of(grade));
        choices["sizes"].push_back({{"size", side}, {"box", geometry.box_name()}, {"grades", std::move(names)}});
    }
    for (const GradeInfo& grade : grades()) {
        choices["grades"].push_back({{"name", grade.name}, {"summary", grade.summary}});
    }
    return {.body = choices.dump()};
}

}  // namespace quadrille::web
