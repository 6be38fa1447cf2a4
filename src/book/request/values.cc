#include "book/request/values.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/message.h"
#include "base/number.h"
#include "base/unicode.h"
#include "io/chunk_reader.h"
#include "quadrille/error.h"
#include "quadrille/geometry.h"

namespace quadrille::book {
namespace {

/// Gives what `open` makes of a file of at most so many mebibytes.
template <class Open>
auto opened(const std::string& path, std::uintmax_t most_mebibytes, Open open) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    try {
        if (error) throw Error(error.message());
        if (size > most_mebibytes << 20) throw Error(fmt::format("it is larger than {} MiB", most_mebibytes));
        return open(static_cast<std::size_t>(size));
    } catch (const Error& cause) {
        throw Error(fmt::format("cannot be read from {}: {}", path, cause.what()));
    }
}

std::string bytes_in(const std::string& path, std::size_t size) {
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        throw Error("it cannot be opened");
    return bytes;
}

constexpr std::uintmax_t most_font_or_picture_mebibytes = 128;

}  // namespace

std::shared_ptr<const Typeface> open_font(const std::string& path) {
    return opened(path, most_font_or_picture_mebibytes, [&](std::size_t size) {
        return std::make_shared<const Typeface>(std::filesystem::path(path).filename().string(), bytes_in(path, size));
    });
}

std::shared_ptr<const Image> open_picture(const std::string& path, std::uint32_t behind) {
    return opened(path, most_font_or_picture_mebibytes, [&](std::size_t size) {
        return std::make_shared<const Image>(decode_image(bytes_in(path, size), behind));
    });
}

std::string open_text(const std::string& path) {
    constexpr std::size_t most_mebibytes = 4;
    return opened(path, most_mebibytes,
                  [&](std::size_t /*size*/) { return base::as_utf8(io::read_text(path, most_mebibytes << 20)); });
}

std::chrono::sys_days parse_date(const std::string& text) {
    if (text.size() == 10 && text[4] == '-' && text[7] == '-') {
        const auto part = [&](std::size_t start, std::size_t length) {
            return base::parse_number<unsigned>(text.substr(start, length)).value_or(0);
        };
        const auto date = std::chrono::year(static_cast<int>(part(0, 4))) / std::chrono::month(part(5, 2)) /
                          std::chrono::day(part(8, 2));
        if (date.ok() && part(0, 4) > 0) return date;
    }
    throw Error(fmt::format("takes a date such as 2027-01-31, not {}", base::quoted(text)));
}

std::string parse_isbn(const std::string& text) {
    std::string isbn = boost::trim_copy(text);
    for (const std::string_view prefix : {"ISBN-13", "ISBN-10", "ISBN", ":"}) {
        if (boost::istarts_with(isbn, prefix)) isbn = boost::trim_copy(isbn.substr(prefix.size()));
    }
    std::string digits = isbn;
    std::erase_if(digits, [](char character) { return character == '-' || character == ' '; });
    const bool is_short = digits.size() == 10;
    const std::size_t other = digits.find_first_not_of("0123456789");
    const bool ends_in_ten = is_short && other == 9 && (digits.back() == 'X' || digits.back() == 'x');
    if ((!is_short && digits.size() != 13) || (other != std::string::npos && !ends_in_ten))
        throw Error(fmt::format("takes 13 digits, or 10, not {}", base::quoted(text)));
    std::size_t sum = 0;
    for (std::size_t place = 0; place < digits.size(); ++place)
        sum += (place == other ? 10 : digits[place] - '0') * (is_short ? 10 - place : 1 + 2 * (place % 2));
    if (sum % (is_short ? 11 : 10) != 0) throw Error(fmt::format("{} is mistyped: its check digit is wrong", isbn));
    return isbn;
}

std::vector<std::string> parse_printed_symbols(const std::string& text) {
    if (base::is_ascii(text) && text.find(' ') == std::string::npos) return {};
    std::optional<std::u32string> characters = base::decode_utf8(text);
    if (!characters) throw Error("is not valid UTF-8");
    // A keyboard of emoji puts a selector after each.
    std::erase_if(*characters, [](char32_t character) { return character == 0xfe0e || character == 0xfe0f; });
    std::istringstream words(base::encode_utf8(composed(*characters)));
    std::vector<std::string> symbols{std::istream_iterator<std::string>(words), {}};
    if (symbols.size() == 1) {
        const std::u32string each = *base::decode_utf8(symbols.front());
        symbols.clear();
        for (const char32_t character : each) base::append_utf8(symbols.emplace_back(), character);
    }
    if (symbols.empty() || symbols.size() > Geometry::max_side) throw Error("must name a symbol for each digit");
    for (const std::string& symbol : symbols) {
        if (std::ranges::count(symbols, symbol) > 1) throw Error(fmt::format("has '{}' twice", symbol));
    }
    return symbols;
}

}  // namespace quadrille::book
