#include "io/stream/line_stream.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <tuple>

#include "io/limits.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

/// Small enough to stay in the cache between the read and the cut.
constexpr std::size_t read_block_bytes = std::size_t{1} << 16;

}  // namespace

void LineStream::Free::operator()(char* bytes) const { std::free(bytes); }

bool LineStream::fill(Wait wait) {
    if (has_ended_) return false;
    make_room(read_block_bytes);
    char* const block = buffer_.get() + end_;
    std::optional<std::size_t> count;
    try {
        count = source_->read({block, read_block_bytes}, wait);
    } catch (const Error& error) {
        fault_ = error.what();
        has_ended_ = true;
    }
    if (!count) return false;
    const std::size_t old_end = end_;
    end_ += unify_line_ends(block, *count);
    has_ended_ = *count == 0;
    if (has_ended_ && !text().empty() && !text().ends_with('\n')) buffer_.get()[end_++] = '\n';
    find_lines(old_end);
    return !has_ended_;
}

void LineStream::consume(std::size_t bytes, std::uint64_t line_ends) {
    begin_ += bytes;
    lines_end_ = std::max(lines_end_, begin_);
    line_number_ += line_ends;
}

void LineStream::skip_long_line() {
    std::size_t skipped = 0;
    while (text().find('\n') == std::string_view::npos && !has_ended_) {
        skipped += text().size();
        if (skipped > max_document_bytes / 2) throw Error(long_line_cause());
        consume(text().size(), 0);
        fill(Wait::forever);
    }
    const std::size_t line_end = text().find('\n');
    consume(line_end == std::string_view::npos ? text().size() : line_end + 1, 1);
    meets_long_line_ = false;
    find_lines(begin_);
}

void LineStream::make_room(std::size_t bytes) {
    if (capacity_ - end_ >= bytes) return;
    if (begin_ > 0) {
        std::memmove(buffer_.get(), buffer_.get() + begin_, end_ - begin_);
        lines_end_ -= begin_;
        end_ -= begin_;
        begin_ = 0;
    }
    if (capacity_ - end_ >= bytes) return;
    // Unlike a vector, realloc grows a large block without holding two copies or touching the unused part.
    const std::size_t capacity = 2 * (end_ + bytes);
    char* const grown = static_cast<char*>(std::realloc(buffer_.get(), capacity));
    if (grown == nullptr) throw std::bad_alloc();
    std::ignore = buffer_.release();
    buffer_.reset(grown);
    capacity_ = capacity;
}

/// A CR becomes LF at once and the LF after it is dropped, so that a line never waits for the next byte.
std::size_t LineStream::unify_line_ends(char* block, std::size_t size) {
    std::string_view rest(block, size);
    char* out = block;
    while (!rest.empty()) {
        if (follows_return_ && rest.front() == '\n') rest.remove_prefix(1);
        const std::size_t length = std::min(rest.find('\r'), rest.size());
        if (out != rest.data()) std::memmove(out, rest.data(), length);
        out += length;
        follows_return_ = length < rest.size();
        if (follows_return_) *out++ = '\n';
        rest.remove_prefix(length + (follows_return_ ? 1 : 0));
    }
    return out - block;
}

/// Only the first line to end after `from` can be too long, since a block is shorter than the limit.
void LineStream::find_lines(std::size_t from) {
    if (meets_long_line_) return;
    const std::string_view fresh(buffer_.get() + from, end_ - from);
    const std::size_t first_end = fresh.find('\n');
    meets_long_line_ = from + std::min(first_end, fresh.size()) - lines_end_ > max_line_bytes;
    if (!meets_long_line_ && first_end != std::string_view::npos) lines_end_ = from + fresh.rfind('\n') + 1;
}

std::string long_line_cause() {
    return fmt::format("the line is longer than the limit of {} MiB", max_line_bytes / mebibyte);
}

}  // namespace quadrille::io
