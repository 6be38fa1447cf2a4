// Joining shards, in the way that suits the command that wrote them.
#pragma once

#include "cli/merge/shard_set.h"
#include "cli/output.h"

namespace quadrille::cli {

/// For shards that took records in turn: `solve`, `count`, `grade` and `generate`.
void join_records(ShardSet& set, Output& output, Console& console);

/// For shards that took parts of a search tree: `cover`.
void join_covers(ShardSet& set, Output& output, Console& console);

/// Gathers results into large writes.
class JoinBuffer {
public:
    JoinBuffer(Output& output, std::string header) : output_(output), text_(std::move(header)) {}

    void add(const std::string& result) {
        constexpr std::size_t write_bytes = 1 << 18;
        text_ += result;
        ++count_;
        if (text_.size() >= write_bytes) flush();
    }

    void flush() {
        output_.write(text_);
        text_.clear();
    }

    [[nodiscard]] std::uint64_t count() const { return count_; }

private:
    Output& output_;
    std::string text_;
    std::uint64_t count_ = 0;
};

}  // namespace quadrille::cli
