#include "quadrille/symbols.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"
#include "base/unicode.h"
#include "quadrille/error.h"
#include "sudoku/validate.h"

namespace quadrille {

Symbols Symbols::characters(std::string_view alphabet) {
    if (alphabet.empty() || alphabet.size() > Geometry::max_side) {
        throw Error(fmt::format("there must be 1 to {} symbols, not {}", Geometry::max_side, alphabet.size()));
    }
    for (std::size_t place = 0; place < alphabet.size(); ++place) {
        const char symbol = alphabet[place];
        if (std::string_view rest = alphabet.substr(place); !base::is_ascii({&symbol, 1})) {
            std::string character;
            base::append_utf8(character, base::take_character(rest));
            throw Error(
                fmt::format("'{}' cannot be a symbol here: only a book or a picture from pack can have "
                            "symbols beyond ASCII",
                            character));
        }
        const bool is_usable = symbol > ' ' && symbol <= '~' && symbol != '.';
        if (!is_usable || alphabet.find(symbol) != place) {
            throw Error(fmt::format("{} {}", base::quoted({&symbol, 1}),
                                    is_usable ? "is among the symbols twice" : "cannot be a symbol"));
        }
    }
    Symbols symbols = numbers();
    std::ranges::copy(alphabet, symbols.alphabet_.begin());
    symbols.count_ = static_cast<std::uint8_t>(alphabet.size());
    return symbols;
}

Symbols Symbols::numbers() {
    Symbols symbols;
    symbols.alphabet_.fill(0);
    symbols.count_ = 0;
    return symbols;
}

Symbols Symbols::usual(Geometry geometry) { return geometry.side() <= 9 ? Symbols() : numbers(); }

std::string Symbols::symbol(int digit) const {
    if (digit == 0) return ".";
    return digit < 0 || digit > count_ ? std::to_string(digit) : std::string(1, alphabet_[digit - 1]);
}

void Symbols::append(std::string& text, const Grid& grid) const {
    sudoku::validate_any(grid);
    const std::span<const Digit> digits = grid.digits();
    if (count_ < grid.geometry().side()) {
        for (const Digit digit : digits) text.append(digit == 0 ? "." : std::to_string(digit)).append(1, ' ');
        text.pop_back();
        return;
    }
    const std::size_t start = text.size();
    text.resize(start + digits.size());
    char* const out = text.data() + start;
    if (grid.geometry().is_classic() && alphabet() == "123456789") {
        // A fixed length, and arithmetic in place of a look-up, so that the loop is vectorised.
        std::ranges::transform(digits.first<81>(), out,
                               [](Digit digit) { return static_cast<char>(digit == 0 ? '.' : '0' + digit); });
    } else {
        std::ranges::transform(digits, out, [this](Digit digit) { return digit == 0 ? '.' : alphabet_[digit - 1]; });
    }
}

std::string Symbols::line(const Grid& grid) const {
    std::string text;
    append(text, grid);
    return text;
}

std::string to_string(const Grid& grid) { return Symbols::usual(grid.geometry()).line(grid); }

}  // namespace quadrille
