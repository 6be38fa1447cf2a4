#include "io/grids/grid_cut.h"

#include <fmt/core.h>

#include <span>
#include <utility>
#include <vector>

#include "base/message.h"
#include "io/cells/cells.h"
#include "io/grids/grid_shape.h"

namespace quadrille::io {
namespace {

/// A true row, with the gaps of any false ones before it added to its own.
struct Slot {
    const GridRow* row;
    std::size_t index;
    int gap;
};

using Slots = std::span<const Slot>;

/// Which rows of nothing but blanks are taken as rows, where a rule or a sheet's spacing would look the same.
enum class Spacers : std::uint8_t { all, but_band_rules, none };

/// The rows up to the first heading, or up to a blank line that could follow a whole grid.
std::vector<const GridRow*> leading_rows(const std::deque<GridRow>& rows) {
    std::vector<const GridRow*> leading;
    for (const GridRow& row : rows) {
        const std::size_t count = leading.size();
        const bool could_end = count >= 4 && row.gap >= blank_gap && count >= leading.back()->cells.size();
        const bool is_heading = row.gap >= prose_gap && !(row.follows_unread_line && count < row.cells.size());
        const bool is_ample =
            count > 12 && count > 2 * leading[count / 2]->cells.size() + 1 && !leading[count / 2]->is_bordered;
        if (count > 0 && (is_heading || could_end || is_ample || count == 2 * std::size_t{Geometry::max_side})) break;
        leading.push_back(&row);
    }
    return leading;
}

class Cutter {
public:
    Cutter(const std::deque<GridRow>& rows, const Conventions& conventions)
        : rows_(rows),
          conventions_(conventions),
          measured_(leading_rows(rows)),
          shape_(measured_, conventions.expected_side()),
          side_(shape_.side()) {}

    std::optional<GridCut> cut(bool may_follow) {
        const std::vector<Slot> all = slots(Spacers::all);
        if (may_follow && all.size() < side_) return std::nullopt;
        if (all.empty()) return GridCut{.rows = 1};
        // The shape was measured on the first rows, so what lies beyond false ones must be measured afresh.
        if (all.front().index > 0) return GridCut{.rows = std::min(all.front().index, measured_.size())};
        if (const std::size_t padding = leading_padding(all); padding > 0) return GridCut{.rows = padding};

        for (const Spacers kept : {Spacers::but_band_rules, Spacers::none}) {
            if (is_closed(all) || !has_band_spacer(all)) break;
            if (const std::vector<Slot> fewer = slots(kept); is_closed(fewer))
                return success(Slots(fewer).first(side_));
        }
        const std::vector<std::size_t> starts = likeliest_starts(all);
        const Slots grid = Slots(all).subspan(starts.front());
        if (starts.size() > 1 && rows_.front().line > 1) {
            return failure(grid.first(side_),
                           "an empty row here could be part of the grid or not; write 0 in its empty cells");
        }
        if (is_closed(grid)) return success(grid.first(side_));
        if (std::optional<GridCut> misshapen = cut_misshapen(grid)) return misshapen;
        return success(grid.first(side_));
    }

private:
    [[nodiscard]] std::vector<Slot> slots(Spacers kept) const {
        const std::size_t band = Geometry::with_side(static_cast<int>(side_)).box_rows();
        std::vector<Slot> slots;
        int gap = 0;
        for (std::size_t index = 0; index < rows_.size() && slots.size() <= 3 * side_; ++index) {
            const GridRow& row = rows_[index];
            gap = std::min(gap + row.gap, prose_gap);
            const bool is_between_bands = !slots.empty() && slots.size() % band == 0 && gap == 0;
            const bool is_kept =
                row.sole_mark == 0 || kept == Spacers::all || (kept == Spacers::but_band_rules && !is_between_bands);
            if (is_kept && shape_.has_row(row)) {
                slots.push_back({&row, index, std::exchange(gap, 0)});
            } else {
                gap += row.sole_mark == ' ' && !row.is_bordered ? blank_gap : rule_gap;
            }
        }
        return slots;
    }

    /// An empty row that is written as a rule or a sheet's spacing would be.
    static bool may_be_spacer(const Slot& slot) {
        return is_one_of(slot.row->sole_mark, " -_*+") && (slot.row->sole_mark != ' ' || !slot.row->is_bordered);
    }

    /// Whether a spacer follows the first band.
    [[nodiscard]] bool has_band_spacer(Slots all) const {
        const std::size_t band = Geometry::with_side(static_cast<int>(side_)).box_rows();
        if (all.size() <= side_ || !(may_be_spacer(all[band]) || may_be_spacer(all[band + 1]))) return false;
        return !all.front().row->is_sheet || has_clash(all);
    }

    /// The rows to drop because they are spacers with no grid under them, or too many to be the top of one.
    [[nodiscard]] std::size_t leading_padding(Slots all) const {
        std::size_t count = 0;
        while (count < all.size() && may_be_spacer(all[count]) && (count == 0 || all[count].gap < prose_gap)) ++count;
        const bool is_alone = count == all.size() || all[count].gap >= prose_gap;
        return count > 0 && (is_alone || count >= side_) ? all[is_alone ? count - 1 : 0].index + 1 : 0;
    }

    static std::vector<int> gaps_of(Slots grid) {
        std::vector<int> gaps(grid.size() - 1);
        std::ranges::transform(grid.subspan(1), gaps.begin(), &Slot::gap);
        return gaps;
    }

    static int strongest_gap(Slots grid) {
        return grid.size() < 2 ? 0 : std::ranges::max(grid.subspan(1), {}, &Slot::gap).gap;
    }

    /// Whether the first `count` slots are set off from the rest at least as strongly as from each other.
    static bool ends_after(Slots slots, std::size_t count) {
        if (slots.size() < count || strongest_gap(slots.first(count)) >= prose_gap) return false;
        return slots.size() == count || slots[count].gap >= std::max(1, strongest_gap(slots.first(count)));
    }

    [[nodiscard]] bool is_closed(Slots slots) const { return ends_after(slots, side_); }

    [[nodiscard]] bool has_clash(Slots grid) const {
        const Record record = read_grid(grid.first(side_));
        return !record.is_valid() || find_clash(record.puzzle.givens);
    }

    /// The best places for the grid to start, given that spacers or a heading may stand above it. Several are a tie.
    [[nodiscard]] std::vector<std::size_t> likeliest_starts(Slots all) const {
        const GridRow& top = *all.front().row;
        const bool is_other_width = shape_.cells_of(top).size() != side_ && std::ranges::count(top.cells, ".") < 3;
        std::size_t last = is_sequence(top) || is_other_width ? 1 : 0;
        const bool is_heading = last == 1;
        while (!is_heading && last < all.size() && may_be_spacer(all[last])) ++last;
        if (last == 0 || (is_heading && (is_closed(all) || !is_closed(all.subspan(1))))) return {0};
        if (is_heading) return {1};
        std::vector<std::size_t> best{0};
        int best_merit = 0;
        for (std::size_t start = 0; start <= last && start + side_ <= all.size(); ++start) {
            const Slots grid = all.subspan(start);
            if (strongest_gap(grid.first(side_)) >= prose_gap) continue;
            const bool has_clean_end = is_closed(grid) || may_be_spacer(grid[side_]);
            const int merit = (has_clash(grid) ? 0 : 2) + (has_clean_end ? 1 : 0);
            if (merit > best_merit) best = {start};
            if (merit == best_merit && merit == 3) best.push_back(start);
            best_merit = std::max(best_merit, merit);
        }
        return best;
    }

    /// The gaps do not show a whole grid here. Nothing if it is one even so, with the next grid right below it.
    [[nodiscard]] std::optional<GridCut> cut_misshapen(Slots slots) const {
        std::size_t length = 1;
        while (length < std::min(slots.size(), side_) && slots[length].gap < prose_gap) ++length;
        if (length < side_) return cut_short(slots, length);
        std::size_t widest = 1;
        for (std::size_t place = 1; place < side_; ++place)
            widest = slots[place].gap >= slots[widest].gap ? place : widest;
        // Rules that part the rows evenly are those of one grid, even if the next follows with no gap.
        const bool has_bands = slots[widest].gap == rule_gap && slots.size() > side_ && slots[side_].gap == 0 &&
                               period_of_strongest(gaps_of(slots.first(side_))) > 1;
        if (slots[widest].gap > 0 && !has_bands && is_closed(slots.subspan(widest)))
            return wrong_height(slots.first(widest));
        for (const std::size_t height : {side_ + 1, side_ + 2}) {
            const bool is_apart =
                ends_after(slots, height) && (slots.size() == height || is_closed(slots.subspan(height)));
            if (is_apart && ((height == side_ + 1 && slots.front().gap > 0) || has_clash(slots)))
                return wrong_height(slots.first(height));
        }
        if (slots[widest].gap >= blank_gap && has_clash(slots)) return wrong_height(slots.first(widest));
        return std::nullopt;
    }

    [[nodiscard]] GridCut cut_short(Slots slots, std::size_t length) const {
        const Slots rest = slots.subspan(length);
        if (rest.empty() || !rest.front().row->follows_unread_line || !ends_after(rest, side_ - length - 1) ||
            length + 1 == side_) {
            return wrong_height(slots.first(length));
        }
        GridCut cut = failure(slots.first(side_ - 1), "the line cannot be read as a row of the grid around it");
        if (cut.record) cut.record->line = rest.front().row->line - 1;
        return cut;
    }

    [[nodiscard]] GridCut wrong_height(Slots grid) const {
        if (grid.size() == 1 && shape_.cells_of(*grid[0].row).size() != side_) {
            return failure(grid, wrong_count_cause(grid[0].row->cells.size(), conventions_));
        }
        return failure(grid, fmt::format("the grid that starts here has {} {} {}", base::counted(grid.size(), "row"),
                                         grid.size() < side_ ? "of" : "instead of", side_));
    }

    static GridCut failure(Slots grid, std::string cause) {
        return {.rows = grid.back().index + 1, .record = bad_record(grid.front().row->line, std::move(cause))};
    }

    [[nodiscard]] GridCut success(Slots grid) const {
        return {.rows = grid.back().index + 1, .record = read_grid(grid)};
    }

    /// Borders between the columns give the box shape, or failing them the gaps between the rows.
    [[nodiscard]] std::optional<Geometry> box_shown(Slots grid) const {
        const int side = static_cast<int>(side_);
        const int columns = shape_.box_columns_of(*grid.front().row);
        const bool are_alike =
            std::ranges::all_of(grid, [&](const Slot& slot) { return shape_.box_columns_of(*slot.row) == columns; });
        if (are_alike && columns > 1) return box_of(side / columns, columns);
        const std::vector<int> gaps = gaps_of(grid);
        const int rows = period_of_strongest(gaps);
        // One gap in the middle may be only a stray blank line.
        const bool is_clear = rows > 1 && (rows * 2 < side || gaps[rows - 1] == rule_gap);
        return is_clear ? box_of(rows, side / rows) : std::nullopt;
    }

    [[nodiscard]] Record read_grid(Slots grid) const {
        Cells cells{.texts = {}, .box = box_shown(grid)};
        for (const Slot& slot : grid) {
            const Words row = shape_.cells_of(*slot.row);
            if (row.size() != side_) {
                return bad_record(slot.row->line, fmt::format("the row has {} where {} are needed",
                                                              base::counted(row.size(), "cell"), side_));
            }
            cells.texts.insert(cells.texts.end(), row.begin(), row.end());
            cells.are_separated = cells.are_separated || slot.row->are_separated;
        }
        Record record;
        record.line = grid.front().row->line;
        const std::optional<CellFault> fault = read_cells(cells, conventions_, record);
        if (!fault || !fault->place) return fault ? bad_record(record.line, fault->cause) : record;
        const GridRow& row = *grid[*fault->place / side_].row;
        const std::string where =
            row.is_sheet ? fmt::format("field {} ({})", *fault->place % side_ + 1, fault->cell_name) : fault->cell_name;
        return bad_record(row.line, where + ": " + fault->cause);
    }

    const std::deque<GridRow>& rows_;
    const Conventions& conventions_;
    std::vector<const GridRow*> measured_;
    GridShape shape_;
    std::size_t side_;
};

}  // namespace

std::optional<GridCut> cut_grid(const std::deque<GridRow>& rows, bool may_follow, const Conventions& conventions) {
    return Cutter(rows, conventions).cut(may_follow);
}

}  // namespace quadrille::io
