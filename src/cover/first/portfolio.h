// One solution, or a proof that there is none.
//
// The time that any one search needs for that varies by orders of magnitude, from problem to problem and with the order
// of the file. So several take turns, in rounds that grow, each with a share of the counted work. One thread therefore
// always gives the same answer. With more, the finders run side by side, and an engine's turn is shared by all.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "cover/first/finder.h"
#include "cover/parallel/parallel_search.h"

namespace quadrille::cover {

class Portfolio {
public:
    /// The arguments must outlive it.
    Portfolio(const Matrix& matrix, const CoverSettings& settings, ParallelSearch& runner);

    /// Also returns `open` if the budget runs out. Throws OutOfBudget.
    Verdict play_round();
    /// The problem's numbers for its options, in any order.
    [[nodiscard]] const std::vector<Index>& solution() const { return solution_; }
    /// On each thread so far, in the units of Effort.
    [[nodiscard]] double work() const { return work_; }

private:
    struct Member {
        /// Its share of a round, and its share while the main engine looks set to finish its tree.
        double share = 0;
        double share_in_proof = 0;
        /// The work that it has been allowed. It starts below 0, by what setting the member up takes.
        double credit = 0;
    };
    struct FinderMember : Member {
        std::string_view name;
        std::function<std::unique_ptr<Finder>()> make;
        std::unique_ptr<Finder> finder{};
    };
    struct EngineMember : Member {
        std::function<SearchPlan()> make;
        std::optional<PendingSearch> search{};
    };

    void give_head_start();
    void deal_credit();
    Verdict run_finders(int threads);
    Verdict run_engine(EngineMember& member);
    void watch_for_proof();

    const Matrix& matrix_;
    ParallelSearch& runner_;
    /// A weighted one first, and SAT last.
    std::vector<FinderMember> finders_;
    /// The main one first.
    std::vector<EngineMember> engines_;
    bool engine_starts_;
    std::uint64_t rounds_ = 0;
    double work_ = 0;
    std::vector<Index> solution_;

    /// The main engine's work, and the share of its tree that was left, when its pace was last judged.
    double judged_work_ = 0;
    double judged_left_ = 1;
    /// What the rest of its tree will take at that pace, if it looks set to finish.
    std::optional<double> proof_work_;
};

}  // namespace quadrille::cover
