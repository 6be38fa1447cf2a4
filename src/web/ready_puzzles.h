// Puzzles made ahead of time, so that a new game starts at once.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "quadrille/generate.h"

namespace quadrille::web {

/// Keeps a few puzzles of each playable size and grade. A thread of low priority replaces those that are taken.
/// Safe to use from several threads.
class ReadyPuzzles {
public:
    /// Keeps `depth` puzzles of each kind that has been asked for, and one of the others, since some are costly.
    explicit ReadyPuzzles(std::size_t depth, std::optional<Isa> isa = {});
    ReadyPuzzles(const ReadyPuzzles&) = delete;
    ReadyPuzzles& operator=(const ReadyPuzzles&) = delete;
    ~ReadyPuzzles();

    /// Never waits. A puzzle that is taken leaves its pool.
    [[nodiscard]] std::optional<GeneratedPuzzle> take(Geometry geometry, Grade grade);

private:
    struct Pool {
        Geometry geometry;
        Grade grade;
        std::size_t capacity = 0;
        std::vector<GeneratedPuzzle> puzzles{};
    };

    /// Waits until a pool has room, and gives the emptiest; null once it is time to stop.
    Pool* wait_for_room();
    void refill();

    std::size_t depth_;
    std::optional<Isa> isa_;
    std::vector<Pool> pools_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<bool> stopping_ = false;
    std::thread refiller_;
};

}  // namespace quadrille::web
