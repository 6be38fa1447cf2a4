#include "io/cells/solo.h"

#include <fmt/core.h>

#include "base/message.h"
#include "io/cells/cells.h"
#include "io/limits.h"
#include "io/variants/readers.h"
#include "quadrille/error.h"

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

/// What stands before the colon of an id.
struct SoloParameters {
    explicit SoloParameters(std::string_view id) : all(id.substr(0, id.find_first_of(":#"))) {
        const std::size_t first_letter = all.find_first_not_of(decimal_digits);
        is_jigsaw = all[first_letter] == 'j';
        shape = all.substr(0, is_jigsaw ? first_letter : first_letter + 2);
        // `d` and one more letter give the difficulty.
        letters = all.substr(shape.size(), all.find('d') - shape.size());
    }

    std::string_view all;
    bool is_jigsaw;
    std::string_view shape;
    std::string_view letters;
};

}  // namespace

bool solo_id_has_rules(std::string_view id) { return has_any_of(SoloParameters(id).letters, "jkx"); }

Words expand_solo_cells(std::string_view& text) {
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

std::string read_solo_id(std::string_view id, const Conventions& conventions, Record& record) try {
    const std::size_t end = id.find_first_of(":#");
    if (id[end] == '#')
        return "this is a Solo random seed ('#'), which holds no cells; copy the game id, which has ':'";
    const auto [parameters, is_jigsaw, shape, letters] = SoloParameters(id);
    const std::optional<Geometry> box = is_jigsaw ? usual_frame(number_in(shape, "the side")) : box_named(shape);
    if (!box) return fmt::format("the Solo id's boxes, {}, are outside 2x2 to 6x6", base::quoted(parameters));
    std::string_view rest = id.substr(end + 1);
    const Cells cells{.texts = expand_solo_cells(rest), .are_separated = true, .box = box};
    const bool has_rules = solo_id_has_rules(id);
    if (!rest.empty() && std::ssize(cells.texts) <= box->cell_count() && !(has_rules && rest.front() == ',')) {
        return fmt::format("{} has no meaning in a Solo id", base::quoted(rest.substr(0, 1)));
    }
    if (std::ssize(cells.texts) != box->cell_count()) {
        return fmt::format("the Solo id has {} where {} are needed", base::counted(cells.texts.size(), "cell"),
                           box->cell_count());
    }
    if (!has_rules) return cause_of(read_cells(cells, conventions, record));
    start_puzzle(*box, cells.texts, conventions, record);
    add_solo_rules(record.puzzle, letters, rest);
    return "";
} catch (const Error& error) {
    return error.what();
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
