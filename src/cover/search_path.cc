#include "cover/search_path.h"

#include <algorithm>

#include "quadrille/error.h"

namespace quadrille::cover {

double share_of(const Route& route) {
    double share = 0;
    double branch = 1;
    for (const Fork& fork : route) {
        branch /= fork.width;
        share += branch * (fork.end - fork.next - 1);
    }
    return share + branch;
}

void refuse_saved_state() { throw Error("the checkpoint does not fit this search; delete it to start again"); }

SearchPath::SearchPath(const Budget& budget, std::function<void()> on_pause)
    : meter_(budget, 1), node_limit_(budget.nodes), on_pause_(std::move(on_pause)) {
    // A budget may have no time left at all.
    meter_.check();
    start();
}

void SearchPath::start(const Route& route, const Part* part) {
    given_ = shared_ = route_length_ = route.size();
    first_branch_ = route.empty() ? 0 : route.back().next;
    part_ = part;
    rest_.reset();
    depth_ = 0;
    if (forks_.size() < given_) forks_.resize(given_);
    std::ranges::copy(route, forks_.begin());
    stopped_ = false;
    if (meter_.exhausted()) {
        suspend();
    } else if (next_pause_ <= nodes_) {
        plan_pause();
    }
}

void SearchPath::stop() {
    stopped_ = true;
    next_pause_ = 0;
    shared_ = depth_;
    for (std::size_t level = 0; level < depth_; ++level) forks_[level].end = forks_[level].next;
}

void SearchPath::suspend() {
    Route& rest = rest_.emplace(forks_.begin(), forks_.begin() + static_cast<std::ptrdiff_t>(std::max(depth_, given_)));
    for (Fork& fork : std::span(rest).first(depth_)) --fork.next;
    stop();
}

bool SearchPath::pause() {
    if (stopped_) return false;
    if (!meter_.spend(nodes_ - meter_.spent())) {
        suspend();
        return false;
    }
    plan_pause();
    if (on_pause_) on_pause_();
    return !stopped_;
}

void SearchPath::plan_pause() {
    next_pause_ = nodes_ + pause_interval_;
    if (node_limit_ && *node_limit_ < next_pause_) next_pause_ = *node_limit_ + 1;
}

void SearchPath::pick_branch() {
    Fork& fork = forks_[depth_];
    fork.next = pick_(fork.width);
    fork.end = fork.next + 1;
    shared_ = depth_ + 1;
}

std::optional<Route> SearchPath::share_work() {
    const auto open_forks = std::span(forks_).first(depth_);
    const auto place = std::ranges::find_if(open_forks, [](const Fork& fork) { return fork.next < fork.end; });
    if (place == open_forks.end()) return std::nullopt;

    Route route(open_forks.begin(), place);
    for (Fork& fork : route) fork.end = fork.next--;
    const Index middle = place->next + (place->end - place->next) / 2;
    route.push_back({.next = middle, .end = place->end, .width = place->width, .ceiling = place->ceiling});
    place->end = middle;
    shared_ = std::max(shared_, route.size());
    return route;
}

double SearchPath::share_left() const {
    double left = 0;
    double branch = 1;
    for (const Fork& fork : std::span(forks_).first(depth_)) {
        branch /= fork.width;
        left += branch * (fork.end - fork.next);
    }
    return left + branch;
}

}  // namespace quadrille::cover
