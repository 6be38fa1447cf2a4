// The released names of grading, explaining, playing and generating.
#include "pin.h"
#include "quadrille/assist.h"
#include "quadrille/canon.h"
#include "quadrille/explain.h"
#include "quadrille/game.h"
#include "quadrille/generate.h"
#include "quadrille/grade.h"
#include "quadrille/step.h"
#include "quadrille/technique.h"

namespace quadrille::surface {

void pin_technique_h() {
    pin<int>(&Rating::tenths);
    pin<double() const>(&Rating::value);
    pin<std::string(Rating)>(&to_string);
    pin<Rating(std::string_view)>(&parse_rating);
    static_assert(in_order({Grade::easy, Grade::medium, Grade::hard, Grade::expert, Grade::master, Grade::extreme}));
    pin<Grade>(&GradeInfo::grade);
    pin<std::string_view>(&GradeInfo::name);
    pin<Rating>(&GradeInfo::lowest);
    pin<Rating>(&GradeInfo::highest);
    pin<std::string_view>(&GradeInfo::summary);
    pin<std::span<const GradeInfo>()>(&grades);
    pin<const GradeInfo&(Grade)>(&info_of);
    pin<Grade(Rating)>(&grade_of);
    pin<std::string_view(Grade)>(&name_of);
    pin<Grade(std::string_view)>(&parse_grade);
    static_assert(in_order({Technique::full_house,
                            Technique::hidden_single,
                            Technique::direct_pointing,
                            Technique::direct_claiming,
                            Technique::direct_hidden_pair,
                            Technique::naked_single,
                            Technique::direct_hidden_triple,
                            Technique::pointing,
                            Technique::claiming,
                            Technique::naked_pair,
                            Technique::x_wing,
                            Technique::hidden_pair,
                            Technique::naked_triple,
                            Technique::swordfish,
                            Technique::hidden_triple,
                            Technique::xy_wing,
                            Technique::xyz_wing,
                            Technique::unique_rectangle,
                            Technique::unique_loop,
                            Technique::naked_quad,
                            Technique::jellyfish,
                            Technique::hidden_quad,
                            Technique::bug,
                            Technique::aligned_pair_exclusion,
                            Technique::x_cycle,
                            Technique::y_cycle,
                            Technique::x_chain,
                            Technique::alternating_cycle,
                            Technique::alternating_chain,
                            Technique::aligned_triple_exclusion,
                            Technique::nishio,
                            Technique::cell_forcing_chain,
                            Technique::region_forcing_chain,
                            Technique::dynamic_forcing_chain,
                            Technique::dynamic_forcing_chain_plus,
                            Technique::nested_forcing_chain}));
    pin<Technique>(&TechniqueInfo::technique);
    pin<std::string_view>(&TechniqueInfo::id);
    pin<std::string_view>(&TechniqueInfo::title);
    pin<Rating>(&TechniqueInfo::lowest);
    pin<Rating>(&TechniqueInfo::highest);
    pin<std::string_view>(&TechniqueInfo::summary);
    pin<std::span<const TechniqueInfo>()>(&techniques);
    pin<const TechniqueInfo&(Technique)>(&info_of);
    pin<std::string_view(Technique)>(&name_of);
    pin<Technique(std::string_view)>(&parse_technique);
}

void pin_grade_h() {
    pin<const int>(&max_graded_side);
    pin<std::optional<Rating>>(&GradeOptions::max_rating);
    pin<Budget>(&GradeOptions::budget);
    pin<bool>(&GradeOptions::with_effort);
    static_assert(in_order({GradeOutcome::solved, GradeOutcome::stuck, GradeOutcome::timeout}));
    pin<Technique>(&TechniqueCount::technique);
    pin<int>(&TechniqueCount::count);
    pin<GradeOutcome>(&Grading::outcome);
    pin<Rating>(&Grading::rating);
    pin<Rating>(&Grading::ep);
    pin<Rating>(&Grading::ed);
    pin<std::optional<Technique>>(&Grading::hardest);
    pin<double>(&Grading::effort);
    pin<std::vector<TechniqueCount>>(&Grading::techniques);
    pin<Grid>(&Grading::reached);
    pin<Grade() const>(&Grading::grade);
    static_assert(std::is_constructible_v<Grader>);
    static_assert(std::is_constructible_v<Grader, Grader&&>);
    pin<Grading(const Puzzle&, const GradeOptions&)>(&Grader::grade);
}

void pin_step_h() {
    pin<Cell>(&Candidate::cell);
    pin<Digit>(&Candidate::digit);
    pin<Candidate>(&Link::from);
    pin<Candidate>(&Link::to);
    pin<bool>(&Link::strong);
    pin<Technique>(&Step::technique);
    pin<Rating>(&Step::rating);
    pin<std::string>(&Step::name);
    pin<std::string>(&Step::text);
    pin<std::vector<Candidate>>(&Step::place);
    pin<std::vector<Candidate>>(&Step::remove);
    pin<std::vector<int>>(&Step::houses);
    pin<std::vector<Cell>>(&Step::cells);
    pin<std::vector<Candidate>>(&Step::candidates);
    pin<std::vector<Link>>(&Step::links);
}

void pin_explain_h() {
    pin<GradeOptions>(&ExplainOptions::limits);
    pin<std::optional<Symbols>>(&ExplainOptions::symbols);
    pin<bool>(&ExplainOptions::until_placement);
    pin<Grading>(&Explanation::grading);
    pin<std::vector<Step>>(&Explanation::steps);
    pin<std::vector<DigitSet>>(&Explanation::candidates);
    pin<Explanation(const Puzzle&, const ExplainOptions&)>(&explain);
}

void pin_assist_h() {
    static_assert(in_order({Verdict::solved, Verdict::incomplete, Verdict::wrong}));
    pin<std::string_view(Verdict)>(&name_of);
    pin<Status>(&CheckResult::status);
    pin<std::optional<Verdict>>(&CheckResult::verdict);
    pin<std::vector<Cell>>(&CheckResult::wrong);
    pin<CheckResult(const Puzzle&, const Grid&, const Budget&)>(&check);
    pin<std::optional<Cell>>(&HintOptions::cell);
    pin<std::optional<Symbols>>(&HintOptions::symbols);
    pin<Budget>(&HintOptions::budget);
    pin<CheckResult>(&Hint::check);
    pin<std::vector<Step>>(&Hint::steps);
    pin<std::optional<Candidate>>(&Hint::revealed);
    pin<Hint(const Puzzle&, const Grid&, const HintOptions&)>(&hint);
}

void pin_game_h() {
    static_assert(std::is_constructible_v<Game, Puzzle>);
    pin<const Puzzle&() const>(&Game::puzzle);
    pin<const Grid&() const>(&Game::grid);
    pin<bool(Cell) const>(&Game::is_given);
    pin<DigitSet(Cell) const>(&Game::notes);
    pin<DigitSet(Cell) const>(&Game::candidates);
    pin<void(Cell, int)>(&Game::set);
    pin<void(Cell)>(&Game::clear);
    pin<void(Cell, int)>(&Game::toggle_note);
    pin<bool() const>(&Game::can_undo);
    pin<bool() const>(&Game::can_redo);
    pin<bool()>(&Game::undo);
    pin<bool()>(&Game::redo);
    pin<std::vector<Cell>() const>(&Game::conflicts);
    pin<bool() const>(&Game::is_solved);
}

void pin_generate_h() {
    pin<const std::uint64_t>(&seed_limit);
    pin<const int>(&max_generated_side);
    pin<std::uint64_t()>(&random_seed);
    static_assert(in_order({Symmetry::none, Symmetry::rotate_180, Symmetry::rotate_90, Symmetry::mirror,
                            Symmetry::diagonal, Symmetry::dihedral}));
    pin<std::string_view(Symmetry)>(&name_of);
    pin<Symmetry(std::string_view)>(&parse_symmetry);
    pin<std::uint64_t>(&GenerateOptions::count);
    pin<std::uint64_t>(&GenerateOptions::seed);
    pin<Geometry>(&GenerateOptions::geometry);
    pin<Symmetry>(&GenerateOptions::symmetry);
    pin<std::optional<Grade>>(&GenerateOptions::grade);
    pin<std::optional<Range<Rating>>>(&GenerateOptions::rating);
    pin<std::optional<Range<int>>>(&GenerateOptions::clues);
    pin<std::vector<Technique>>(&GenerateOptions::needs);
    pin<std::optional<Technique>>(&GenerateOptions::max_technique);
    pin<bool>(&GenerateOptions::with_grading);
    pin<bool>(&GenerateOptions::with_steps);
    pin<std::optional<Symbols>>(&GenerateOptions::symbols);
    pin<std::vector<Grid>>(&GenerateOptions::exclude);
    pin<bool>(&GenerateOptions::distinct);
    pin<bool>(&GenerateOptions::naive);
    pin<Shard>(&GenerateOptions::shard);
    pin<int>(&GenerateOptions::threads);
    pin<std::optional<Isa>>(&GenerateOptions::isa);
    pin<Budget>(&GenerateOptions::budget);
    pin<Grid>(&GeneratedPuzzle::puzzle);
    pin<Grid>(&GeneratedPuzzle::solution);
    pin<Status>(&GeneratedPuzzle::status);
    pin<std::optional<Grading>>(&GeneratedPuzzle::grading);
    pin<std::vector<Step>>(&GeneratedPuzzle::steps);
    pin<bool>(&GeneratedPuzzle::next_is_ready);
    pin<std::uint64_t>(&GenerateSummary::made);
    pin<std::string>(&GenerateSummary::shortfall);
    pin<std::vector<Grade>(Geometry)>(&reachable_grades);
    pin<void(const GenerateOptions&)>(&check_options);
    pin<GenerateSummary(const GenerateOptions&, const std::function<bool(const GeneratedPuzzle&)>&)>(&generate);
}

void pin_canon_h() {
    pin<const int>(&max_canonical_side);
    pin<Grid(const Grid&)>(&canonical_form);
}

}  // namespace quadrille::surface
