#include "io/stream/decompress.h"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <new>
#include <utility>
#include <vector>

#include "io/limits.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

/// Feeds a library's streaming call, and tells an end between frames from an end inside one.
class Decompressor : public ByteSource {
public:
    Decompressor(std::unique_ptr<ByteSource> source, std::string_view format)
        : source_(std::move(source)), format_(format) {}

    std::optional<std::size_t> read(std::span<char> space, Wait wait) final {
        while (true) {
            if (!damage_.empty()) throw Error(fmt::format("the {} data is damaged: {}", format_, damage_));
            if (!input_.empty() || is_inside_frame_) {
                const Progress progress = unpack(input_, space);
                input_.remove_prefix(progress.taken);
                is_inside_frame_ = !progress.is_between_frames;
                damage_ = progress.damage;
                if (progress.given > 0) return progress.given;
                if (!input_.empty() || !damage_.empty()) continue;
            }
            const std::optional<std::size_t> count = source_->read(block_, wait);
            if (count == 0 && is_inside_frame_) {
                throw Error(fmt::format("the {} data ends early, so puzzles are missing", format_));
            }
            if (!count || *count == 0) return count;
            input_ = {block_.data(), *count};
        }
    }

    [[nodiscard]] std::optional<double> share_read() const final { return source_->share_read(); }

protected:
    struct Progress {
        std::size_t taken = 0;
        std::size_t given = 0;
        bool is_between_frames = false;
        std::string_view damage{};
    };

    virtual Progress unpack(std::string_view input, std::span<char> space) = 0;

private:
    std::unique_ptr<ByteSource> source_;
    std::string_view format_;
    std::vector<char> block_ = std::vector<char>(std::size_t{1} << 16);
    std::string_view input_;
    bool is_inside_frame_ = false;
    std::string_view damage_;
};

class GzipSource final : public Decompressor {
public:
    explicit GzipSource(std::unique_ptr<ByteSource> source) : Decompressor(std::move(source), "gzip") {
        constexpr int with_gzip_header = 16;
        if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
    }
    GzipSource(const GzipSource&) = delete;
    GzipSource& operator=(const GzipSource&) = delete;
    ~GzipSource() override { inflateEnd(&stream_); }

private:
    Progress unpack(std::string_view input, std::span<char> space) override {
        // Like gzip itself, pass over zeros that pad the last member.
        if (stream_.total_in == 0 && input.starts_with('\0')) return {.taken = 1, .is_between_frames = true};
        stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
        stream_.avail_in = static_cast<uInt>(input.size());
        stream_.next_out = reinterpret_cast<Bytef*>(space.data());
        stream_.avail_out = static_cast<uInt>(space.size());
        const int status = inflate(&stream_, Z_NO_FLUSH);
        Progress progress{.taken = input.size() - stream_.avail_in, .given = space.size() - stream_.avail_out};
        if (status == Z_STREAM_END) {
            progress.is_between_frames = true;
            inflateReset(&stream_);
        } else if (status != Z_OK && status != Z_BUF_ERROR) {
            progress.damage = stream_.msg != nullptr ? stream_.msg : zError(status);
        }
        return progress;
    }

    z_stream stream_{};
};

class ZstdSource final : public Decompressor {
public:
    explicit ZstdSource(std::unique_ptr<ByteSource> source) : Decompressor(std::move(source), "zstd") {
        if (!context_) throw std::bad_alloc();
        ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, max_zstd_window_log);
    }

private:
    Progress unpack(std::string_view input, std::span<char> space) override {
        ZSTD_inBuffer from{.src = input.data(), .size = input.size(), .pos = 0};
        ZSTD_outBuffer to{.dst = space.data(), .size = space.size(), .pos = 0};
        const std::size_t status = ZSTD_decompressStream(context_.get(), &to, &from);
        if (ZSTD_getErrorCode(status) == ZSTD_error_frameParameter_windowTooLarge) {
            throw Error(
                fmt::format("the zstd window is larger than the limit of {} MiB: unpack it with 'zstd -d --long=31'",
                            (std::size_t{1} << max_zstd_window_log) / mebibyte));
        }
        return {.taken = from.pos,
                .given = to.pos,
                .is_between_frames = status == 0,
                .damage = ZSTD_isError(status) != 0 ? ZSTD_getErrorName(status) : ""};
    }

    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), &ZSTD_freeDCtx};
};

bool is_zstd(std::string_view start) {
    // pzstd opens with a skippable frame, whose first byte is 0x50 to 0x5f.
    const bool is_skippable = start.size() >= 4 && (start[0] & 0xf0) == 0x50 && start.substr(1, 3) == "\x2a\x4d\x18";
    return is_skippable || start.starts_with("\x28\xb5\x2f\xfd");
}

}  // namespace

std::unique_ptr<ByteSource> decompressed(std::unique_ptr<ByteSource> source) {
    auto peekable = std::make_unique<PeekableSource>(std::move(source));
    const std::string_view start = peekable->peek(4);
    if (start.starts_with("\x1f\x8b")) return std::make_unique<GzipSource>(std::move(peekable));
    if (is_zstd(start)) return std::make_unique<ZstdSource>(std::move(peekable));
    return peekable;
}

}  // namespace quadrille::io
