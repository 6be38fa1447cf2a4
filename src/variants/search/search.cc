#include "variants/search/search.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

#include "base/bits.h"

namespace quadrille::variants {
namespace {

/// What one dead end adds to the cells of a filter, between them.
constexpr std::uint32_t unit_weight = 2520;
/// And to the cell of the last guess.
constexpr std::uint32_t guess_weight = 378;
constexpr std::uint64_t no_end = UINT64_MAX;

}  // namespace

Grid FoundGrid::grid(Geometry geometry) const {
    Grid grid(geometry);
    const std::span<Digit> digits = grid.digits();
    for (std::size_t cell = 0; cell < digits.size(); ++cell)
        digits[cell] = static_cast<Digit>(std::bit_width(masks[cell * stride]));
    return grid;
}

Search::Ending Search::run(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget, const Visitor& visit) {
    meter_ = base::BudgetMeter(budget);
    guesses_ = 0;
    std::vector<std::vector<Mask>> found;
    Stop stop = meter_.check() ? run_trials(puzzle, std::min<std::uint64_t>(limit, 2), found) : Stop::out_of_budget;
    if (stop == Stop::enough && limit > found.size()) {
        // A run that cannot start again shows the rest.
        use_plan(puzzle, true);
        start(puzzle);
        stop = explore(no_end, visit);
    } else {
        std::ranges::find_if_not(found, [&](const std::vector<Mask>& masks) { return visit({masks.data(), 1}); });
    }
    return {stop == Stop::out_of_budget, guesses_};
}

/// The first guesses matter most and are made knowing least. So a run that gets nowhere starts again, with the weights
/// that it has learned. Most published puzzles end in the first run, before anything is derived.
Search::Stop Search::run_trials(const Puzzle& puzzle, std::size_t wanted, std::vector<std::vector<Mask>>& found) {
    const Visitor keep = [&](const FoundGrid& grid) {
        std::vector<Mask> masks(cell_count_);
        for (std::size_t cell = 0; cell < cell_count_; ++cell) masks[cell] = grid.masks[cell * grid.stride];
        if (std::ranges::count(found, masks) == 0) found.push_back(std::move(masks));
        return found.size() < wanted;
    };
    constexpr std::uint64_t first_rounds = 40;
    constexpr std::uint64_t shortest_trial = 24;
    constexpr std::uint64_t longest_trial = 648;
    constexpr double good_share = 0.1;
    use_plan(puzzle, false);
    start(puzzle);
    Stop stop = explore(first_rounds, keep);
    if (stop != Stop::out_of_rounds) return stop;
    use_plan(puzzle, true);
    for (std::uint64_t rounds = shortest_trial; stop == Stop::out_of_rounds; rounds *= 3) {
        if (rounds == shortest_trial || (rounds <= longest_trial && share_explored() < good_share)) start(puzzle);
        stop = explore(rounds, keep);
    }
    return stop;
}

void Search::use_plan(const Puzzle& puzzle, bool is_derived) {
    if (!basic_plan_ || basic_plan_->model.geometry != puzzle.geometry() || rules_ != puzzle.rules) {
        derived_plan_.reset();
        basic_plan_.emplace(Model(puzzle.geometry(), puzzle.rules));
        rules_ = puzzle.rules;
    }
    if (is_derived && !derived_plan_) derived_plan_.emplace(*basic_plan_).derive();
    const Plan* const plan = is_derived ? &*derived_plan_ : &*basic_plan_;
    if (is_derived && plan == plan_) return;
    plan_ = plan;
    cell_count_ = plan->model.domains.size();
    fields_ = cell_count_ + extra_fields;
    blocks_.resize(fields_ * round_width);
    scratch_.resize(scratch_vectors(*plan) * kernel_->lane_count);
    // Until dead ends have taught better, a cell counts for the clues that it is in.
    if (!is_derived) weights_.assign(cell_count_, unit_weight);
    const auto add = [this](const auto& filters) {
        for (const auto& filter : filters) {
            for (const Cell cell : filter.cells) weights_[cell] += unit_weight;
        }
    };
    add(plan->cages);
    add(plan->model.relations);
    add(plan->equations);
    add(plan->model.tables);
    add(plan->model.automata);
    dead_ends_ = 0;
}

void Search::start(const Puzzle& puzzle) {
    size_ = 0;
    make_room();
    for (std::size_t cell = 0; cell < cell_count_; ++cell)
        stack_[cell * stride_] = plan_->model.domains[cell] & puzzle.allowed(static_cast<Cell>(cell));
    for (std::size_t field = cell_count_; field < fields_; ++field) stack_[field * stride_] = 0;
    size_ = 1;
}

Search::Stop Search::explore(std::uint64_t rounds, const Visitor& visit) {
    constexpr std::uint64_t rounds_between_scalings = 8;
    for (std::uint64_t round = 0; size_ > 0; ++round) {
        if (round == rounds) return Stop::out_of_rounds;
        if (round % rounds_between_scalings == 0) scale_weights();
        const std::uint64_t guesses_before = guesses_;
        if (!advance(visit)) return Stop::enough;
        if (size_ > 0 && !meter_.spend(guesses_ - guesses_before)) return Stop::out_of_budget;
    }
    return Stop::finished;
}

bool Search::advance(const Visitor& visit) {
    const std::size_t width = kernel_->lane_count;
    const std::size_t taken = std::min(size_, round_width);
    const std::size_t passes = (taken + width - 1) / width;
    size_ -= taken;
    for (std::size_t pass = 0; pass < passes; ++pass) {
        const std::size_t count = std::min(width, taken - pass * width);
        live_[pass] = static_cast<std::uint32_t>((std::uint64_t{1} << count) - 1);
        kernel_->load(&stack_[size_ + pass * width], stride_, fields_, block(pass));
        Verdicts& verdicts = verdicts_[pass];
        kernel_->sweep(*plan_, {block(pass), scratch_.data(), scaled_weights_.data(), live_[pass]}, verdicts);
        blame(pass);
    }
    // Only now, so that a search which ends here has learned the same on every kernel.
    for (std::size_t pass = 0; pass < passes; ++pass) {
        for (const int lane : base::SetBits(verdicts_[pass].solved)) {
            if (!visit({block(pass) + lane, width})) return false;
        }
    }
    make_room();
    for (const bool are_siblings : {true, false}) {
        for (std::size_t pass = 0; pass < passes; ++pass) push(pass, are_siblings);
    }
    return true;
}

/// A stalled state goes on the stack twice: without the lowest of its best digits, and above that, with it.
void Search::push(std::size_t pass, bool are_siblings) {
    const Verdicts& verdicts = verdicts_[pass];
    const std::uint32_t chosen = are_siblings ? verdicts.stalled : live_[pass] & ~verdicts.dead & ~verdicts.solved;
    if (chosen == 0) return;
    kernel_->store(block(pass), chosen, fields_, &stack_[size_], stride_);
    for (const int lane : base::SetBits(verdicts.stalled)) {
        std::uint16_t* const state = &stack_[size_ + std::popcount(chosen & ((1U << lane) - 1))];
        std::uint16_t& mask = state[verdicts.best_cell[lane] * stride_];
        const Mask digit = verdicts.best_digits[lane] & -verdicts.best_digits[lane];
        assert((mask & digit) != 0 && mask != digit);
        mask = are_siblings ? mask ^ digit : digit;
        state[(cell_count_ + guess_field) * stride_] = verdicts.best_cell[lane];
        ++state[(cell_count_ + depth_field) * stride_];
    }
    if (are_siblings) guesses_ += std::popcount(chosen);
    size_ += std::popcount(chosen);
}

void Search::blame(std::size_t pass) {
    const Verdicts& verdicts = verdicts_[pass];
    const std::uint16_t* const guessed = block(pass) + (cell_count_ + guess_field) * kernel_->lane_count;
    for (const int lane : base::SetBits(verdicts.dead)) {
        weights_[guessed[lane]] += guess_weight;
        const std::span<const Cell> cells = plan_->cells_of_filter(verdicts.culprit[lane]);
        if (cells.empty()) continue;
        const std::uint32_t share = unit_weight / static_cast<std::uint32_t>(cells.size());
        for (const Cell cell : cells) weights_[cell] += share;
    }
    dead_ends_ += std::popcount(verdicts.dead);
}

void Search::scale_weights() {
    // Old dead ends were in another part of the tree.
    constexpr std::uint64_t half_life = 2048;
    if (dead_ends_ >= half_life) {
        dead_ends_ = 0;
        for (std::uint32_t& weight : weights_) weight -= weight / 2;
    }
    const float scale = 254.0F / static_cast<float>(std::ranges::max(weights_));
    scaled_weights_.resize(cell_count_);
    for (std::size_t cell = 0; cell < cell_count_; ++cell)
        scaled_weights_[cell] = static_cast<std::uint16_t>(1 + static_cast<float>(weights_[cell]) * scale);
}

/// For two states from each lane of a round, and a vector of rubbish above them.
void Search::make_room() {
    if (size_ + 3 * round_width <= stride_ && stack_.size() >= fields_ * stride_) return;
    // An odd number of cache lines, so that the fields do not all fall in one set of the cache.
    const std::size_t stride = (((size_ + size_ / 2) / round_width + 5) | 1) * round_width;
    Buffer larger(fields_ * stride);
    for (std::size_t field = 0; field < fields_ && size_ > 0; ++field)
        std::copy_n(&stack_[field * stride_], size_, &larger[field * stride]);
    stack_.swap(larger);
    stride_ = stride;
}

/// Taking the two sides of each guess to be equal.
double Search::share_explored() const {
    double waiting = 0;
    for (std::size_t state = 0; state < size_; ++state)
        waiting += std::ldexp(1.0, -stack_[(cell_count_ + depth_field) * stride_ + state]);
    return 1 - waiting;
}

}  // namespace quadrille::variants
