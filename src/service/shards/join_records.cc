#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/message.h"
#include "generate/repeat_filter.h"
#include "quadrille/error.h"
#include "service/shards/join.h"

namespace quadrille::service {
namespace {

/// The puzzle in one result of `generate`.
Puzzle generated_puzzle(const std::string& header, const std::string& result, Format format,
                        const ReadOptions& options) {
    const std::string text =
        format == Format::jsonl ? nlohmann::json::parse(result).at("puzzle").get<std::string>() : header + result;
    return parse_record(text, options).puzzle;
}

/// Shows the results to `visit` in the order in which they were dealt.
template <class Visit>
void for_each_in_turn(std::vector<ShardReader>& shards, Visit visit) {
    std::string result;
    std::size_t turn = 0;
    for (; shards[turn].next(result); turn = (turn + 1) % shards.size()) visit(result, shards[turn]);
    for (ShardReader& shard : shards) {
        if (!shard.next(result)) continue;
        throw InputError(
            shard.path(), shard.line(),
            fmt::format("this shard goes on after {} has ended, so their inputs differed", shards[turn].path()));
    }
}

}  // namespace

void join_records(ShardSet& set, Output& output, Reporter& reporter) {
    const bool drops_repeats = set.job.command == "generate";
    const Format format = format_of(set.job);
    ReadOptions options{.symbols = set.job.text("symbols").value_or("")};
    // A variant states its own shape.
    if (!set.job.has("rules")) options.geometry = geometry_of(set.job);
    generator::RepeatFilter seen;
    std::uint64_t repeats = 0;
    JoinBuffer joined_results(output, set);
    for_each_in_turn(set.shards, [&](const std::string& result, const ShardReader& shard) {
        if (!drops_repeats || seen.insert(generated_puzzle(set.header, result, format, options)))
            return joined_results.add(result);
        ++repeats;
        reporter.report(Outcome::done,
                        base::located(shard.path(), shard.line(), "dropped, as equivalent to an earlier puzzle"));
    });
    joined_results.flush();
    if (repeats > 0) reporter.note(fmt::format("dropped {}", base::counted(repeats, "repeat")));
    if (set.outcome != Outcome::done) {
        reporter.raise(set.outcome);
        reporter.note(fmt::format("the job's exit status was {}", exit_status(set.outcome)));
    }
    reporter.summary(fmt::format("{} from {}", base::counted(joined_results.count(), "result"),
                                 base::counted(set.shards.size(), "shard")));
}

}  // namespace quadrille::service
