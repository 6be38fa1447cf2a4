#include "web/ready_puzzles.h"

#include <sys/resource.h>

#include <algorithm>
#include <utility>

#include "quadrille/error.h"
#include "service/play/builtin_6x6.h"
#include "service/play/play.h"

namespace quadrille::web {
namespace {

/// So that a size and grade which are slow to find cannot hold up the other pools for long.
constexpr double seconds_for_a_ready_puzzle = 30;

/// Not the lowest priority: on a busy machine such a thread would keep its lock, or delay the exit, for seconds.
void give_way_to_requests() {
#ifdef __linux__
    // On Linux this changes the calling thread alone.
    constexpr int niceness = 10;
    ::setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

GeneratedPuzzle make_puzzle(GenerateOptions options) {
    options.threads = 1;
    options.with_grading = options.geometry.side() <= max_graded_side;
    std::optional<GeneratedPuzzle> made;
    const GenerateSummary summary = generate(options, [&](const GeneratedPuzzle& puzzle) {
        made = puzzle;
        return true;
    });
    if (!made) throw Error(summary.shortfall);
    return *std::move(made);
}

}  // namespace

ReadyPuzzles::ReadyPuzzles(std::size_t depth, std::optional<Isa> isa) : depth_(depth), isa_(isa) {
    for (const int side : service::playable_sides) {
        const Geometry geometry = Geometry::with_side(side);
        for (const Grade grade : reachable_grades(geometry)) {
            if (service::is_built_in(geometry, grade)) continue;
            pools_.push_back({geometry, grade, std::min<std::size_t>(depth, 1)});
        }
    }
    // The usual size first, and the slowest grade of the others last.
    std::ranges::stable_sort(pools_, {},
                             [](const Pool& pool) { return std::pair(!pool.geometry.is_classic(), pool.grade); });
    refiller_ = std::thread([this] { refill(); });
}

ReadyPuzzles::~ReadyPuzzles() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    refiller_.join();
}

std::optional<GeneratedPuzzle> ReadyPuzzles::take(Geometry geometry, Grade grade) {
    const std::lock_guard lock(mutex_);
    const auto pool = std::ranges::find_if(
        pools_, [&](const Pool& other) { return other.geometry == geometry && other.grade == grade; });
    if (pool == pools_.end()) return std::nullopt;
    pool->capacity = depth_;
    changed_.notify_one();
    if (pool->puzzles.empty()) return std::nullopt;
    GeneratedPuzzle puzzle = std::move(pool->puzzles.back());
    pool->puzzles.pop_back();
    return puzzle;
}

ReadyPuzzles::Pool* ReadyPuzzles::wait_for_room() {
    const auto fill = [this](const Pool& pool) {
        return pool.puzzles.size() < pool.capacity ? pool.puzzles.size() : depth_;
    };
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        Pool& emptiest = *std::ranges::min_element(pools_, {}, fill);
        if (fill(emptiest) < depth_) return &emptiest;
        changed_.wait(lock);
    }
    return nullptr;
}

void ReadyPuzzles::refill() {
    give_way_to_requests();
    while (Pool* const pool = wait_for_room()) {
        try {
            GeneratedPuzzle puzzle =
                make_puzzle({.seed = random_seed(),
                             .geometry = pool->geometry,
                             .symmetry = service::dealt_symmetry,
                             .grade = pool->grade,
                             .isa = isa_,
                             .budget = {.seconds = seconds_for_a_ready_puzzle, .cancel = &stopping_}});
            const std::lock_guard lock(mutex_);
            pool->puzzles.push_back(std::move(puzzle));
        } catch (const std::exception&) {
            // The next request for this kind makes its own puzzle, reports any fault, and opens the pool again.
            const std::lock_guard lock(mutex_);
            pool->capacity = 0;
        }
    }
}

}  // namespace quadrille::web
