// The released names of grids, solving, reading and writing.
#include "pin.h"
#include "quadrille/budget.h"
#include "quadrille/error.h"
#include "quadrille/geometry.h"
#include "quadrille/grid.h"
#include "quadrille/isa.h"
#include "quadrille/read.h"
#include "quadrille/solve.h"
#include "quadrille/status.h"
#include "quadrille/symbols.h"
#include "quadrille/version.h"
#include "quadrille/write.h"

namespace quadrille::surface {

void pin_budget_h() {
    pin<std::optional<double>>(&Budget::seconds);
    pin<std::optional<std::uint64_t>>(&Budget::nodes);
    pin<const std::atomic<bool>*>(&Budget::cancel);
    pin<bool() const>(&Budget::cancelled);
    pin<std::uint32_t>(&Shard::number);
    pin<std::uint32_t>(&Shard::count);
    pin<bool(std::uint64_t) const>(&Shard::owns);
}

void pin_error_h() {
    static_assert(std::is_constructible_v<InputError, std::string, std::uint64_t, std::string>);
    pin<const std::string&() const>(&InputError::file);
    pin<std::uint64_t() const>(&InputError::line);
    pin<const std::string&() const>(&InputError::cause);
}

void pin_geometry_h() {
    static_assert(std::is_same_v<Cell, int>);
    static_assert(std::is_same_v<Digit, std::uint8_t>);
    static_assert(std::is_same_v<DigitSet, std::uint64_t>);
    pin<DigitSet(int)>(&only);
    static_assert(in_order({HouseKind::row, HouseKind::column, HouseKind::box}));
    pin<HouseKind>(&House::kind);
    pin<int>(&House::index);
    pin<std::vector<Cell>>(&House::cells);
    pin<const int>(&Geometry::min_box_side);
    pin<const int>(&Geometry::max_box_side);
    pin<const int>(&Geometry::max_side);
    static_assert(std::is_constructible_v<Geometry>);
    static_assert(std::is_constructible_v<Geometry, int, int>);
    pin<Geometry(int)>(&Geometry::with_side);
    pin<bool(int)>(&Geometry::is_valid_side);
    pin<Geometry(std::string_view)>(&Geometry::parse_box);
    pin<int() const>(&Geometry::box_rows);
    pin<int() const>(&Geometry::box_columns);
    pin<int() const>(&Geometry::side);
    pin<int() const>(&Geometry::cell_count);
    pin<bool() const>(&Geometry::is_classic);
    pin<DigitSet() const>(&Geometry::all_digits);
    pin<Cell(int, int) const>(&Geometry::cell_at);
    pin<int(Cell) const>(&Geometry::row_of);
    pin<int(Cell) const>(&Geometry::column_of);
    pin<int(Cell) const>(&Geometry::box_of);
    pin<std::span<const House>() const>(&Geometry::houses);
    pin<std::span<const int>(Cell) const>(&Geometry::houses_of);
    pin<std::span<const Cell>(Cell) const>(&Geometry::peers);
    pin<std::string() const>(&Geometry::box_name);
    pin<std::string(Cell) const>(&Geometry::cell_name);
    pin<Cell(std::string_view) const>(&Geometry::parse_cell);
    pin<std::string_view(HouseKind)>(&name_of);
    pin<std::string(const House&)>(&name_of);
}

void pin_grid_h() {
    static_assert(std::is_constructible_v<Grid>);
    static_assert(std::is_constructible_v<Grid, Geometry>);
    pin<Geometry() const>(&Grid::geometry);
    pin<void(Geometry)>(&Grid::reshape);
    pin<std::span<Digit>()>(&Grid::digits);
    pin<std::span<const Digit>() const>(&Grid::digits);
    pin<Digit&(Cell)>(&Grid::operator[]);
    pin<Digit(Cell) const>(&Grid::operator[]);
    pin<int() const>(&Grid::filled_count);
    pin<bool() const>(&Grid::is_full);
    pin<Grid>(&Puzzle::givens);
    pin<std::vector<DigitSet>>(&Puzzle::marks);
    pin<Geometry() const>(&Puzzle::geometry);
    pin<DigitSet(Cell) const>(&Puzzle::allowed);
    pin<int>(&Clash::house);
    pin<Cell>(&Clash::first);
    pin<Cell>(&Clash::second);
    pin<std::optional<Clash>(const Grid&)>(&find_clash);
    pin<std::vector<Cell>(const Grid&)>(&clashing_cells);
    pin<bool(const Puzzle&, const Grid&)>(&is_solution);
}

void pin_isa_h() {
    static_assert(in_order({Isa::portable, Isa::sse4, Isa::avx2, Isa::avx512, Isa::neon}));
    pin<std::string_view(Isa)>(&name_of);
    pin<Isa(std::string_view)>(&parse_isa);
    pin<std::vector<Isa>()>(&supported_isas);
}

void pin_read_h() {
    pin<std::optional<int>>(&ReadOptions::side);
    pin<std::optional<Geometry>>(&ReadOptions::geometry);
    pin<std::string>(&ReadOptions::symbols);
    pin<std::string>(&ReadOptions::column);
    pin<const std::atomic<bool>*>(&ReadOptions::cancel);
    pin<Puzzle>(&Record::puzzle);
    pin<Symbols>(&Record::symbols);
    pin<std::uint64_t>(&Record::line);
    pin<std::string>(&Record::id);
    pin<std::optional<Grid>>(&Record::stated_solution);
    pin<std::string>(&Record::stated_solution_error);
    pin<std::string>(&Record::error);
    pin<std::string>(&Record::note);
    pin<bool() const>(&Record::is_valid);
    static_assert(std::is_constructible_v<Reader, const std::string&, const ReadOptions&>);
    static_assert(std::is_constructible_v<Reader, Reader&&>);
    pin<bool(Record&)>(&Reader::next);
    pin<std::vector<Record>(std::string_view, const ReadOptions&)>(&parse_records);
    pin<Record(std::string_view, const ReadOptions&)>(&parse_record);
}

void pin_solve_h() {
    pin<const std::uint64_t>(&first_solution);
    pin<const std::uint64_t>(&prove_unique);
    pin<const std::uint64_t>(&all_solutions);
    pin<std::string>(&SolveOptions::strategy);
    pin<std::optional<Isa>>(&SolveOptions::isa);
    pin<Budget>(&SolveOptions::budget);
    pin<bool>(&SolveOptions::repeatable);
    pin<Status>(&SolveResult::status);
    pin<std::uint64_t>(&SolveResult::count);
    pin<Grid>(&SolveResult::solution);
    pin<Grid>(&SolveResult::other_solution);
    pin<std::uint64_t>(&SolveResult::guesses);
    pin<std::string_view>(&StrategyInfo::name);
    pin<std::string_view>(&StrategyInfo::summary);
    pin<std::vector<std::string>>(&StrategyInfo::variants);
    pin<bool>(&StrategyInfo::classic_only);
    pin<std::vector<StrategyInfo>()>(&solve_strategies);
    static_assert(std::is_constructible_v<Solver, const SolveOptions&>);
    static_assert(std::is_constructible_v<Solver, Solver&&>);
    pin<void(const Budget&)>(&Solver::set_budget);
    pin<bool(Geometry) const>(&Solver::supports);
    pin<SolveResult(const Puzzle&, std::uint64_t)>(&Solver::solve);
    pin<void(std::span<const Puzzle>, std::span<SolveResult>, std::uint64_t)>(&Solver::solve);
    pin<void(std::span<const Puzzle* const>, std::span<SolveResult>, std::uint64_t)>(&Solver::solve);
    pin<SolveResult(const Puzzle&, const std::function<bool(const Grid&)>&)>(&Solver::for_each_solution);
}

void pin_status_h() {
    static_assert(in_order({Status::unique, Status::solved, Status::none, Status::multiple, Status::stuck,
                            Status::timeout, Status::invalid}));
    pin<std::string_view(Status)>(&name_of);
}

void pin_symbols_h() {
    static_assert(std::is_constructible_v<Symbols>);
    pin<Symbols(std::string_view)>(&Symbols::characters);
    pin<Symbols()>(&Symbols::numbers);
    pin<Symbols(Geometry)>(&Symbols::usual);
    pin<bool() const>(&Symbols::are_numbers);
    pin<std::string_view() const>(&Symbols::alphabet);
    pin<std::string(int) const>(&Symbols::symbol);
    pin<void(std::string&, const Grid&) const>(&Symbols::append);
    pin<std::string(const Grid&) const>(&Symbols::line);
    pin<std::string(const Grid&)>(&to_string);
}

void pin_version_h() { pin<std::string_view()>(&version); }

void pin_write_h() {
    static_assert(in_order({Form::lines, Form::grid, Form::csv, Form::json, Form::jsonl, Form::sdm, Form::sdk, Form::ss,
                            Form::opensudoku}));
    pin<Form(std::string_view)>(&parse_form);
    pin<std::string_view(Form)>(&name_of);
    pin<std::string>(&WriteOptions::title);
    pin<bool>(&WriteOptions::excel);
    static_assert(std::is_constructible_v<Writer, Form, WriteOptions>);
    pin<void(std::string&)>(&Writer::begin);
    pin<void(std::string&, const Record&)>(&Writer::append);
    pin<void(std::string&)>(&Writer::end);
    pin<std::string(const Grid&, const Symbols&)>(&draw_grid);
    pin<std::string(const Puzzle&, const Symbols&)>(&draw_marks);
}

}  // namespace quadrille::surface
