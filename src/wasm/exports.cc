// The functions that engine/core.js calls. It writes a request into the input, calls `quadrille_answer`, and reads the
// output. A request is the operation's name, its fields as JSON, and any puzzles of a batch, each ended by a zero byte.
#include <emscripten.h>

#include <new>
#include <nlohmann/json.hpp>

#include "service/call.h"
#include "service/packs/request.h"
#include "service/play/play.h"
#include "wasm/batch.h"

// clang-format off
EM_JS(void, report_progress, (double share), { Module['onProgress'](share); });
// clang-format on

namespace quadrille::wasm {
namespace {

// core.js has the same two lists.
enum class Form : std::uint8_t { one, each, brief };
enum class Ending : std::uint8_t { answered, bad_request, limit_reached };

std::string input;
std::string output;

/// Takes a pack's file, and tells JavaScript of the progress.
struct PackFile final : service::Output, service::Reporter {
    void start(service::Content /*content*/) override {}
    void write(std::string_view piece) override { text += piece; }
    void finish(bool /*is_complete*/) override {}

    void report(service::Outcome worst, std::string_view message) override {
        raise(worst);
        list.report(worst, respelled(message, service::Spelling::json_field));
    }
    [[nodiscard]] bool shows_progress() const override { return true; }
    void progress(std::optional<double> share, std::string_view /*label*/) override {
        if (share) report_progress(*share);
    }

    std::string text;
    service::MessageList list;
};

/// As the server does, it gives a whole pack or none.
std::string pack_file(const service::Arguments& arguments) {
    PackFile file;
    run_pack(arguments, file, file);
    file.list.raise(file.outcome());
    if (file.text.empty() || file.outcome() != service::Outcome::done) file.list.fail();
    return nlohmann::json{{"text", file.text}, {"messages", file.list.messages()}}.dump(
        -1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string_view take_part(std::string_view& request) {
    const std::string_view part = request.substr(0, request.find('\0'));
    request.remove_prefix(std::min(part.size() + 1, request.size()));
    return part;
}

std::string answer(Form form, std::string_view request, const Budget& budget) {
    const std::string_view name = take_part(request);
    if (name == "choices") return service::choices_json();
    // The whole memory is at most 2 GiB, and a phone gives far less.
    service::Arguments arguments(
        std::string(service::find_operation(name).name),
        {.budget = budget, .most_threads = 1, .most_memory = 256 << 20, .most_answer_bytes = 256 << 20});
    set_from_json(arguments, take_part(request));
    if (form == Form::each) return answer_each(arguments, request);
    if (form == Form::brief) return solve_each(arguments, request);
    if (name == "pack") return pack_file(arguments);
    return (name == "generate" && !arguments.has("count") ? deal(std::move(arguments)) : answer_as_json(arguments))
        .json;
}

Ending fail(Ending ending, std::string_view cause) {
    output = service::error_json(cause);
    return ending;
}

}  // namespace

extern "C" {

/// Null if there is no room.
EMSCRIPTEN_KEEPALIVE char* quadrille_input(std::size_t size) try {
    if (size > input.size()) input.resize(size);
    return input.data();
} catch (const std::exception&) {
    return nullptr;
}

/// With `seconds` of 0 there is no time limit.
EMSCRIPTEN_KEEPALIVE Ending quadrille_answer(Form form, std::size_t size, double seconds) try {
    output = answer(form, {input.data(), size}, {.seconds = seconds > 0 ? std::optional(seconds) : std::nullopt});
    return Ending::answered;
} catch (const service::LimitReached& limit) {
    return fail(Ending::limit_reached, limit.what());
} catch (const std::bad_alloc&) {
    return fail(Ending::limit_reached, "there is not enough memory");
} catch (const std::exception& error) {
    return fail(Ending::bad_request, error.what());
}

EMSCRIPTEN_KEEPALIVE const char* quadrille_output() { return output.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t quadrille_output_size() { return output.size(); }
}

}  // namespace quadrille::wasm
