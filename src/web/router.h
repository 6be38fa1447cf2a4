// Everything that the server does but for its sockets: who may ask, which route answers, and the page's files.
#pragma once

#include <atomic>
#include <optional>
#include <semaphore>

#include "service/options/arguments.h"
#include "web/exchange.h"
#include "web/limits.h"
#include "web/origin_check.h"
#include "web/ready_puzzles.h"

namespace quadrille::web {

struct RouterOptions {
    HostPolicy hosts{};
    OriginPolicy origins{};
    /// The time that the work for one request may take.
    double seconds = 10;
    /// How many threads may work on one pack or exact-cover problem. 0 uses every core.
    int threads = 0;
    std::optional<Isa> isa{};
    /// How many puzzles of each size and grade to keep ready.
    std::size_t ready_depth = 4;
};

class Router {
public:
    explicit Router(RouterOptions options);

    /// Every failure becomes a response. Several threads may call this at once. Setting `cancel` ends the work early.
    [[nodiscard]] Response respond(const Request& request, const std::atomic<bool>* cancel = nullptr);

private:
    Response route(const Request& request, const std::atomic<bool>* cancel);
    [[nodiscard]] service::Arguments read_arguments(std::string_view operation, const std::string& body,
                                                    const std::atomic<bool>* cancel) const;
    /// Handles a request once there is room for it.
    Response schedule(service::Arguments arguments);
    Response handle(const service::Arguments& arguments);

    RouterOptions options_;
    std::counting_semaphore<> long_work_places_;
    ReadyPuzzles ready_;
};

}  // namespace quadrille::web
