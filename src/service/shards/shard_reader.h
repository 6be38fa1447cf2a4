// Reading one shard's output back, a result at a time.
#pragma once

#include <cstdint>
#include <string>

#include "service/options/values.h"

namespace quadrille::service {

/// Keeps no file open between calls, so a job may have more shards than a process may have files.
/// Failures throw InputError.
class ShardReader {
public:
    ShardReader(std::string path, Format format) : path_(std::move(path)), format_(format) {}

    /// The next line, or row of CSV, with its end. False when there are no more.
    bool next(std::string& result);

    [[nodiscard]] const std::string& path() const { return path_; }
    /// The line on which the last result ended.
    [[nodiscard]] std::uint64_t line() const { return line_; }

private:
    bool append_line(std::string& text);

    std::string path_;
    Format format_;
    std::string block_;
    std::size_t used_ = 0;
    std::uint64_t next_offset_ = 0;
    std::uint64_t line_ = 0;
};

}  // namespace quadrille::service
