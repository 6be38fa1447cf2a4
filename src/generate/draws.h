// Small random numbers for the generator's inner loops.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "base/random.h"

namespace quadrille::generator {

/// Uniform below a small bound, to within `bound` parts in 2^32. It multiplies where `Random::below` divides (Lemire's
/// method, with no rejection), which matters in the two loops that take some 300 draws for each 9x9.
[[nodiscard]] inline int draw_below(base::Random& random, int bound) {
    return static_cast<int>((random() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
}

template <class Elements>
void draw_order(base::Random& random, Elements&& elements) {
    for (auto left = static_cast<int>(std::size(elements)); left > 1; --left) {
        std::swap(elements[left - 1], elements[draw_below(random, left)]);
    }
}

}  // namespace quadrille::generator
