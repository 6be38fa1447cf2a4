#include "cover/crew.h"

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <limits>
#include <mutex>

#include "base/pipeline.h"

namespace quadrille::cover {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;
constexpr double seconds_between_reports = 0.1;
/// A smaller search is over before another thread could be of use.
constexpr std::uint64_t nodes_before_sharing = 2000;

}  // namespace

/// What one thread keeps from job to job.
struct alignas(64) Crew::Worker {
    explicit Worker(const Budget& budget) : trail(budget, [this] { on_pause(); }) {}

    void publish() {
        nodes.store(trail.nodes(), relaxed);
        solutions.store(findings.solutions.saturated(), relaxed);
    }

    Trail trail;
    Findings findings;
    std::unique_ptr<Engine> engine;
    std::function<void()> on_pause;
    double next_measure = 0;

    /// For other threads to read.
    alignas(64) std::atomic<std::uint64_t> nodes = 0;
    std::atomic<std::uint64_t> solutions = 0;
    std::atomic<double> share_left = 0;
};

/// The crew at work on one job.
class Crew::Shift {
public:
    Shift(Crew& crew, const Plan& plan, const Job& job)
        : crew_(crew), plan_(plan), job_(job), nodes_before_(total(&Worker::nodes)) {
        for (const auto& worker : crew.workers_) {
            worker->on_pause = [this, &self = *worker] { check_in(self); };
            worker->trail.obey(job.ceiling);
        }
        if (job.visit) visit_ = [this](std::span<const Index> options) { return visit_in_turn(options); };
    }
    Shift(const Shift&) = delete;
    Shift& operator=(const Shift&) = delete;
    ~Shift() {
        for (const auto& worker : crew_.workers_) worker->engine.reset();
    }

    CoverEnding run() {
        if (crew_.workers_.size() == 1) {
            follow({}, *crew_.workers_.front());
        } else {
            base::with_threads(static_cast<int>(crew_.workers_.size()), [this] {
                tbb::task_group tasks;
                tasks_ = &tasks;
                tasks.run_and_wait([this] { run_task({}); });
            });
        }
        return ending_;
    }

private:
    void run_task(const Route& route) {
        Worker& worker = *crew_.workers_[tbb::this_task_arena::current_thread_index()];
        try {
            // A visitor that waits on parallel work of its own must not be handed another task of ours meanwhile.
            tbb::this_task_arena::isolate([&] { follow(route, worker); });
        } catch (...) {
            end(CoverEnding::enough);
            throw;
        }
    }

    void follow(const Route& route, Worker& worker) {
        worker.share_left.store(share_of(route), relaxed);
        share_waiting_.fetch_sub(share_of(route), relaxed);
        if (ending_ == CoverEnding::exhausted) {
            if (!worker.engine) worker.engine = plan_.make_engine();
            worker.trail.start(route);
            worker.engine->search(worker.trail, visit_, worker.findings);
            if (worker.trail.out_of_budget()) end(CoverEnding::timeout);
        }
        worker.publish();
        worker.share_left.store(0, relaxed);
        routes_.fetch_sub(1, relaxed);
    }

    bool visit_in_turn(std::span<const Index> options) {
        const std::scoped_lock lock(visiting_);
        if (visitor_is_done_) return false;
        // It stays set if the visitor throws.
        visitor_is_done_ = true;
        visitor_is_done_ = !job_.visit(options);
        if (visitor_is_done_) ending_ = CoverEnding::enough;
        return !visitor_is_done_;
    }

    void check_in(Worker& worker) {
        worker.publish();
        check_limits();
        if (ending_ != CoverEnding::exhausted) {
            worker.trail.stop();
            return;
        }
        if (routes_.load(relaxed) < crew_.workers_.size() && total(&Worker::nodes) > nodes_before_sharing) {
            share(worker);
        }
        if (crew_.settings_.progress) report(worker);
    }

    void check_limits() {
        const std::optional<std::uint64_t> budget = crew_.settings_.budget.nodes;
        if (budget && total(&Worker::nodes) > *budget) end(CoverEnding::timeout);
        if (job_.node_limit && total(&Worker::nodes) - nodes_before_ >= *job_.node_limit) end(CoverEnding::enough);
        if (job_.solution_limit && total(&Worker::solutions) >= *job_.solution_limit) end(CoverEnding::enough);
    }

    void share(Worker& worker) {
        std::optional<Route> route = worker.trail.share_work();
        if (!route) return;
        routes_.fetch_add(1, relaxed);
        share_waiting_.fetch_add(share_of(*route), relaxed);
        tasks_->run([this, gift = std::move(*route)] { run_task(gift); });
    }

    void report(Worker& worker) {
        const double now = crew_.stopwatch_.seconds();
        // Measuring what is left reads the whole trail, which may be very long.
        if (now < worker.next_measure) return;
        worker.next_measure = now + seconds_between_reports / 10;
        worker.share_left.store(worker.trail.share_left(), relaxed);
        if (now < crew_.next_report_.load(relaxed)) return;
        // The visitor's lock, so that a progress bar is never drawn in the middle of a solution.
        const std::scoped_lock lock(visiting_);
        if (now < crew_.next_report_.load(relaxed)) return;
        crew_.next_report_.store(now + seconds_between_reports, relaxed);

        double left = share_waiting_.load(relaxed);
        for (const auto& other : crew_.workers_) left += other->share_left.load(relaxed);
        explored_ = std::clamp(1 - left, explored_, 1.0);
        crew_.settings_.progress({.explored = job_.progress_from + explored_ * (job_.progress_to - job_.progress_from),
                                  .nodes = total(&Worker::nodes),
                                  .solutions = total(&Worker::solutions)});
    }

    /// The first reason for ending stands.
    void end(CoverEnding reason) {
        CoverEnding running = CoverEnding::exhausted;
        ending_.compare_exchange_strong(running, reason);
    }

    /// Saturates.
    [[nodiscard]] std::uint64_t total(std::atomic<std::uint64_t> Worker::*counter) const {
        std::uint64_t sum = 0;
        for (const auto& worker : crew_.workers_) {
            sum += std::min(((*worker).*counter).load(relaxed), std::numeric_limits<std::uint64_t>::max() - sum);
        }
        return sum;
    }

    Crew& crew_;
    const Plan& plan_;
    const Job& job_;
    const std::uint64_t nodes_before_;
    Visitor visit_;
    tbb::task_group* tasks_ = nullptr;

    std::atomic<CoverEnding> ending_ = CoverEnding::exhausted;
    /// The routes that are being followed or are waiting to be, and the share of the tree behind the waiting ones.
    std::atomic<std::size_t> routes_ = 1;
    std::atomic<double> share_waiting_ = 1;

    alignas(64) std::mutex visiting_;
    bool visitor_is_done_ = false;
    double explored_ = 0;
};

Crew::Crew(const CoverSettings& settings)
    : settings_(settings),
      meter_(settings.budget),
      workers_(settings.threads == 1 ? 1 : base::thread_count(settings.threads)),
      strategy_(settings.strategy),
      next_report_(seconds_between_reports) {
    for (auto& worker : workers_) worker = std::make_unique<Worker>(settings.budget);
}

Crew::~Crew() = default;

CoverEnding Crew::run(const Plan& plan, const Job& job) {
    strategy_ = plan.strategy;
    head_start_ += plan.head_start;
    return meter_.check() ? Shift(*this, plan, job).run() : CoverEnding::timeout;
}

Tally Crew::solutions() const {
    Tally sum;
    for (const auto& worker : workers_) sum += worker->findings.solutions;
    return sum;
}

CoverStats Crew::stats() const {
    CoverStats stats{.strategy = std::string(strategy_), .nodes = head_start_, .seconds = stopwatch_.seconds()};
    for (const auto& worker : workers_) {
        stats.nodes += worker->trail.nodes();
        stats.guesses += worker->trail.guesses();
        stats.updates += worker->findings.updates;
        stats.memo_hits += worker->findings.memo_hits;
    }
    return stats;
}

}  // namespace quadrille::cover
