// Everything that the server does but for its sockets: who may ask, which route answers, and the page's files.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "web/exchange.h"
#include "web/guard.h"
#include "web/limits.h"
#include "web/ready_puzzles.h"

namespace quadrille::web {

struct SiteOptions {
    HostPolicy hosts{};
    /// The time that the work for one request may take.
    double seconds = default_request_seconds;
    /// How many threads may make one pack. 0 uses every core.
    int threads = 0;
    std::optional<Isa> isa{};
    /// How many puzzles of each size and grade to keep ready.
    std::size_t ready_depth = 4;
};

class Site {
public:
    explicit Site(SiteOptions options = {})
        : options_(std::move(options)), ready_(options_.ready_depth, options_.isa) {}

    /// Every failure becomes a response. Several threads may call this at once. Setting `cancel` ends the work early.
    [[nodiscard]] Response respond(const Request& request, const std::atomic<bool>* cancel = nullptr);

private:
    Response route(const Request& request, const std::atomic<bool>* cancel);

    SiteOptions options_;
    ReadyPuzzles ready_;
};

}  // namespace quadrille::web
