// A window on decoded text, in which every line ends in one LF.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/stream/byte_source.h"

namespace quadrille::io {

class LineStream {
public:
    explicit LineStream(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}

    /// Reads some more. False if the wait ran out or the input has ended.
    bool fill(Wait wait);
    /// Drops the first `bytes` of the window, which hold that many line ends.
    void consume(std::size_t bytes, std::uint64_t line_ends);
    /// Drops a line that is too long. Throws Error if no end to it turns up.
    void skip_long_line();

    /// All that has been read and not consumed.
    [[nodiscard]] std::string_view text() const { return {buffer_.get() + begin_, end_ - begin_}; }
    /// The whole lines that start the window, up to one that is too long.
    [[nodiscard]] std::string_view lines() const { return {buffer_.get() + begin_, lines_end_ - begin_}; }
    /// Whether the line after `lines()` is past the limit.
    [[nodiscard]] bool meets_long_line() const { return meets_long_line_; }
    /// The number of the window's first line.
    [[nodiscard]] std::uint64_t line_number() const { return line_number_; }
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    /// Why the input ended early, or empty. Its unfinished last line is then left out of `lines()`.
    [[nodiscard]] const std::string& fault() const { return fault_; }
    [[nodiscard]] std::optional<double> share_read() const { return source_->share_read(); }
    /// Whether the writer may be waiting for an answer before it writes more.
    [[nodiscard]] bool is_pipe() const { return !share_read(); }

private:
    struct Free {
        void operator()(char* bytes) const;
    };

    void make_room(std::size_t bytes);
    std::size_t unify_line_ends(char* block, std::size_t size);
    void find_lines(std::size_t from);

    std::unique_ptr<ByteSource> source_;
    std::unique_ptr<char, Free> buffer_;
    std::size_t capacity_ = 0;
    std::size_t begin_ = 0;
    std::size_t lines_end_ = 0;
    std::size_t end_ = 0;
    std::uint64_t line_number_ = 1;
    bool follows_return_ = false;
    bool meets_long_line_ = false;
    bool has_ended_ = false;
    std::string fault_;
};

/// The cause to give for a line that is past the limit.
[[nodiscard]] std::string long_line_cause();

}  // namespace quadrille::io
