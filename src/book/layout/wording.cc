#include "book/layout/wording.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace quadrille::book {

std::string heading_of(Grade grade) { return capitalised(name_of(grade)); }

std::string_view description_of(Grade grade) {
    static constexpr std::array<std::string_view, 6> descriptions{
        "Scanning the boxes is all you need.",   "Scan the rows and columns too.",
        "Pencil marks, pairs and triples help.", "Look for wings and rectangles.",
        "Follow chains across the grid.",        "Only long lines of reasoning will do."};
    return descriptions[static_cast<std::size_t>(grade)];
}

std::string_view symbol_noun(const Pack& pack) {
    if (pack.symbols.are_numbers()) return "number";
    const std::string_view alphabet = pack.symbols.alphabet().substr(0, pack.geometry.side());
    if (std::ranges::all_of(alphabet, [](char symbol) { return std::isdigit(symbol) != 0; })) return "digit";
    return std::ranges::all_of(alphabet, [](char symbol) { return std::isalpha(symbol) != 0; }) ? "letter" : "symbol";
}

std::string joined(std::span<const std::string> words) {
    std::string list;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index != 0) list += index + 1 == words.size() ? " and " : ", ";
        list += words[index];
    }
    return list;
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty()) result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    return result;
}

}  // namespace quadrille::book
