// One solution by CaDiCaL (Biere and others), which learns from each conflict what a backtracker meets again and again.
#include <algorithm>
#include <cadical.hpp>

#include "cover/clauses.h"
#include "cover/first/finder.h"

namespace quadrille::cover {
namespace {

class SatFinder final : public Finder, CaDiCaL::Terminator, CaDiCaL::Learner {
public:
    SatFinder(const Matrix& matrix, std::uint64_t seed) : option_count_(matrix.option_count()) {
        solver_.set("quiet", 1);
        solver_.set("seed", static_cast<int>(seed % 1'000'000'007));
        base::BudgetGuard guard(matrix.time_left());
        double clauses = 0;
        encode_clauses(matrix, [&](std::span<const int> literals) {
            guard.spend();
            for (const int literal : literals) solver_.add(literal);
            solver_.add(0);
            ++clauses;
        });
        // An option that is in no clause must still have a value.
        solver_.reserve(static_cast<int>(option_count_));
        // Measured. CaDiCaL does not tell its own count of work.
        work_per_conflict_ = 20'000 + 5 * clauses;
        solver_.connect_terminator(this);
        solver_.connect_learner(this);
    }

    Verdict run(const Turn& turn) override {
        constexpr int satisfiable = 10;
        constexpr int unsatisfiable = 20;
        // Each call starts again from the root, so a very short one would get nowhere.
        const double conflicts = std::clamp((turn.until - work()) / work_per_conflict_, 50.0, 1e9);
        meter_ = base::BudgetMeter(turn.budget);
        is_decided_ = &turn.is_decided;
        solver_.limit("conflicts", static_cast<int>(conflicts));
        const int answer = solver_.solve();
        ++calls_;
        if (answer == satisfiable) return Verdict::found;
        return answer == unsatisfiable ? Verdict::none : Verdict::open;
    }

    [[nodiscard]] std::vector<Index> solution() override {
        std::vector<Index> options;
        for (Index option = 0; option < option_count_; ++option) {
            if (solver_.val(static_cast<int>(option) + 1) > 0) options.push_back(option);
        }
        return options;
    }
    [[nodiscard]] double work() const override { return static_cast<double>(conflicts_ + calls_) * work_per_conflict_; }
    [[nodiscard]] std::uint64_t nodes() const override { return conflicts_; }

private:
    bool terminate() override { return is_decided_->load(std::memory_order_relaxed) || !meter_.check(); }
    bool learning(int /*size*/) override {
        ++conflicts_;
        meter_.spend();
        return false;
    }
    void learn(int /*literal*/) override {}

    CaDiCaL::Solver solver_;
    Index option_count_;
    double work_per_conflict_ = 0;
    std::uint64_t conflicts_ = 0;
    std::uint64_t calls_ = 0;
    base::BudgetMeter meter_;
    const std::atomic<bool>* is_decided_ = nullptr;
};

}  // namespace

std::unique_ptr<Finder> make_sat_finder(const Matrix& matrix, std::uint64_t seed) {
    return std::make_unique<SatFinder>(matrix, seed);
}

}  // namespace quadrille::cover
