#include "generate/counted_search.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/bits.h"

namespace quadrille::generator {
namespace {

constexpr bool has_several(std::uint32_t digits) { return (digits & (digits - 1)) != 0; }

}  // namespace

CountedSearch::CountedSearch(Geometry geometry)
    : geometry_(geometry),
      cell_count_(geometry.cell_count()),
      all_digits_(geometry.all_digits()),
      levels_(cell_count_) {
    for (Cell cell = 0; cell < cell_count_; ++cell) {
        houses_of_.push_back(
            {1U << geometry.row_of(cell), 1U << geometry.column_of(cell), 1U << geometry.box_of(cell)});
    }
}

bool CountedSearch::fill(Grid& grid, base::Random& random, std::uint64_t guesses) {
    load(grid);
    known_ = nullptr;
    random_ = &random;
    solutions_allowed_ = 0;
    solution_depth_ = -1;
    guesses_left_ = guesses;
    explore(0);
    if (solution_depth_ < 0) return false;
    for (Cell cell = 0; cell < cell_count_; ++cell) grid[cell] = std::countr_zero(level(solution_depth_)[cell]) + 1;
    return true;
}

bool CountedSearch::proves_forced(const Grid& puzzle, const Grid& solution, Cell cell, std::uint64_t guesses) {
    load(puzzle);
    const Mask others = level(0)[cell] & ~only(solution[cell]);
    if (others == 0) return true;
    narrow(level(0), cell, others);
    return finds_nothing(solution, 0, guesses);
}

bool CountedSearch::proves_unique(const Grid& puzzle, const Grid& solution, std::uint64_t guesses) {
    load(puzzle);
    return finds_nothing(solution, 1, guesses);
}

int CountedSearch::resistance(const Grid& puzzle, const Grid& solution, int wanted) {
    load(puzzle);
    int total = 0;
    for (int rounds_left = trial_rounds; rounds_left > 0; --rounds_left) {
        // Even if later rounds refuted nothing, this many would have to survive.
        const int needed = std::max(1, (wanted - total + rounds_left - 1) / rounds_left);
        const int survivors = try_candidates(solution, needed);
        if (survivors < needed) break;
        total += survivors;
    }
    return total;
}

int CountedSearch::try_candidates(const Grid& solution, int needed) {
    propagate(level(0));
    int survivors = -cell_count_;
    for (Cell cell = 0; cell < cell_count_; ++cell) survivors += std::popcount(level(0)[cell]);
    refuted_.clear();
    for (Cell cell = 0; cell < cell_count_ && survivors >= needed; ++cell) {
        for (const int digit : base::SetBits(level(0)[cell] & ~only(solution[cell]))) {
            ++nodes_;
            assume(0, cell, 1U << digit);
            if (propagate(level(1))) continue;
            refuted_.emplace_back(cell, 1U << digit);
            --survivors;
        }
    }
    singles_.clear();
    for (const auto& [cell, digit] : refuted_) narrow(level(0), cell, level(0)[cell] ^ digit);
    return survivors;
}

bool CountedSearch::finds_nothing(const Grid& solution, int solutions_allowed, std::uint64_t guesses) {
    known_ = &solution;
    solutions_allowed_ = solutions_allowed;
    guesses_left_ = guesses;
    return explore(0);
}

void CountedSearch::load(const Grid& puzzle) {
    const std::span<const Digit> digits = puzzle.digits();
    Mask* const candidates = level(0);
    std::fill_n(candidates, cell_count_, all_digits_);
    for (const House& house : geometry_.houses()) {
        Mask given = 0;
        for (const Cell cell : house.cells) given |= 1U << digits[cell] >> 1;
        for (const Cell cell : house.cells) candidates[cell] &= ~given;
    }
    singles_.clear();
    for (Cell cell = 0; cell < cell_count_; ++cell) {
        if (digits[cell] != 0) {
            candidates[cell] = only(digits[cell]);
        } else if (!has_several(candidates[cell])) {
            singles_.push_back(cell);
        }
    }
    changed_ = {all_digits_, all_digits_, all_digits_};
}

bool CountedSearch::explore(int depth) {
    ++nodes_;
    if (!propagate(level(depth))) return true;
    const Cell cell = tightest_cell(level(depth));
    if (cell >= 0) return guess(depth, cell);
    solution_depth_ = depth;
    return solutions_allowed_-- > 0;
}

bool CountedSearch::guess(int depth, Cell cell) {
    for (Mask untried = level(depth)[cell]; untried != 0;) {
        if (guesses_left_ == 0) return false;
        --guesses_left_;
        const Mask digit = next_guess(cell, untried);
        untried ^= digit;
        assume(depth, cell, digit);
        if (!explore(depth + 1)) return false;
    }
    return true;
}

void CountedSearch::assume(int depth, Cell cell, Mask digit) {
    levels_.resize(std::max(levels_.size(), static_cast<std::size_t>(depth + 2) * cell_count_));
    std::copy_n(level(depth), cell_count_, level(depth + 1));
    singles_.clear();
    changed_ = {};
    narrow(level(depth + 1), cell, digit);
}

CountedSearch::Mask CountedSearch::next_guess(Cell cell, Mask untried) {
    if (known_ == nullptr) {
        for (int skipped = random_->below(std::popcount(untried)); skipped > 0; --skipped) untried &= untried - 1;
    } else if (const Mask known = untried & only((*known_)[cell]); known != 0) {
        return known;
    }
    return untried & -untried;
}

Cell CountedSearch::tightest_cell(const Mask* candidates) const {
    Cell tightest = -1;
    int fewest = Geometry::max_side + 1;
    for (Cell cell = 0; cell < cell_count_ && fewest > 2; ++cell) {
        if (!has_several(candidates[cell])) continue;
        if (const int count = std::popcount(candidates[cell]); count < fewest) {
            fewest = count;
            tightest = cell;
        }
    }
    return tightest;
}

bool CountedSearch::propagate(Mask* candidates) {
    const std::span<const House> houses = geometry_.houses();
    while (true) {
        while (!singles_.empty()) {
            const Cell cell = singles_.back();
            singles_.pop_back();
            if (!clear_peers(candidates, cell)) return false;
        }
        if ((changed_[0] | changed_[1] | changed_[2]) == 0) return true;
        for (std::size_t kind = 0; kind < changed_.size(); ++kind) {
            for (const int index : base::SetBits(std::exchange(changed_[kind], 0))) {
                if (!place_hidden_singles(candidates, houses[kind * geometry_.side() + index])) return false;
            }
        }
    }
}

bool CountedSearch::clear_peers(Mask* candidates, Cell cell) {
    const Mask digit = candidates[cell];
    for (const Cell peer : geometry_.peers(cell)) {
        if ((candidates[peer] & digit) == 0) continue;
        if (candidates[peer] == digit) return false;
        narrow(candidates, peer, candidates[peer] ^ digit);
    }
    return true;
}

bool CountedSearch::place_hidden_singles(Mask* candidates, const House& house) {
    Mask once = 0;
    Mask twice = 0;
    Mask placed = 0;
    for (const Cell cell : house.cells) {
        twice |= once & candidates[cell];
        once |= candidates[cell];
        placed |= has_several(candidates[cell]) ? 0 : candidates[cell];
    }
    if (once != all_digits_) return false;
    const Mask hidden = once & ~twice & ~placed;
    if (hidden == 0) return true;
    return std::ranges::all_of(house.cells, [&](Cell cell) {
        const Mask digits = candidates[cell] & hidden;
        if (digits != 0) narrow(candidates, cell, digits);
        return !has_several(digits);
    });
}

void CountedSearch::narrow(Mask* candidates, Cell cell, Mask digits) {
    candidates[cell] = digits;
    if (!has_several(digits)) singles_.push_back(cell);
    for (std::size_t kind = 0; kind < changed_.size(); ++kind) changed_[kind] |= houses_of_[cell][kind];
}

}  // namespace quadrille::generator
