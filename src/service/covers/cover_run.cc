#include "service/covers/cover_run.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>

#include "base/message.h"
#include "base/output_file.h"
#include "quadrille/error.h"

namespace quadrille::service {
namespace {

/// As in `best 56,137, bound 55,536, gap 1.1%`.
std::string bounds_text(std::optional<std::uint64_t> best, std::uint64_t bound) {
    if (!best) return "lower bound " + base::with_commas(bound);
    return fmt::format("best {}, lower bound {}, gap {:.3g}%", base::with_commas(*best), base::with_commas(bound),
                       100 * gap_between(*best, bound));
}

std::uint64_t dearest_option(const CoverProblem& problem) {
    std::uint64_t dearest = 0;
    for (CoverIndex option = 0; option < problem.option_count(); ++option)
        dearest = std::max(dearest, problem.cost(option));
    return dearest;
}

std::string problem_text(const CoverProblem& problem, std::string_view form, Reporter& reporter) {
    if (form == "dlx")
        return write_dlx(problem, [&](std::string_view cause) { reporter.report(Outcome::done, cause); });
    if (form == "cnf") {
        if (dearest_option(problem) > 0) reporter.report(Outcome::done, "CNF has no costs, so they are left out");
        return write_cnf(problem);
    }
    if (dearest_option(problem) > std::uint64_t{1} << std::numeric_limits<double>::digits) {
        reporter.report(Outcome::done, "solvers that read MPS round any cost above 2^53");
    }
    return write_mps(problem);
}

/// Names an item that has fewer options than it needs, if there is one.
std::optional<std::string> find_shortage(const CoverProblem& problem) {
    std::vector<std::uint32_t> options(problem.items().size());
    for (CoverIndex option = 0; option < problem.option_count(); ++option) {
        for (const CoverUse use : problem.uses(option)) ++options[use.item];
    }
    for (std::size_t number = 0; number < options.size(); ++number) {
        const CoverItem& item = problem.items()[number];
        if (options[number] >= item.bounds.lower) continue;
        return fmt::format("item {} is in {}, and needs {}", base::quoted(item.name),
                           base::counted(options[number], "option"), item.bounds.lower);
    }
    return std::nullopt;
}

class CoverRun {
public:
    CoverRun(const CoverProblem& problem, const Arguments& arguments, Output& output, Reporter& reporter,
             const CoverFrontEnd* front_end)
        : reporter_(reporter),
          settings_(cover_settings_of(arguments)),
          problem_(problem),
          format_(problem, format_of(arguments), arguments.has("show")),
          output_(output),
          is_plain_(front_end == nullptr),
          front_end_(is_plain_ ? plain_front_end() : *front_end),
          header_(format_of(arguments) == Format::csv ? front_end_.csv_header : "") {
        settings_.progress = [this, has_costs = arguments.has("min_cost")](const CoverProgress& progress) {
            // Solutions that come slowly are not to wait for a full buffer.
            flush();
            const std::string nodes = base::counted(progress.nodes, "node");
            if (!has_costs) return reporter_.progress(progress.explored, nodes);
            reporter_.progress(std::nullopt, bounds_text(progress.best_cost, progress.lower_bound) + ", " + nodes);
        };
    }

    void list() {
        pending_ = header_;
        const CoverResult result = front_end_.visit(std::bind_front(&CoverRun::show, this), settings_);
        flush();
        if (result.count == 0) note_absence(result.ending);
        conclude(result.ending, base::counted(result.count, "solution"), result.stats,
                 result.count == 0 ? "there may be a solution" : "there may be more solutions");
    }

    void sample(std::uint64_t samples, bool tells_seed) {
        if (tells_seed) reporter_.note(fmt::format("seed {}", settings_.seed));
        pending_ = header_;
        const CoverResult result = front_end_.sample(samples, std::bind_front(&CoverRun::show, this), settings_);
        flush();
        if (result.count == 0) note_absence(result.ending);
        const bool is_counted = result.ending != CoverEnding::timeout || shown_ > 0;
        conclude(result.ending, base::counted(shown_, "sample") + (is_counted ? " of " + count_text(result) : ""),
                 result.stats,
                 shown_ == 0 ? "there are no samples, since all the solutions must be counted first"
                             : "there are fewer samples than were asked for");
    }

    void count() {
        const CoverResult result = front_end_.count(settings_);
        output_.write(format_.count(result));
        conclude(result.ending, count_text(result), result.stats, "the count is partial");
    }

    void find_cheapest() {
        const CheapestCovers result = cheapest_covers(problem_, settings_.limit.value_or(1), settings_);
        output_.write(format_.cheapest(result));
        if (result.solutions.empty()) {
            note_absence(result.ending);
            return conclude(result.ending, "no solution", result.stats,
                            fmt::format("there may be a solution ({})", bounds_text({}, result.lower_bound)));
        }
        const std::uint64_t least = result.solutions.front().cost;
        const std::uint64_t most = result.solutions.back().cost;
        const std::string found =
            result.solutions.size() == 1
                ? fmt::format("cost {}", least)
                : fmt::format("{} of costs {} to {}", base::counted(result.solutions.size(), "solution"), least, most);
        conclude(result.ending, found, result.stats,
                 least > result.lower_bound ? fmt::format("the result is partial: there may be a cheaper solution ({})",
                                                          bounds_text(least, result.lower_bound))
                                            : fmt::format("the list is partial: other solutions cost {} or more",
                                                          base::with_commas(result.lower_bound)));
    }

    void estimate(std::optional<std::uint64_t> probes) {
        // Unless told otherwise, probe for a moment, however deep the tree is.
        constexpr std::uint64_t usual_probes = 20'000;
        constexpr std::uint64_t usual_nodes = 1'000'000;
        constexpr std::uint64_t fewest_probes = 20;
        if (!probes) {
            const std::uint64_t depth = front_end_.estimate(1, settings_).stats.nodes;
            probes = std::clamp(usual_nodes / (depth + 1), fewest_probes, usual_probes);
        }
        const CoverEstimate result = front_end_.estimate(*probes, settings_);
        output_.write(format_.estimate(result));
        const bool is_rough = 3 * result.solutions_error > result.solutions || 3 * result.nodes_error > result.nodes;
        if (!front_end_.is_absence_told && (result.solutions == 0 || is_rough)) {
            reporter_.note(
                fmt::format("{}, so the tree is lopsided and may be far larger than this",
                            result.solutions == 0 ? "no probe found a solution" : "a few probes outweigh the rest"));
        }
        conclude(result.ending, base::counted(result.probes, "probe"), result.stats,
                 "the estimate rests on fewer probes");
    }

private:
    [[nodiscard]] CoverFrontEnd plain_front_end() const {
        return {.visit = std::bind_front(visit_covers, std::cref(problem_)),
                .count = std::bind_front(count_covers, std::cref(problem_)),
                .sample = std::bind_front(sample_covers, std::cref(problem_)),
                .estimate =
                    [this](std::uint64_t probes, const CoverSettings& settings) {
                        return estimate_covers(problem_, probes, settings.seed, settings);
                    },
                .append = std::bind_front(&CoverFormat::append_solution, &format_),
                .csv_header = format_.listing_header(),
                .noun = "solution"};
    }

    static std::string count_text(const CoverResult& result) {
        const bool is_small = result.count < std::numeric_limits<std::uint64_t>::max();
        return is_small ? base::counted(result.count, "solution") : result.exact_count + " solutions";
    }

    bool show(std::span<const CoverIndex> options) {
        constexpr std::size_t buffer_bytes = 1 << 16;
        front_end_.append(pending_, options);
        ++shown_;
        if (pending_.size() >= buffer_bytes) flush();
        return true;
    }

    void flush() {
        output_.write(pending_);
        pending_.clear();
    }

    /// If there are no solutions, says so, with the reason if it is a plain one.
    void note_absence(CoverEnding ending) {
        if (ending != CoverEnding::exhausted) return;
        reporter_.raise(Outcome::answered_no);
        if (front_end_.is_absence_told) return;
        const std::string absence = "there is no " + front_end_.noun;
        if (const std::optional<std::string> shortage = is_plain_ ? find_shortage(problem_) : std::nullopt)
            return reporter_.note(absence + ": " + *shortage);
        reporter_.note(settings_.shard.count == 1 ? absence : absence + " in this shard");
    }

    void conclude(CoverEnding ending, const std::string& found, const CoverStats& stats, std::string_view if_stopped) {
        const bool is_partial = ending == CoverEnding::timeout;
        if (is_partial) {
            reporter_.problem(
                Outcome::limited,
                fmt::format("{}; {}", settings_.budget.cancelled() ? "interrupted" : "timed out", if_stopped));
            if (!settings_.checkpoint.empty())
                reporter_.note("run the same command again to go on from the checkpoint");
        }
        output_.finish(!is_partial);
        std::string work = base::counted(stats.nodes, "node");
        if (stats.updates > 0) work += ", " + base::counted(stats.updates, "update");
        if (stats.memo_hits > 0) work += ", " + base::counted(stats.memo_hits, "memo hit");
        reporter_.summary(
            fmt::format("{} in {} by strategy {} ({})", found, duration_text(stats.seconds), stats.strategy, work));
    }

    Reporter& reporter_;
    CoverSettings settings_;
    const CoverProblem& problem_;
    CoverFormat format_;
    Output& output_;
    bool is_plain_;
    CoverFrontEnd front_end_;
    std::string header_;
    std::string pending_;
    std::uint64_t shown_ = 0;
};

}  // namespace

void check_cover_usage(const Arguments& arguments) {
    arguments.allow_one_of({"count", "min_cost", "estimate", "sample", "to"});
    arguments.allow_one_of({"limit", "estimate", "sample", "to"});
    arguments.allow_one_of({"show", "count", "estimate", "to"});
    arguments.allow_one_of({"shard", "sample", "to"});
    if (arguments.has("to")) arguments.refuse({"format", "strategy", "no_memo", "memory"}, "has no use with `to`");
    if (!arguments.has("estimate")) arguments.refuse({"probes"}, "needs `estimate`");
    if (!arguments.has("count") && !arguments.has("min_cost"))
        arguments.refuse({"checkpoint"}, arguments.command == "tile" ? "needs `count`" : "needs `count` or `min_cost`");
    const CoverSettings settings = cover_settings_of(arguments);
    if (arguments.has("checkpoint") &&
        (settings.checkpoint.empty() ||
         base::is_same_path(arguments.text("output").value_or("-"), settings.checkpoint))) {
        throw Error("`checkpoint` needs a file of its own");
    }
    const bool has_portfolio = settings.limit == 1 && settings.strategy == "auto" && !arguments.has("min_cost") &&
                               !arguments.has("checkpoint");
    if (!has_portfolio && !arguments.has("estimate") && !arguments.has("sample")) {
        arguments.refuse({"seed"}, "needs `sample`, `estimate`, or `limit` 1 with the strategy auto");
    }
}

void answer_cover(const CoverProblem& problem, const Arguments& arguments, Output& output, Reporter& reporter,
                  const CoverFrontEnd* front_end) {
    if (const std::optional<std::string> form = arguments.text("to")) {
        return output.write_whole(Content::text, problem_text(problem, *form, reporter));
    }
    CoverRun run(problem, arguments, output, reporter, front_end);
    const bool is_single =
        arguments.has("count") || arguments.has("estimate") || (arguments.has("min_cost") && !arguments.has("limit"));
    output.start(is_single ? Content::result : Content::results);
    if (arguments.has("count")) return run.count();
    if (arguments.has("min_cost")) return run.find_cheapest();
    if (arguments.has("estimate")) return run.estimate(arguments.number("probes"));
    if (const std::optional<std::uint64_t> samples = arguments.number("sample")) {
        return run.sample(*samples, !arguments.has("seed") && arguments.environment.is_command_line);
    }
    run.list();
}

}  // namespace quadrille::service
