// The puzzles of a round, in the order and under the symmetries with which every contestant gets them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.h"
#include "compare/run/workload.h"

namespace quadrille::compare {

/// Goes round and round one shuffle of the corpus, giving each puzzle a new symmetry every time. Puzzles are made when
/// they are first asked for, and depend only on the seed, the sequence and the place.
class Sampler {
public:
    Sampler(const Corpus& corpus, const RaceRules& rules);

    void reshuffle(std::uint64_t number, double share);
    /// Valid until the next call.
    [[nodiscard]] std::span<const Puzzle> take(std::size_t first, std::size_t count);
    /// The place in the corpus of the puzzle at this place in the sequence.
    [[nodiscard]] std::size_t origin(std::size_t place) const { return order_[(start_ + place) % order_.size()]; }

private:
    const Corpus& corpus_;
    RaceRules rules_;
    std::vector<std::size_t> order_;
    std::size_t start_ = 0;
    base::Random random_;
    std::vector<Puzzle> drawn_;
};

}  // namespace quadrille::compare
