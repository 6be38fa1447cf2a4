#include "io/stream/decode.h"

#include <algorithm>
#include <array>
#include <utility>

#include "io/text.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

using namespace std::string_view_literals;

/// A kind of file that people mistake for puzzle text, known by the bytes at an offset.
struct ForeignFile {
    std::string_view signature;
    std::string_view cause;
    std::size_t offset = 0;
};

constexpr auto foreign_files = std::to_array<ForeignFile>({
    {"\x89PNG", "this is a picture (PNG), not puzzle text"},
    {"\xff\xd8\xff", "this is a picture (JPEG), not puzzle text"},
    {"GIF8", "this is a picture (GIF), not puzzle text"},
    {"WEBPVP8", "this is a picture (WebP), not puzzle text", 8},
    {"ftyphei", "this is a picture (HEIC), not puzzle text", 4},
    {"%PDF", "this is a PDF document, not puzzle text"},
    {"{\\rtf", "this is a rich-text document; save it as plain text"},
    {"[Content_Types]", "this is an Office file, such as .xlsx; save it as CSV or plain text", 30},
    {"\xd0\xcf\x11\xe0", "this is an Office file, such as .xls; save it as CSV or plain text"},
    {"PK\x03\x04", "this is a zip archive: unpack it first (or, if it is a workbook, save it as CSV)"},
    {"BZh9", "this is a bzip2 archive: unpack it first"},
    {"\xfd\x37zX", "this is an xz archive: unpack it first"},
    {"7z\xbc\xaf", "this is a 7-Zip archive: unpack it first"},
    {"Rar!", "this is a RAR archive: unpack it first"},
    {"ustar\0"sv, "this is a tar archive: unpack it first", 257},
    {"ustar  \0"sv, "this is a tar archive: unpack it first", 257},
    {"\x1f\x8b", "this file was compressed twice: unpack it first"},
    {"PAR1\x15", "this is a Parquet file; export it as CSV"},
    {"SQLite format", "this is an SQLite database; export it as CSV"},
    {"\xff\xfe\0\0"sv, "this is UTF-32 text; save it as UTF-8"},
    {"\0\0\xfe\xff"sv, "this is UTF-32 text; save it as UTF-8"},
    {"version https://git-lfs", "this is a Git LFS pointer, not the data; 'git lfs pull' fetches that"},
});

class ConvertedSource final : public ByteSource {
public:
    ConvertedSource(std::unique_ptr<ByteSource> source, const std::string& encoding)
        : source_(std::move(source)), converter_(encoding) {}

    std::optional<std::size_t> read(std::span<char> space, Wait wait) override {
        while (text_.empty()) {
            std::array<char, 8192> block{};
            const std::optional<std::size_t> count = source_->read(block, wait);
            if (count == 0 && !bytes_.empty()) throw Error("the text ends in the middle of a character");
            if (!count || *count == 0) return count;
            text_ = converter_.convert(bytes_.append(block.data(), *count));
        }
        const std::size_t count = text_.copy(space.data(), space.size());
        text_.erase(0, count);
        return count;
    }

    [[nodiscard]] std::optional<double> share_read() const override { return source_->share_read(); }

private:
    std::unique_ptr<ByteSource> source_;
    base::Utf8Converter converter_;
    std::string bytes_;
    std::string text_;
};

void refuse_foreign_file(std::string_view start) {
    for (const ForeignFile& file : foreign_files) {
        if (start.substr(std::min(file.offset, start.size())).starts_with(file.signature)) {
            throw Error(std::string(file.cause));
        }
    }
}

/// One random byte in ten is a control character that text has no use for.
void refuse_binary(std::string_view start) {
    const std::size_t controls = std::ranges::count_if(
        start, [](char byte) { return byte_of(byte) < ' ' && !is_one_of(byte, "\t\n\v\f\r\x1a\x1b"); });
    if (controls > 1 && controls * 25 > start.size()) throw Error("this is a binary file, not puzzle text");
}

/// The encoding that an XML declaration at the start names, or empty if the text needs no converting.
std::string declared_encoding(PeekableSource& source) {
    constexpr std::size_t longest_declaration = 200;
    std::string_view start = source.peek(1);
    const auto may_declare = [&start] { return "<?xml"sv.starts_with(trimmed(start).substr(0, 5)); };
    for (std::size_t wanted = 1; start.size() >= wanted && wanted < longest_declaration;) {
        if (!may_declare() || contains(start, ">")) break;
        wanted = start.size() + 1;
        start = source.peek(wanted);
    }
    if (!may_declare()) return "";
    const std::string declaration = lowered(start.substr(0, std::min(start.find('>'), longest_declaration)));
    const Words words = words_of(declaration, " \t\r\n=\"'?/");
    const auto key = std::ranges::find(words, "encoding");
    if (words.end() - key < 2) return "";
    const std::string_view name = key[1];
    // Text that was legible so far is not UTF-16, though .NET often says so.
    for (const std::string_view unicode : {"utf", "ucs", "unicode", "ascii", "us-ascii", "ansi"}) {
        if (name.starts_with(unicode)) return "";
    }
    // What is labelled Latin-1 is nearly always its superset, as web browsers also assume.
    return std::string(name == "iso-8859-1" || name == "latin1" || name == "latin-1" ? "windows-1252" : name);
}

void skip_bytes(ByteSource& source, std::size_t count) {
    std::array<char, 1> byte{};
    while (count-- > 0) source.read(byte, Wait::forever);
}

}  // namespace

std::unique_ptr<ByteSource> decoded(std::unique_ptr<ByteSource> source) {
    auto peekable = std::make_unique<PeekableSource>(std::move(source));
    const std::string_view start = peekable->peek(4);
    refuse_foreign_file(start);
    const bool has_utf16_mark = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    // Without a mark, UTF-16 shows as ASCII with a zero in every other byte.
    const bool alternates = start.size() >= 4 && (start[0] == 0) == (start[2] == 0) &&
                            (start[1] == 0) == (start[3] == 0) && (start[0] == 0) != (start[1] == 0);
    if (has_utf16_mark || alternates) {
        const char* const order = start[0] == (has_utf16_mark ? '\xfe' : '\0') ? "UTF-16BE" : "UTF-16LE";
        skip_bytes(*peekable, has_utf16_mark ? 2 : 0);
        peekable = std::make_unique<PeekableSource>(std::make_unique<ConvertedSource>(std::move(peekable), order));
    } else if (start.starts_with("\xef\xbb\xbf")) {
        skip_bytes(*peekable, 3);
    } else if (const std::string encoding = declared_encoding(*peekable); !encoding.empty()) {
        peekable = std::make_unique<PeekableSource>(std::make_unique<ConvertedSource>(std::move(peekable), encoding));
    }
    refuse_binary(peekable->peek(1));
    return peekable;
}

}  // namespace quadrille::io
