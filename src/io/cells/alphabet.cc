#include "io/cells/alphabet.h"

#include <fmt/core.h>

#include <vector>

namespace quadrille::io {
namespace {

/// Up to 9x9, 0 is no symbol. In a grid that has no other blank and cannot be full, 0 or X must be the blank.
std::string blanks_in(const CharacterCounts& counts, int side, int most_of_a_symbol) {
    std::string blanks = counts.blanks(side <= 9 ? ".0" : ".", most_of_a_symbol) + spelt_blank;
    for (const char doubtful : {'0', 'X'}) {
        if (counts.of(doubtful) == 0 || counts.of(blanks) > 0) continue;
        if (counts.of(doubtful) < most_of_a_symbol || std::ssize(counts.present_but(blanks)) > side) blanks += doubtful;
    }
    return blanks;
}

/// The alphabets in common use for this side, likeliest first.
std::vector<std::string_view> common_alphabets(std::size_t side, bool is_zero_blank) {
    std::vector<std::string_view> alphabets;
    for (const std::size_t first : {1, 0, 10}) {
        if (first + side <= digits_then_letters.size() &&
            (first != 0 || !is_zero_blank || side == Geometry::max_side)) {
            alphabets.push_back(digits_then_letters.substr(first, side));
        }
    }
    return alphabets;
}

std::string range_name(std::string_view alphabet) { return {alphabet.front(), '-', alphabet.back()}; }

/// The alphabet, in upper case, for a puzzle that uses the characters `used`.
std::string choose_symbols(const CharacterCounts& counts, std::string_view used, std::size_t side, bool is_zero_blank,
                           std::string& doubt) {
    std::vector<std::string_view> common = common_alphabets(side, is_zero_blank);
    const std::string_view closest = std::ranges::max(common, {}, [&](auto symbols) { return counts.of(symbols); });
    std::erase_if(common, [used](std::string_view symbols) { return !has_only(used, symbols); });
    // With two symbols or more unused there are several solutions, and their spelling hardly matters.
    if (common.size() > 1 && used.size() + 1 == side) {
        doubt = fmt::format("the symbols could be {0} or {1}; settle it with `symbols` {0} or `symbols` {1}",
                            range_name(common[0]), range_name(common[1]));
    }
    if (!common.empty() || !std::ranges::all_of(used, is_letter))
        return std::string(common.empty() ? closest : common[0]);
    if (used.size() == side) return std::string(used);
    if (used.size() < side)
        doubt = fmt::format("only {} of the {} symbols occur; name them all with `symbols`", used.size(), side);
    return std::string(closest);
}

bool is_mostly_lower_case(std::string_view cells, std::string_view blanks) {
    int lead = 0;
    for (const char cell : cells) {
        if (is_letter(cell) && !is_one_of(to_upper(cell), blanks)) lead += is_lower(cell) ? 1 : -1;
    }
    return lead > 0;
}

bool fits(const std::optional<Symbols>& symbols, std::string_view used, int side) {
    return symbols && std::ssize(symbols->alphabet()) == side && has_only(lowered(used), lowered(symbols->alphabet()));
}

}  // namespace

Alphabet find_alphabet(std::string_view cells, int side, const Conventions& conventions) {
    CharacterCounts counts;
    for (const char cell : cells) counts.add(cell);
    const std::string blanks = blanks_in(counts, side, static_cast<int>(cells.size()) / side);
    const std::string used = counts.present_but(blanks);
    Alphabet alphabet;
    if (conventions.symbols && !conventions.symbols->are_numbers()) {
        alphabet.symbols = *conventions.symbols;
    } else if (std::ssize(used) < side && fits(conventions.usual_symbols, used, side)) {
        alphabet.symbols = conventions.usual_symbols.value_or(Symbols());
    } else {
        const std::string symbols = choose_symbols(counts, used, side, is_one_of('0', blanks), alphabet.doubt);
        alphabet.symbols = Symbols::characters(is_mostly_lower_case(cells, blanks) ? lowered(symbols) : symbols);
    }

    alphabet.digits.fill(Alphabet::foreign);
    const auto assign = [&alphabet](char character, std::size_t digit) {
        alphabet.digits[byte_of(character)] = static_cast<std::uint8_t>(digit);
    };
    const std::string_view symbols = alphabet.symbols.alphabet();
    for (const char blank : blanks + lowered(blanks)) assign(blank, 0);
    for (std::size_t place = 0; place < symbols.size(); ++place) {
        assign(is_lower(symbols[place]) ? to_upper(symbols[place]) : to_lower(symbols[place]), place + 1);
    }
    for (std::size_t place = 0; place < symbols.size(); ++place) assign(symbols[place], place + 1);
    return alphabet;
}

}  // namespace quadrille::io
