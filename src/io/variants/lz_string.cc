// It is LZW over a list of strings that starts with three codes: a new 8-bit unit, a new 16-bit unit, and the end.
// Numbers go lowest bit first into a stream that fills each character highest bit first.
#include "io/variants/lz_string.h"

#include <fmt/core.h>

#include <bit>
#include <boost/locale/encoding_utf.hpp>
#include <map>
#include <vector>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t end_code = 2;
constexpr std::size_t first_string_code = 3;

class BitReader {
public:
    explicit BitReader(std::string_view text) : text_(text) {}

    std::size_t take(int width) {
        std::size_t number = 0;
        for (int bit = 0; bit < width; ++bit, ++place_) number |= (digit_at(place_ / 6) >> (5 - place_ % 6) & 1) << bit;
        return number;
    }

private:
    [[nodiscard]] std::size_t digit_at(std::size_t index) const {
        if (index >= text_.size() || text_[index] == '=') throw Error("the link has been cut short");
        // A `+` in an address often comes back as a space, and the form for addresses has `-` for `/`.
        const char character = text_[index];
        const std::size_t digit = base64_digits.find(character == ' ' ? '+' : character == '-' ? '/' : character);
        if (digit == std::string_view::npos)
            throw Error(fmt::format("{} has no meaning in the link", base::quoted(text_.substr(index, 1))));
        return digit;
    }

    std::string_view text_;
    std::size_t place_ = 0;
};

}  // namespace

std::string lz_expanded(std::string_view base64, std::size_t most_units) {
    struct Piece {
        std::size_t start = 0;
        std::size_t length = 0;
    };
    BitReader bits(base64);
    // Every string of the list is a piece of the output.
    std::vector<Piece> list(first_string_code);
    std::u16string text;
    for (Piece last;;) {
        const std::size_t code = bits.take(std::bit_width(list.size()));
        if (code == end_code) return boost::locale::conv::utf_to_utf<char>(text);
        if (code > list.size() || (code == list.size() && text.empty())) throw Error("the link is damaged");
        const std::size_t start = text.size();
        if (code < end_code) {
            text += static_cast<char16_t>(bits.take(code == 0 ? 8 : 16));
            list.push_back({start, 1});
        }
        if (start > 0) list.push_back({last.start, last.length + 1});
        for (std::size_t unit = 0; code > end_code && unit < list[code].length; ++unit)
            text += text[list[code].start + unit];
        if (text.size() > most_units)
            throw Error(fmt::format("the link expands to more than the limit of {} KiB", most_units / 1024));
        last = {start, text.size() - start};
    }
}

std::string lz_compressed(std::string_view ascii) {
    std::vector<bool> bits;
    const auto put = [&](std::size_t number, int width) {
        for (int bit = 0; bit < width; ++bit) bits.push_back((number >> bit & 1) != 0);
    };
    // The list as the reader will have it.
    std::map<std::string_view, std::size_t> codes;
    std::size_t size = first_string_code;
    for (std::string_view last; !ascii.empty(); ascii.remove_prefix(last.size())) {
        std::size_t length = 1;
        while (length < ascii.size() && codes.contains(ascii.substr(0, length + 1))) ++length;
        const auto [known, is_new] = codes.try_emplace(ascii.substr(0, length), size);
        put(is_new ? 0 : known->second, std::bit_width(size));
        if (is_new) put(static_cast<unsigned char>(ascii.front()), 8);
        size += is_new ? 1 : 0;
        if (!last.empty()) codes.try_emplace({last.data(), last.size() + 1}, size++);
        last = ascii.substr(0, length);
    }
    put(end_code, std::bit_width(size));
    // Whole groups of four characters need no `=`.
    bits.resize((bits.size() / 24 + 1) * 24);
    std::string base64;
    for (std::size_t start = 0; start < bits.size(); start += 6) {
        std::size_t digit = 0;
        for (std::size_t bit = start; bit < start + 6; ++bit) digit = 2 * digit + (bits[bit] ? 1 : 0);
        base64 += base64_digits[digit];
    }
    return base64;
}

}  // namespace quadrille::io
