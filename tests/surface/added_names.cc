// The names that release 1.1 added to the headers of 1.0.
#include "pin.h"
#include "quadrille/assist.h"
#include "quadrille/cover.h"
#include "quadrille/explain.h"
#include "quadrille/generate.h"
#include "quadrille/geometry.h"
#include "quadrille/grade.h"
#include "quadrille/grid.h"
#include "quadrille/quadrille.h"
#include "quadrille/read.h"
#include "quadrille/solve.h"
#include "quadrille/step.h"
#include "quadrille/technique.h"
#include "quadrille/write.h"

namespace quadrille::surface {

void pin_geometry_h_1_1() {
    pin<int>(&Corner::row);
    pin<int>(&Corner::column);
    pin<const int>(&Geometry::max_variant_side);
    pin<Geometry(int)>(&Geometry::without_boxes);
    pin<Geometry(Geometry, std::span<const Corner>)>(&Geometry::overlapping);
    pin<bool() const>(&Geometry::is_plain);
    pin<bool() const>(&Geometry::has_boxes);
    pin<std::span<const Corner>() const>(&Geometry::corners);
    pin<int() const>(&Geometry::width);
    pin<int() const>(&Geometry::height);
    pin<bool(int, int) const>(&Geometry::has_cell);
}

void pin_grid_h_1_1() {
    static_assert(std::is_constructible_v<Grid, Grid&&>);
    pin<Rules>(&Puzzle::rules);
    pin<bool() const>(&Puzzle::is_variant);
}

void pin_technique_h_1_1() {
    static_assert(in_order({Scale::explainer, Scale::modern}));
    pin<std::string_view(Scale)>(&name_of);
    pin<Scale(std::string_view)>(&parse_scale);
    pin<std::span<const GradeInfo>(Scale)>(&grades);
    static_assert(in_order_after(Technique::nested_forcing_chain, {Technique::locked_pair,
                                                                   Technique::locked_triple,
                                                                   Technique::remote_pair,
                                                                   Technique::skyscraper,
                                                                   Technique::two_string_kite,
                                                                   Technique::turbot_fish,
                                                                   Technique::empty_rectangle,
                                                                   Technique::w_wing,
                                                                   Technique::unique_rectangle_1,
                                                                   Technique::unique_rectangle_2,
                                                                   Technique::unique_rectangle_3,
                                                                   Technique::unique_rectangle_4,
                                                                   Technique::unique_rectangle_5,
                                                                   Technique::unique_rectangle_6,
                                                                   Technique::hidden_rectangle,
                                                                   Technique::avoidable_rectangle_1,
                                                                   Technique::avoidable_rectangle_2,
                                                                   Technique::bug_plus_1,
                                                                   Technique::finned_x_wing,
                                                                   Technique::sashimi_x_wing,
                                                                   Technique::finned_swordfish,
                                                                   Technique::sashimi_swordfish,
                                                                   Technique::finned_jellyfish,
                                                                   Technique::sashimi_jellyfish,
                                                                   Technique::colour_wrap,
                                                                   Technique::colour_trap,
                                                                   Technique::multi_colouring_1,
                                                                   Technique::multi_colouring_2,
                                                                   Technique::xy_chain,
                                                                   Technique::continuous_loop,
                                                                   Technique::aic,
                                                                   Technique::sue_de_coq,
                                                                   Technique::grouped_continuous_loop,
                                                                   Technique::grouped_aic,
                                                                   Technique::als_xz,
                                                                   Technique::als_xy_wing,
                                                                   Technique::als_chain,
                                                                   Technique::death_blossom,
                                                                   Technique::als_continuous_loop,
                                                                   Technique::als_aic,
                                                                   Technique::marked_cell,
                                                                   Technique::sum_remainder,
                                                                   Technique::neighbour_digit,
                                                                   Technique::clue_single,
                                                                   Technique::unique_combination,
                                                                   Technique::thermometer_bounds,
                                                                   Technique::neighbour_pair,
                                                                   Technique::sum_bounds,
                                                                   Technique::rule_of_45,
                                                                   Technique::sandwich_combinations,
                                                                   Technique::cage_combinations,
                                                                   Technique::clue_filling,
                                                                   Technique::leftovers,
                                                                   Technique::innies_outies,
                                                                   Technique::required_digit,
                                                                   Technique::common_peer,
                                                                   Technique::cage_claiming,
                                                                   Technique::cage_conflict,
                                                                   Technique::innie_outie_difference}));
    pin<std::span<const TechniqueInfo>(Scale)>(&techniques);
    pin<std::span<const TechniqueInfo>()>(&variant_techniques);
    pin<const TechniqueInfo&(Technique, Scale)>(&info_of);
}

void pin_step_h_1_1() {
    pin<int>(&Link::branch);
    pin<std::string>(&Area::kind);
    pin<std::string>(&Area::name);
    pin<std::vector<Cell>>(&Area::cells);
    pin<std::vector<Candidate>>(&Step::fins);
    pin<std::vector<std::vector<Candidate>>>(&Step::groups);
    pin<std::vector<std::vector<Cell>>>(&Step::sets);
    pin<std::vector<std::vector<Candidate>>>(&Step::colours);
    pin<std::string>(&Step::eureka);
    pin<std::optional<Puzzle>>(&Step::position);
    pin<std::vector<int>>(&Step::clues);
    pin<std::vector<Candidate>>(&Step::contradiction);
    pin<std::vector<Area>>(&Step::areas);
    pin<Technique>(&Nudge::technique);
    pin<std::string>(&Nudge::name);
    pin<std::string>(&Nudge::text);
}

void pin_assist_h_1_1() {
    static_assert(in_order({HintKind::placement, HintKind::one_step, HintKind::nudge, HintKind::all_steps}));
    pin<HintKind>(&HintOptions::kind);
    pin<Scale>(&HintOptions::scale);
    pin<std::vector<Technique>>(&HintOptions::without);
    pin<std::vector<Technique>>(&HintOptions::only);
    pin<std::vector<DigitSet>>(&HintOptions::marks);
    pin<bool>(&HintOptions::with_positions);
    pin<std::optional<Nudge>>(&Hint::nudge);
}

void pin_cover_h_1_1() {
    pin<void(std::size_t, std::size_t)>(&CoverProblem::reserve);
    pin<std::string(const CoverProblem&, const std::function<void(std::string_view)>&)>(&write_dlx);
    pin<std::string(const CoverProblem&)>(&write_cnf);
    pin<std::string(const CoverProblem&)>(&write_mps);
    pin<std::optional<std::uint64_t>>(&CoverProgress::best_cost);
    pin<std::uint64_t>(&CoverProgress::lower_bound);
    pin<std::uint64_t>(&CoverSettings::seed);
    pin<std::string>(&CoverSettings::checkpoint);
    pin<std::uint64_t>(&CheapestCover::lower_bound);
    pin<CoverEnding>(&CheapestCovers::ending);
    pin<std::vector<CoverSolution>>(&CheapestCovers::solutions);
    pin<CoverStats>(&CheapestCovers::stats);
    pin<std::uint64_t>(&CheapestCovers::lower_bound);
    pin<CheapestCovers(const CoverProblem&, std::uint64_t, const CoverSettings&)>(&cheapest_covers);
    pin<CoverResult(const CoverProblem&, std::uint64_t, const CoverVisitor&, const CoverSettings&)>(&sample_covers);
}

void pin_grade_h_1_1() {
    pin<Scale>(&GradeOptions::scale);
    pin<std::vector<Technique>>(&GradeOptions::without);
    pin<Scale>(&Grading::scale);
    pin<bool>(&Grading::is_variant);
}

void pin_explain_h_1_1() {
    pin<bool>(&ExplainOptions::one_step);
    pin<bool>(&ExplainOptions::with_positions);
    pin<std::optional<Puzzle>>(&ExplainOptions::start);
}

void pin_generate_h_1_1() {
    pin<Scale>(&GenerateOptions::scale);
    pin<std::vector<Technique>>(&GenerateOptions::without);
    pin<std::optional<Range<double>>>(&GenerateOptions::effort);
    pin<std::vector<Cell>>(&GenerateOptions::pattern);
    pin<bool>(&GenerateOptions::practice);
    pin<std::vector<std::string>>(&GenerateOptions::rules);
    pin<std::vector<Puzzle>>(&GenerateOptions::exclude_variants);
    pin<std::optional<Puzzle>>(&GeneratedPuzzle::position);
    pin<Rules>(&GeneratedPuzzle::rules);
    pin<std::vector<Grade>(Geometry, const std::vector<std::string>&)>(&reachable_variant_grades);
}

void pin_read_h_1_1() {
    pin<bool>(&ReadOptions::needs_solutions);
    pin<std::string>(&ReadOptions::rules);
    pin<std::string>(&Record::warning);
}

void pin_solve_h_1_1() {
    pin<Status>(&TrueCandidates::status);
    pin<std::vector<DigitSet>>(&TrueCandidates::digits);
    pin<bool>(&StrategyInfo::takes_rules);
    pin<bool(const Puzzle&) const>(&Solver::accepts);
    pin<TrueCandidates(const Puzzle&)>(&Solver::true_candidates);
}

void pin_write_h_1_1() { static_assert(in_order_after(Form::opensudoku, {Form::iss, Form::fpuzzles})); }

void pin_quadrille_h_1_1() {
    pin<quadrille_code(quadrille_context*, const char*, const char*, const char**)>(&quadrille_call);
}

}  // namespace quadrille::surface
