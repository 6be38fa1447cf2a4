#include "web/router.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "base/embedded_file.h"
#include "base/message.h"
#include "service/call.h"
#include "service/options/values.h"
#include "web/handlers.h"

namespace quadrille::base {

/// The files of src/web/page, built in by CMakeLists.txt.
std::span<const EmbeddedFile> page_files();

}  // namespace quadrille::base

namespace quadrille::web {
namespace {

/// Null unless the path is /api/ and the name of an operation that a server may offer.
const service::Operation* operation_at(std::string_view path) {
    for (const service::Operation& operation : service::operations()) {
        if (!operation.reads_files && path == fmt::format("/api/{}", operation.name)) return &operation;
    }
    return nullptr;
}

std::string content_type_of_file(std::string_view name) {
    if (name.ends_with(".html")) return "text/html; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".svg")) return "image/svg+xml";
    return "application/octet-stream";
}

bool is_asking_by(const Request& request, std::string_view method) {
    return request.method == method || (request.method == "HEAD" && method == "GET");
}

Response wrong_method(std::string_view path, std::string_view method) {
    Response response = error_response(Code::method_not_allowed, fmt::format("{} takes only {}", path, method));
    response.headers.emplace_back("Allow", method == "GET" ? "GET, HEAD" : method);
    return response;
}

Response page_file(const Request& request, std::string_view path) {
    const std::span<const base::EmbeddedFile> files = base::page_files();
    const auto file = std::ranges::find(files, path == "/" ? "index.html" : path.substr(1), &base::EmbeddedFile::name);
    if (file == files.end()) throw Refusal(Code::not_found, "there is nothing at " + base::quoted(path));
    if (!is_asking_by(request, "GET")) return wrong_method(path, "GET");
    return {.content_type = content_type_of_file(file->name), .body = std::string(file->bytes)};
}

}  // namespace

Router::Router(RouterOptions options)
    : options_(std::move(options)),
      long_work_places_(
          std::max(fewest_long_requests, long_requests_for_each_thread * base::thread_count(options_.threads))),
      ready_(options_.ready_depth, options_.isa) {}

Response Router::respond(const Request& request, const std::atomic<bool>* cancel) {
    try {
        check_sender(options_.hosts, options_.origins, request);
        return route(request, cancel);
    } catch (const Refusal& refusal) {
        return error_response(refusal.code(), refusal.what());
    } catch (const Error& error) {
        return error_response(Code::bad_request, error.what());
    } catch (const std::exception& error) {
        return error_response(Code::internal_error, fmt::format("the server failed: {}", error.what()));
    }
}

Response Router::route(const Request& request, const std::atomic<bool>* cancel) {
    const std::string_view path = std::string_view(request.target).substr(0, request.target.find('?'));
    if (!path.starts_with('/')) throw Error("the path must start with /");
    const service::Operation* const operation = operation_at(path);
    if (operation == nullptr && path != "/api/choices") return page_file(request, path);
    const std::string_view method = operation == nullptr ? "GET" : "POST";
    if (request.method == "OPTIONS" && options_.origins.allows(request.origin)) return preflight_response(method);
    if (!is_asking_by(request, method)) return wrong_method(path, method);
    if (operation == nullptr) return handle_choices();
    return schedule(read_arguments(operation->name, request.body, cancel));
}

service::Arguments Router::read_arguments(std::string_view operation, const std::string& body,
                                          const std::atomic<bool>* cancel) const {
    const bool is_parallel = operation == "pack" || operation == "cover" || operation == "tile";
    service::Arguments arguments(
        std::string(operation),
        {.budget = {.seconds = options_.seconds * (operation == "pack" ? pack_time_factor : 1), .cancel = cancel},
         .most_threads = is_parallel ? base::thread_count(options_.threads) : 1,
         .most_memory = max_cover_memory,
         .most_answer_bytes = max_answer_bytes});
    if (options_.isa) arguments.set("isa", {std::string(name_of(*options_.isa))});
    set_from_json(arguments, body);
    arguments.environment.budget = budget_of(arguments);
    return arguments;
}

Response Router::schedule(service::Arguments arguments) {
    Budget& budget = arguments.environment.budget;
    base::BudgetMeter meter(budget);
    Response response = error_response(Code::unavailable, "the server is too busy; try again soon");
    // These can take much memory in little time, so they get no quick try.
    if (arguments.command != "pack" && arguments.command != "cover" && arguments.command != "tile" &&
        arguments.command != "encode") {
        budget.seconds = std::min(budget.seconds.value_or(0), quick_request_seconds);
        response = handle(arguments);
        if (!response.is_cut_short || !meter.check()) return response;
    }
    constexpr std::chrono::milliseconds between_looks_at_clock{20};
    while (!long_work_places_.try_acquire_for(between_looks_at_clock)) {
        if (!meter.check()) return response;
    }
    const auto release = [](std::counting_semaphore<>* places) { places->release(); };
    const std::unique_ptr<std::counting_semaphore<>, decltype(release)> place(&long_work_places_);
    budget = meter.remaining();
    return handle(arguments);
}

Response Router::handle(const service::Arguments& arguments) {
    if (arguments.command == "generate") return handle_generate(arguments, ready_);
    return arguments.command == "pack" ? handle_pack(arguments) : handle_operation(arguments);
}

}  // namespace quadrille::web
