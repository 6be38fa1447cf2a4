// Binary branching with restarts: take an option, and if that fails, drop it.
//
// A search for one solution can lose any amount of time below one poor early choice, so it starts afresh after a number
// of failures that follows the sequence of Luby, Sinclair and Zuckerman. Options dropped at the root stay dropped, and
// the numbers grow, so it still proves in the end that there is no solution.
#pragma once

#include "base/random.h"
#include "cover/first/finder.h"
#include "cover/trail_board.h"

namespace quadrille::cover {

class RestartingSearch : public Finder {
public:
    Verdict run(const Turn& turn) final;
    [[nodiscard]] std::vector<Index> solution() final { return {board_.taken().begin(), board_.taken().end()}; }
    [[nodiscard]] double work() const final { return board_.work() + choosing_work_; }
    [[nodiscard]] std::uint64_t nodes() const final { return nodes_; }

protected:
    /// A run between restarts lasts for a multiple of `failures_per_run`.
    RestartingSearch(const Matrix& matrix, std::uint64_t failures_per_run, std::uint64_t seed)
        : board_(matrix), random_(seed), failures_per_run_(failures_per_run) {}

    /// A live option. Some item is needy.
    virtual Index choose() = 0;
    virtual void learn_from_failure(Index /*starved_item*/) {}
    virtual void restart() = 0;

    [[nodiscard]] bool is_at_root() const { return branches_.empty(); }
    /// From 0 up to 1.
    float random_fraction() { return static_cast<float>(random_() >> 40) * 0x1p-24F; }

    TrailBoard board_;
    base::Random random_;
    double choosing_work_ = 0;

private:
    struct Branch {
        TrailBoard::Mark before;
        Index option;
    };

    std::vector<Branch> branches_;
    std::uint64_t failures_per_run_;
    std::uint64_t failures_ = 0;
    std::uint64_t runs_ = 1;
    std::uint64_t nodes_ = 0;
};

}  // namespace quadrille::cover
