// Thermometers and arrows. A line mostly runs straight, never turns by more than a right angle, and never comes back
// beside itself.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "generate/draws.h"
#include "generate/variant/layout.h"
#include "variants/rule.h"

namespace quadrille::generator {
namespace {

struct LineStyle {
    std::string_view rule;
    int shortest;
    int longest;
    /// Percentages: of the cells that lines usually cover, and of the lines that may run diagonally.
    int cover;
    int slanting;
};

class LineDrawer {
public:
    LineDrawer(Geometry frame, const Grid* solution, std::span<const CellMap> images, base::Random& random)
        : frame_(frame), solution_(solution), images_(images), random_(random), is_taken_(frame.cell_count()) {}

    bool draw_all(const LineStyle& style, int density, std::vector<Clue>& clues) {
        const int wanted = frame_.cell_count() * style.cover * density / 10'000;
        int covered = 0;
        for (int tries = (solution_ == nullptr ? 4 : 100) * frame_.cell_count();
             tries > 0 && covered < std::max(wanted, 1); --tries) {
            const std::vector<Cell> line = wander(style);
            for (std::vector<Cell>& copy : copies_of(line, style)) {
                covered += static_cast<int>(copy.size());
                clues.push_back({std::string(style.rule), std::move(copy)});
            }
        }
        return covered > 0;
    }

private:
    /// The directions in turn, starting with a side.
    static constexpr std::array<std::array<int, 2>, 8> compass{
        {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

    /// Empty if it ran into something.
    std::vector<Cell> wander(const LineStyle& style) {
        const int length = style.shortest + draw_below(random_, style.longest - style.shortest + 1);
        const bool may_slant = draw_below(random_, 100) < style.slanting;
        int direction = may_slant ? draw_below(random_, 8) : 2 * draw_below(random_, 4);
        std::vector<Cell> line{draw_below(random_, frame_.cell_count())};
        int turns_left = length / 2;
        while (std::ssize(line) < length) {
            const int row = frame_.row_of(line.back()) + compass[direction][0];
            const int column = frame_.column_of(line.back()) + compass[direction][1];
            if (!frame_.has_cell(row, column)) return {};
            const auto is_beside = [&](Cell cell) {
                return std::abs(frame_.row_of(cell) - row) + std::abs(frame_.column_of(cell) - column) <= 1;
            };
            if (std::any_of(line.begin(), line.end() - 1, is_beside)) return {};
            line.push_back(frame_.cell_at(row, column));
            if (turns_left == 0 || draw_below(random_, 3) != 0) continue;
            --turns_left;
            const int turn = may_slant ? 1 : 2;
            direction = (direction + (draw_below(random_, 2) == 0 ? turn : 8 - turn)) % 8;
        }
        return line;
    }

    [[nodiscard]] bool is_kept(const std::vector<Cell>& line, const LineStyle& style) const {
        const Clue clue{"", line};
        return variants::rule_named(style.rule).holds({frame_, {}, clue}, *solution_);
    }

    /// Takes the cells of the line and its images, if all are free.
    std::vector<std::vector<Cell>> copies_of(const std::vector<Cell>& line, const LineStyle& style) {
        if (line.empty()) return {};
        std::vector<std::vector<Cell>> copies;
        std::vector<char> is_taken = is_taken_;
        std::vector<int> slants = slants_;
        for (const CellMap& image : images_) {
            std::vector<Cell> copy = line;
            for (Cell& cell : copy) cell = image[cell];
            if (solution_ != nullptr && !is_kept(copy, style)) std::ranges::reverse(copy);
            if (solution_ != nullptr && !is_kept(copy, style)) return {};
            if (std::ranges::count(copies, copy) > 0) continue;
            for (std::size_t place = 0; place < copy.size(); ++place) {
                if (std::exchange(is_taken[copy[place]], 1) != 0) return {};
                if (place == 0) continue;
                const int rows = frame_.row_of(copy[place - 1]) + frame_.row_of(copy[place]);
                const int columns = frame_.column_of(copy[place - 1]) + frame_.column_of(copy[place]);
                if (rows % 2 == 0 || columns % 2 == 0) continue;
                const int corner = rows * 2 * frame_.width() + columns;
                if (std::ranges::count(slants, corner) > 0) return {};
                slants.push_back(corner);
            }
            copies.push_back(std::move(copy));
        }
        is_taken_ = std::move(is_taken);
        slants_ = std::move(slants);
        return copies;
    }

    Geometry frame_;
    const Grid* solution_;
    std::span<const CellMap> images_;
    base::Random& random_;
    std::vector<char> is_taken_;
    /// The corners of cells that a line passes through.
    std::vector<int> slants_;
};

}  // namespace

bool draw_lines(const Kind& kind, const Grid* solution, std::span<const CellMap> images, int density,
                base::Random& random, std::vector<Clue>& clues) {
    const int side = kind.frame().side();
    const LineStyle thermometers{"thermometer", side < 9 || solution != nullptr ? 3 : 4, std::clamp(2 * side / 3, 3, 7),
                                 42, 25};
    const LineStyle arrows{"arrow", 3, side < 8 ? 3 : 4, 38, 60};
    LineDrawer drawer(kind.frame(), solution, images, random);
    return (!kind.has(Feature::thermo) || drawer.draw_all(thermometers, density, clues)) &&
           (!kind.has(Feature::arrow) || drawer.draw_all(arrows, density, clues));
}

}  // namespace quadrille::generator
