#include <algorithm>
#include <limits>

#include "base/budget_meter.h"
#include "generate/counted_search.h"
#include "generate/dig.h"

namespace quadrille::generator {
namespace {

class PlainDigger final : public Digger {
public:
    PlainDigger(Geometry geometry, const Orbits& orbits, bool is_naive)
        : side_(geometry.side()), is_naive_(is_naive), orbits_(orbits), search_(geometry) {}

    bool dig(std::span<Draft> drafts, const Budget& budget) override {
        base::BudgetMeter meter(budget, side_ > 9 && !is_naive_ ? 1 : 256);
        return std::ranges::all_of(drafts, [&](Draft& draft) { return dig_one(draft, meter); });
    }

private:
    bool dig_one(Draft& draft, base::BudgetMeter& meter) {
        const std::uint64_t nodes_before = search_.nodes();
        int clues = draft.puzzle.filled_count();
        for (const int orbit : draft.order) {
            const std::span<const Cell> cells = orbits_[orbit];
            const int remaining = clues - static_cast<int>(cells.size());
            if (remaining < draft.fewest_clues) continue;
            if (!meter.spend()) return false;
            if (try_removing(draft, cells)) {
                clues = remaining;
            } else {
                for (const Cell cell : cells) draft.puzzle[cell] = draft.solution[cell];
            }
        }
        draft.nodes = search_.nodes() - nodes_before;
        return true;
    }

    bool try_removing(Draft& draft, std::span<const Cell> cells) {
        // Short proofs, one for each clue, can add up to a large puzzle that no solver finishes. So above 16x16 the
        // whole puzzle is proved afresh each time.
        if (is_naive_ || side_ > 16) {
            for (const Cell cell : cells) draft.puzzle[cell] = 0;
            return is_naive_ || search_.proves_unique(draft.puzzle, draft.solution, guesses_allowed(draft));
        }
        return std::ranges::all_of(cells, [&](Cell cell) {
            draft.puzzle[cell] = 0;
            return search_.proves_forced(draft.puzzle, draft.solution, cell, guesses_allowed(draft));
        });
    }

    [[nodiscard]] std::uint64_t guesses_allowed(const Draft& draft) const {
        if (side_ <= 9) return std::numeric_limits<std::uint64_t>::max();
        const std::uint64_t guesses = side_ <= 12 ? 20'000 : side_ <= 16 ? 200 : 12;
        return guesses * draft.guess_factor;
    }

    int side_;
    bool is_naive_;
    const Orbits& orbits_;
    CountedSearch search_;
};

}  // namespace

std::unique_ptr<Digger> make_plain_digger(Geometry geometry, const Orbits& orbits, bool is_naive) {
    return std::make_unique<PlainDigger>(geometry, orbits, is_naive);
}

}  // namespace quadrille::generator
