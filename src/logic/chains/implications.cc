#include "logic/chains/implications.h"

#include <algorithm>

namespace quadrille::logic {

std::span<const std::uint16_t> Ancestry::of(const Implications& implications, int index) {
    grow_to(found_, implications.entries_.size() + 1);
    grow_to(seen_, implications.entries_.size());
    const std::uint64_t stamp = ++walk_number_;
    found_[0] = static_cast<std::uint16_t>(index);
    std::size_t count = 1;
    for (std::size_t next = 0; next < count; ++next) {
        implications.for_each_parent(graph_, found_[next], [&](int parent) {
            found_[count] = static_cast<std::uint16_t>(parent);
            count += seen_[parent] != stamp ? 1 : 0;
            seen_[parent] = stamp;
        });
    }
    return {found_.data(), count};
}

int Ancestry::size(Implications& implications, int index) {
    if (index == 0) return 1;
    if (implications.sizes_.empty()) implications.sizes_.resize(implications.entries_.size());
    if (implications.sizes_[index] == 0) {
        const Implications::Entry& entry = implications[index];
        const bool has_one_parent =
            entry.on() ? graph_.members(entry.reason).size() == 2 : entry.reason == Implications::plain;
        const std::size_t count =
            has_one_parent ? size(implications, entry.trigger) + 1 : of(implications, index).size();
        implications.sizes_[index] = static_cast<std::uint16_t>(count);
    }
    return implications.sizes_[index];
}

Branch Ancestry::branch(const Implications& implications, int index) {
    const std::span<const std::uint16_t> found = of(implications, index);
    std::vector<int> order(found.begin(), found.end());
    std::ranges::sort(order);
    const auto place_of = [&](int entry) {
        return static_cast<int>(std::ranges::lower_bound(order, entry) - order.begin());
    };
    Branch inferences;
    for (const int member : order) {
        const Implications::Entry& entry = implications[member];
        Inference& inference = inferences.emplace_back();
        inference.claim = {graph_.mark(entry.id()), entry.on()};
        if (member == 0) continue;
        inference.parents.push_back(place_of(entry.trigger));
        implications.for_each_parent(graph_, member, [&](int parent) {
            if (parent != entry.trigger) inference.parents.push_back(place_of(parent));
        });
        if (const Implications::Rule* rule = implications.rule_of(entry)) {
            inference.inner = rule->deduction;
        } else {
            const int group =
                entry.on() ? entry.reason : graph_.shared_group(implications[entry.trigger].id(), entry.id(), false);
            inference.house = link_house(graph_.layout(), group);
        }
    }
    return inferences;
}

}  // namespace quadrille::logic
