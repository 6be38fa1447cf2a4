#include "cover/parallel/parallel_search.h"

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

/// What one thread keeps from request to request.
struct alignas(64) ParallelSearch::Worker {
    explicit Worker(const Budget& budget) : path(budget, [this] { on_pause(); }) {}

    void publish() {
        nodes.store(path.nodes(), relaxed);
        solutions.store(totals.solutions.saturated(), relaxed);
    }

    SearchPath path;
    SearchTotals totals;
    std::unique_ptr<Engine> engine;
    std::function<void()> on_pause;
    double next_measure = 0;

    /// For other threads to read.
    alignas(64) std::atomic<std::uint64_t> nodes = 0;
    std::atomic<std::uint64_t> solutions = 0;
    std::atomic<double> share_left = 0;
};

/// The search at work on one request.
class ParallelSearch::Execution {
public:
    Execution(ParallelSearch& search, const SearchPlan& plan, const SearchRequest& request)
        : search_(search), plan_(plan), request_(request), nodes_before_(total(&Worker::nodes)) {
        for (const auto& worker : search.workers_) {
            worker->on_pause = [this, &self = *worker] { synchronize(self); };
            worker->path.set_ceiling(request.ceiling);
        }
        if (request.visit) visit_ = [this](std::span<const Index> options) { return visit_in_turn(options); };
    }
    Execution(const Execution&) = delete;
    Execution& operator=(const Execution&) = delete;
    ~Execution() {
        for (const auto& worker : search_.workers_) worker->engine.reset();
    }

    CoverEnding run() {
        if (search_.workers_.size() == 1) {
            follow({}, *search_.workers_.front());
        } else {
            base::with_threads(static_cast<int>(search_.workers_.size()), [this] {
                tbb::task_group tasks;
                tasks_ = &tasks;
                tasks.run_and_wait([this] { run_task({}); });
            });
        }
        return ending_;
    }

private:
    void run_task(const Route& route) {
        Worker& worker = *search_.workers_[tbb::this_task_arena::current_thread_index()];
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
            worker.path.start(route);
            worker.engine->search(worker.path, visit_, worker.totals);
            if (worker.path.out_of_budget()) end(CoverEnding::timeout);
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
        visitor_is_done_ = !request_.visit(options);
        if (visitor_is_done_) ending_ = CoverEnding::enough;
        return !visitor_is_done_;
    }

    void synchronize(Worker& worker) {
        worker.publish();
        check_limits();
        if (ending_ != CoverEnding::exhausted) {
            worker.path.stop();
            return;
        }
        if (routes_.load(relaxed) < search_.workers_.size() && total(&Worker::nodes) > nodes_before_sharing) {
            share(worker);
        }
        if (search_.settings_.progress) report(worker);
    }

    void check_limits() {
        const std::optional<std::uint64_t> budget = search_.settings_.budget.nodes;
        if (budget && total(&Worker::nodes) > *budget) end(CoverEnding::timeout);
        if (request_.node_limit && total(&Worker::nodes) - nodes_before_ >= *request_.node_limit)
            end(CoverEnding::enough);
        if (request_.solution_limit && total(&Worker::solutions) >= *request_.solution_limit) end(CoverEnding::enough);
    }

    void share(Worker& worker) {
        std::optional<Route> route = worker.path.share_work();
        if (!route) return;
        routes_.fetch_add(1, relaxed);
        share_waiting_.fetch_add(share_of(*route), relaxed);
        tasks_->run([this, given = std::move(*route)] { run_task(given); });
    }

    void report(Worker& worker) {
        const double now = search_.stopwatch_.seconds();
        // Measuring what is left reads the whole path, which may be very long.
        if (now < worker.next_measure) return;
        worker.next_measure = now + seconds_between_reports / 10;
        worker.share_left.store(worker.path.share_left(), relaxed);
        if (now < search_.next_report_.load(relaxed)) return;
        // The visitor's lock, so that a progress bar is never drawn in the middle of a solution.
        const std::scoped_lock lock(visiting_);
        if (now < search_.next_report_.load(relaxed)) return;
        search_.next_report_.store(now + seconds_between_reports, relaxed);

        double left = share_waiting_.load(relaxed);
        for (const auto& other : search_.workers_) left += other->share_left.load(relaxed);
        explored_ = std::clamp(1 - left, explored_, 1.0);
        search_.settings_.progress(
            {.explored = request_.progress_from + explored_ * (request_.progress_to - request_.progress_from),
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
        for (const auto& worker : search_.workers_) {
            sum += std::min(((*worker).*counter).load(relaxed), std::numeric_limits<std::uint64_t>::max() - sum);
        }
        return sum;
    }

    ParallelSearch& search_;
    const SearchPlan& plan_;
    const SearchRequest& request_;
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

ParallelSearch::ParallelSearch(const CoverSettings& settings)
    : settings_(settings),
      meter_(settings.budget),
      workers_(settings.threads == 1 ? 1 : base::thread_count(settings.threads)),
      strategy_(settings.strategy),
      next_report_(seconds_between_reports) {
    for (auto& worker : workers_) worker = std::make_unique<Worker>(settings.budget);
}

ParallelSearch::~ParallelSearch() = default;

CoverEnding ParallelSearch::run(const SearchPlan& plan, const SearchRequest& request) {
    strategy_ = plan.strategy;
    trial_nodes_ += plan.trial_nodes;
    return meter_.check() ? Execution(*this, plan, request).run() : CoverEnding::timeout;
}

BigCount ParallelSearch::solutions() const {
    BigCount sum;
    for (const auto& worker : workers_) sum += worker->totals.solutions;
    return sum;
}

CoverStats ParallelSearch::stats() const {
    CoverStats stats{.strategy = std::string(strategy_), .nodes = trial_nodes_, .seconds = stopwatch_.seconds()};
    for (const auto& worker : workers_) {
        stats.nodes += worker->path.nodes();
        stats.guesses += worker->path.guesses();
        stats.updates += worker->totals.updates;
        stats.memo_hits += worker->totals.memo_hits;
    }
    return stats;
}

}  // namespace quadrille::cover
