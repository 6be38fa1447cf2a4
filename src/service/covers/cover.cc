#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"
#include "quadrille/error.h"
#include "service/covers/cover_format.h"
#include "service/input.h"
#include "service/operations.h"

namespace quadrille::service {
namespace {

void check_cover_usage(const Arguments& arguments) {
    if (arguments.inputs.size() > 1) throw Error("cover takes one file");
    arguments.allow_one_of({"count", "min_cost", "estimate"});
    arguments.allow_one_of({"limit", "min_cost", "estimate"});
    arguments.allow_one_of({"show", "count", "estimate"});
    if (!arguments.has("estimate")) arguments.refuse({"probes", "seed"}, "needs `estimate`");
}

class CoverRun {
public:
    CoverRun(const Arguments& arguments, Output& output, Reporter& reporter)
        : reporter_(reporter),
          settings_(cover_settings_of(arguments)),
          problem_(read_cover_problem(arguments, inputs_of(arguments).front(), reporter, &output)),
          format_(problem_, format_of(arguments), arguments.has("show")),
          output_(output) {
        settings_.progress = [this](const CoverProgress& progress) {
            // Solutions that come slowly are not to wait for a full buffer.
            flush();
            reporter_.progress(progress.explored, base::counted(progress.nodes, "node"));
        };
    }

    void list() {
        constexpr std::size_t buffer_bytes = 1 << 16;
        pending_ = format_.listing_header();
        const auto show = [this](std::span<const CoverIndex> options) {
            format_.append_solution(pending_, options);
            if (pending_.size() >= buffer_bytes) flush();
            return true;
        };
        const CoverResult result = visit_covers(problem_, show, settings_);
        flush();
        if (result.count == 0) note_absence(result.ending);
        conclude(result.ending, base::counted(result.count, "solution"), result.stats, "there may be more solutions");
    }

    void count() {
        const CoverResult result = count_covers(problem_, settings_);
        output_.write(format_.count(result));
        const bool is_small = result.count < std::numeric_limits<std::uint64_t>::max();
        conclude(result.ending, is_small ? base::counted(result.count, "solution") : result.exact_count + " solutions",
                 result.stats, "the count is partial");
    }

    void find_cheapest() {
        const CheapestCover result = cheapest_cover(problem_, settings_);
        output_.write(format_.cheapest(result));
        if (!result.solution) note_absence(result.ending);
        conclude(
            result.ending, result.solution ? fmt::format("cost {}", result.solution->cost) : "no solution",
            result.stats,
            result.solution ? "the result is partial: there may be a cheaper solution" : "there may be a solution");
    }

    void estimate(std::optional<std::uint64_t> probes, std::uint64_t seed) {
        // Unless told otherwise, probe for a moment, however deep the tree is.
        constexpr std::uint64_t usual_probes = 20'000;
        constexpr std::uint64_t usual_nodes = 1'000'000;
        constexpr std::uint64_t fewest_probes = 20;
        if (!probes) {
            const std::uint64_t depth = estimate_covers(problem_, 1, seed, settings_).stats.nodes;
            probes = std::clamp(usual_nodes / (depth + 1), fewest_probes, usual_probes);
        }
        const CoverEstimate result = estimate_covers(problem_, *probes, seed, settings_);
        output_.write(format_.estimate(result));
        if (result.solutions == 0) {
            reporter_.note("no probe found a solution, so the tree is lopsided and may be far larger than this");
        } else if (3 * result.solutions_error > result.solutions || 3 * result.nodes_error > result.nodes) {
            reporter_.note("a few probes outweigh the rest, so the tree is lopsided and may be far larger than this");
        }
        conclude(result.ending, base::counted(result.probes, "probe"), result.stats,
                 "the estimate rests on fewer probes");
    }

private:
    void flush() {
        output_.write(pending_);
        pending_.clear();
    }

    /// If there are no solutions, says so, with the reason if it is a plain one.
    void note_absence(CoverEnding ending) {
        if (ending != CoverEnding::exhausted) return;
        reporter_.raise(Outcome::answered_no);
        std::vector<std::uint32_t> options(problem_.items().size());
        for (CoverIndex option = 0; option < problem_.option_count(); ++option) {
            for (const CoverUse use : problem_.uses(option)) ++options[use.item];
        }
        for (std::size_t number = 0; number < options.size(); ++number) {
            const CoverItem& item = problem_.items()[number];
            if (item.secondary || options[number] >= item.bounds.lower) continue;
            return reporter_.note(fmt::format("there is no solution: item {} is in {}, and needs {}",
                                              base::quoted(item.name), base::counted(options[number], "option"),
                                              item.bounds.lower));
        }
        reporter_.note(settings_.shard.count == 1 ? "there is no solution" : "there is no solution in this shard");
    }

    void conclude(CoverEnding ending, const std::string& found, const CoverStats& stats, std::string_view if_stopped) {
        const bool is_partial = ending == CoverEnding::timeout;
        if (is_partial) {
            reporter_.problem(
                Outcome::limited,
                fmt::format("{}; {}", settings_.budget.cancelled() ? "interrupted" : "timed out", if_stopped));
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
    CoverProblem problem_;
    CoverFormat format_;
    Output& output_;
    std::string pending_;
};

}  // namespace

void run_cover(const Arguments& arguments, Output& output, Reporter& reporter) {
    check_cover_usage(arguments);
    CoverRun run(arguments, output, reporter);
    const bool lists = !arguments.has("count") && !arguments.has("min_cost") && !arguments.has("estimate");
    output.start(lists ? Content::results : Content::result);
    if (lists) return run.list();
    if (arguments.has("count")) return run.count();
    if (arguments.has("min_cost")) return run.find_cheapest();
    run.estimate(arguments.number("probes"), arguments.number("seed").value_or(0));
}

}  // namespace quadrille::service
