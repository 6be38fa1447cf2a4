// The chains that a nested chain uses as links. Many assumptions lead to the same marks, within one step and from one
// step to the next, so the answers are remembered.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "logic/chains/forcing_chains.h"
#include "logic/chains/simple_chains.h"

namespace quadrille::logic {

class InnerChains {
public:
    enum class Kind : std::uint8_t { simple, multiple, dynamic, nested };

    explicit InnerChains(BudgetGuard& budget) : simple_(budget), forcing_(budget, *this) {}

    /// Valid until the next call.
    const InnerSteps& find(Kind kind, const Marks& marks, Detail detail);
    /// Call between puzzles.
    void forget();

private:
    using Cache = std::unordered_map<std::string, InnerSteps>;

    InnerSteps search(Kind kind, const Marks& marks, Detail detail);

    SimpleChains simple_;
    ForcingChains forcing_;
    InnerSteps detailed_;
    /// When the recent answers grow too heavy they become the older ones, and what was older is dropped.
    Cache recent_;
    Cache older_;
    std::size_t recent_weight_ = 0;
};

}  // namespace quadrille::logic
