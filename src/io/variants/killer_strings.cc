// The strings in which forums pass 9x9 killers around.
#include <fmt/core.h>

#include <numeric>

#include "base/message.h"
#include "io/variants/readers.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

constexpr int killer_cells = 81;
constexpr std::string_view pointer_signs = "<>^v`',.";
constexpr std::string_view pointer_sums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
constexpr std::string_view sumocue_start = "SumoCueV1";
/// A colour for each cell, a comma, and two digits for each cell.
constexpr std::size_t sudokuwiki_length = 3 * killer_cells + 1;

void expect_every_cell(std::size_t count) {
    if (count != killer_cells)
        throw Error(fmt::format("the killer has {} where 81 are needed", base::counted(count, "cell")));
}

/// A label for each cell, and a sum for each label. A cage of one cell is a given.
void add_cages(Puzzle& puzzle, std::span<const int> labels, const std::map<int, int>& sums) {
    Clues cages;
    for (auto& [label, cells] : cells_by_label(labels)) {
        const int sum = sums.at(label);
        if (cells.size() == 1 && sum >= 1 && sum <= 9) {
            puzzle.givens[cells[0]] = static_cast<Digit>(sum);
        } else if (sum != 0 || cells.size() > 1) {
            cages.push_back(cage_of(std::move(cells), sum));
        }
    }
    std::ranges::sort(cages, {}, &Clue::cells);
    add_clues(puzzle, std::move(cages));
}

/// `3x3::k:` or `3x3:d:k:`, and then for each cell 256 times its cage's sum, plus a number for the cage.
void read_ps(std::string_view text, Puzzle& puzzle) {
    std::vector<int> labels;
    std::map<int, int> sums;
    for (const std::string_view number : words_of(text.substr(text.find("k:") + 2), ":")) {
        labels.push_back(number_in(number, fmt::format("the code of cell {}", labels.size() + 1)));
        if (labels.back() < 0) throw Error(fmt::format("the code of cell {} is negative", labels.size()));
        sums[labels.back()] = labels.back() / 256;
        // With no sum there is no cage, as ISS reads it.
        if (labels.back() < 256) labels.back() = -1;
    }
    expect_every_cell(labels.size());
    add_cages(puzzle, labels, sums);
    if (text.starts_with("3x3:d")) add_clues(puzzle, {{"diagonal"}});
}

/// For each cell `=sum` starts a cage and `+n` joins the nth, from 0. `J` and a digit give its region.
void read_sumocue(std::string_view text, Puzzle& puzzle) {
    text.remove_prefix(sumocue_start.size());
    if (text.starts_with('D')) add_clues(puzzle, {{"diagonal"}});
    std::vector<int> labels;
    std::vector<int> regions;
    std::map<int, int> sums;
    for (text = trimmed(text, "D"); !text.empty();) {
        const std::string_view item = text.substr(0, text.find_first_not_of("0123456789", 1));
        if (!is_one_of(item[0], "=+J"))
            throw Error(fmt::format("{} has no meaning in a SumoCue string", base::quoted(item)));
        const int number = number_in(item.substr(1), fmt::format("the number after '{}'", item[0]));
        const int cages = static_cast<int>(sums.size());
        if (item[0] == '+' && number >= cages)
            throw Error(fmt::format("cell {} joins a cage that has not been started", labels.size() + 1));
        if (item[0] == '=') sums[cages] = number;
        (item[0] == 'J' ? regions : labels).push_back(item[0] == '=' ? cages : number);
        text.remove_prefix(item.size());
    }
    expect_every_cell(labels.size());
    if (!regions.empty()) set_regions(puzzle, regions);
    add_cages(puzzle, labels, sums);
}

/// One cell of each cage has its sum, and the others point the way to it.
void read_pointers(std::string_view text, Puzzle& puzzle) {
    constexpr std::array<std::array<int, 2>, pointer_signs.size()> moves{
        {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    expect_every_cell(text.size());
    const Geometry geometry;
    std::vector<int> labels;
    std::map<int, int> sums;
    for (Cell start = 0; start < killer_cells; ++start) {
        Cell cell = start;
        for (int steps = 0; is_one_of(text[cell], pointer_signs); ++steps) {
            const auto [down, across] = moves[pointer_signs.find(text[cell])];
            const int row = geometry.row_of(cell) + down;
            const int column = geometry.column_of(cell) + across;
            if (!geometry.has_cell(row, column)) throw Error(geometry.cell_name(cell) + " points outside the grid");
            if (steps == killer_cells)
                throw Error(fmt::format("the pointers from {} go round in a loop", geometry.cell_name(start)));
            cell = geometry.cell_at(row, column);
        }
        if (!is_one_of(text[cell], pointer_sums))
            throw Error(fmt::format("{}: {} is neither a sum nor a pointer", geometry.cell_name(cell),
                                    base::quoted(text.substr(cell, 1))));
        labels.push_back(cell);
        sums[cell] = static_cast<int>(pointer_sums.find(text[cell]));
    }
    add_cages(puzzle, labels, sums);
}

/// A cage is a patch of one colour, with its sum in one of its cells.
void read_sudokuwiki(std::string_view text, Puzzle& puzzle) {
    if (text.size() != sudokuwiki_length)
        throw Error(
            fmt::format("{} follows the sums, and may state a rule", base::quoted(text.substr(sudokuwiki_length))));
    const Geometry geometry;
    std::vector<int> labels(killer_cells);
    std::iota(labels.begin(), labels.end(), 0);
    for (Cell cell = 0; cell < killer_cells; ++cell) {
        for (Cell other = std::max(0, cell - 9); other < cell; ++other) {
            if (text[other] == text[cell] && are_side_neighbours(geometry, cell, other))
                std::ranges::replace(labels, +labels[cell], +labels[other]);
        }
    }
    std::map<int, int> sums;
    for (Cell cell = 0; cell < killer_cells; ++cell) {
        const int sum = number_in(text.substr(killer_cells + 1 + 2 * cell, 2), "a sum");
        if (sum != 0 && sums[labels[cell]] != 0)
            throw Error(geometry.cell_name(cell) + " has a second sum for its cage");
        sums[labels[cell]] += sum;
    }
    add_cages(puzzle, labels, sums);
}

bool is_pointer_string(std::string_view word) {
    if (word.size() < 70 || word.size() > 90) return false;
    const auto pointers = std::ranges::count_if(word, [](char sign) { return is_one_of(sign, "<>^`"); });
    const auto is_foreign = [](char sign) { return !is_one_of(sign, pointer_signs) && !is_one_of(sign, pointer_sums); };
    return pointers >= 6 && std::ranges::count_if(word, is_foreign) <= 2 && std::ranges::any_of(word, is_alphanumeric);
}

}  // namespace

std::string_view find_killer(std::string_view text) {
    const auto word_at = [text](std::size_t start, std::string_view ends) {
        return text.substr(start, text.find_first_of(ends, start) - start);
    };
    const std::size_t start = std::min({text.find("3x3::k:"), text.find("3x3:d:k:"), text.find(sumocue_start)});
    if (start != nowhere) return word_at(start, " \t,;\"[");
    if (has_any_of(text, "<^`")) {
        const Words words = words_of(text, " \t;\"");
        if (const auto word = std::ranges::find_if(words, is_pointer_string); word != words.end()) return *word;
    }
    if (text.size() < sudokuwiki_length) return {};
    for (const std::string_view word : words_of(text, " \t;\"=")) {
        const bool fits = word.size() >= sudokuwiki_length && word[killer_cells] == ',' &&
                          is_number(word.substr(0, killer_cells)) &&
                          is_number(word.substr(killer_cells + 1, std::size_t{2} * killer_cells));
        if (fits) return word_at(offset_in(text, word), " \t;\"");
    }
    return {};
}

void read_killer(std::string_view text, const Conventions& /*conventions*/, Record& record) {
    start_puzzle(Geometry(), record);
    const auto read = text.starts_with("3x3:")           ? read_ps
                      : text.starts_with(sumocue_start)  ? read_sumocue
                      : text.size() >= sudokuwiki_length ? read_sudokuwiki
                                                         : read_pointers;
    read(text, record.puzzle);
}

}  // namespace quadrille::io
