#include "compare/run/sampler.h"

#include <cassert>
#include <numeric>

#include "sudoku/isomorph.h"

namespace quadrille::compare {

Sampler::Sampler(const Corpus& corpus, const RaceRules& rules)
    : corpus_(corpus), rules_(rules), order_(corpus.puzzles.size()), random_(rules.seed) {
    std::iota(order_.begin(), order_.end(), 0);
    random_.shuffle(order_);
}

void Sampler::reshuffle(std::uint64_t number, double share) {
    assert(share >= 0 && share < 1);
    start_ = static_cast<std::size_t>(share * static_cast<double>(order_.size()));
    random_ = base::Random(rules_.seed, number + 1);
    drawn_.clear();
}

std::span<const Puzzle> Sampler::take(std::size_t first, std::size_t count) {
    while (drawn_.size() < first + count) {
        const Puzzle& puzzle = corpus_.puzzles[origin(drawn_.size())];
        // Shuffling lines would break a variant's rules.
        drawn_.push_back(rules_.symmetries && !puzzle.is_variant()
                             ? sudoku::Isomorphism(puzzle.geometry(), random_)(puzzle)
                             : puzzle);
    }
    return std::span(drawn_).subspan(first, count);
}

}  // namespace quadrille::compare
