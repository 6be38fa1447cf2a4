// Where bytes come from. The layers that decompress and decode are sources too, each wrapped around the one below.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace quadrille::io {

/// How long a read may wait on a pipe.
enum class Wait : std::uint8_t {
    never,
    /// Long enough for a program that is in the middle of writing, and too short for a person to notice.
    briefly,
    forever,
};

/// Thrown out of a wait when the cancel flag is set.
class Cancelled : public std::exception {};

class ByteSource {
public:
    ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    virtual ~ByteSource() = default;

    /// The number of bytes put in `space`, which is 0 only at the end; nothing if the wait ran out.
    /// Throws Error, with a cause that names no file.
    virtual std::optional<std::size_t> read(std::span<char> space, Wait wait) = 0;
    /// From 0 to 1, if the size of the input is known.
    [[nodiscard]] virtual std::optional<double> share_read() const = 0;
};

/// Lets a layer look at the first bytes, and still have them read.
class PeekableSource final : public ByteSource {
public:
    explicit PeekableSource(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}

    /// The start of the input: at least `count` bytes unless it is shorter, and more if they are at hand.
    std::string_view peek(std::size_t count);
    std::optional<std::size_t> read(std::span<char> space, Wait wait) override;
    [[nodiscard]] std::optional<double> share_read() const override { return source_->share_read(); }

private:
    std::unique_ptr<ByteSource> source_;
    std::string start_;
    std::size_t given_ = 0;
    bool has_ended_ = false;
};

/// The path `-` is standard input. Throws Error if the file cannot be opened.
[[nodiscard]] std::unique_ptr<ByteSource> file_source(const std::string& path, const std::atomic<bool>* cancel);
[[nodiscard]] std::unique_ptr<ByteSource> memory_source(std::string bytes);

}  // namespace quadrille::io
