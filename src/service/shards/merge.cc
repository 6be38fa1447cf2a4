#include "service/operations.h"
#include "service/shards/join.h"

namespace quadrille::service {

void run_merge(const Arguments& arguments, Output& output, Reporter& reporter) {
    ShardSet set = open_shards(arguments, reporter);
    output.start(Content::text);
    (set.job.command == "cover" || set.job.command == "tile" ? join_covers : join_records)(set, output, reporter);
    output.finish(true);
}

}  // namespace quadrille::service
