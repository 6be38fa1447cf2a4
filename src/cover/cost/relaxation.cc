#include "cover/cost/relaxation.h"

#include <algorithm>
#include <cmath>

namespace quadrille::cover {
namespace {

constexpr int no_row = -1;
/// Smaller values of a column are rounding errors.
constexpr double least_share = 1e-5;
/// Measured: making a program, and starting a solve, are like so many pivots.
constexpr double pivots_per_build = 20;
constexpr double pivots_per_solve = 8;

}  // namespace

Relaxation::Relaxation(const TrailBoard& board, const LpTerms& terms, std::vector<Index> options,
                       const Relaxation* earlier)
    : terms_(terms),
      options_(std::move(options)),
      fates_(options_.size(), Fate::open),
      prices_(board.matrix().item_count()),
      exact_prices_(prices_.size()) {
    for (const Index option : board.taken()) base_cost_ += static_cast<double>(terms.costs[option]);
    LpModel model;
    add_columns(board, choose_rows(board, model), model);
    pivot_work_ = static_cast<double>(5000 + 200 * items_.size() + 3 * model.rows.size());
    work_ = pivots_per_build * pivot_work_ + 10 * static_cast<double>(prices_.size());
    if (items_.empty()) return;
    program_ = LinearProgram::make(model);
    if (earlier != nullptr && earlier->program_) inherit_basis(*earlier, board.matrix());
}

/// An item gets a row if it is needy, or if these options could overfill it. Returns the row of each item.
std::vector<int> Relaxation::choose_rows(const TrailBoard& board, LpModel& model) {
    const Matrix& matrix = board.matrix();
    std::vector<int> row_of(matrix.item_count());
    for (const Index option : options_) {
        for (const Use use : matrix.uses(option)) row_of[use.item] += use.colour == 0 ? 1 : 0;
    }
    for (Index item = 0; item < matrix.item_count(); ++item) {
        const bool has_row = !terms_.implied[item] && (board.need(item) > 0 || row_of[item] > board.room(item));
        row_of[item] = has_row ? static_cast<int>(items_.size()) : no_row;
        if (!has_row) continue;
        items_.push_back(item);
        model.row_lower.push_back(board.need(item));
        model.row_upper.push_back(board.room(item));
    }
    return row_of;
}

void Relaxation::add_columns(const TrailBoard& board, std::span<const int> row_of, LpModel& model) {
    const auto end_column = [&](double cost, double upper) {
        model.costs.push_back(cost);
        model.column_upper.push_back(upper);
        model.starts.push_back(static_cast<int>(model.rows.size()));
    };
    for (const Index option : options_) {
        bool is_limited = false;
        for (const Use use : board.matrix().uses(option)) {
            if (use.colour != 0 || row_of[use.item] == no_row) continue;
            model.rows.push_back(row_of[use.item]);
            is_limited = is_limited || board.room(use.item) == 1;
        }
        // Where a row holds it to 1 already, a looser bound keeps its reduced cost from going negative.
        upper_.push_back(is_limited ? 2.0 : 1);
        end_column(static_cast<double>(terms_.costs[option]) * terms_.scale, upper_.back());
    }
    for (const Index item : items_) {
        if (board.need(item) == 0) continue;
        short_items_.push_back(item);
        model.rows.push_back(row_of[item]);
        end_column(terms_.penalty, board.need(item) + 1);
    }
}

void Relaxation::inherit_basis(const Relaxation& earlier, const Matrix& matrix) {
    const LpBasis old = earlier.basis();
    auto next = old.begin();
    LpBasis basis;
    const auto carry = [&](std::span<const Index> from, std::span<const Index> to, Index count, LpStatus if_new) {
        std::vector<LpStatus> statuses(count, if_new);
        for (const Index number : from) statuses[number] = *next++;
        for (const Index number : to) basis.push_back(statuses[number]);
    };
    carry(earlier.options_, options_, matrix.option_count(), LpStatus::at_lower);
    carry(earlier.short_items_, short_items_, matrix.item_count(), LpStatus::at_lower);
    carry(earlier.items_, items_, matrix.item_count(), LpStatus::basic);
    program_->set_basis(basis);
}

bool Relaxation::solve(const TrailBoard& board, int most_pivots, WideCost ceiling, const Budget& budget,
                       LinearProgram::Method method) {
    work_ += pivots_per_solve * pivot_work_;
    if (!program_) return true;
    for (std::size_t column = 0; column < options_.size(); ++column) {
        const Index option = options_[column];
        const Fate fate = board.is_live(option) ? Fate::open : board.is_taken(option) ? Fate::taken : Fate::dropped;
        if (std::exchange(fates_[column], fate) == fate) continue;
        const double lower = fate == Fate::taken ? 1 : 0;
        program_->set_bounds(static_cast<int>(column), lower, fate == Fate::open ? upper_[column] : lower);
    }
    // Far enough above the ceiling that the rounded prices prove it too.
    const double cutoff = static_cast<double>(ceiling) * (1 + 1e-9) + 0.5;
    const bool is_done = program_->solve(method, most_pivots, (cutoff - base_cost_) * terms_.scale, budget);
    work_ += program_->pivots() * pivot_work_;
    for (std::size_t row = 0; row < items_.size(); ++row) {
        const double price = program_->prices()[row] / terms_.scale;
        prices_[items_[row]] = std::abs(price) < highest_multiplier ? price : 0;
    }
    return is_done;
}

double Relaxation::objective() const { return base_cost_ + (program_ ? program_->objective() / terms_.scale : 0); }

std::vector<Relaxation::Share> Relaxation::support() const {
    std::vector<Share> shares;
    for (std::size_t column = 0; program_ && column < options_.size(); ++column) {
        const double value = program_->values()[column];
        if (value > least_share && fates_[column] == Fate::open) shares.push_back({options_[column], value});
    }
    return shares;
}

void Relaxation::prove_bound(const TrailBoard& board, std::span<const Index> options, ExactBound& bound) {
    bound.floor = 0;
    for (const Index option : board.taken()) bound.floor += terms_.costs[option] * price_units;
    for (const Index item : items_) {
        const WideCost price = exact_prices_[item] =
            static_cast<WideCost>(prices_[item] * static_cast<double>(price_units));
        bound.floor += price * (price > 0 ? board.need(item) : board.room(item));
    }
    bound.reduced_costs.assign(options.size(), 0);
    for (std::size_t place = 0; place < options.size(); ++place) {
        if (!board.is_live(options[place])) continue;
        WideCost reduced = terms_.costs[options[place]] * price_units;
        for (const Use use : board.matrix().uses(options[place]))
            reduced -= use.colour == 0 ? exact_prices_[use.item] : 0;
        (reduced < 0 ? bound.floor : bound.reduced_costs[place]) += reduced;
    }
    work_ += 40 * static_cast<double>(options.size() + items_.size());
}

bool take_if_whole(TrailBoard& board, std::span<const Relaxation::Share> support) {
    const auto is_fraction = [](Relaxation::Share share) { return share.value > 0.1 && share.value < 0.9; };
    if (std::ranges::any_of(support, is_fraction)) return false;
    for (const auto [option, value] : support) {
        if (value > 0.5 && board.is_live(option)) board.take(option);
    }
    return board.propagate() && board.is_solved();
}

}  // namespace quadrille::cover
