#include <unistd.h>

#include <array>

#include "cli/commands/commands.h"
#include "cli/signals.h"
#include "service/options/values.h"
#include "web/router.h"
#include "web/server.h"

namespace quadrille::cli {
namespace {

web::HostPolicy host_policy_of(const Arguments& arguments, const web::Server& server) {
    web::HostPolicy policy{.any_address = !server.is_local(), .names = arguments.list("allow_host")};
    policy.names.push_back(arguments.text("host").value_or(""));
    std::array<char, 256> own_name{};
    if (!server.is_local() && ::gethostname(own_name.data(), own_name.size() - 1) == 0) {
        policy.names.emplace_back(own_name.data());
        policy.names.push_back(policy.names.back() + ".local");
    }
    return policy;
}

}  // namespace

void run_serve(const Arguments& arguments, FileOutput& output, Console& console) {
    const std::optional<Isa> isa = isa_of(arguments);
    const web::OriginPolicy origins(arguments.list("allow_origin"));
    web::Server server({.host = arguments.text("host").value_or(""),
                        .port = static_cast<std::uint16_t>(arguments.number("port").value_or(0)),
                        .origins = origins});
    web::Router router({.hosts = host_policy_of(arguments, server),
                        .origins = origins,
                        .seconds = arguments.seconds("timeout").value_or(0),
                        .threads = threads_of(arguments),
                        .isa = isa});
    output.write_whole(service::Content::text, server.address() + "\n");
    if (!server.is_local()) console.note("Anyone who can reach this machine can use the page: it has no password.");
    console.summary("Open that address in a browser. Ctrl-C stops the server.");
    server.run(
        [&](const web::Request& request, const std::atomic<bool>& cancel) { return router.respond(request, &cancel); },
        stop_flag());
}

}  // namespace quadrille::cli
