#include <unistd.h>

#include <array>
#include <limits>

#include "base/output_file.h"
#include "cli/command.h"
#include "cli/flags.h"
#include "cli/signals.h"
#include "web/server.h"
#include "web/site.h"

namespace quadrille::cli {
namespace {

constexpr std::uint16_t default_port = 8080;

web::HostPolicy host_policy_of(const Arguments& arguments, const web::Server& server) {
    web::HostPolicy policy{.any_address = !server.is_local(), .names = arguments.list("--allow-host")};
    if (const auto host = arguments.text("--host")) policy.names.push_back(*host);
    std::array<char, 256> own_name{};
    if (!server.is_local() && ::gethostname(own_name.data(), own_name.size() - 1) == 0) {
        policy.names.emplace_back(own_name.data());
        policy.names.push_back(policy.names.back() + ".local");
    }
    return policy;
}

void run_serve(const Arguments& arguments, Console& console) {
    web::ServerOptions options;
    options.host = arguments.text("--host").value_or(options.host);
    options.port = static_cast<std::uint16_t>(
        arguments.number("--port", 0, std::numeric_limits<std::uint16_t>::max()).value_or(default_port));
    const double seconds = arguments.seconds("--timeout").value_or(web::default_request_seconds);
    const int threads = threads_of(arguments);
    const std::optional<Isa> isa = isa_of(arguments);

    web::Server server(options);
    web::Site site({.hosts = host_policy_of(arguments, server), .seconds = seconds, .threads = threads, .isa = isa});
    base::OutputFile("-").write(server.address() + "\n");
    if (!server.is_local()) console.note("Anyone who can reach this machine can use the page: it has no password.");
    console.summary("Open that address in a browser. Ctrl-C stops the server.");
    server.run(
        [&](const web::Request& request, const std::atomic<bool>& cancel) { return site.respond(request, &cancel); },
        stop_flag());
}

}  // namespace

Command serve_command() {
    return {
        .name = "serve",
        .summary = "Serve a web page to solve, check and play puzzles",
        .operands = "",
        .description =
            "Prints the page's address, then serves it until Ctrl-C. The page is built into\n"
            "the program and needs no network. Scripts can post JSON to the routes under\n"
            "/api/, which docs/web.md describes.",
        .options =
            {{"--port", "N", "Listen on this port (default 8080); 0 picks a free one"},
             {"--host", "ADDRESS", "Listen on this address (default 127.0.0.1, this machine only)"},
             {.name = "--allow-host", .value = "NAME", .help = "Also answer to this host name", .repeatable = true},
             {"--threads", "N", "Make each pack on this many threads (default: every core)"},
             timeout_option("Give up on a request after this long (default 10)"),
             isa_option()},
        .examples = {"quadrille serve", "quadrille serve --port 0", "quadrille serve --host 0.0.0.0 --port 9000"},
        .run = run_serve,
    };
}

}  // namespace quadrille::cli
