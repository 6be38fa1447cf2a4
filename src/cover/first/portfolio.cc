#include "cover/first/portfolio.h"

#include <algorithm>
#include <limits>

#include "base/cpu.h"
#include "base/pipeline.h"
#include "base/random.h"
#include "cover/clauses.h"
#include "cover/search.h"

namespace quadrille::cover {
namespace {

// These constants are fitted, not derived. A poor value costs time and never changes an answer.

/// A round adds this share to the work so far, within these limits. The upper one keeps progress reports coming.
constexpr double round_growth = 0.15;
constexpr double least_round_work = 5e5;
constexpr double most_round_work = 5e8;
/// Shorter rounds are over before other threads could be of use.
constexpr double least_parallel_work = 1e7;
/// The main engine goes first on a matrix with fewer uses, for which it is set up in no time.
constexpr Index few_uses = 4000;
constexpr double engine_head_start = 1e6;
/// The main engine looks set to finish if doubling its work has done this share of what was left of its tree.
constexpr double promising_pace = 0.003;
/// Learnt clauses may then shorten the proof by any factor, if items have so few options on average that they are
/// nearly clauses already. SAT is given the lead on such a proof, if it is this long, for up to this much work.
constexpr double most_options_like_a_clause = 3;
constexpr double long_proof_work = 1e8;
constexpr double most_sat_trial_work = 1e9;
constexpr double sat_trial_share = 3;
constexpr double bytes_per_clause = 100;

/// Enough for any member to go once to the bottom of its tree.
double descent_work(const Matrix& matrix) {
    const double primaries = matrix.primary_count();
    return 40.0 * matrix.use_count() + primaries * (300 + primaries / 8);
}

}  // namespace

Portfolio::Portfolio(const Matrix& matrix, const CoverSettings& settings, ParallelSearch& runner)
    : matrix_(matrix), runner_(runner), engine_starts_(settings.seed == 0 && matrix.use_count() < few_uses) {
    const double size = matrix.use_count() + matrix.item_count();
    const std::uint64_t seed = settings.seed;
    const Kernels* const kernels = &kernels_for(base::choose_isa(settings.isa));
    // The other finders together are about one thread's work, and each further thread has a weighted one of its own.
    for (int copy = 0; copy < std::max(runner.thread_count() - 1, 1); ++copy) {
        const std::uint64_t own_seed = copy == 0 ? seed : base::Random(seed, copy)();
        const auto weighted = [=, &matrix] { return make_weighted_finder(matrix, *kernels, own_seed); };
        finders_.push_back({{1.0, 0.01, -10 * size - (copy == 0 ? 0 : least_parallel_work)}, "weighted", weighted});
    }
    // Fitting says little of items that may go unused, and nothing of colours.
    const double scaled_share = matrix.has_secondary_items() ? 0.1 : 0.7;
    finders_.push_back(
        {{scaled_share, 0.005, -50 * size}, "scaled", [=, &matrix] { return make_scaled_finder(matrix, seed); }});
    const auto sat = [=, &matrix] { return make_sat_finder(matrix, seed); };
    const double clauses = estimate_clauses(matrix);
    const bool clauses_fit = clauses * bytes_per_clause <= static_cast<double>(settings.memory);
    finders_.push_back(
        {{0.1, 0.01, clauses_fit ? -1000 * clauses : -std::numeric_limits<double>::infinity()}, "sat", sat});

    const auto backtracker = [&](bool sweep) {
        return [&matrix, &settings, sweep] {
            CoverSettings own = settings;
            own.memory = settings.memory / 4 * (sweep ? 1 : 3);
            return plan_backtracking(matrix, {.sweep = sweep}, Purpose::visit, own);
        };
    };
    // On a small matrix an engine takes ten nodes for each of a finder's.
    engines_.push_back({{matrix.use_count() < few_uses ? 2 : 0.15, 1, -30 * size}, backtracker(false)});
    // It keeps to the order of the file, which often holds a hint.
    engines_.push_back({{0.03, 0, -10 * size}, [&] { return plan_links(matrix, Purpose::visit, settings); }});
    // It remembers dead ends, and so proves at once that many a board has no tiling.
    if (settings.memo) engines_.push_back({{0.03, 0.01, -200 * size}, backtracker(true)});
}

Verdict Portfolio::play_round() {
    rounds_++ == 0 ? give_head_start() : deal_credit();
    const bool is_long = rounds_ > 1 && work_ >= least_parallel_work;
    Verdict verdict = run_finders(is_long ? runner_.thread_count() : 1);
    for (EngineMember& member : engines_) {
        if (verdict == Verdict::open) verdict = run_engine(member);
    }
    watch_for_proof();
    runner_.report(1 - judged_left_);
    return verdict;
}

/// It is long enough for one descent, so that an easy problem meets no other member.
void Portfolio::give_head_start() {
    Member& first = engine_starts_ ? static_cast<Member&>(engines_.front()) : finders_.front();
    first.credit = work_ = (engine_starts_ ? engine_head_start : least_round_work) + descent_work(matrix_);
}

void Portfolio::deal_credit() {
    const double round = std::clamp(round_growth * work_, least_round_work, most_round_work);
    const auto deal = [&](Member& member) {
        member.credit += round * (proof_work_ ? member.share_in_proof : member.share);
    };
    std::ranges::for_each(finders_, deal);
    std::ranges::for_each(engines_, deal);
    work_ += round;

    Member& sat = finders_.back();
    const double proof = proof_work_.value_or(0) / runner_.thread_count();
    const bool suits_sat = matrix_.use_count() <= most_options_like_a_clause * matrix_.item_count();
    if (suits_sat && proof >= long_proof_work && sat.credit < std::min(2 * proof, most_sat_trial_work)) {
        sat.credit += round * sat_trial_share;
    }
}

Verdict Portfolio::run_finders(int threads) {
    std::atomic<bool> is_decided = false;
    std::atomic<std::uint64_t> nodes = 0;
    Verdict verdict = Verdict::open;
    const base::BudgetMeter meter(runner_.budget_left());
    base::for_each_index(finders_.size(), threads, [&](std::size_t number, int /*thread*/) {
        FinderMember& member = finders_[number];
        if (is_decided || member.credit <= (member.finder ? member.finder->work() : 0)) return;
        if (!member.finder) member.finder = member.make();
        const std::uint64_t before = member.finder->nodes();
        const Verdict own = member.finder->run({member.credit, meter.remaining(), is_decided});
        nodes += member.finder->nodes() - before;
        if (own == Verdict::open || is_decided.exchange(true)) return;
        verdict = own;
        runner_.credit(member.name);
        if (own == Verdict::found) name_solution(matrix_, {}, member.finder->solution(), solution_);
    });
    runner_.add_nodes(nodes);
    return verdict;
}

Verdict Portfolio::run_engine(EngineMember& member) {
    const double threads = runner_.thread_count();
    double due = member.credit * threads - (member.search ? member.search->work : 0);
    if (due <= 0) return Verdict::open;
    if (!member.search) {
        member.search.emplace(member.make());
        due = std::max(due, descent_work(matrix_));
    }
    bool is_found = false;
    const auto keep = [&](std::span<const Index> options) {
        name_solution(*member.search->plan.matrix, {}, options, solution_);
        is_found = true;
        return false;
    };
    const CoverEnding ending = runner_.run(*member.search, {.visit = keep, .work_limit = due});
    if (is_found) return Verdict::found;
    return ending == CoverEnding::exhausted ? Verdict::none : Verdict::open;
}

/// Restarts are of no use to a proof, so an engine that is getting through its tree is given most of the work.
void Portfolio::watch_for_proof() {
    const std::optional<PendingSearch>& search = engines_.front().search;
    if (!search || search->work < 2 * judged_work_) return;
    const double left = search->share_left();
    // The first branches of any tree may die at once, so the first turn says nothing.
    const bool is_promising = judged_work_ > 0 && judged_left_ - left > promising_pace * judged_left_;
    proof_work_ =
        is_promising ? std::optional((search->work - judged_work_) * left / (judged_left_ - left)) : std::nullopt;
    judged_work_ = search->work;
    judged_left_ = left;
}

}  // namespace quadrille::cover
