#include "io/cells/solo.h"

#include <fmt/core.h>

#include "base/message.h"
#include "io/cells/cells.h"
#include "io/limits.h"

namespace quadrille::io {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// The parameters are `3x3` or the jigsaw `9j`, then letters for variants, symmetry and difficulty.
bool is_solo_id(std::string_view word) {
    const std::size_t end = word.find_first_of(":#");
    if (end == nowhere || end + 1 == word.size() || !std::ranges::all_of(word.substr(0, end), is_alphanumeric))
        return false;
    const std::size_t letter = word.find_first_not_of(decimal_digits);
    if (letter == 0 || letter > 2 || !(word[letter] == 'j' || (word[letter] == 'x' && is_digit(word[letter + 1]))))
        return false;
    // A label such as `9x9:` before an ordinary puzzle is followed by blanks, or by digits with no letter or `_`.
    const std::string_view rest = word.substr(end + 1);
    return word[end] == '#' || (!has_any_of(rest, ".-*") && !has_only(rest, "0123456789/,|"));
}

std::string_view variant_in(std::string_view letters) {
    // `d` and one more letter give the difficulty.
    letters = letters.substr(0, letters.find('d'));
    if (contains(letters, "k")) return "killer puzzle (k)";
    if (contains(letters, "j")) return "jigsaw puzzle (j)";
    return contains(letters, "x") ? "diagonal puzzle (x)" : "";
}

/// A number is a given, a letter is a run of empty cells, and `_` parts two givens. Stops at anything else.
Words expand_cells(std::string_view& text) {
    constexpr std::size_t far_too_many = 100'000;
    Words cells;
    while (!text.empty() && cells.size() < far_too_many) {
        std::size_t length = 1;
        if (is_digit(text.front())) {
            length = std::min(text.find_first_not_of(decimal_digits), text.size());
            cells.push_back(text.substr(0, length));
        } else if (is_lower(text.front())) {
            cells.insert(cells.end(), text.front() - 'a' + 1, ".");
        } else if (text.front() != '_') {
            break;
        }
        text.remove_prefix(length);
    }
    return cells;
}

}  // namespace

std::string read_solo_id(std::string_view id, const Conventions& conventions, Record& record) {
    const std::size_t end = id.find_first_of(":#");
    if (id[end] == '#')
        return "this is a Solo random seed ('#'), which holds no cells; copy the game id, which has ':'";
    const std::string_view parameters = id.substr(0, end);
    const std::size_t first_letter = parameters.find_first_not_of(decimal_digits);
    const std::size_t shape_end = parameters[first_letter] == 'j' ? first_letter : first_letter + 2;
    if (const std::string_view variant = variant_in(parameters.substr(shape_end)); !variant.empty()) {
        return fmt::format("this Solo id is a {}, which cannot be solved as a plain Sudoku", variant);
    }
    const std::optional<Geometry> box = box_named(parameters.substr(0, shape_end));
    if (!box) return fmt::format("the Solo id's boxes, {}, are outside 2x2 to 6x6", base::quoted(parameters));
    std::string_view rest = id.substr(end + 1);
    const Cells cells{.texts = expand_cells(rest), .are_separated = true, .box = box};
    if (!rest.empty() && std::ssize(cells.texts) <= box->cell_count()) {
        return fmt::format("{} has no meaning in a Solo id", base::quoted(rest.substr(0, 1)));
    }
    if (std::ssize(cells.texts) != box->cell_count()) {
        return fmt::format("the Solo id has {} where {} are needed", base::counted(cells.texts.size(), "cell"),
                           box->cell_count());
    }
    return cause_of(read_cells(cells, conventions, record));
}

std::optional<std::string_view> find_solo_id(std::string_view text) {
    if (text.size() > max_puzzle_bytes || !has_any_of(text, ":#")) return std::nullopt;
    for (std::string_view word : words_of(text, " \t;\"")) {
        if (const std::size_t page = word.find(".html#"); page != nowhere) word.remove_prefix(page + 6);
        if (is_solo_id(word)) return word;
    }
    return std::nullopt;
}

}  // namespace quadrille::io
