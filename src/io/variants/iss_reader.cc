#include <fmt/core.h>

#include <bit>
#include <numeric>

#include "base/message.h"
#include "io/variants/iss_types.h"
#include "io/variants/readers.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

const IssType* type_named(std::string_view name) {
    const auto* const type = std::ranges::find(iss_types, name, &IssType::type);
    return type == iss_types.end() ? nullptr : type;
}

/// These mean the same when every digit is one more.
constexpr std::string_view rules_of_order =
    "anti-king anti-knight between difference disjoint extra-region falling-diagonal greater-than lockout modular "
    "non-consecutive palindrome relation renban rising-diagonal skyscraper thermometer whisper windoku";

class IssReader {
public:
    explicit IssReader(Record& record) : record_(record) {}

    void read(std::string_view text) {
        std::vector<Words> items;
        for (const std::string_view item : words_of(text, ".")) items.push_back(pieces_of(item, "~"));
        const auto has = [&](std::string_view type) {
            return std::ranges::find(items, type, [](const Words& item) { return item.front(); });
        };
        const int side = has("Shape") == items.end() ? 9 : side_in(*has("Shape"));
        geometry_ = has("NoBoxes") == items.end() ? usual_frame(side) : Geometry::without_boxes(side);
        if (side == 14 && has("NoBoxes") == items.end()) throw Error("a 14x14 grid can have regions, but no boxes");
        start_puzzle(geometry_, record_);
        for (const Words& item : items) {
            const Arguments arguments = std::span(item).subspan(1);
            if (item.front().empty()) {
                read_givens(arguments);
            } else if (!read_constraint(item.front(), arguments)) {
                throw Error(fmt::format("the rule {} is unknown", base::quoted(item.front())));
            }
        }
        if (shift_ > 0) {
            std::ranges::for_each(clues_, shift_up);
            record_.symbols = Symbols::characters(std::string_view("0123456789ABCDEF").substr(0, side));
        }
        if (!regions_.empty()) set_regions(record_.puzzle, regions_);
        add_clues(record_.puzzle, with_parts_joined(geometry_, std::move(clues_)));
    }

private:
    using Arguments = std::span<const std::string_view>;

    /// Its digits may start from 0.
    int side_in(const Words& shape) {
        const Words sides = pieces_of(shape.size() > 1 ? shape[1] : "", "x");
        if (sides.size() != 2 || sides[0] != sides[1] || shape.size() > 3)
            throw Error("the .Shape must be a square Sudoku");
        const int side = usual_frame(number_in(sides[0], "the side of the .Shape")).side();
        if (shape.size() == 2 || shape[2] == sides[0] || shape[2] == fmt::format("1-{}", side)) return side;
        if (shape[2] != fmt::format("0-{}", side - 1))
            throw Error("the .Shape must have as many digits as rows, from 0 or from 1");
        shift_ = 1;
        return side;
    }

    /// Restates a clue on digits from 0 for digits from 1.
    static void shift_up(Clue& clue) {
        const int length = static_cast<int>(clue.cells.size());
        if (clue.rule == "arrow" && clue.values.empty()) {
            clue = {"sum", clue.cells, std::vector(length + 1, 1)};
            clue.values[0] = 0;
            clue.values[1] = -1;
        }
        for (int& value : clue.values) value = std::clamp(value, -1'000'000, 1'000'000);
        if (clue.rule == "sum" && clue.values.size() > 1) {
            clue.values[0] = std::reduce(clue.values.begin(),
                                         clue.values.begin() + std::min<std::ptrdiff_t>(std::ssize(clue.values), 300));
        } else if (clue.rule == "cage" || clue.rule == "little-killer" || clue.rule == "sum") {
            if (!clue.values.empty()) clue.values[0] += length;
        } else if (clue.rule == "quadruple") {
            for (int& digit : clue.values) ++digit;
        } else if (std::ranges::count(words_of(rules_of_order, " "), clue.rule) == 0) {
            throw Error(fmt::format("the rule {} cannot be read with digits from 0", clue.rule));
        }
    }

    static void expect(Arguments arguments, std::size_t least, std::size_t most = nowhere) {
        if (arguments.size() < least || arguments.size() > most)
            throw Error(fmt::format("there are too {} arguments", arguments.size() < least ? "few" : "many"));
    }

    [[nodiscard]] Cell cell_named(std::string_view name) const {
        if (name.size() != 4 || to_lower(name[0]) != 'r' || to_lower(name[2]) != 'c')
            throw Error(fmt::format("{} is not a cell", base::quoted(name)));
        const auto row = static_cast<int>(iss_coordinates.find(to_lower(name[1])));
        const auto column = static_cast<int>(iss_coordinates.find(to_lower(name[3])));
        if (!geometry_.has_cell(row, column))
            throw Error(fmt::format("{0} is outside the {1}x{1} grid", base::quoted(name), geometry_.side()));
        return geometry_.cell_at(row, column);
    }

    [[nodiscard]] std::vector<Cell> cells_named(Arguments names) const {
        std::vector<Cell> cells;
        for (const std::string_view name : names) cells.push_back(cell_named(name));
        return cells;
    }

    /// `R3` or `C3`.
    [[nodiscard]] std::vector<Cell> line_named(std::string_view name) const {
        const auto line = static_cast<int>(name.size() == 2 ? iss_coordinates.find(to_lower(name[1])) : nowhere);
        if (!geometry_.has_cell(line, 0) || !is_one_of(name[0], "RrCc"))
            throw Error(fmt::format("{} is not a row or a column of the grid", base::quoted(name)));
        return geometry_.houses()[line + (to_lower(name[0]) == 'c' ? geometry_.side() : 0)].cells;
    }

    /// False if there is no such type.
    bool read_constraint(std::string_view name, Arguments arguments) try {
        if (const IssType* const type = type_named(name)) {
            read_listed(*type, arguments);
        } else if (name == "StrictKropki") {
            clues_.insert(clues_.end(), {{"negative-difference"}, {"negative-ratio"}});
        } else if (name == "Diagonal") {
            if (arguments.size() != 1 || (arguments[0] != "1" && arguments[0] != "-1"))
                throw Error("the direction must be 1 or -1");
            clues_.push_back({arguments[0] == "1" ? "rising-diagonal" : "falling-diagonal"});
        } else if (name == "Jigsaw") {
            expect(arguments, 1, 2);
            read_jigsaw(arguments.back());
        } else if (name == "Sandwich" || name == "LittleKiller") {
            expect(arguments, 2, 2);
            std::vector<Cell> cells =
                name == "Sandwich" ? line_named(arguments[1]) : iss_diagonal_from(geometry_, cell_named(arguments[1]));
            if (cells.empty())
                throw Error(fmt::format("{} is not at the edge of the grid", base::quoted(arguments[1])));
            clues_.push_back({name == "Sandwich" ? "sandwich" : "little-killer",
                              std::move(cells),
                              {number_in(arguments[0], "the sum")}});
        } else if (name == "Quad") {
            read_quad(arguments);
        } else if (name == "Sum") {
            expect(arguments, 2);
            Clue& clue = clues_.emplace_back(Clue{"sum", cells_named(arguments.subspan(1))});
            for (const std::string_view number : words_of(arguments[0], "_="))
                clue.values.push_back(number_in(number, "a number"));
        } else if (name == "Indexing") {
            if (arguments.empty() || (arguments[0] != "C" && arguments[0] != "R"))
                throw Error("the kind must be C or R");
            clues_.push_back(
                {arguments[0] == "C" ? "column-indexer" : "row-indexer", cells_named(arguments.subspan(1))});
        } else if (name == "Pair" || name == "PairX") {
            read_pairs(arguments, name == "PairX");
        } else {
            return name == "Shape" || name == "NoBoxes";
        }
        return true;
    } catch (const Error& error) {
        throw Error(fmt::format("in .{}, {}", name, error.what()));
    }

    void read_listed(const IssType& type, Arguments arguments) {
        using enum IssType::Shape;
        Clue clue{std::string(type.rule)};
        if (type.type == "Entropic" && geometry_.side() != 9) throw Error("the grid must be 9x9");
        if (type.type == "DisjointSets" && !geometry_.has_boxes()) throw Error("the grid must have boxes");
        expect(arguments, type.shape == bare ? 0 : 1, type.shape == bare ? 0 : type.shape == ends ? 3 : nowhere);
        if (type.shape == ends) return read_ends(clue, arguments);
        if (type.value != 0) clue.values = {type.value};
        if (type.type == "Whisper" && !is_number(arguments[0])) {
            clue.values = {5};
        } else if (type.shape == numbered) {
            if (type.type != "Cage" || arguments[0] != "0")
                clue.values = {number_in(arguments[0], "the first argument")};
            arguments = arguments.subspan(1);
        }
        clue.cells = cells_named(arguments);
        if (type.shape == neighbours) return add_neighbours(clue);
        // A pill is read in the order of the grid.
        if (type.type == "PillArrow")
            std::sort(clue.cells.begin(),
                      clue.cells.begin() + std::clamp<std::ptrdiff_t>(clue.values[0], 0, std::ssize(clue.cells)));
        clues_.push_back(std::move(clue));
    }

    void read_ends(Clue clue, Arguments arguments) {
        clue.cells = line_named(arguments[0]);
        for (const std::string_view value : arguments.subspan(1)) {
            if (!value.empty()) clues_.push_back({clue.rule, clue.cells, {number_in(value, "a clue")}});
            std::ranges::reverse(clue.cells);
        }
    }

    void add_neighbours(const Clue& list) {
        if (std::ssize(list.cells) > geometry_.cell_count()) throw Error("there are more cells than the grid has");
        const std::size_t before = clues_.size();
        for (auto second = list.cells.begin(); second != list.cells.end(); ++second) {
            for (const Cell first : std::span(list.cells.begin(), second)) {
                if (are_side_neighbours(geometry_, first, *second)) add({list.rule, {first, *second}, list.values});
            }
        }
        if (clues_.size() == before) throw Error("no two of the cells share a side");
    }

    /// Pairs grow with the square of the text.
    void add(Clue clue) {
        if (clues_.size() > Rules::max_clues)
            throw Error(fmt::format("there are more than the limit of {} clues", base::with_commas(Rules::max_clues)));
        clues_.push_back(std::move(clue));
    }

    /// ISS has no type for odd and even cells, and lists their digits. Beside other lists, those are pencil marks.
    void read_givens(Arguments arguments) {
        const DigitSet odd = iss_parity_digits(geometry_, "odd");
        const DigitSet even = iss_parity_digits(geometry_, "even");
        std::vector<std::pair<Cell, DigitSet>> lists;
        bool are_marks = shift_ > 0;
        for (const std::string_view argument : arguments) {
            const Words parts = words_of(argument, "_");
            if (parts.empty()) continue;
            const Cell cell = cell_named(parts[0]);
            const DigitSet digits = lists.emplace_back(cell, digits_listed(cell, parts)).second;
            are_marks = are_marks || (digits != odd && digits != even && !std::has_single_bit(digits));
        }
        std::array parities{Clue{"odd"}, Clue{"even"}};
        for (const auto& [cell, digits] : lists) {
            if (are_marks || std::has_single_bit(digits)) {
                restrict_cell(record_.puzzle, cell, digits);
            } else {
                parities[digits == odd ? 0 : 1].cells.push_back(cell);
            }
        }
        for (Clue& clue : parities) {
            if (!clue.cells.empty()) add(std::move(clue));
        }
    }

    /// The digits that follow the cell's name in `parts`.
    [[nodiscard]] DigitSet digits_listed(Cell cell, const Words& parts) const {
        DigitSet digits = 0;
        for (const std::string_view part : std::span(parts).subspan(1)) {
            const int digit = number_in(part, "a digit of " + geometry_.cell_name(cell));
            if (digit < 1 - shift_ || digit > geometry_.side() - shift_)
                throw Error(fmt::format("{0}: {1} is out of range for a {2}x{2} grid", geometry_.cell_name(cell), digit,
                                        geometry_.side()));
            digits |= only(digit + shift_);
        }
        return digits;
    }

    /// A map may mark only some regions, and give the other cells one label.
    void read_jigsaw(std::string_view map) {
        if (std::ssize(map) != geometry_.cell_count())
            throw Error(fmt::format("the map has {} where {} are needed", base::counted(map.size(), "cell"),
                                    geometry_.cell_count()));
        std::vector<int> labels;
        for (const char label : map) {
            const auto size = std::ranges::count(map, label);
            labels.push_back(
                size > geometry_.side() && size % geometry_.side() == 0 ? -1 : static_cast<int>(byte_of(label)));
        }
        if (!geometry_.has_boxes() && regions_.empty()) {
            regions_ = std::move(labels);
            return;
        }
        for (auto& [label, cells] : cells_by_label(labels)) {
            if (std::ssize(cells) != geometry_.side())
                throw Error(fmt::format("the region at {} has {} cells where {} are needed",
                                        geometry_.cell_name(cells[0]), cells.size(), geometry_.side()));
            clues_.push_back({"extra-region", std::move(cells)});
        }
    }

    void read_quad(Arguments arguments) {
        expect(arguments, 2);
        const Cell cell = cell_named(arguments[0]);
        if (!geometry_.has_cell(geometry_.row_of(cell) + 1, geometry_.column_of(cell) + 1))
            throw Error(fmt::format("the square at {} reaches outside the grid", geometry_.cell_name(cell)));
        const int side = geometry_.side();
        Clue& clue = clues_.emplace_back(Clue{"quadruple", {cell, cell + 1, cell + side, cell + side + 1}});
        for (const std::string_view digit : arguments.subspan(1)) clue.values.push_back(number_in(digit, "a digit"));
    }

    /// After the key come runs of cells, parted by an empty argument or by a name that starts with `_`.
    void read_pairs(Arguments arguments, bool binds_all) {
        expect(arguments, 3);
        const std::string_view key = arguments[0];
        if (!has_only(key, iss_key_digits)) throw Error(fmt::format("{} is not a key", base::quoted(key)));
        std::vector<int> allowed(geometry_.side());
        for (int pair = 0; pair < geometry_.cell_count() && pair / 6 < std::ssize(key); ++pair)
            allowed[pair / geometry_.side()] |= static_cast<int>(iss_key_digits.find(key[pair / 6]) >> pair % 6 & 1)
                                                << pair % geometry_.side();
        std::vector<Cell> run;
        for (const std::string_view argument : arguments.subspan(1)) {
            if (argument.empty() || argument.starts_with('_')) {
                run.clear();
                continue;
            }
            const Cell cell = cell_named(argument);
            for (const Cell earlier : run) add({"relation", {earlier, cell}, allowed});
            if (!binds_all) run.clear();
            run.push_back(cell);
        }
    }

    Record& record_;
    Geometry geometry_;
    int shift_ = 0;
    Clues clues_;
    std::vector<int> regions_;
};

/// Cells in letters also have capitals after full stops, but no `~` and no type's name.
bool starts_iss_item(std::string_view text) {
    if (text.size() < 4 || text[0] != '.') return false;
    const std::string_view name(text.begin() + 1, std::find_if_not(text.begin() + 1, text.end(), is_letter));
    const std::string_view rest = text.substr(1 + name.size());
    if (rest.starts_with('~') || rest.starts_with("%7E"))
        return name.empty() ? has_any_of(rest.substr(0, 4), "Rr") : is_upper(name[0]);
    if (!name.empty() && is_upper(name[0]) && rest.starts_with('.') && contains(rest, "~R")) return true;
    return name.size() >= 7 && is_upper(name[0]) && std::ranges::count_if(name, is_lower) >= 5 &&
           has_any_of(name, "klmnoprstuvy");
}

}  // namespace

std::vector<Cell> iss_diagonal_from(Geometry geometry, Cell cell) {
    const int row = geometry.row_of(cell);
    const int column = geometry.column_of(cell);
    const int last = geometry.side() - 1;
    if (column == 0) return ray_from(geometry, row, column, 1, 1);
    if (row == 0) return ray_from(geometry, row, column, 1, -1);
    if (column == last) return ray_from(geometry, row, column, -1, -1);
    return row == last ? ray_from(geometry, row, column, -1, 1) : std::vector<Cell>();
}

std::string_view find_iss(std::string_view text) {
    for (std::size_t start = 0; start < text.size();
         start = std::min(text.find_first_of(" \t,;\"=", start), text.size()) + 1) {
        // An empty item means nothing.
        if (!starts_iss_item(text.substr(start + (text.substr(start).starts_with("..") ? 1 : 0)))) continue;
        std::string_view string = trimmed(text.substr(start, text.find_first_of("\t,;\"#&", start) - start));
        for (std::size_t space = 0; (space = string.rfind(' ')) != nowhere && !has_any_of(string.substr(space), ".~");)
            string = trimmed(string.substr(0, space));
        return string;
    }
    return {};
}

void read_iss(std::string_view text, const Conventions& /*conventions*/, Record& record) {
    std::string string = percent_decoded(text);
    std::erase_if(string, [](char character) { return is_one_of(character, " \t\n"); });
    IssReader(record).read(string);
}

}  // namespace quadrille::io
