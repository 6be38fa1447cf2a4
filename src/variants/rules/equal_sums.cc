// Lines whose parts have equal sums: each visit to a region, or on a zipper the cells at each distance from the middle.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

using Parts = std::vector<std::vector<Cell>>;

Parts visits_of(const Use& use) {
    std::vector<std::size_t> region_of(use.geometry.cell_count());
    const std::vector<Cells> regions = regions_of(use);
    for (std::size_t region = 0; region < regions.size(); ++region) {
        for (const Cell cell : regions[region]) region_of[cell] = region + 1;
    }
    const bool is_loop = use.cells.front() == use.cells.back();
    Parts visits;
    for (const Cell cell : use.cells.first(use.length() - (is_loop ? 1 : 0))) {
        if (visits.empty() || region_of[visits.back().back()] != region_of[cell]) visits.emplace_back();
        visits.back().push_back(cell);
    }
    if (is_loop && visits.size() > 1 && region_of[visits.front().front()] == region_of[visits.back().front()]) {
        std::ranges::copy(visits.back(), back_inserter(visits.front()));
        visits.pop_back();
    }
    return visits;
}

Parts mirrored_pairs_of(const Use& use) {
    Parts pairs;
    for (int place = 0; place < use.length() / 2; ++place)
        pairs.push_back({use.cells[place], use.cells[use.length() - 1 - place]});
    if (use.length() % 2 == 1) pairs.push_back({use.cells[use.length() / 2]});
    return pairs;
}

template <auto parts_of>
constexpr Rule equal_sums_rule(std::string_view name, Fault fault) {
    const auto holds = [](const Use& use, const Grid& grid) {
        const Parts parts = parts_of(use);
        return std::ranges::all_of(parts,
                                   [&](const auto& part) { return sum_at(part, grid) == sum_at(parts[0], grid); });
    };
    // The shortest part bounds the others most closely from above, and the longest from below.
    const auto lower = [](const Use& use, Model& model) {
        Parts parts = parts_of(use);
        std::ranges::stable_sort(parts, {}, [](const auto& part) { return part.size(); });
        for (std::size_t part = 1; part < parts.size(); ++part) {
            model.add_sum(terms_of(parts[part], parts.front()), 0);
            if (parts.front().size() > 1 && part + 1 < parts.size())
                model.add_sum(terms_of(parts.back(), parts[part]), 0);
        }
    };
    return {name, line_cells, no_value, holds, lower, fault};
}

}  // namespace

std::vector<Rule> equal_sums_rules() {
    return {equal_sums_rule<visits_of>("region-sum", needs_regions_fault),
            equal_sums_rule<mirrored_pairs_of>("zipper", nullptr)};
}

}  // namespace quadrille::variants
