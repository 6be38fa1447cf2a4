// The clues that are read off a full grid: odd and even cells, marks between neighbours, and sandwich sums.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "generate/draws.h"
#include "generate/variant/layout.h"
#include "variants/rule.h"

namespace quadrille::generator {
namespace {

class MarkDrawer {
public:
    MarkDrawer(const Grid& solution, std::span<const CellMap> images, base::Random& random, std::vector<Clue>& clues)
        : solution_(solution), frame_(solution.geometry()), images_(images), random_(random), clues_(clues) {
        for (const Clue& clue : clues) {
            if (clue.rule == "region") continue;
            for (std::size_t place = 0; place < clue.cells.size(); ++place) {
                on_lines_.insert(clue.cells[place]);
                if (place > 0) used_edges_.insert(std::minmax(clue.cells[place - 1], clue.cells[place]));
            }
        }
    }

    void shade_cells(int percent) {
        Clue odd{"odd"};
        Clue even{"even"};
        const std::uint64_t salt = random_();
        for (Cell cell = 0; cell < frame_.cell_count(); ++cell) {
            if (is_chosen(salt, cell, cell, percent) && !on_lines_.contains(cell))
                (solution_[cell] % 2 == 1 ? odd : even).cells.push_back(cell);
        }
        for (Clue* const clue : {&odd, &even}) {
            if (!clue->cells.empty()) clues_.push_back(std::move(*clue));
        }
    }

    /// Within boxes or regions, as is usual.
    void add_signs(int percent) {
        std::vector<int> region_of(frame_.cell_count());
        int number = 0;
        for (const variants::Cells& region : variants::regions_of({frame_, clues_, Clue{}})) {
            for (const Cell cell : region) region_of[cell] = number;
            ++number;
        }
        mark_edges(percent, [&](Cell first, Cell second) {
            if (region_of[first] != region_of[second]) return Clue{};
            return Clue{"greater-than",
                        solution_[first] > solution_[second] ? std::vector{first, second} : std::vector{second, first}};
        });
    }

    void add_dots(int percent) {
        mark_edges(percent, [&](Cell first, Cell second) {
            const auto [low, high] = std::minmax({solution_[first], solution_[second]});
            // 1 and 2 may have either dot.
            const bool is_black = high == 2 * low && (low > 1 || draw_below(random_, 2) == 0);
            return Clue{is_black ? "ratio" : high == low + 1 ? "difference" : "", {first, second}};
        });
    }

    void add_letters(int percent) {
        mark_edges(percent, [&](Cell first, Cell second) {
            const int sum = solution_[first] + solution_[second];
            return Clue{sum == 5 || sum == 10 ? "xv" : "", {first, second}, {sum}};
        });
    }

    void add_sandwiches(int percent) {
        const std::uint64_t salt = random_();
        const auto is_crust = [this](Cell cell) { return solution_[cell] == 1 || solution_[cell] == frame_.side(); };
        for (const House& house : frame_.houses()) {
            if (house.kind == HouseKind::box || !is_chosen(salt, house.cells.front(), house.cells.back(), percent))
                continue;
            const auto first = std::ranges::find_if(house.cells, is_crust) + 1;
            const int sum = variants::sum_at({first, std::find_if(first, house.cells.end(), is_crust)}, solution_);
            clues_.push_back({"sandwich", house.cells, {sum}});
        }
    }

private:
    /// A random choice that is the same for a pair of cells and for its images.
    [[nodiscard]] bool is_chosen(std::uint64_t salt, Cell first, Cell second, int percent) const {
        int least = INT32_MAX;
        for (const CellMap& image : images_) {
            const auto [low, high] = std::minmax(image[first], image[second]);
            least = std::min(least, low * frame_.cell_count() + high);
        }
        return static_cast<int>(base::mix(salt + least) % 100) < percent;
    }

    /// `mark_of` gives a clue with no rule for a pair that it cannot mark. An edge has room for one mark.
    void mark_edges(int percent, const auto& mark_of) {
        const std::uint64_t salt = random_();
        for (const variants::CellPair pair : variants::pairs_apart(frame_, 1, 0)) {
            const std::pair<Cell, Cell> edge = std::minmax(pair.first, pair.second);
            if (!is_chosen(salt, edge.first, edge.second, percent)) continue;
            Clue mark = mark_of(edge.first, edge.second);
            if (!mark.rule.empty() && used_edges_.insert(edge).second) clues_.push_back(std::move(mark));
        }
    }

    const Grid& solution_;
    Geometry frame_;
    std::span<const CellMap> images_;
    base::Random& random_;
    std::vector<Clue>& clues_;
    std::set<Cell> on_lines_;
    std::set<std::pair<Cell, Cell>> used_edges_;
};

}  // namespace

bool draw_marks(const Kind& kind, const Grid& solution, std::span<const CellMap> images, int density,
                base::Random& random, std::vector<Clue>& clues) {
    using enum Feature;
    constexpr int shaded_percent = 36;
    // On their own, these kinds are played with every mark shown. In a mix that would leave nothing to the other rules.
    const bool shows_all = kind.feature_count() == 1;
    MarkDrawer drawer(solution, images, random, clues);
    const auto draws = [&](Feature feature, void (MarkDrawer::*draw)(int), int percent) {
        const std::size_t before = clues.size();
        if (kind.has(feature)) (drawer.*draw)(percent);
        return !kind.has(feature) || clues.size() > before;
    };
    const bool has_all = draws(odd_even, &MarkDrawer::shade_cells, shaded_percent * density / 100) &&
                         draws(xv, &MarkDrawer::add_letters, shows_all ? 100 : density) &&
                         draws(kropki, &MarkDrawer::add_dots, shows_all ? 100 : density) &&
                         draws(greater_than, &MarkDrawer::add_signs, density) &&
                         draws(sandwich, &MarkDrawer::add_sandwiches, density);
    if (shows_all && kind.has(xv)) clues.push_back({"negative-xv"});
    if (shows_all && kind.has(kropki)) clues.insert(clues.end(), {{"negative-difference"}, {"negative-ratio"}});
    return has_all;
}

}  // namespace quadrille::generator
