#include "io/stream/byte_source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "quadrille/error.h"

namespace quadrille::io {
namespace {

[[noreturn]] void throw_system_fault(const std::string& action) {
    throw Error(action + ": " + std::generic_category().message(errno));
}

class FileSource final : public ByteSource {
public:
    FileSource(const std::string& path, const std::atomic<bool>* cancel)
        // Without O_NONBLOCK, opening a named pipe would wait for a writer and could not be cancelled.
        : descriptor_(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                  : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)),
          cancel_(cancel) {
        if (descriptor_ < 0) throw_system_fault("cannot open the file");
        struct stat status {};
        if (::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) size_ = status.st_size;
    }
    FileSource(const FileSource&) = delete;
    FileSource& operator=(const FileSource&) = delete;
    ~FileSource() override { ::close(descriptor_); }

    std::optional<std::size_t> read(std::span<char> space, Wait wait) override {
        while (true) {
            if (cancel_ != nullptr && cancel_->load()) throw Cancelled();
            if (size_ || is_ready(wait)) {
                const ssize_t count = ::read(descriptor_, space.data(), space.size());
                if (count >= 0) {
                    bytes_read_ += count;
                    return count;
                }
                if (errno != EINTR && errno != EAGAIN) throw_system_fault("cannot read the file");
            }
            if (wait != Wait::forever) return std::nullopt;
        }
    }

    [[nodiscard]] std::optional<double> share_read() const override {
        if (!size_ || *size_ == 0) return std::nullopt;
        return std::min(1.0, static_cast<double>(bytes_read_) / static_cast<double>(*size_));
    }

private:
    [[nodiscard]] bool is_ready(Wait wait) const {
        // For each Wait in turn. An endless one is cut up, so that the cancel flag is seen.
        constexpr std::array milliseconds{0, 5, 50};
        pollfd request{.fd = descriptor_, .events = POLLIN, .revents = 0};
        return ::poll(&request, 1, milliseconds.at(static_cast<std::size_t>(wait))) > 0;
    }

    int descriptor_;
    const std::atomic<bool>* cancel_;
    /// Known for a regular file, which never makes a read wait.
    std::optional<std::int64_t> size_;
    std::int64_t bytes_read_ = 0;
};

class MemorySource final : public ByteSource {
public:
    explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}

    std::optional<std::size_t> read(std::span<char> space, Wait /*wait*/) override {
        const std::size_t count = bytes_.copy(space.data(), space.size(), given_);
        given_ += count;
        return count;
    }

    [[nodiscard]] std::optional<double> share_read() const override {
        return bytes_.empty() ? 1 : static_cast<double>(given_) / static_cast<double>(bytes_.size());
    }

private:
    std::string bytes_;
    std::size_t given_ = 0;
};

}  // namespace

std::string_view PeekableSource::peek(std::size_t count) {
    std::array<char, 1024> block{};
    while (start_.size() < count && !has_ended_) {
        const std::size_t size = source_->read(block, Wait::forever).value_or(0);
        start_.append(block.data(), size);
        has_ended_ = size == 0;
    }
    return start_;
}

std::optional<std::size_t> PeekableSource::read(std::span<char> space, Wait wait) {
    // A terminal gives its end only once, so it must not be asked again.
    if (given_ == start_.size()) return has_ended_ ? 0 : source_->read(space, wait);
    const std::size_t count = start_.copy(space.data(), space.size(), given_);
    given_ += count;
    return count;
}

std::unique_ptr<ByteSource> file_source(const std::string& path, const std::atomic<bool>* cancel) {
    return std::make_unique<FileSource>(path, cancel);
}

std::unique_ptr<ByteSource> memory_source(std::string bytes) {
    return std::make_unique<MemorySource>(std::move(bytes));
}

}  // namespace quadrille::io
