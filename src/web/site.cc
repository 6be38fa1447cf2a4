#include "web/site.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/embedded_file.h"
#include "base/message.h"
#include "web/handlers.h"

namespace quadrille::base {

/// The files of src/web/page, built in by CMakeLists.txt.
std::span<const EmbeddedFile> page_files();

}  // namespace quadrille::base

namespace quadrille::web {
namespace {

struct Route {
    std::string_view method;
    std::string_view path;
    Response (*handle)(const Call&);
    std::span<const std::string_view> fields = question_fields;
    double time_factor = 1;
};

constexpr std::array routes{
    Route{"POST", "/api/solve", handle_solve},
    Route{"POST", "/api/grade", handle_grade},
    Route{"POST", "/api/explain", handle_explain},
    Route{"POST", "/api/check", handle_check},
    Route{"POST", "/api/hint", handle_hint},
    Route{"POST", "/api/read", handle_read},
    Route{"POST", "/api/generate", handle_generate, generate_fields},
    Route{"POST", "/api/pack", handle_pack, pack_fields, pack_time_factor},
    Route{"GET", "/api/choices", handle_choices},
};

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

Response Site::respond(const Request& request, const std::atomic<bool>* cancel) {
    try {
        check_sender(options_.hosts, request);
        return route(request, cancel);
    } catch (const Refusal& refusal) {
        return error_response(refusal.code(), refusal.what());
    } catch (const Error& error) {
        return error_response(Code::bad_request, error.what());
    } catch (const std::exception& error) {
        return error_response(Code::internal_error, fmt::format("the server failed: {}", error.what()));
    }
}

Response Site::route(const Request& request, const std::atomic<bool>* cancel) {
    const std::string_view path = std::string_view(request.target).substr(0, request.target.find('?'));
    if (!path.starts_with('/')) throw Error("the path must start with /");
    const auto* const found = std::ranges::find(routes, path, &Route::path);
    if (found == routes.end()) return page_file(request, path);
    if (!is_asking_by(request, found->method)) return wrong_method(path, found->method);

    const Fields fields(request.body, found->fields);
    const double most = options_.seconds * found->time_factor;
    const Budget budget{.seconds = std::min(most, fields.seconds("timeout").value_or(most)), .cancel = cancel};
    return found->handle({fields, budget, ready_, options_.threads, options_.isa});
}

}  // namespace quadrille::web
