// The outputs of one job, checked to be all there and whole.
#pragma once

#include <string>
#include <vector>

#include "service/reporter.h"
#include "service/shards/shard_reader.h"

namespace quadrille::service {

struct ShardSet {
    /// The command line that the shards share.
    Arguments job;
    /// In the order of their numbers, each past its header.
    std::vector<ShardReader> shards;
    /// The header of CSV, with its line end; empty in other formats.
    std::string header;
    /// The worst among the shards.
    Outcome outcome = Outcome::done;
};

/// Each input is a shard's output or a folder of them. Manifests and partial files among them are passed over, so
/// that a wildcard will do. Throws Error unless they are exactly the shards of one job, as they were written.
[[nodiscard]] ShardSet open_shards(const Arguments& arguments, Reporter& reporter);

}  // namespace quadrille::service
