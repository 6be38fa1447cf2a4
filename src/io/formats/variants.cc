#include "io/formats/variants.h"

#include <fmt/core.h>

#include <array>

#include "base/message.h"
#include "io/formats/names.h"
#include "io/text.h"

namespace quadrille::io {
namespace {

struct Variant {
    std::string_view name;
    /// Its other names, and the keys under which files keep its rules; as `normal_name` gives them.
    std::string_view other_names;
    std::string_view keys;
};

constexpr auto variants = std::to_array<Variant>({
    {"diagonal", "x diagonals", "diagonal diagonals"},
    {"killer", "sumdoku samunamupure", "cages cage killercage killercages"},
    {"jigsaw", "irregular squiggly nonomino geometric", "regions regionmap jigsaw"},
    {"windoku", "hyper nrc", "windoku extraregion extraregions"},
    {"samurai", "tinysamurai gattai", ""},
    {"overlapping", "sohei windmill butterfly twodoku doubledoku", ""},
    {"three-dimensional", "roxdoku 3d", ""},
    {"calcudoku", "mathdoku kenken", ""},
    {"anti-knight", "", "antiknight"},
    {"anti-king", "", "antiking"},
    {"non-consecutive", "anticonsecutive", "nonconsecutive"},
    {"consecutive", "", ""},
    {"disjoint-groups", "disjoint offset", "disjointgroups"},
    {"thermometer", "thermo", "thermometer thermometers thermos"},
    {"arrow", "", "arrow arrows"},
    {"kropki", "", "kropki"},
    {"XV", "", "xv"},
    {"sandwich", "", "sandwich sandwichsum"},
    {"little-killer", "", "littlekillersum"},
    {"odd-even", "evenodd", ""},
    {"greater-than", "inequality comparison futoshiki", "inequalities"},
    {"renban", "", "renban"},
    {"whispers", "germanwhispers", "whispers"},
    {"palindrome", "", "palindrome"},
    {"skyscraper", "", "skyscraper skyscrapers"},
    {"asterisk", "", ""},
    {"centre-dot", "centerdot", ""},
    {"girandola", "", ""},
    {"argyle", "", ""},
});

constexpr std::string_view sudoku_word = "sudoku";

bool is_listed(std::string_view word, std::string_view list) {
    return std::ranges::count(words_of(list, " "), word) > 0;
}

std::string_view without_sudoku(std::string_view name) {
    if (name.starts_with(sudoku_word)) name.remove_prefix(sudoku_word.size());
    if (name.ends_with(sudoku_word)) name.remove_suffix(sudoku_word.size());
    return name;
}

/// A name beside the word Sudoku, as in `Daily Killer Sudoku` or `Sudoku-X 12`.
std::string_view variant_beside_sudoku(std::string_view title) {
    constexpr std::size_t most_words = 3;
    const std::string lower = lowered(title);
    // `Sudoku X-wing` names a technique, and `Sudoku (x is empty)` a blank.
    const Words words = words_of(lower, " -_");
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string phrase;
        for (std::size_t last = first; last < std::min(first + most_words, words.size()); ++last) {
            phrase += words[last];
            const std::string_view bare = trimmed(phrase, "#\"'()[],.:;!");
            const bool is_other_term =
                last + 1 < words.size() &&
                is_listed(normal_name(words[last + 1]), "wing wings chain chains cycle cycles symmetry");
            if (!contains(bare, sudoku_word) || !std::ranges::all_of(bare, is_alphanumeric) || is_other_term) continue;
            if (const std::string_view variant = variant_named(bare); !variant.empty()) return variant;
        }
    }
    return {};
}

}  // namespace

std::string_view variant_named(std::string_view name) {
    const std::string normal = normal_name(name);
    const std::string_view bare = without_sudoku(normal);
    for (const Variant& variant : variants) {
        if (bare == normal_name(variant.name) || is_listed(bare, variant.other_names)) return variant.name;
    }
    return {};
}

std::string_view variant_in_field(std::string_view key, std::string_view value) {
    const std::string name = normal_name(key);
    const std::string normal = normal_name(value);
    const std::string_view bare = without_sudoku(normal);
    if (bare.empty() || is_listed(bare, "0 false no null none nan classic standard normal regular plain vanilla"))
        return {};
    const bool is_variant_key = is_listed(name, "variant variants variation");
    if (is_variant_key ||
        is_listed(name, "type specifictype gametype puzzletype kind mode rules ruleset constraints")) {
        std::string_view variant = variant_named(value);
        if (variant.empty()) variant = variant_beside_sudoku(value);
        // A `variant` that starts with a digit is a serial number or a size.
        return variant.empty() && is_variant_key && is_letter(bare.front()) ? trimmed(value) : variant;
    }
    const auto* const found =
        std::ranges::find_if(variants, [&name](const Variant& variant) { return is_listed(name, variant.keys); });
    return found == variants.end() ? std::string_view() : found->name;
}

std::string_view variant_in_title(std::string_view title) {
    if (const std::size_t mark = title.find_first_of(":="); mark != nowhere) {
        const std::string_view variant = variant_in_field(title.substr(0, mark), title.substr(mark + 1));
        if (!variant.empty()) return variant;
    }
    // Alone, `Killer` is as often a level, and `X` a mark or a numeral.
    const std::string_view alone = trimmed(title, " #.:0123456789");
    const std::string_view variant = alone.size() > 2 ? variant_named(alone) : "";
    return variant.empty() || variant == "killer" ? variant_beside_sudoku(title) : variant;
}

std::string variant_cause(std::string_view variant) {
    const std::string name = variant_named(variant).empty() ? base::quoted(variant) : std::string(variant);
    return fmt::format("this is a puzzle of the {} variant, which cannot be solved as a plain Sudoku", name);
}

}  // namespace quadrille::io
