#include "generate/variant/guesser.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "generate/draws.h"
#include "logic/board/sets.h"

namespace quadrille::generator {
namespace {

/// So that one failure does not outweigh a candidate fewer.
constexpr int starting_weight = 4;

}  // namespace

/// An early guess may doom a search that takes long to find that out. So it starts again, each time with more guesses,
/// and keeps the weights.
Guesser::Outcome Guesser::fill(Grid& grid, base::Random& random, int guesses) {
    const variants::Model& model = propagator_.model();
    known_ = nullptr;
    saved_.assign(model.domains.size(), 0);
    random_ = &random;
    forget_weights();
    propagator_.set_strength(Strength::singles);
    Outcome outcome = Outcome::gave_up;
    for (auto turn = static_cast<int>(model.domains.size()); outcome == Outcome::gave_up && guesses > 0;
         turn += turn / 4) {
        propagator_.start();
        if (propagator_.ignores_values()) {
            // Any order will do for one house, which also shortens a proof that there is no grid.
            std::array<int, Geometry::max_variant_side> digits{};
            std::iota(digits.begin(), digits.end(), 1);
            draw_order(random, std::span(digits).first(model.digits()));
            for (int place = 0; place < model.digits(); ++place)
                propagator_.keep(model.houses.back()[place], variants::mask_of(digits[place]));
        }
        guesses_left_ = std::min(turn, guesses);
        guesses -= guesses_left_;
        outcome = explore();
        propagator_.set_strength(Strength::locked);
    }
    if (outcome == Outcome::found)
        std::ranges::transform(solution_, grid.digits().begin(), [](Mask mask) { return std::bit_width(mask); });
    return outcome;
}

Guesser::Outcome Guesser::find_other(const Grid& known, int guesses) {
    known_ = &known;
    guesses_left_ = guesses;
    forget_weights();
    return explore();
}

Guesser::Outcome Guesser::explore() {
    const int depth = propagator_.depth();
    while (propagator_.propagate()) {
        const Cell cell = choose_cell();
        if (cell < 0) {
            solution_.assign(propagator_.candidates().begin(), propagator_.candidates().end());
            const auto as_mask = [](Digit digit) { return variants::mask_of(digit); };
            const bool is_known = known_ != nullptr && std::ranges::equal(solution_, known_->digits(), {}, {}, as_mask);
            return is_known ? Outcome::none : Outcome::found;
        }
        if (guesses_left_-- <= 0) return Outcome::gave_up;
        const Mask digit = choose_digit(cell);
        propagator_.push();
        propagator_.keep(cell, digit);
        const Outcome outcome = explore();
        propagator_.pop_to(depth);
        if (outcome != Outcome::none) return outcome;
        heaviest_ = std::max(heaviest_, ++weights_[cell]);
        propagator_.keep(cell, static_cast<Mask>(~digit));
    }
    if (known_ == nullptr) save_digits();
    return Outcome::none;
}

void Guesser::forget_weights() {
    weights_.assign(propagator_.model().domains.size(), starting_weight);
    heaviest_ = starting_weight;
}

void Guesser::save_digits() {
    const std::span<const Mask> candidates = propagator_.candidates();
    for (std::size_t cell = 0; cell < candidates.size(); ++cell)
        saved_[cell] = is_open(candidates[cell]) ? saved_[cell] : candidates[cell];
}

Cell Guesser::choose_cell() const {
    const std::span<const Mask> candidates = propagator_.candidates();
    Cell best = -1;
    int best_weight = 0;
    int best_choices = 1;
    for (Cell cell = 0; cell < std::ssize(candidates); ++cell) {
        const int choices = logic::size_of(candidates[cell]) - 1;
        const int weight = weights_[cell] * std::min(choices, 1);
        if (weight * best_choices <= best_weight * choices) continue;
        best = cell;
        best_weight = weight;
        best_choices = choices;
        if (choices == 1 && weight == heaviest_) break;
    }
    return best;
}

Mask Guesser::choose_digit(Cell cell) {
    Mask digits = propagator_.candidates()[cell];
    const Mask usual = digits & (known_ != nullptr ? variants::mask_of((*known_)[cell]) : saved_[cell]);
    if (usual != 0) return usual;
    if (known_ == nullptr) {
        for (int skipped = draw_below(*random_, logic::size_of(digits)); skipped > 0; --skipped) digits &= digits - 1;
    }
    return digits & -digits;
}

}  // namespace quadrille::generator
