// What follows from sets of cells that overlap: locked candidates, and the law of leftovers.
#include <algorithm>

#include "variants/search/plan.h"

namespace quadrille::variants {
namespace {

/// Counts how often each cell is in some sets, less how often it is in some others.
class CellBalance {
public:
    explicit CellBalance(const Model& model) : counts_(model.domains.size()) {}

    void add(const Cells& cells, int change) {
        for (const Cell cell : cells) counts_[cell] += change;
    }
    [[nodiscard]] int count_in(const Cells& cells) const {
        return static_cast<int>(std::ranges::count_if(cells, [this](Cell cell) { return counts_[cell] > 0; }));
    }
    /// Appends those of `cells` whose count has that sign.
    void select(const Cells& cells, int sign, Cells& selected) const {
        std::ranges::copy_if(cells, std::back_inserter(selected), [&](Cell cell) { return counts_[cell] * sign > 0; });
    }

private:
    std::vector<int> counts_;
};

/// As many lines as regions hold the same digits, and so do the parts that they do not share.
void add_leftovers(Plan& plan, std::span<const Cells* const> lines, std::span<const Cells* const> regions,
                   CellBalance& balance) {
    Leftovers sides;
    for (const Cells* region : regions) balance.add(*region, -1);
    for (const Cells* line : lines) balance.select(*line, 1, sides);
    for (const Cells* region : regions) balance.select(*region, -1, sides);
    for (const Cells* region : regions) balance.add(*region, 1);
    if (!sides.empty() && std::ssize(sides) < 2 * (plan.model.digits() - 1)) plan.leftovers.push_back(std::move(sides));
}

/// The first houses after the lines that share no cell with each other.
std::vector<const Cells*> regions_in(const Model& model) {
    std::vector<const Cells*> regions;
    CellBalance taken(model);
    for (const Cells& house : std::span(model.houses).subspan(2 * model.digits())) {
        if (taken.count_in(house) > 0) continue;
        regions.push_back(&house);
        taken.add(house, 1);
    }
    return regions;
}

}  // namespace

void derive_leftovers(Plan& plan) {
    const Model& model = plan.model;
    constexpr std::size_t most_houses = 2000;
    if (model.houses.size() > most_houses) return;
    CellBalance balance(model);
    for (const Cells& house : model.houses) {
        balance.add(house, 1);
        for (const Cells* other = model.houses.data(); other != &house; ++other) {
            if (balance.count_in(*other) > 1) add_leftovers(plan, std::array{&house}, std::array{other}, balance);
        }
        balance.add(house, -1);
    }
    if (model.geometry.has_boxes()) return;
    std::vector<const Cells*> regions = regions_in(model);
    const std::size_t side = model.digits();
    for (std::size_t first = 0; first < 2 * side; ++first) {
        std::vector<const Cells*> lines;
        for (std::size_t line = first; line % side != side - 1 && lines.size() < regions.size(); ++line) {
            lines.push_back(&model.houses[line]);
            balance.add(*lines.back(), 1);
            std::ranges::stable_sort(regions, std::greater(),
                                     [&](const Cells* each) { return balance.count_in(*each); });
            if (lines.size() > 1) add_leftovers(plan, lines, std::span(regions).first(lines.size()), balance);
        }
        for (const Cells* line : lines) balance.add(*line, -1);
    }
}

void derive_overlaps(Plan& plan) {
    CellBalance balance(plan.model);
    for (const Cells& house : plan.model.houses) {
        balance.add(house, 1);
        for (std::size_t cage = 0; cage < plan.cages.size(); ++cage) {
            const Cells& cells = plan.cages[cage].cells;
            if (balance.count_in(cells) < 2) continue;
            Overlap& overlap = plan.overlaps.emplace_back(Overlap{cage, {}, {}});
            balance.add(cells, -1);
            balance.select(cells, -1, overlap.cage_only);
            balance.select(house, 1, overlap.house_only);
            balance.add(cells, 1);
        }
        balance.add(house, -1);
    }
}

}  // namespace quadrille::variants
