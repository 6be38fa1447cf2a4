// The chains that a nested chain uses as links. Many assumptions lead to the same marks, within one step and from one
// step to the next, so the answers are remembered.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

#include "logic/forcing_chains.h"
#include "logic/simple_chains.h"

namespace quadrille::logic {

class InnerChains {
public:
    enum class Kind : std::uint8_t { simple, multiple, dynamic, nested };

    explicit InnerChains(Watch& watch) : simple_(watch), forcing_(watch, *this) {}

    /// Valid until the next call.
    const InnerSteps& find(Kind kind, const Marks& marks, Detail detail);
    /// Call between puzzles.
    void forget();

private:
    using Memory = std::unordered_map<std::string, InnerSteps>;

    InnerSteps search(Kind kind, const Marks& marks, Detail detail);

    SimpleChains simple_;
    ForcingChains forcing_;
    InnerSteps detailed_;
    /// When the recent answers grow too heavy they become the older ones, and what was older is dropped.
    Memory recent_;
    Memory older_;
    std::size_t recent_weight_ = 0;
};

}  // namespace quadrille::logic
