#include "io/formats/variants.h"

#include <fmt/core.h>

#include <array>
#include <unordered_map>

#include "base/message.h"
#include "io/cells/field.h"
#include "io/formats/names.h"
#include "io/text.h"

namespace quadrille::io {
namespace {

struct Variant {
    std::string_view name;
    /// Its other names, and the keys under which files keep its rules; as `normal_name` gives them.
    std::string_view other_names;
    std::string_view keys;
    /// Keys that have other uses, and state its rules only if they hold a list of objects.
    std::string_view list_keys{};
};

constexpr auto variants = std::to_array<Variant>({
    {"diagonal", "x diagonals", "diagonal diagonals"},
    {"killer", "sumdoku samunamupure", "cages cage killercage killercages"},
    {"jigsaw", "irregular squiggly nonomino geometric aztec", "regions regionmap jigsaw"},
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
    {"thermometer", "thermo", "thermometer thermometers thermos slowthermometer", "thermo"},
    {"arrow", "", "arrow arrows"},
    {"kropki", "", "kropki", "difference ratio"},
    {"XV", "", "xv"},
    {"sandwich", "", "sandwich sandwichsum"},
    {"little-killer", "", "littlekillersum"},
    {"odd-even", "evenodd", "", "odd even"},
    {"greater-than", "inequality comparison futoshiki", "inequalities"},
    {"renban", "", "renban"},
    {"whispers", "germanwhispers", "whispers"},
    {"palindrome", "", "palindrome"},
    {"skyscraper", "", "skyscraper skyscrapers"},
    {"fortress", "", "", "minimum maximum"},
    {"quadruple", "", "", "quadruple"},
    {"clone", "", "", "clone"},
    {"X-sums", "", "xsum"},
    {"line", "", "betweenline regionsumline entropicline zipperline"},
    {"asterisk", "", ""},
    {"centre-dot", "centerdot", ""},
    {"girandola", "", ""},
    {"argyle", "", ""},
});

constexpr std::string_view sudoku_word = "sudoku";

constexpr std::string_view variant_keys = "variant variants variation";
constexpr std::string_view type_keys =
    "type specifictype gametype puzzletype sudokutype kind mode rules ruleset constraints";
constexpr std::string_view title_keys = "name title label";

bool is_listed(std::string_view word, std::string_view list) {
    for (std::size_t at = list.find(word); at != nowhere && !word.empty(); at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
    }
    return false;
}

/// The variant that has `word` in one of its lists. Every key of a large file comes here, so the lists are indexed.
template <std::string_view Variant::*List>
std::string_view variant_with(std::string_view word) {
    static const auto index = [] {
        std::unordered_map<std::string, std::string_view> by_word;
        for (const Variant& variant : variants) {
            for (const std::string_view listed : words_of(variant.*List, " "))
                by_word.emplace(normal_name(listed), variant.name);
        }
        return by_word;
    }();
    const auto found = index.find(std::string(word));
    return found == index.end() ? std::string_view() : found->second;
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
    if (!contains(lower, sudoku_word)) return {};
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
    const std::string_view variant = variant_with<&Variant::name>(bare);
    return variant.empty() ? variant_with<&Variant::other_names>(bare) : variant;
}

bool may_state_variant(std::string_view key) {
    const std::string name = normal_name(key);
    return is_listed(name, variant_keys) || is_listed(name, type_keys) || is_listed(name, title_keys) ||
           !variant_with<&Variant::keys>(name).empty();
}

std::string_view variant_in_field(std::string_view key, std::string_view value) {
    if (!may_state_variant(key)) return {};
    const std::string name = normal_name(key);
    if (is_listed(name, title_keys)) {
        // Most names of variants could title any puzzle.
        const std::string alone = lowered(trimmed(value, " #.:0123456789"));
        return is_listed(alone, "jigsaw windoku") ? variant_named(alone) : variant_beside_sudoku(value);
    }
    const std::string normal = normal_name(value);
    const std::string_view bare = without_sudoku(normal);
    if (bare.empty() || is_listed(bare, "0 false no null none nan classic standard normal regular plain vanilla"))
        return {};
    if (const std::string_view variant = variant_with<&Variant::keys>(name); !variant.empty()) {
        // A classic puzzle may state how many regions it has, their shape, or a map of its boxes.
        const bool is_count_or_shape = bare.size() <= 3 && is_digit(bare.front());
        return name.starts_with("region") && (is_count_or_shape || is_map_of_boxes(split_cells(value).texts)) ? ""
                                                                                                              : variant;
    }
    // Several may be listed, as in `diagonal, anti-knight`.
    for (const std::string_view part : words_of(value, ",+&")) {
        if (const std::string_view variant = variant_named(part); !variant.empty()) return variant;
    }
    const std::string_view variant = variant_beside_sudoku(value);
    // A `variant` that starts with a digit is a serial number or a size.
    return variant.empty() && is_listed(name, variant_keys) && is_letter(bare.front()) ? trimmed(value) : variant;
}

std::string_view variant_of_list(std::string_view key) {
    const std::string name = normal_name(key);
    const std::string_view variant = variant_with<&Variant::keys>(name);
    return variant.empty() ? variant_with<&Variant::list_keys>(name) : variant;
}

bool describes_parent(std::string_view key) {
    return is_listed(normal_name(key),
                     "rule rules constraint constraints variant variants meta metadata info header graph");
}

bool is_map_of_boxes(const Words& regions) {
    const int side = side_for_count(regions.size()).value_or(0);
    if (side == 0 || std::ssize(regions) != side * side) return false;
    const Geometry geometry = Geometry::with_side(side);
    std::unordered_map<std::string_view, int> boxes;
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        if (boxes.emplace(regions[cell], geometry.box_of(cell)).first->second != geometry.box_of(cell)) return false;
    }
    return std::ssize(boxes) == side;
}

std::string_view variant_in_title(std::string_view title) {
    // Most labels are serial numbers or hashes, which need no search.
    const auto is_beyond_hex = [](char byte) { return to_lower(byte) > 'f' && to_lower(byte) <= 'z'; };
    if (!has_any(title, is_beyond_hex) || std::ranges::count_if(title, is_letter) < 3) return {};
    if (const std::size_t mark = title.find_first_of(":="); mark != nowhere) {
        const std::string_view variant = variant_in_field(title.substr(0, mark), title.substr(mark + 1));
        if (!variant.empty()) return variant;
    }
    // Alone, `Killer` is as often a level, `X` a numeral, and the others a pattern of givens.
    constexpr std::string_view other_uses =
        "x killer arrow asterisk butterfly windmill geometric offset comparison consecutive";
    const std::string_view alone = trimmed(title, " #.:0123456789()[]=-*");
    const std::string_view variant = variant_named(alone);
    return variant.empty() || is_listed(normal_name(alone), other_uses) ? variant_beside_sudoku(title) : variant;
}

std::string_view variant_in_link(std::string_view line) {
    const std::size_t host = line.find("://");
    const std::size_t query = line.find('?');
    if (host == nowhere || query == nowhere || query < host) return {};
    const Words path = words_of(line.substr(host + 3, query - host - 3), "/");
    for (std::size_t place = 1; place < path.size(); ++place) {
        const std::string_view page = path[place].substr(0, path[place].find('.'));
        if (const std::string_view variant = variant_named(page); page.size() > 2 && !variant.empty()) return variant;
    }
    return {};
}

bool names_classic(std::string_view title) {
    const std::string lower = lowered(title);
    return std::ranges::any_of(words_of(lower, " #/:=,.()[]"), [](std::string_view word) {
        return is_listed(word, "classic standard regular ordinary plain vanilla");
    });
}

void VariantScope::take_title(std::string_view line) {
    std::string storage;
    line = trimmed(folded(line, storage), " \t,;\"/%");
    if (line.size() > longest_title || std::ranges::none_of(line, is_letter)) return;
    std::string_view named = variant_in_title(line);
    // SudoCue's description.
    if (named.empty() && line.starts_with("#D")) named = variant_in_title(line.substr(2));
    const bool is_numbered = std::ranges::any_of(line, is_digit);
    if (!named.empty() && !names_classic(line)) {
        variant_ = named;
        is_lasting_ = !has_puzzles_ && !is_numbered;
        is_used_ = false;
    } else if (!is_used_) {
        is_lasting_ = is_lasting_ || is_numbered;
    } else if (!is_lasting_ || names_classic(line)) {
        variant_.clear();
    }
}

std::string variant_cause(std::string_view variant) {
    const std::string name = variant_named(variant).empty() ? base::quoted(variant) : std::string(variant);
    return fmt::format("this is a puzzle of the {} variant, whose rules are not given in a form that can be read",
                       name);
}

}  // namespace quadrille::io
