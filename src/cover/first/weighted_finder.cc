// Items that have often been left with no option are the hard part of a problem, and are best settled first
// (Boussemart, Hemery, Lecoutre and Sais, 2004). Of such an item's options, the one that rules out the fewest others
// leaves the most ways to finish.
#include <limits>

#include "cover/first/restarting_search.h"

namespace quadrille::cover {
namespace {

constexpr std::uint64_t weighted_failures_per_run = 100;

class WeightedFinder final : public RestartingSearch {
public:
    WeightedFinder(const Matrix& matrix, const Kernels& kernels, std::uint64_t seed)
        : RestartingSearch(matrix, weighted_failures_per_run, seed),
          kernels_(kernels),
          factors_((matrix.primary_count() / least_block + 1) * least_block, 1),
          weights_(matrix.primary_count(), 1) {
        if (seed != 0) restart();
    }

private:
    Index choose() override {
        const Matrix& matrix = board_.matrix();
        const std::span<const std::int32_t> ways = board_.ways();
        const Index item =
            kernels_.find_least_product(ways.first(factors_.size()), factors_.data(), TrailBoard::satisfied);
        Index best = nothing;
        std::uint64_t fewest = std::numeric_limits<std::uint64_t>::max();
        std::size_t reads = 0;
        for (const Member member : matrix.members(item)) {
            if (!board_.is_live(member.option)) continue;
            std::uint64_t conflicts = 0;
            for (const Use use : matrix.uses(member.option)) {
                conflicts += use.colour == 0 ? ways[use.item] % TrailBoard::satisfied : 0;
            }
            reads += 4 + matrix.uses(member.option).size();
            constexpr int tie_bits = 16;
            conflicts = conflicts << tie_bits | random_() >> (64 - tie_bits);
            best = conflicts < fewest ? member.option : best;
            fewest = std::min(conflicts, fewest);
        }
        const std::size_t work = 200 + factors_.size() / 3 + 3 * matrix.members(item).size() + 4 * reads;
        choosing_work_ += static_cast<double>(work);
        return best;
    }

    void learn_from_failure(Index item) override {
        factors_[item] *= weights_[item] / (weights_[item] + 1);
        weights_[item] += 1;
    }

    void restart() override {
        constexpr float tie_breaking = 1e-3F;
        for (Index item = 0; item < weights_.size(); ++item) {
            factors_[item] = (1 + tie_breaking * random_fraction()) / weights_[item];
        }
        choosing_work_ += 8 * static_cast<double>(weights_.size());
    }

    const Kernels& kernels_;
    /// For each primary item, about 1 over its weight, and that weight: 1 more than its failures.
    std::vector<float> factors_;
    std::vector<float> weights_;
};

}  // namespace

std::unique_ptr<Finder> make_weighted_finder(const Matrix& matrix, const Kernels& kernels, std::uint64_t seed) {
    return std::make_unique<WeightedFinder>(matrix, kernels, seed);
}

}  // namespace quadrille::cover
