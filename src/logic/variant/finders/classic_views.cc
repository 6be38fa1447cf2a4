#include "logic/variant/finders/classic_views.h"

#include <algorithm>

#include "logic/variant/board/fillings.h"
#include "logic/variant/finders/workspace.h"
#include "logic/variant/wording/names.h"

namespace quadrille::logic::variant {
namespace {

Layout::Plan plan_of(const Network& network, const Unit& grid) {
    const Geometry canvas = network.geometry();
    const int side = network.side();
    Layout::Plan plan{canvas.has_boxes() ? Geometry(canvas.box_rows(), canvas.box_columns()) : canvas};
    for (const Cell cell : grid.cells) {
        plan.cell_names.push_back(canvas.cell_name(cell));
        CellSet& peers = plan.peers.emplace_back();
        for (int other = 0; other < grid.size(); ++other) {
            if (network.sees(cell, grid.cells[other])) peers.insert(other);
        }
    }
    GridHouses found = network.houses_of(grid);
    // Without a full set of regions, the rows stand in for the boxes.
    if (std::ssize(found.boxes) < side) {
        found.others.insert(found.others.begin(), found.boxes.begin(), found.boxes.end());
        found.boxes = found.rows;
    }
    for (const auto* kind : {&found.boxes, &found.columns, &found.rows, &found.others}) {
        for (const int unit : *kind) {
            // Those for which there is no room still make their cells peers.
            if (plan.houses.size() == max_houses) break;
            Layout::Plan::House& house = plan.houses.emplace_back(Layout::Plan::House{unit, name_of(network, unit)});
            for (const Cell cell : network[unit].cells)
                house.cells.insert(static_cast<int>(std::ranges::lower_bound(grid.cells, cell) - grid.cells.begin()));
        }
    }
    return plan;
}

}  // namespace

void ClassicViews::load(const State& state, int grid) {
    const Unit& unit = state.network()[grid];
    if (!layouts_.contains(grid)) layouts_.try_emplace(grid, plan_of(state.network(), unit));
    const Layout& layout = layouts_.at(grid);
    const bool is_same_grid = marks_ && &marks_->layout() == &layout;
    bool is_loaded = is_same_grid;
    std::array<PackedMask, max_cells> candidates{};
    for (int place = 0; place < unit.size(); ++place) {
        const auto value = static_cast<Digit>(value_of(state.placed(unit.cells[place])));
        candidates[place] = static_cast<PackedMask>(state.candidates(unit.cells[place]));
        is_loaded = is_loaded && values_[place] == value && marks_->candidates(place) == candidates[place];
        values_[place] = value;
    }
    if (is_loaded) return;
    marks_.emplace(layout, candidates, values_);
    if (!is_same_grid) ladder_.reset(*marks_, {});
    ladder_.load(*marks_, values());
}

bool find_classic_step(Search& search, int grid) {
    if (search.state.open_count(grid) == 0) return false;
    Workspace& work = search.work;
    if (!work.views) work.views = std::make_unique<ClassicViews>(work.budget);
    work.views->load(search.state, grid);
    using enum modern::Extent;
    const modern::Extent extent = search.all == nullptr ? simplest : search.is_thorough ? thorough : distinct;
    for (Deduction* step : work.views->ladder().steps_of(search.rung->technique, extent)) {
        Finding& finding = search.start(grid);
        for (const Mark mark : step->removals)
            search.remove(search.network()[grid].cells[mark.cell()], bit(mark.digit()));
        if (work.is_worded) finding.classic = std::make_shared<const Deduction>(std::move(*step));
        if (search.offer()) return true;
    }
    return false;
}

}  // namespace quadrille::logic::variant
