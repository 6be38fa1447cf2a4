#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/message.h"
#include "base/number.h"
#include "cli/cover_format.h"
#include "cli/cover_input.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

/// Reads `512M`, `2G` or `2GiB`. A bare number is in mebibytes.
std::size_t parse_memory(const std::string& text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    std::string unit = digits == text.size() ? "M" : text.substr(digits);
    for (char& letter : unit) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    const std::size_t power = std::string_view("BKMGT").find(unit.front());
    const auto number = base::parse_number<std::size_t>(text.substr(0, digits));
    const bool is_unit =
        power != std::string_view::npos && (unit.size() == 1 || unit.substr(1) == "B" || unit.substr(1) == "IB");
    if (!number || !is_unit || *number > std::numeric_limits<std::size_t>::max() >> (10 * power)) {
        throw Error(fmt::format("--memory takes a size such as 512M or 4G, not {}", base::quoted(text)));
    }
    return *number << (10 * power);
}

CoverSettings cover_settings_of(const Arguments& arguments) {
    CoverSettings settings{.strategy = arguments.text("--strategy").value_or("auto"),
                           .limit = arguments.number("--limit", 1),
                           .threads = threads_of(arguments),
                           .shard = shard_of(arguments),
                           .memo = !arguments.has("--no-memo"),
                           .isa = isa_of(arguments),
                           .budget = budget_of(arguments)};
    if (const std::optional<std::string> memory = arguments.text("--memory")) settings.memory = parse_memory(*memory);
    return settings;
}

void check_cover_usage(const Arguments& arguments) {
    if (arguments.operands.size() > 1) throw Error("cover takes one file");
    arguments.allow_one_of({"--count", "--min-cost", "--estimate"});
    arguments.allow_one_of({"--limit", "--min-cost", "--estimate"});
    arguments.allow_one_of({"--show", "--count", "--estimate"});
    for (const char* name : {"--probes", "--seed"}) {
        if (arguments.has(name) && !arguments.has("--estimate")) throw Error(fmt::format("{} needs --estimate", name));
    }
}

/// One run of the command.
class CoverRun {
public:
    CoverRun(const Arguments& arguments, Console& console)
        : console_(console),
          settings_(cover_settings_of(arguments)),
          problem_(read_cover_problem(arguments.operands.empty() ? "-" : arguments.operands.front(), console)),
          format_(problem_, format_of(arguments), arguments.has("--show")),
          output_(arguments, console) {
        settings_.progress = [this](const CoverProgress& progress) {
            // Solutions that come slowly are not to wait for a full buffer.
            flush();
            console_.progress(progress.explored, base::counted(progress.nodes, "node"));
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
            console_.note("no probe found a solution, so the tree is lopsided and may be far larger than this");
        } else if (3 * result.solutions_error > result.solutions || 3 * result.nodes_error > result.nodes) {
            console_.note("a few probes outweigh the rest, so the tree is lopsided and may be far larger than this");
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
        console_.raise(Outcome::answered_no);
        std::vector<std::uint32_t> options(problem_.items().size());
        for (CoverIndex option = 0; option < problem_.option_count(); ++option) {
            for (const CoverUse use : problem_.uses(option)) ++options[use.item];
        }
        for (std::size_t number = 0; number < options.size(); ++number) {
            const CoverItem& item = problem_.items()[number];
            if (item.secondary || options[number] >= item.bounds.lower) continue;
            return console_.note(fmt::format("there is no solution: item {} is in {}, and needs {}",
                                             base::quoted(item.name), base::counted(options[number], "option"),
                                             item.bounds.lower));
        }
        console_.note(settings_.shard.count == 1 ? "there is no solution" : "there is no solution in this shard");
    }

    void conclude(CoverEnding ending, const std::string& found, const CoverStats& stats, std::string_view if_stopped) {
        const bool is_partial = ending == CoverEnding::timeout;
        if (is_partial) {
            console_.problem(Outcome::limited,
                             fmt::format("{}; {}", stop_flag() ? "interrupted" : "timed out", if_stopped));
        }
        output_.finish(!is_partial);
        std::string work = base::counted(stats.nodes, "node");
        if (stats.updates > 0) work += ", " + base::counted(stats.updates, "update");
        if (stats.memo_hits > 0) work += ", " + base::counted(stats.memo_hits, "memo hit");
        console_.summary(
            fmt::format("{} in {} by strategy {} ({})", found, duration_text(stats.seconds), stats.strategy, work));
    }

    Console& console_;
    CoverSettings settings_;
    CoverProblem problem_;
    CoverFormat format_;
    Output output_;
    std::string pending_;
};

void run_cover(const Arguments& arguments, Console& console) {
    check_cover_usage(arguments);
    const std::optional<std::uint64_t> probes = arguments.number("--probes", 1);
    const std::uint64_t seed = arguments.number("--seed").value_or(0);
    CoverRun run(arguments, console);
    if (arguments.has("--count")) return run.count();
    if (arguments.has("--min-cost")) return run.find_cheapest();
    if (arguments.has("--estimate")) return run.estimate(probes, seed);
    run.list();
}

Option cover_strategy_option() {
    Option option{"--strategy", "NAME", "How to search"};
    for (const CoverStrategyInfo& info : cover_strategies()) option.choices.emplace_back(info.name);
    return option;
}

}  // namespace

Command cover_command() {
    return {.name = "cover",
            .summary = "Solve an exact-cover problem",
            .operands = "[FILE]",
            .description =
                "Reads a problem in the format of Knuth's DLX programs, with any mix of secondary\n"
                "items, colours, multiplicities and costs. Prints each solution on a line, as the\n"
                "numbers of its options, counting from 1.\n"
                "\n"
                "If the search is cut short, a count is written 1234+ (at least) and a least cost\n"
                "1234- (at most).",
            .options = {{"--count", "", "Print only the number of solutions"},
                        {"--min-cost", "", "Print the least cost, and then a solution that has it"},
                        {"--estimate", "", "Predict the nodes and solutions of a full search"},
                        {"--limit", "N", "Stop after N solutions"},
                        {"--show", "", "Spell the options out"},
                        {"--probes", "N", "Random walks for --estimate to make"},
                        {"--seed", "N", "The seed of those walks"},
                        cover_strategy_option(),
                        {"--memory", "SIZE", "Memory for remembered counts and caches, as in 512M (default: 1G)"},
                        {"--no-memo", "", "Do not remember the counts of subproblems"},
                        format_options().front(),
                        output_option(),
                        threads_option(),
                        timeout_option("Give up after this long"),
                        isa_option(),
                        shard_option()},
            .examples = {"quadrille cover --show datasets/cover/domino2x3.dlx",
                         "quadrille cover --count --stats datasets/cover/pento3x20.dlx",
                         "quadrille cover --min-cost datasets/cover/costqueens10.dlx",
                         "quadrille cover --count --shard 2/8 -o part2.txt large.dlx"},
            .run = run_cover};
}

}  // namespace quadrille::cli
