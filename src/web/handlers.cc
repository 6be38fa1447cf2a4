#include "web/handlers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <nlohmann/json.hpp>

#include "base/message.h"
#include "book/request/pack_request.h"
#include "service/call.h"
#include "service/packs/request.h"
#include "service/play/play.h"

namespace quadrille::web {
namespace {

template <class Work>
Response response_to(Work work) {
    try {
        service::JsonAnswer answer = work();
        return {.body = std::move(answer.json), .is_cut_short = answer.outcome == service::Outcome::limited};
    } catch (const service::LimitReached& limit) {
        return error_response(Code::unprocessable, limit.what());
    }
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
    if (puzzles <= service::max_pack_puzzles) return;
    throw Error(fmt::format("a pack made here holds at most {} puzzles; `quadrille pack` makes larger ones",
                            service::max_pack_puzzles));
}

}  // namespace

Response error_response(Code code, std::string_view cause) {
    return {.code = code, .body = service::error_json(cause), .is_cut_short = code == Code::unprocessable};
}

Response handle_operation(const service::Arguments& arguments) {
    return response_to([&] { return answer_as_json(arguments); });
}

Response handle_generate(const service::Arguments& arguments, ReadyPuzzles& ready) {
    return response_to([&] { return deal(arguments, std::bind_front(&ReadyPuzzles::take, &ready)); });
}

Response handle_pack(const service::Arguments& arguments) {
    const base::BudgetMeter meter(arguments.environment.budget);
    const Download download = download_of(arguments);
    const pack::Format format = pack::parse_format(download.extension);
    book::PackRequest request(arguments, format, book::FileAccess::refused);
    service::MessageList reporter;
    const bool has_puzzles = request.collect(reporter, check_pack_size);
    try {
        if (!has_puzzles || reporter.outcome() != service::Outcome::done) reporter.fail();
        check_pack_size(request.manuscript().puzzle_count());
        book::PrintedBook printed;
        if (format == pack::Format::pdf)
            printed = print_book(request.manuscript(), {.threads = threads_of(arguments), .budget = meter.remaining()});
        for (const std::string& warning : printed.warnings) reporter.note(warning);
        Response response{.content_type = std::string(download.content_type),
                          .body = format == pack::Format::pdf ? std::move(printed.interior)
                                                              : pack::to_text(service::only_pack(request.packs()),
                                                                              format, arguments.has("excel")),
                          .headers = {{"Content-Disposition",
                                       fmt::format(R"(attachment; filename="sudoku-pack.{}")", download.extension)}}};
        for (const std::string& message : reporter.messages()) {
            response.headers.emplace_back("Quadrille-Message",
                                          nlohmann::json(respelled(message, service::Spelling::json_field))
                                              .dump(-1, ' ', true, nlohmann::json::error_handler_t::replace));
        }
        return response;
    } catch (const service::LimitReached& limit) {
        return error_response(Code::unprocessable, fmt::format("the pack could not be finished: {}", limit.what()));
    }
}

Response handle_choices() { return {.body = service::choices_json()}; }

}  // namespace quadrille::web
