#include "io/cells/classify.h"

#include "io/cells/blanks.h"
#include "io/cells/field.h"
#include "io/cells/notations.h"
#include "io/cells/plain_cells.h"
#include "io/limits.h"

namespace quadrille::io {
namespace {

/// Whether characters could be those of a grid, perhaps with a few wrong or missing.
bool are_cell_characters(std::string_view word) {
    const std::size_t blanks = blank_count(word);
    const std::size_t digits =
        std::ranges::count_if(word, [](char cell) { return is_digit(cell) && !may_be_blank(cell); });
    const std::size_t letters =
        std::ranges::count_if(word, [](char cell) { return is_letter(cell) && !may_be_blank(cell); });
    const bool is_rule =
        (digits + letters == 0 && (!has_any_of(word, ".0") || contains(word, "--"))) || contains(word, "-+-");
    if (word.size() < fewest_puzzle_cells || is_rule || (digits + letters + blanks) * 10 < word.size() * 9)
        return false;
    // Letters need other evidence, or words and hashes would pass.
    return letters * 5 <= word.size() || blanks * 3 >= word.size() || word.size() >= plain_length ||
           has_only(word, "ABCDEFGH") || has_only(word, "abcdefgh");
}

/// Whether values are single cells, or groups of them.
bool are_cell_values(const Words& values) {
    const std::size_t cells = std::ranges::count_if(values, is_cell_word);
    if (cells >= fewest_puzzle_cells && cells * 10 >= values.size() * 9) return true;
    std::string joined;
    for (const std::string_view value : values) joined += value;
    const bool is_prose = values.size() > 1 && !has_any_of(joined, "0123456789") && !side_for_count(joined.size());
    return !is_prose && are_cell_characters(joined);
}

Likeness likeness_of_count(std::size_t cells) {
    if (side_for_count(cells)) return Likeness::whole;
    return cells > most_row_cells ? Likeness::malformed : Likeness::fragment;
}

}  // namespace

Likeness classify(std::string_view text) {
    text = text.substr(0, max_puzzle_bytes);
    if (Grid grid; text.size() == plain_length && read_plain_grid(text.data(), grid)) return Likeness::whole;
    // Most text is one word, which needs no splitting.
    if (!has_any(text, [](char cell) { return !is_alphanumeric(cell) && cell != '.'; }))
        return are_cell_characters(text) ? likeness_of_count(text.size()) : Likeness::none;
    std::string storage;
    text = folded(text, storage);
    if (find_notation_in_field(text)) return Likeness::whole;
    text = unguarded(text);
    if (is_huge_number(text)) return Likeness::malformed;
    const bool has_cells =
        space_blanked_cells(text) || (text.size() >= fewest_puzzle_cells && are_cell_values(separated_values(text)));
    return has_cells ? likeness_of_count(split_cells(text).texts.size()) : Likeness::none;
}

}  // namespace quadrille::io
