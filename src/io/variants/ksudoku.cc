// Cells are numbered column by column. Among the values `b` is 1, `_` an empty cell and `.` a hole.
#include "io/variants/ksudoku.h"

#include <fmt/core.h>

#include <set>

#include "base/message.h"
#include "io/cells/cells.h"
#include "io/formats/variants.h"
#include "io/variants/building.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

class KSudokuPuzzle {
public:
    using Element = KSudokuGame::Element;

    explicit KSudokuPuzzle(std::span<const Element> elements) : elements_(elements) {}

    void read(Record& record) {
        const Element& graph = element("graph");
        side_ = usual_frame(number_of(graph, "order", 9)).side();
        height_ = number_of(graph, "sizeY", side_);
        width_ = number_of(graph, "sizeX", side_);
        if (number_of(graph, "sizeZ", 1) != 1 || text_of(graph, "type") == "roxdoku")
            throw Error(variant_cause("three-dimensional"));
        if (std::min(width_, height_) < side_ || std::max(width_, height_) > 128)
            throw Error("the size of the graph does not fit its order");
        for (const Element& each : elements_) add_houses(each);
        Clues clues;
        if (houses_.empty()) {
            const std::string type = text_of(graph, "specific-type");
            const std::string_view variant = variant_named(type);
            if (variant == "diagonal") clues.push_back({"diagonal"});
            if (clues.empty() && !type.empty() && type != "Plain" && variant != "killer")
                throw Error(variant_cause(variant.empty() ? type : variant));
            add_square({}, true);
        }
        start_puzzle(frame(), record);
        geometry_ = record.puzzle.geometry();
        record.puzzle.givens = grid_in(element("values").text);
        if (std::ranges::count(elements_, "solution", &Element::name) > 0)
            record.stated_solution = grid_in(element("solution").text);
        add_other_houses(clues);
        for (const Element& cage : elements_) {
            if (cage.name != "cage") continue;
            constexpr int addition = 4;
            std::vector<Cell> cells = cells_of(places_in(cage.text));
            if (number_of(cage, "operator", addition) != addition && cells.size() > 1)
                throw Error(variant_cause("calcudoku"));
            clues.push_back(cage_of(std::move(cells), number_of(cage, "value", 0)));
        }
        add_clues(record.puzzle, std::move(clues));
        if (text_of(graph, "specific-type") == "Mathdoku") throw Error(variant_cause("calcudoku"));
        if (variant_named(text_of(graph, "specific-type")) == "killer" && !has_rule(record.puzzle, "cage"))
            throw Error(variant_cause("killer"));
    }

private:
    /// Rows and columns of the canvas, ascending.
    using Places = std::vector<Corner>;

    [[nodiscard]] const Element& element(std::string_view name) const {
        const auto found = std::ranges::find(elements_, name, &Element::name);
        if (found == elements_.end()) throw Error(fmt::format("the KSudoku puzzle has no <{}>", name));
        return *found;
    }

    static std::string text_of(const Element& element, const std::string& name) {
        return element.attributes.contains(name) ? element.attributes.at(name) : "";
    }

    static int number_of(const Element& element, const std::string& name, int usual) {
        return element.attributes.contains(name)
                   ? number_in(text_of(element, name), fmt::format("the {} of a <{}>", name, element.name))
                   : usual;
    }

    [[nodiscard]] Corner place_of(int number) const {
        if (number < 0 || number >= width_ * height_) throw Error(fmt::format("cell {} is outside the grid", number));
        return {number % height_, number / height_};
    }

    [[nodiscard]] Places places_in(std::string_view text) const {
        Places places;
        for (const std::string_view number : words_of(text, " \t\n"))
            places.push_back(place_of(number_in(number, "a cell")));
        std::ranges::sort(places);
        return places;
    }

    [[nodiscard]] std::vector<Cell> cells_of(const Places& places) const {
        std::vector<Cell> cells;
        for (const auto [row, column] : places) {
            if (!geometry_.has_cell(row, column))
                throw Error(fmt::format("r{}c{} lies in none of the grids", row + 1, column + 1));
            cells.push_back(geometry_.cell_at(row, column));
        }
        return cells;
    }

    [[nodiscard]] static Places moved(const House& house, Geometry geometry, Corner corner) {
        Places places;
        for (const Cell cell : house.cells)
            places.push_back({corner.row + geometry.row_of(cell), corner.column + geometry.column_of(cell)});
        return places;
    }

    void add_square(Corner corner, bool has_boxes) {
        const Geometry square = has_boxes ? usual_frame(side_) : Geometry::without_boxes(side_);
        for (const House& house : square.houses()) houses_.insert(moved(house, square, corner));
    }

    void add_houses(const Element& element) {
        if (element.name == "clique") houses_.insert(places_in(element.text));
        if (element.name == "sudokugroups")
            add_square(place_of(number_of(element, "at", 0)), number_of(element, "withblocks", 1) != 0);
        if (element.name == "roxdokugroups") throw Error(variant_cause("three-dimensional"));
    }

    [[nodiscard]] bool has_square(Geometry square, Corner corner) const {
        return std::ranges::all_of(square.houses(),
                                   [&](const House& house) { return houses_.contains(moved(house, square, corner)); });
    }

    [[nodiscard]] Geometry frame() const {
        std::vector<Corner> corners;
        for (int place = 0; place < width_ * height_; ++place) {
            if (has_square(usual_frame(side_), place_of(place))) corners.push_back(place_of(place));
        }
        if (!corners.empty())
            return corners.size() == 1 && width_ * height_ == side_ * side_
                       ? usual_frame(side_)
                       : Geometry::overlapping(usual_frame(side_), corners);
        if (!has_square(Geometry::without_boxes(side_), {}))
            throw Error("the graph lacks the rows and columns of a Sudoku");
        return Geometry::without_boxes(side_);
    }

    void add_other_houses(Clues& clues) {
        for (const House& house : geometry_.houses()) houses_.erase(moved(house, geometry_, {}));
        std::set<Cell> in_regions;
        for (const Places& house : houses_) {
            std::vector<Cell> cells = cells_of(house);
            const bool is_region = !geometry_.has_boxes() && std::ssize(cells) == side_ &&
                                   std::ranges::none_of(cells, [&](Cell cell) { return in_regions.contains(cell); });
            if (is_region) in_regions.insert(cells.begin(), cells.end());
            clues.push_back({is_region ? "region" : "extra-region", std::move(cells)});
        }
    }

    [[nodiscard]] Grid grid_in(std::string_view values) const {
        values = trimmed(values);
        if (std::cmp_not_equal(values.size(), width_ * height_))
            throw Error(fmt::format("the puzzle has {} where {} are needed", base::counted(values.size(), "cell"),
                                    width_ * height_));
        Grid grid(geometry_);
        for (int number = 0; number < width_ * height_; ++number) {
            if (is_one_of(values[number], "_.")) continue;
            const Cell cell = cells_of({place_of(number)})[0];
            const int digit = values[number] - 'a';
            if (digit < 1 || digit > side_)
                throw Error(fmt::format("{}: {} is not a value of KSudoku", geometry_.cell_name(cell),
                                        base::quoted(values.substr(number, 1))));
            grid[cell] = static_cast<Digit>(digit);
        }
        return grid;
    }

    std::span<const Element> elements_;
    int side_ = 0;
    int width_ = 0;
    int height_ = 0;
    Geometry geometry_;
    std::set<Places> houses_;
};

}  // namespace

void KSudokuGame::open(std::string_view name, const char** attributes, std::uint64_t line) {
    constexpr std::size_t most_elements = 2 * Rules::max_clues;
    if (name == "puzzle") {
        elements_.clear();
        line_ = line;
    }
    if (elements_.size() > most_elements) return;
    Element& element = elements_.emplace_back(Element{std::string(name)});
    for (; attributes[0] != nullptr; attributes += 2) element.attributes[attributes[0]] = attributes[1];
}

std::optional<Record> KSudokuGame::close(std::string_view name, std::string_view text) {
    if (!elements_.empty() && elements_.back().name == name) elements_.back().text = text;
    if (name != "puzzle") return std::nullopt;
    Record record = bad_record(line_, "");
    try {
        if (elements_.size() > 2 * Rules::max_clues)
            throw Error("the KSudoku puzzle has more houses and cages than the limit");
        KSudokuPuzzle(elements_).read(record);
    } catch (const Error& error) {
        record.error = error.what();
    }
    return record;
}

}  // namespace quadrille::io
