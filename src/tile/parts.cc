#include "tile/parts.h"

#include <algorithm>
#include <map>

namespace quadrille::tile {
namespace {

using Group = std::vector<const Symmetry*>;

class Splitter {
public:
    explicit Splitter(const CoverProblem& problem) : problem_(problem), options_of_(problem.items().size()) {
        for (CoverIndex option = 0; option < problem.option_count(); ++option) {
            for (const CoverUse use : problem.uses(option)) options_of_[use.item].push_back(option);
        }
    }

    /// The group must map the part to itself.
    void split(Part part, const Group& group, int depth, std::vector<Part>& parts) const {
        const std::optional<CoverIndex> item = depth > 0 ? best_item(part, group) : std::nullopt;
        if (!item) return parts.push_back(std::move(part));
        const Group fixing = those_fixing(group, &Symmetry::items, *item);
        std::map<Group, std::vector<CoverIndex>> by_stabiliser;
        for (const CoverIndex option : options_of_[*item]) {
            if (part.is_allowed[option] && is_least_in_orbit(option, fixing))
                by_stabiliser[those_fixing(fixing, &Symmetry::options, option)].push_back(option);
            part.is_allowed[option] = false;
        }
        for (const auto& [stabiliser, options] : by_stabiliser) {
            Part smaller{part.is_allowed, part.weight * fixing.size() / stabiliser.size()};
            for (const CoverIndex option : options) smaller.is_allowed[option] = true;
            split(std::move(smaller), stabiliser, depth - 1, parts);
        }
    }

private:
    static Group those_fixing(Group group, std::vector<CoverIndex> Symmetry::*images, CoverIndex index) {
        std::erase_if(group, [&](const Symmetry* symmetry) { return (symmetry->*images)[index] != index; });
        return group;
    }

    static bool is_least_in_orbit(CoverIndex option, const Group& group) {
        return std::ranges::all_of(group,
                                   [option](const Symmetry* symmetry) { return symmetry->options[option] >= option; });
    }

    /// The item to limit, of those that are used exactly once. It should lose a large share of its options, and keep
    /// few: the search then takes it early, which is where the limit saves most. The powers in the cost are fitted.
    [[nodiscard]] std::optional<CoverIndex> best_item(const Part& part, const Group& group) const {
        std::optional<CoverIndex> best;
        double least_cost = 0;
        for (CoverIndex item = 0; item < options_of_.size() && group.size() > 1; ++item) {
            if (problem_.items()[item].secondary || problem_.items()[item].bounds != CoverBounds{}) continue;
            const Group fixing = those_fixing(group, &Symmetry::items, item);
            double all = 0;
            double kept = 0;
            for (const CoverIndex option : options_of_[item]) {
                all += part.is_allowed[option] ? 1 : 0;
                kept += part.is_allowed[option] && is_least_in_orbit(option, fixing) ? 1 : 0;
            }
            const double cost = kept * kept * kept / (all * all * static_cast<double>(fixing.size()));
            if (kept == all || (best && cost >= least_cost)) continue;
            best = item;
            least_cost = cost;
        }
        return best;
    }

    const CoverProblem& problem_;
    std::vector<std::vector<CoverIndex>> options_of_;
};

CoverIndex add_like(CoverProblem& problem, const CoverItem& item) {
    return item.secondary ? problem.add_secondary_item(item.name) : problem.add_item(item.name, item.bounds);
}

/// Empty unless `start` is its least member.
std::vector<CoverIndex> orbit_from(CoverIndex start, const std::vector<CoverIndex>& images) {
    std::vector<CoverIndex> orbit{start};
    while (images[orbit.back()] > start) orbit.push_back(images[orbit.back()]);
    return images[orbit.back()] == start ? orbit : std::vector<CoverIndex>();
}

}  // namespace

std::vector<Part> split_by_symmetry(const CoverProblem& problem, std::span<const Symmetry> group, int depth) {
    Group whole;
    for (const Symmetry& symmetry : group) whole.push_back(&symmetry);
    std::vector<Part> parts;
    Splitter(problem).split({std::vector<bool>(problem.option_count(), true)}, whole, depth, parts);
    return parts;
}

std::vector<CoverIndex> Derived::expanded(std::span<const CoverIndex> options) const {
    std::vector<CoverIndex> all;
    for (const CoverIndex option : options) std::ranges::copy(origins[option], back_inserter(all));
    std::ranges::sort(all);
    return all;
}

Derived restricted(const CoverProblem& problem, const std::vector<bool>& is_allowed) {
    Derived derived;
    for (const CoverItem& item : problem.items()) add_like(derived.problem, item);
    for (CoverIndex option = 0; option < problem.option_count(); ++option) {
        if (!is_allowed[option]) continue;
        derived.problem.add_option(problem.uses(option));
        derived.origins.push_back({option});
    }
    return derived;
}

Invariant invariant_under(const CoverProblem& problem, const Symmetry& symmetry) {
    // An orbit of options uses all the items of an orbit equally, so the least of those stands for the rest.
    std::map<CoverIndex, CoverItem> items;
    for (CoverIndex item = 0; item < problem.items().size(); ++item) {
        if (!orbit_from(item, symmetry.items).empty()) items[item] = problem.items()[item];
    }
    Invariant invariant;
    std::vector<std::vector<CoverIndex>> rows;
    for (CoverIndex option = 0; option < problem.option_count(); ++option) {
        std::vector<CoverIndex> orbit = orbit_from(option, symmetry.options);
        std::map<CoverIndex, std::uint32_t> counts;
        for (const CoverIndex member : orbit) {
            for (const CoverUse use : problem.uses(member)) ++counts[use.item];
        }
        const auto is_overused = [&](const auto& count) {
            return count.second > problem.items()[count.first].bounds.upper;
        };
        if (orbit.empty() || std::ranges::any_of(counts, is_overused)) continue;
        std::vector<CoverIndex>& row = rows.emplace_back();
        for (const auto& [item, count] : counts) {
            if (!items.contains(item)) continue;
            row.push_back(item);
            std::uint32_t& lower = items[item].bounds.lower;
            lower = std::min(lower, (problem.items()[item].bounds.lower + count - 1) / count);
            invariant.is_exact = invariant.is_exact && count == 1;
        }
        invariant.origins.push_back(std::move(orbit));
    }
    std::map<CoverIndex, CoverIndex> numbers;
    for (const auto& [item, kept] : items) numbers[item] = add_like(invariant.problem, kept);
    for (const std::vector<CoverIndex>& row : rows) {
        std::vector<CoverUse> uses(row.size());
        for (std::size_t place = 0; place < row.size(); ++place) uses[place].item = numbers[row[place]];
        invariant.problem.add_option(uses);
    }
    return invariant;
}

}  // namespace quadrille::tile
