#include "cover/parallel/parallel_search.h"

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <limits>
#include <mutex>
#include <utility>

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
        work.store(static_cast<std::uint64_t>(totals.effort.work), relaxed);
    }

    SearchPath path;
    SearchTotals totals;
    /// The part that it is in, the work that it had done on entering, and the work before which it may not be told
    /// that its turn is over.
    Index part = 0;
    double work_at_start = 0;
    double earliest_end = 0;
    std::function<void()> on_pause;
    double next_measure = 0;

    /// For other threads to read.
    alignas(64) std::atomic<std::uint64_t> nodes = 0;
    std::atomic<std::uint64_t> solutions = 0;
    std::atomic<std::uint64_t> work = 0;
    std::atomic<double> share_left = 0;
};

/// The search at work on one request.
class ParallelSearch::Execution {
public:
    Execution(ParallelSearch& search, PendingSearch& pending, const SearchRequest& request)
        : search_(search),
          pending_(pending),
          request_(request),
          work_before_(search.total(&Worker::work)),
          seconds_before_(search.seconds()),
          routes_(pending.tasks.size()),
          share_waiting_(pending.share_left() * pending.part_count()) {
        // The nodes of a large matrix are slow, and a few hundred of them would far overrun a short turn.
        constexpr std::uint64_t uses_between_pauses = 1 << 20;
        const std::uint64_t few = std::clamp<std::uint64_t>(
            uses_between_pauses / (pending.plan.matrix->use_count() + 1), 4, SearchPath::usual_pause_interval);
        for (const auto& worker : search.workers_) {
            worker->on_pause = [this, &self = *worker] { synchronize(self); };
            worker->path.set_ceiling(request.ceiling);
            worker->path.set_pause_interval(request.work_limit ? few : SearchPath::usual_pause_interval);
        }
        pending.engines.resize(search.workers_.size());
        if (request.visit) visit_ = [this](std::span<const Index> options) { return visit_in_turn(options); };
    }
    Execution(const Execution&) = delete;
    Execution& operator=(const Execution&) = delete;
    ~Execution() = default;

    CoverEnding run() {
        const std::vector<Task> tasks = std::exchange(pending_.tasks, {});
        if (search_.workers_.size() == 1) {
            for (const Task& task : tasks) follow(task, 0);
        } else if (!tasks.empty()) {
            base::with_threads(search_.thread_count(), [&] {
                tbb::task_group group;
                group_ = &group;
                for (const Task& task : std::span(tasks).subspan(1)) group.run([this, &task] { run_task(task); });
                group.run_and_wait([&] { run_task(tasks.front()); });
            });
        }
        pending_.work += static_cast<double>(search_.total(&Worker::work) - work_before_);
        // A limit may fall just as the last task ends.
        return pending_.tasks.empty() && !visitor_is_done_ ? CoverEnding::exhausted : ending_.load();
    }

private:
    void run_task(const Task& task) {
        const auto thread = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
        try {
            // A visitor that waits on parallel work of its own must not be handed another task of ours meanwhile.
            tbb::this_task_arena::isolate([&] { follow(task, thread); });
        } catch (...) {
            end(CoverEnding::enough);
            throw;
        }
    }

    void follow(const Task& task, std::size_t thread) {
        Worker& worker = *search_.workers_[thread];
        worker.share_left.store(share_of(task.route), relaxed);
        share_waiting_.fetch_sub(share_of(task.route), relaxed);
        if (ending_ != CoverEnding::exhausted) {
            put_back(task);
        } else if (const std::optional<Part> part = pending_.part(task.part)) {
            std::unique_ptr<Engine>& engine = pending_.engines[thread];
            try {
                if (!engine) engine = pending_.plan.make_engine();
                search_part(task, *part, *engine, worker);
            } catch (const base::OutOfBudget&) {
                end(CoverEnding::timeout);
                put_back(task);
            }
        }
        worker.publish();
        worker.share_left.store(0, relaxed);
        routes_.fetch_sub(1, relaxed);
    }

    void put_back(const Task& task) {
        const std::scoped_lock lock(keeping_);
        pending_.tasks.push_back(task);
    }

    void search_part(const Task& task, const Part& part, Engine& engine, Worker& worker) {
        const BigCount before = worker.totals.solutions;
        worker.part = task.part;
        worker.work_at_start = worker.earliest_end = worker.totals.effort.work;
        worker.path.start(task.route, pending_.has_parts() ? &part : nullptr);
        engine.search(worker.path, visit_, worker.totals);
        if (worker.path.out_of_budget()) end(CoverEnding::timeout);
        const std::scoped_lock lock(keeping_);
        if (pending_.has_parts()) pending_.counts[task.part] += worker.totals.solutions - before;
        if (worker.path.rest()) pending_.tasks.push_back({task.part, *worker.path.rest()});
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
        check_limits(worker);
        if (ending_ != CoverEnding::exhausted) return worker.path.suspend();
        if (routes_.load(relaxed) < search_.workers_.size() && search_.total(&Worker::nodes) > nodes_before_sharing) {
            share(worker);
        }
        if (search_.settings_.progress) report(worker);
    }

    void check_limits(Worker& worker) {
        const std::optional<std::uint64_t> budget = search_.settings_.budget.nodes;
        if (budget && search_.nodes() > *budget) end(CoverEnding::timeout);
        if (request_.solution_limit && search_.total(&Worker::solutions) >= *request_.solution_limit) {
            end(CoverEnding::enough);
        }
        if (!request_.work_limit && !request_.seconds_limit) return;

        // Each turn begins by going down its route again, which must not be all that it does.
        const double work = worker.totals.effort.work;
        if (!worker.path.has_advanced()) worker.earliest_end = work + 2 * (work - worker.work_at_start);
        if (work <= worker.earliest_end) return;
        const auto turn_work = static_cast<double>(search_.total(&Worker::work) - work_before_);
        if ((request_.work_limit && turn_work >= *request_.work_limit) ||
            (request_.seconds_limit && search_.seconds() - seconds_before_ >= *request_.seconds_limit)) {
            end(CoverEnding::enough);
        }
    }

    void share(Worker& worker) {
        std::optional<Route> route = worker.path.share_work();
        if (!route) return;
        routes_.fetch_add(1, relaxed);
        share_waiting_.fetch_add(share_of(*route), relaxed);
        group_->run([this, given = Task{worker.part, std::move(*route)}] { run_task(given); });
    }

    void report(Worker& worker) {
        const double now = search_.seconds();
        // Measuring what is left reads the whole path, which may be very long.
        if (now < worker.next_measure) return;
        worker.next_measure = now + seconds_between_reports / 10;
        worker.share_left.store(worker.path.share_left(), relaxed);
        if (now < search_.next_report_.load(relaxed)) return;
        // The visitor's lock, so that a progress bar is never drawn in the middle of a solution.
        const std::scoped_lock lock(visiting_);
        double left = share_waiting_.load(relaxed);
        for (const auto& other : search_.workers_) left += other->share_left.load(relaxed);
        search_.report(1 - left / pending_.part_count());
    }

    /// The first reason for ending stands.
    void end(CoverEnding reason) {
        CoverEnding running = CoverEnding::exhausted;
        ending_.compare_exchange_strong(running, reason);
    }

    ParallelSearch& search_;
    PendingSearch& pending_;
    const SearchRequest& request_;
    const std::uint64_t work_before_;
    const double seconds_before_;
    Visitor visit_;
    tbb::task_group* group_ = nullptr;

    std::atomic<CoverEnding> ending_ = CoverEnding::exhausted;
    /// The routes that are being followed or are waiting to be, and the parts' worth of tree behind the waiting ones.
    std::atomic<std::size_t> routes_;
    std::atomic<double> share_waiting_;
    /// Guards the tasks and counts of `pending_`.
    std::mutex keeping_;

    alignas(64) std::mutex visiting_;
    bool visitor_is_done_ = false;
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

CoverEnding ParallelSearch::run(PendingSearch& search, const SearchRequest& request) {
    strategy_ = search.plan.strategy;
    trial_nodes_ += std::exchange(search.plan.trial_nodes, 0);
    return has_budget_left() ? Execution(*this, search, request).run() : CoverEnding::timeout;
}

Budget ParallelSearch::budget_left() const {
    Budget left = meter_.remaining();
    if (left.nodes) *left.nodes -= std::min(*left.nodes, nodes());
    return left;
}

bool ParallelSearch::has_budget_left() {
    return meter_.check() && !(settings_.budget.nodes && nodes() > *settings_.budget.nodes);
}

void ParallelSearch::report(double explored) {
    const double now = seconds();
    if (!settings_.progress || now < next_report_.load(relaxed)) return;
    next_report_.store(now + seconds_between_reports, relaxed);
    explored_ = std::clamp(explored, explored_, 1.0);
    CoverProgress progress{.explored = explored_, .nodes = nodes(), .solutions = total(&Worker::solutions)};
    if (amend_progress) amend_progress(progress);
    settings_.progress(progress);
}

std::uint64_t ParallelSearch::total(std::atomic<std::uint64_t> Worker::*counter) const {
    std::uint64_t sum = 0;
    for (const auto& worker : workers_) {
        sum += std::min(((*worker).*counter).load(relaxed), std::numeric_limits<std::uint64_t>::max() - sum);
    }
    return sum;
}

std::uint64_t ParallelSearch::nodes() const { return other_nodes_ + total(&Worker::nodes); }

BigCount ParallelSearch::solutions() const {
    BigCount sum;
    for (const auto& worker : workers_) sum += worker->totals.solutions;
    return sum;
}

CoverStats ParallelSearch::stats() const {
    CoverStats stats{
        .strategy = std::string(strategy_), .nodes = trial_nodes_ + other_nodes_, .seconds = stopwatch_.seconds()};
    for (const auto& worker : workers_) {
        stats.nodes += worker->path.nodes();
        stats.guesses += worker->path.guesses();
        stats.updates += worker->totals.updates;
        stats.memo_hits += worker->totals.memo_hits;
    }
    return stats;
}

}  // namespace quadrille::cover
