#include "cover/problems.h"

#include <algorithm>

#include "base/random.h"

namespace quadrille::tests {
namespace {

struct Features {
    explicit Features(std::uint64_t seed)
        : secondary((seed & 3) != 0),
          colours((seed & 2) != 0),
          multiplicities((seed & 4) != 0),
          costs((seed & 8) != 0) {}

    bool secondary;
    bool colours;
    bool multiplicities;
    bool costs;
};

CoverUse secondary_use(CoverProblem& problem, CoverIndex item, Features features, base::Random& random) {
    const int shade = features.colours ? random.below(4) : 0;
    return {item, shade == 0 ? 0 : problem.colour(shade == 1 ? "red" : "green")};
}

/// Costs of very different sizes, with many ties among the small ones.
std::uint64_t random_cost(std::uint64_t seed, base::Random& random) {
    if (!Features(seed).costs) return 0;
    const std::uint64_t kind = seed / 16 % 4;
    if (kind == 0) return 7 * random.below(3U);
    if (kind == 1) return (std::uint64_t{1} << 58) + random.below(5U);
    return random.below(std::uint64_t{1} << (kind == 2 ? 10 : 58));
}

}  // namespace

CoverProblem random_small_problem(std::uint64_t seed) {
    const Features features(seed);
    base::Random random(seed);
    CoverProblem problem;
    const CoverIndex items = 1 + random.below(6U);
    for (CoverIndex item = 0; item < items; ++item) {
        if (item > 0 && features.secondary && random.below(2) == 0) {
            problem.add_secondary_item();
        } else if (features.multiplicities) {
            const std::uint32_t lower = random.below(3U);
            problem.add_item({}, {lower, std::max(1U, lower + random.below(3U))});
        } else {
            problem.add_item();
        }
    }
    for (int options = random.below(12); options > 0; --options) {
        std::vector<CoverUse> uses;
        for (CoverIndex item = 0; item < items; ++item) {
            if (random.below(5) >= 2) continue;
            uses.push_back(problem.items()[item].secondary ? secondary_use(problem, item, features, random)
                                                           : CoverUse{item});
        }
        random.shuffle(uses);
        if (!uses.empty()) problem.add_option(uses, random_cost(seed, random));
    }
    return problem;
}

CoverProblem random_medium_problem(std::uint64_t seed) {
    const Features features(seed);
    base::Random random(seed);
    CoverProblem problem;
    const CoverIndex items = features.multiplicities ? 11 : 20;
    const CoverIndex secondary = features.secondary ? 12 : 0;
    for (CoverIndex item = 0; item < items; ++item) {
        const std::uint32_t lower = features.multiplicities ? random.below(3U) : 1;
        problem.add_item({}, {lower, features.multiplicities ? std::max(1U, lower + random.below(2U)) : 1});
    }
    for (CoverIndex item = 0; item < secondary; ++item) problem.add_secondary_item();
    const CoverIndex options = features.multiplicities ? 28 : 90;
    for (CoverIndex option = 0; option < options; ++option) {
        std::vector<CoverUse> uses{{option % items}};
        const CoverIndex step = 1 + random.below(3U);
        for (CoverIndex more = random.below(3U) + (option < items ? 0 : 1); more > 0; --more) {
            uses.push_back({(uses.back().item + step) % items});
        }
        if (secondary > 0 && random.below(2) == 0) {
            uses.push_back(secondary_use(problem, items + random.below(secondary), features, random));
        }
        problem.add_option(uses, random_cost(seed, random));
    }
    return problem;
}

CoverProblem queens(int size) {
    const auto side = static_cast<CoverIndex>(size);
    CoverProblem problem;
    for (CoverIndex line = 0; line < 2 * side; ++line) problem.add_item();
    for (CoverIndex diagonal = 0; diagonal < 4 * side; ++diagonal) problem.add_secondary_item();
    for (CoverIndex square = 0; square < side * side; ++square) {
        const CoverIndex row = square / side;
        const CoverIndex column = square % side;
        const std::vector<CoverUse> uses{{row}, {side + column}, {2 * side + row + column}, {5 * side + row - column}};
        problem.add_option(uses, base::mix(square) % 100);
    }
    return problem;
}

CoverProblem dominoes(int rows, int columns) {
    const auto width = static_cast<CoverIndex>(columns);
    const auto cells = static_cast<CoverIndex>(rows * columns);
    CoverProblem problem;
    for (CoverIndex cell = 0; cell < cells; ++cell) problem.add_item();
    for (CoverIndex cell = 0; cell < cells; ++cell) {
        if ((cell + 1) % width != 0) problem.add_option(std::vector<CoverUse>{{cell}, {cell + 1}});
        if (cell + width < cells) problem.add_option(std::vector<CoverUse>{{cell}, {cell + width}});
    }
    return problem;
}

CoverProblem independent_items(int items, int choices) {
    CoverProblem problem;
    for (int item = 0; item < items; ++item) {
        const std::vector<CoverUse> uses{{problem.add_item()}};
        for (int choice = 0; choice < choices; ++choice) problem.add_option(uses);
    }
    return problem;
}

bool is_cover(const CoverProblem& problem, const Cover& options) {
    const std::span<const CoverItem> items = problem.items();
    std::vector<std::uint32_t> uses(items.size());
    std::vector<CoverIndex> colours(items.size());
    for (const CoverIndex option : options) {
        bool has_primary = false;
        for (const CoverUse use : problem.uses(option)) {
            const bool secondary = items[use.item].secondary;
            if (uses[use.item]++ > 0 && secondary && (use.colour == 0 || use.colour != colours[use.item])) return false;
            colours[use.item] = use.colour;
            has_primary = has_primary || !secondary;
        }
        if (!has_primary) return false;
    }
    for (std::size_t item = 0; item < items.size(); ++item) {
        const CoverBounds bounds = items[item].bounds;
        if (!items[item].secondary && (uses[item] < bounds.lower || uses[item] > bounds.upper)) return false;
    }
    return true;
}

std::vector<Cover> covers_by_trying_all_subsets(const CoverProblem& problem) {
    std::vector<Cover> covers;
    Cover options;
    for (std::uint32_t subset = 0; subset < 1U << problem.option_count(); ++subset) {
        options.clear();
        for (CoverIndex option = 0; option < problem.option_count(); ++option) {
            if ((subset >> option & 1) != 0) options.push_back(option);
        }
        if (is_cover(problem, options)) covers.push_back(options);
    }
    std::sort(covers.begin(), covers.end());
    return covers;
}

std::vector<Cover> visited_covers(const CoverProblem& problem, const CoverSettings& settings) {
    std::vector<Cover> covers;
    const auto keep = [&](std::span<const CoverIndex> options) {
        covers.emplace_back(options.data(), options.data() + options.size());
        return true;
    };
    visit_covers(problem, keep, settings);
    return covers;
}

std::vector<Cover> sorted_covers(const CoverProblem& problem, const CoverSettings& settings) {
    std::vector<Cover> covers = visited_covers(problem, settings);
    std::sort(covers.begin(), covers.end());
    return covers;
}

std::vector<std::string> cover_strategy_names() {
    std::vector<std::string> names;
    for (const CoverStrategyInfo& info : cover_strategies()) names.emplace_back(info.name);
    return names;
}

}  // namespace quadrille::tests
