#include "book/layout/wording.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace quadrille::book {

std::string heading_of(Grade grade) {
    const std::string_view name = name_of(grade);
    return static_cast<char>(std::toupper(name.front())) + std::string(name.substr(1));
}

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

}  // namespace quadrille::book
