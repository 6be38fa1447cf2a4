#include "compare/deck.h"

#include <numeric>

#include "sudoku/isomorph.h"

namespace quadrille::compare {

Deck::Deck(const Corpus& corpus, const Rules& rules)
    : corpus_(corpus), rules_(rules), order_(corpus.puzzles.size()), random_(rules.seed) {
    std::iota(order_.begin(), order_.end(), 0);
    random_.shuffle(order_);
}

void Deck::deal(std::uint64_t number, double share) {
    start_ = static_cast<std::size_t>(share * static_cast<double>(order_.size()));
    random_ = base::Random(rules_.seed, number + 1);
    dealt_.clear();
}

std::span<const Puzzle> Deck::take(std::size_t first, std::size_t count) {
    while (dealt_.size() < first + count) {
        const Puzzle& puzzle = corpus_.puzzles[origin(dealt_.size())];
        dealt_.push_back(rules_.symmetries ? sudoku::Isomorphism(puzzle.geometry(), random_)(puzzle) : puzzle);
    }
    return std::span(dealt_).subspan(first, count);
}

}  // namespace quadrille::compare
