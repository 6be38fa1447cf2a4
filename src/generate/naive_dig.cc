#include "generate/dig.h"

namespace quadrille::generator {
namespace {

class NaiveDigger final : public Digger {
public:
    explicit NaiveDigger(const Orbits& orbits) : orbits_(orbits) {}

    bool dig(std::span<Draft> drafts, const Budget& /*budget*/) override {
        for (Draft& draft : drafts) {
            int spare_clues = draft.puzzle.filled_count() - draft.fewest_clues;
            for (const int orbit : draft.order) {
                const auto size = static_cast<int>(orbits_[orbit].size());
                if (size > spare_clues) continue;
                for (const Cell cell : orbits_[orbit]) draft.puzzle[cell] = 0;
                spare_clues -= size;
            }
        }
        return true;
    }

private:
    const Orbits& orbits_;
};

}  // namespace

std::unique_ptr<Digger> make_naive_digger(const Orbits& orbits) { return std::make_unique<NaiveDigger>(orbits); }

}  // namespace quadrille::generator
