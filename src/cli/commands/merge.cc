#include "cli/merge/join.h"

namespace quadrille::cli {
namespace {

void run_merge(const Arguments& arguments, Console& console) {
    ShardSet set = open_shards(arguments.operands);
    Output output(arguments, console);
    (set.job.command == "cover" ? join_covers : join_records)(set, output, console);
    output.finish();
}

}  // namespace

Command merge_command() {
    return {.name = "merge",
            .summary = "Join the outputs of a job's shards",
            .operands = "FILE...",
            .description =
                "Takes the files that --shard K/N -o FILE wrote, in any order, or their folder.\n"
                "Puts records back in order, drops repeats among generated puzzles, sums counts\n"
                "and chooses the least cost. The exit status is the whole job's.\n"
                "\n"
                "If a shard is missing, cut short or from another job, nothing is written.",
            .options = {output_option()},
            .examples = {"quadrille merge part1.txt part2.txt -o graded.txt", "quadrille merge shards/"},
            .run = run_merge};
}

}  // namespace quadrille::cli
