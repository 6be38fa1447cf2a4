// The puzzles of a round, in the order and the disguises in which every contestant gets them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.h"
#include "compare/course.h"

namespace quadrille::compare {

/// Goes round and round one shuffle of the corpus, giving each puzzle a new symmetry every time. Puzzles are made when
/// they are first asked for, and depend only on the seed, the deal and the place.
class Deck {
public:
    Deck(const Corpus& corpus, const Rules& rules);

    void deal(std::uint64_t number, double share);
    /// Valid until the next call.
    [[nodiscard]] std::span<const Puzzle> take(std::size_t first, std::size_t count);
    /// The place in the corpus of the puzzle at this place in the deal.
    [[nodiscard]] std::size_t origin(std::size_t place) const { return order_[(start_ + place) % order_.size()]; }

private:
    const Corpus& corpus_;
    Rules rules_;
    std::vector<std::size_t> order_;
    std::size_t start_ = 0;
    base::Random random_;
    std::vector<Puzzle> dealt_;
};

}  // namespace quadrille::compare
