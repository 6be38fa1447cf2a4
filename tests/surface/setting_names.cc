// The released names of variants' rules, and of minimizing and repairing.
#include "pin.h"
#include "quadrille/rules.h"
#include "quadrille/setting.h"

namespace quadrille::surface {

void pin_rules_h() {
    pin<std::string>(&Clue::rule);
    pin<std::vector<Cell>>(&Clue::cells);
    pin<std::vector<int>>(&Clue::values);
    pin<const std::size_t>(&Rules::max_clues);
    static_assert(std::is_constructible_v<Rules, Geometry, std::vector<Clue>>);
    pin<bool() const>(&Rules::empty);
    pin<std::span<const Clue>() const>(&Rules::clues);
    pin<bool(Geometry) const>(&Rules::fit);
}

void pin_setting_h() {
    pin<Symmetry>(&MinimizeOptions::symmetry);
    pin<std::optional<std::uint64_t>>(&MinimizeOptions::seed);
    pin<Budget>(&MinimizeOptions::budget);
    pin<Status>(&MinimizeResult::status);
    pin<Puzzle>(&MinimizeResult::puzzle);
    pin<Grid>(&MinimizeResult::solution);
    pin<std::vector<Candidate>>(&MinimizeResult::redundant);
    pin<std::vector<Candidate>>(&MinimizeResult::removable);
    pin<MinimizeResult(const Puzzle&, const MinimizeOptions&)>(&minimize);
    pin<Cell>(&Change::cell);
    pin<Digit>(&Change::from);
    pin<Digit>(&Change::to);
    pin<std::vector<Change>>(&Slip::changes);
    pin<std::string>(&Slip::text);
    pin<std::optional<Grid>>(&RepairOptions::solution);
    pin<std::optional<Symbols>>(&RepairOptions::symbols);
    pin<Budget>(&RepairOptions::budget);
    pin<Status>(&RepairResult::status);
    pin<Status>(&RepairResult::original_status);
    pin<Puzzle>(&RepairResult::puzzle);
    pin<Grid>(&RepairResult::solution);
    pin<std::vector<Change>>(&RepairResult::changes);
    pin<std::vector<Slip>>(&RepairResult::slips);
    pin<RepairResult(const Puzzle&, const RepairOptions&)>(&repair);
}

}  // namespace quadrille::surface
