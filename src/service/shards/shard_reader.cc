#include "service/shards/shard_reader.h"

#include <algorithm>
#include <fstream>

#include "quadrille/error.h"

namespace quadrille::service {
namespace {

/// Empty at the end of the file.
std::string read_block(const std::string& path, std::uint64_t offset) {
    constexpr std::streamsize block_bytes = 1 << 16;
    std::string block(block_bytes, '\0');
    std::ifstream file(path, std::ios::binary);
    file.seekg(static_cast<std::streamoff>(offset)).read(block.data(), block_bytes);
    if (!file.is_open() || file.bad()) throw InputError(path, 0, "cannot read this shard");
    block.resize(static_cast<std::size_t>(file.gcount()));
    return block;
}

}  // namespace

bool ShardReader::next(std::string& result) {
    result.clear();
    while (append_line(result)) {
        // A quoted field may hold line ends.
        if (format_ != Format::csv || std::ranges::count(result, '"') % 2 == 0) return true;
    }
    if (!result.empty()) throw InputError(path_, line_ + 1, "the shard is cut short");
    return false;
}

bool ShardReader::append_line(std::string& text) {
    for (;;) {
        const std::size_t end = block_.find('\n', used_);
        if (end != std::string::npos) {
            text.append(block_, used_, end + 1 - used_);
            used_ = end + 1;
            ++line_;
            return true;
        }
        text.append(block_, used_);
        block_ = read_block(path_, next_offset_);
        next_offset_ += block_.size();
        used_ = 0;
        if (block_.empty()) return false;
    }
}

}  // namespace quadrille::service
