#include "batch.h"

#include <utility>

#include "base/cpu.h"

namespace quadrille::lanes {

Batch::Batch(std::vector<Puzzle> asked)
    : puzzles(std::move(asked)),
      masks(puzzles.size()),
      first(puzzles.size()),
      second(puzzles.size()),
      queries(puzzles.size()) {
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        queries[i] = {.first = first[i].digits().data(), .second = second[i].digits().data()};
        if (puzzles[i].marks.empty()) {
            queries[i].digits = puzzles[i].givens.digits().data();
            continue;
        }
        for (Cell cell = 0; cell < 81; ++cell) masks[i][cell] = static_cast<std::uint16_t>(puzzles[i].allowed(cell));
        queries[i].masks = masks[i].data();
    }
}

std::ostream& operator<<(std::ostream& stream, const NamedKernel& named) { return stream << named.name; }

std::vector<NamedKernel> kernels_to_test() {
    std::vector<NamedKernel> kernels{{"portable32", &portable32_kernel()}};
#if defined(__x86_64__)
    constexpr std::array isas{Isa::portable, Isa::sse4, Isa::avx2, Isa::avx512};
#else
    constexpr std::array isas{Isa::portable, Isa::neon};
#endif
    for (const Isa isa : isas) {
        kernels.push_back({std::string(name_of(isa)), base::is_supported(isa) ? &kernel_for(isa) : nullptr});
    }
    return kernels;
}

}  // namespace quadrille::lanes
