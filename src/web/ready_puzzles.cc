#include "web/ready_puzzles.h"

#include <sys/resource.h>

#include <algorithm>
#include <utility>

#include "web/exchange.h"
#include "web/limits.h"
#include "web/reserve.h"

namespace quadrille::web {
namespace {

/// So that a size and grade which are slow to find cannot hold up the other shelves for long.
constexpr double seconds_for_a_ready_puzzle = 30;

/// Not the lowest priority: on a busy machine such a thread would keep its lock, or delay the exit, for seconds.
void give_way_to_requests() {
#ifdef __linux__
    // On Linux this changes the calling thread alone.
    constexpr int niceness = 10;
    ::setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

}  // namespace

GeneratedPuzzle make_puzzle(GenerateOptions options) {
    options.count = 1;
    options.threads = 1;
    options.with_grading = options.geometry.side() <= max_graded_side;
    std::optional<GeneratedPuzzle> made;
    const GenerateSummary summary = generate(options, [&](const GeneratedPuzzle& puzzle) {
        made = puzzle;
        return true;
    });
    if (!made) throw Refusal(Code::unprocessable, "no puzzle was made: " + summary.shortfall);
    return *std::move(made);
}

ReadyPuzzles::ReadyPuzzles(std::size_t depth, std::optional<Isa> isa) : depth_(depth), isa_(isa) {
    for (const int side : playable_sides) {
        const Geometry geometry = Geometry::with_side(side);
        for (const Grade grade : reachable_grades(geometry)) {
            if (is_in_reserve(geometry, grade)) continue;
            shelves_.push_back({geometry, grade, std::min<std::size_t>(depth, 1)});
        }
    }
    // The usual size first, and the slowest grade of the others last.
    std::ranges::stable_sort(shelves_, {},
                             [](const Shelf& shelf) { return std::pair(!shelf.geometry.is_classic(), shelf.grade); });
    stocker_ = std::thread([this] { restock(); });
}

ReadyPuzzles::~ReadyPuzzles() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    stocker_.join();
}

std::optional<GeneratedPuzzle> ReadyPuzzles::take(Geometry geometry, Grade grade) {
    if (is_in_reserve(geometry, grade)) return reserve_puzzle(random_seed());
    const std::lock_guard lock(mutex_);
    const auto shelf = std::ranges::find_if(
        shelves_, [&](const Shelf& other) { return other.geometry == geometry && other.grade == grade; });
    if (shelf == shelves_.end()) return std::nullopt;
    shelf->capacity = depth_;
    changed_.notify_one();
    if (shelf->puzzles.empty()) return std::nullopt;
    GeneratedPuzzle puzzle = std::move(shelf->puzzles.back());
    shelf->puzzles.pop_back();
    return puzzle;
}

ReadyPuzzles::Shelf* ReadyPuzzles::wait_for_room() {
    const auto stock = [this](const Shelf& shelf) {
        return shelf.puzzles.size() < shelf.capacity ? shelf.puzzles.size() : depth_;
    };
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        Shelf& emptiest = *std::ranges::min_element(shelves_, {}, stock);
        if (stock(emptiest) < depth_) return &emptiest;
        changed_.wait(lock);
    }
    return nullptr;
}

void ReadyPuzzles::restock() {
    give_way_to_requests();
    while (Shelf* const shelf = wait_for_room()) {
        try {
            GeneratedPuzzle puzzle =
                make_puzzle({.seed = random_seed(),
                             .geometry = shelf->geometry,
                             .symmetry = symmetry,
                             .grade = shelf->grade,
                             .isa = isa_,
                             .budget = {.seconds = seconds_for_a_ready_puzzle, .cancel = &stopping_}});
            const std::lock_guard lock(mutex_);
            shelf->puzzles.push_back(std::move(puzzle));
        } catch (const std::exception&) {
            // The next request for this kind makes its own puzzle, reports any fault, and opens the shelf again.
            const std::lock_guard lock(mutex_);
            shelf->capacity = 0;
        }
    }
}

}  // namespace quadrille::web
