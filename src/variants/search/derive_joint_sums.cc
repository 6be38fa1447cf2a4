// Two diagonals may each have room to spare, and none together, since the digits that share a box must differ.
// The idea is from Sigh's Interactive Sudoku Solver.
#include <algorithm>
#include <map>

#include "variants/search/plan.h"

namespace quadrille::variants {
namespace {

struct JointSum {
    Sum sum;
    std::array<int, 2> room;
    bool is_taken = false;
};

class SumJoiner {
public:
    SumJoiner(Plan& plan, const Exclusions& exclusions) : plan_(plan), exclusions_(exclusions) {}

    void run() {
        constexpr std::size_t shortest = 6;
        constexpr std::size_t most_sums = 24;
        for (const Sum& sum : plan_.model.sums) {
            const bool is_plain = std::ranges::all_of(sum.terms, [](Term term) { return term.factor == 1; });
            if (is_plain && sum.terms.size() >= shortest && sums_.size() < most_sums) add(measured(sum));
        }
        while (!offers_.empty()) {
            Offer best = std::move(offers_.extract(offers_.begin()).mapped());
            if (sums_[best.first].is_taken || sums_[best.second].is_taken) continue;
            sums_[best.first].is_taken = sums_[best.second].is_taken = true;
            if (std::ranges::min(best.joint.room) <= 2 * plan_.model.digits())
                plan_.add_sum(best.joint.sum, exclusions_);
            add(std::move(best.joint));
        }
    }

private:
    struct Offer {
        std::size_t first;
        std::size_t second;
        JointSum joint;
    };

    [[nodiscard]] JointSum measured(Sum sum) const {
        const std::array room = equation_of(sum, plan_.model.geometry, exclusions_).room(plan_.model.digits());
        return {std::move(sum), room};
    }

    /// Offers to join it with each earlier sum, if that takes away much of their room.
    void add(JointSum added) {
        constexpr std::size_t longest = 64;
        for (std::size_t index = 0; index < sums_.size(); ++index) {
            const JointSum& other = sums_[index];
            Terms terms = added.sum.terms;
            terms.insert(terms.end(), other.sum.terms.begin(), other.sum.terms.end());
            Sum sum = normalised(terms, added.sum.total + other.sum.total);
            if (other.is_taken || sum.terms.size() < terms.size() || terms.size() > longest) continue;
            JointSum joint = measured(std::move(sum));
            const std::size_t side = joint.room[0] < joint.room[1] ? 0 : 1;
            const int gain = added.room[side] + other.room[side] - joint.room[side];
            const int rank = joint.room[side] - gain;
            if (2 * gain > std::min(added.room[side], other.room[side]))
                offers_.emplace(rank, Offer{index, sums_.size(), std::move(joint)});
        }
        sums_.push_back(std::move(added));
    }

    Plan& plan_;
    const Exclusions& exclusions_;
    std::vector<JointSum> sums_;
    /// The tightest first.
    std::multimap<int, Offer> offers_;
};

}  // namespace

void derive_joint_sums(Plan& plan, const Exclusions& exclusions) { SumJoiner(plan, exclusions).run(); }

}  // namespace quadrille::variants
