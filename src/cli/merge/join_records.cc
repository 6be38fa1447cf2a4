#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/message.h"
#include "cli/merge/join.h"
#include "generate/repeat_filter.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

/// The puzzle in one result of `generate`.
Grid generated_puzzle(const std::string& result, Format format, const ReadOptions& options) {
    std::string line = format == Format::jsonl ? nlohmann::json::parse(result).at("puzzle").get<std::string>()
                                               : result.substr(0, result.find(','));
    std::erase_if(line, [](char character) { return character == '=' || character == '"'; });
    return parse_record(line, options).puzzle.givens;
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

void join_records(ShardSet& set, Output& output, Console& console) {
    const bool drops_repeats = set.job.command == "generate";
    const Format format = format_of(set.job);
    const ReadOptions options{.geometry = geometry_of(set.job).value_or(Geometry()),
                              .symbols = set.job.text("--symbols").value_or("")};
    generator::RepeatFilter seen;
    std::uint64_t repeats = 0;
    JoinBuffer joined_results(output, set.header);
    for_each_in_turn(set.shards, [&](const std::string& result, const ShardReader& shard) {
        if (!drops_repeats || seen.insert(generated_puzzle(result, format, options))) return joined_results.add(result);
        ++repeats;
        console.report(Outcome::done,
                       base::located(shard.path(), shard.line(), "dropped, as equivalent to an earlier puzzle"));
    });
    joined_results.flush();
    if (repeats > 0) console.note(fmt::format("dropped {}", base::counted(repeats, "repeat")));
    if (set.outcome != Outcome::done) {
        console.raise(set.outcome);
        console.note(fmt::format("the job's exit status was {}", exit_status(set.outcome)));
    }
    console.summary(fmt::format("{} from {}", base::counted(joined_results.count(), "result"),
                                base::counted(set.shards.size(), "shard")));
}

}  // namespace quadrille::cli
