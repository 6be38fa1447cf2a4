// A variant's frame and rules as the techniques read them: a list of units, and which cells see each other.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "logic/board/small_list.h"
#include "logic/variant/board/bit_rows.h"
#include "variants/model.h"

namespace quadrille::logic::variant {

using CellList = SmallList<Cell, max_side>;
using variants::Term;
using variants::Terms;

inline constexpr int none = -1;

/// What a unit is, which decides the techniques that apply to it.
enum class Role : std::uint8_t {
    box,            ///< A box or a window.
    region,         ///< Of a jigsaw.
    line,           ///< A row, a column, a diagonal, or any other house.
    hidden_window,  ///< A house that windoku implies. Its cells do not see each other, since a player has to deduce it.
    group,          ///< No repeats, in fewer cells than digits.
    cage,           ///< No repeats, and a sum.
    run,            ///< A renban line.
    pair,           ///< Two cells with a mark or a line between them.
    unmarked_pair,  ///< Two cells under a rule of the whole grid.
    rising,         ///< A thermometer.
    mark,           ///< Cells that each allow only some digits.
    sum,            ///< An equation, in which digits may repeat.
    sandwich,
    table,
    automaton,
    grid,  ///< One square of the canvas, to which the advanced classic techniques are applied.
};
inline constexpr int role_count = static_cast<int>(Role::grid) + 1;

using Roles = unsigned;
template <class... Each>
constexpr Roles any_of(Each... roles) {
    return (0U | ... | bit(static_cast<int>(roles)));
}
inline constexpr Roles stated_houses = any_of(Role::box, Role::region, Role::line);
inline constexpr Roles houses = stated_houses | any_of(Role::hidden_window);
inline constexpr Roles pairs = any_of(Role::pair, Role::unmarked_pair);
/// Those that ask more than that digits differ.
inline constexpr Roles constraints = pairs | any_of(Role::cage, Role::run, Role::rising, Role::mark, Role::sum,
                                                    Role::sandwich, Role::table, Role::automaton);

/// A house, or one primitive of a clue.
struct Unit {
    Role role;
    /// Its place in `Rules::clues`; `none` for a house of the geometry.
    int clue;
    /// Its place among the model's primitives of its kind.
    int index;
    std::span<const Cell> cells{};
    bool is_distinct = false;

    bool is(Roles roles) const { return (any_of(role) & roles) != 0; }
    int size() const { return static_cast<int>(cells.size()); }
};

/// The units of one square grid that are houses. Rows and columns are in order.
struct GridHouses {
    SmallList<int, max_side> rows, columns, boxes, others;
};

class Network {
public:
    Network(Geometry geometry, Rules rules);
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;

    Geometry geometry() const { return model_.geometry; }
    const Rules& rules() const { return rules_; }
    const variants::Model& model() const { return model_; }
    int side() const { return side_; }
    int cell_count() const { return geometry().cell_count(); }
    Mask all() const { return bit(side_) - 1; }

    /// The houses of the geometry come first, in its order.
    const Unit& operator[](int unit) const { return units_[unit]; }
    int unit_count() const { return static_cast<int>(units_.size()); }
    const Clue& clue_of(const Unit& unit) const { return rules_.clues()[unit.clue]; }
    Roles roles() const { return roles_; }
    /// The units of each role, and of each cell.
    const BitRows& by_role() const { return by_role_; }
    const BitRows& units_of() const { return units_of_; }
    bool holds(int unit, Cell cell) const { return units_of_.test(cell, unit); }

    /// The cells that cannot have the same digit, by a stated house, a cage, a line or a chess move.
    const BitRows& peers() const { return peers_; }
    bool sees(Cell cell, Cell other) const { return peers_.test(cell, other); }
    /// Whether a clue is drawn on the cell, so that a player keeps its candidates in any case.
    bool is_on_clue(Cell cell) const { return on_clue_.test(0, cell); }

    GridHouses houses_of(const Unit& grid) const;

    /// A running count of the searches' work, in units of about one look at a house. Unlike time, it is the same on
    /// every machine.
    std::uint64_t work() const { return work_; }
    void add_work(std::uint64_t work) const { work_ += work; }

private:
    void lower(int clue);
    void take_marks(int clue);
    void find_cells(Unit& unit);
    void add_peers(std::span<const Cell> cells);

    Rules rules_;
    variants::Model model_;
    int side_;
    std::vector<Unit> units_;
    /// The cells of the units for which the model has no list.
    std::vector<std::vector<Cell>> lists_;
    Roles roles_ = 0;
    BitRows by_role_;
    BitRows units_of_;
    BitRows peers_;
    BitRows on_clue_;
    BitRows scratch_;
    mutable std::uint64_t work_ = 0;
};

}  // namespace quadrille::logic::variant
