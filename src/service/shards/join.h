// Joining shards, in the way that suits the command that wrote them.
#pragma once

#include "quadrille/error.h"
#include "service/reporter.h"
#include "service/shards/shard_set.h"

namespace quadrille::service {

/// For shards that took records in turn: `solve`, `count`, `grade` and `generate`.
void join_records(ShardSet& set, Output& output, Reporter& reporter);

/// For shards that took parts of a search tree: `cover` and `tile`.
void join_covers(ShardSet& set, Output& output, Reporter& reporter);

/// Gathers results into large writes.
class JoinBuffer {
public:
    JoinBuffer(Output& output, const ShardSet& set)
        : output_(output), budget_(set.job.environment.budget), text_(set.header) {}

    void add(const std::string& result) {
        constexpr std::size_t write_bytes = 1 << 18;
        text_ += result;
        ++count_;
        if (text_.size() >= write_bytes) flush();
    }

    void flush() {
        if (budget_.cancelled()) throw Error("interrupted");
        output_.write(text_);
        text_.clear();
    }

    [[nodiscard]] std::uint64_t count() const { return count_; }

private:
    Output& output_;
    Budget budget_;
    std::string text_;
    std::uint64_t count_ = 0;
};

}  // namespace quadrille::service
