#include "cover/cost/root_relaxation.h"

#include <algorithm>

namespace quadrille::cover {
namespace {

/// The LP solver's tolerances are absolute, and suit costs up to about this.
constexpr double highest_scaled_cost = 1e6;
/// Sifting pays where there are more options than this for each primary item. It also leaves out most rows of
/// secondary items, so with those it pays sooner.
constexpr std::size_t options_worth_sifting = 20;
constexpr std::size_t options_worth_sifting_with_secondary = 5;
/// At least this many of the options that would help may join at once.
constexpr std::size_t fewest_joining = 300;

/// Keeps the `count` options with the least scores.
void keep_best(std::vector<std::pair<double, Index>>& scored, std::size_t count) {
    if (scored.size() <= count) return;
    std::ranges::nth_element(scored, scored.begin() + static_cast<std::ptrdiff_t>(count));
    scored.resize(count);
}

}  // namespace

RootRelaxation::RootRelaxation(const Matrix& matrix, const SolutionPool& pool)
    : pool_(pool), board_(matrix), terms_{.costs = pool.costs(), .implied = std::vector<bool>(matrix.item_count())} {
    if (!drop_implied_items()) {
        is_solved_ = true;
        return;
    }
    double dearest = 1;
    for (Index option = 0; option < matrix.option_count(); ++option) {
        if (!board_.is_live(option)) continue;
        live_.push_back(option);
        dearest = std::max(dearest, static_cast<double>(terms_.costs[option]));
    }
    terms_.scale = std::min(1.0, highest_scaled_cost / dearest);
    terms_.penalty = 2.0 * dearest * terms_.scale * (matrix.primary_count() + 1);
    const bool sifts =
        live_.size() > (matrix.has_secondary_items() ? options_worth_sifting_with_secondary : options_worth_sifting) *
                           matrix.primary_count();
    relaxation_ = std::make_unique<Relaxation>(board_, terms_, sifts ? first_columns() : live_, nullptr);
}

/// If every option of an item that is needed once has a second item, with room for one, then the other options of the
/// second are in no solution, and its row says nothing new. False if there is no solution.
bool RootRelaxation::drop_implied_items() {
    constexpr int most_passes = 8;
    const Matrix& matrix = board_.matrix();
    bool has_dropped = true;
    for (int pass = 0; pass < most_passes && std::exchange(has_dropped, false); ++pass) {
        for (Index item = 0; item < matrix.primary_count(); ++item) {
            if (!board_.propagate()) return false;
            if (terms_.implied[item] || board_.need(item) != 1 || board_.room(item) != 1) continue;
            for (const Index second : items_in_every_option_of(item)) {
                terms_.implied[second] = has_dropped = true;
                for (const Member member : matrix.members(second)) {
                    if (!matrix.has_item(member.option, item)) board_.drop(member.option);
                }
            }
        }
        matrix.check_budget();
    }
    return board_.propagate();
}

/// Those others that have room for one use, and a row so far.
std::vector<Index> RootRelaxation::items_in_every_option_of(Index item) const {
    std::vector<Index> common;
    for (const Member member : board_.matrix().members(item)) {
        if (!board_.is_live(member.option)) continue;
        const std::span<const Use> uses = board_.matrix().uses(member.option);
        if (common.empty()) {
            for (const Use use : uses) {
                const bool is_other = use.item != item && !terms_.implied[use.item];
                if (is_other && use.colour == 0 && board_.room(use.item) == 1) common.push_back(use.item);
            }
        } else {
            std::erase_if(common, [&](Index other) {
                return std::ranges::none_of(uses, [&](Use use) { return use.item == other && use.colour == 0; });
            });
        }
        if (common.empty()) break;
    }
    return common;
}

/// For each needy item, a few more options than it needs: those that cost least for each item that they have.
std::vector<Index> RootRelaxation::first_columns() const {
    const Matrix& matrix = board_.matrix();
    std::vector<double> scores(matrix.option_count());
    for (const Index option : live_) {
        scores[option] =
            static_cast<double>(terms_.costs[option]) / static_cast<double>(matrix.primary_uses(option).size());
    }
    std::vector<Index> columns;
    std::vector<std::pair<double, Index>> scored;
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        scored.clear();
        for (const Member member : matrix.members(item)) {
            if (board_.is_live(member.option)) scored.emplace_back(scores[member.option], member.option);
        }
        keep_best(scored, 2 * static_cast<std::size_t>(board_.need(item)) + 4);
        for (const auto& [score, option] : scored) columns.push_back(option);
    }
    std::ranges::sort(columns);
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    return columns;
}

double RootRelaxation::run(double work, const Budget& budget) {
    base::BudgetMeter meter(budget);
    double done = 0;
    while (!is_solved_ && done < work && meter.check()) {
        // Each call of the solver has much to set up, so a few pivots at a time would get nowhere.
        const double pivots = std::clamp((work - done) / relaxation_->pivot_work(), 100.0, 1e9);
        // A program that lacks some options may cost more than the ceiling although the whole does not.
        constexpr WideCost no_ceiling = WideCost{1} << 120;
        const bool is_optimal =
            relaxation_->solve(board_, static_cast<int>(pivots), no_ceiling, meter.remaining(), method_);
        done += relaxation_->take_work();
        if (!is_optimal) continue;
        done += 4.0 * board_.matrix().use_count();
        is_solved_ = !sift();
        if (is_solved_) relaxation_->prove_bound(board_, live_, bound_);
    }
    return done;
}

bool RootRelaxation::sift() {
    std::vector<Index> columns(relaxation_->options().begin(), relaxation_->options().end());
    if (columns.size() == live_.size()) return false;
    const Matrix& matrix = board_.matrix();
    const std::span<const double> prices = relaxation_->prices();
    const double tolerance = 1e-6 / terms_.scale;
    std::vector<std::pair<double, Index>> gains;
    for (const Index option : live_) {
        auto reduced = static_cast<double>(terms_.costs[option]);
        for (const Use use : matrix.uses(option)) reduced -= use.colour == 0 ? prices[use.item] : 0;
        if (reduced < -tolerance && !std::ranges::binary_search(columns, option)) gains.emplace_back(reduced, option);
    }
    if (gains.empty()) return false;
    keep_best(gains, std::max(fewest_joining, 2 * std::size_t{matrix.primary_count()}));
    for (const auto& [gain, option] : gains) columns.push_back(option);
    std::ranges::sort(columns);
    relaxation_ = std::make_unique<Relaxation>(board_, terms_, std::move(columns), relaxation_.get());
    // The old solution still holds, and only its cost can fall.
    method_ = LinearProgram::Method::primal;
    return true;
}

WideCost RootRelaxation::floor() const {
    if (!relaxation_) return pool_.ceiling() + 1;
    return bound_.floor <= 0 ? 0 : (bound_.floor + price_units - 1) / price_units;
}

std::optional<std::vector<Index>> RootRelaxation::whole_solution() {
    if (!relaxation_) return std::nullopt;
    const TrailBoard::Mark mark = board_.mark();
    std::optional<std::vector<Index>> solution;
    if (take_if_whole(board_, relaxation_->support())) solution.emplace(board_.taken().begin(), board_.taken().end());
    board_.undo(mark);
    return solution;
}

std::vector<Index> RootRelaxation::useless_options() const {
    std::vector<Index> options(board_.dead_since({}).begin(), board_.dead_since({}).end());
    std::erase_if(options, [&](Index option) { return board_.is_taken(option); });
    return options;
}

Part RootRelaxation::fixed_by(WideCost ceiling) const {
    Part part{.taken = {board_.taken().begin(), board_.taken().end()}, .excluded = useless_options()};
    const WideCost slack = ceiling * price_units - bound_.floor;
    for (std::size_t place = 0; place < live_.size(); ++place) {
        if (bound_.reduced_costs[place] > slack) part.excluded.push_back(live_[place]);
    }
    return part;
}

double RootRelaxation::allowance_for(std::size_t count) const {
    if (live_.empty()) return 0;
    std::vector<WideCost> reduced = bound_.reduced_costs;
    const auto place = reduced.begin() + static_cast<std::ptrdiff_t>(std::min(count, reduced.size() / 2));
    std::nth_element(reduced.begin(), place, reduced.end());
    return static_cast<double>(*place) / static_cast<double>(price_units);
}

}  // namespace quadrille::cover
