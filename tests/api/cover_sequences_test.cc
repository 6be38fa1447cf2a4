// Sequences of calls on exact-cover problems.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "api/sequences.h"
#include "quadrille/cover.h"
#include "quadrille/error.h"

namespace quadrille::tests {
namespace {

class CoverWorld {
public:
    explicit CoverWorld(base::Random& random) : random_(random) {}

    static std::vector<Call<CoverWorld>> calls() {
        using World = CoverWorld;
        return {{"add_item", &World::add_item},         {"add_item", &World::add_item},
                {"add_option", &World::add_option},     {"add_option", &World::add_option},
                {"add_option", &World::add_option},     {"repeat_option", &World::repeat_option},
                {"copy_or_move", &World::copy_or_move}, {"search", &World::search}};
    }

private:
    static constexpr std::size_t most_options = 9;

    struct Item {
        bool is_secondary;
        CoverBounds bounds;
    };
    /// The colour of each item used, or "".
    using Option = std::map<std::string, std::string>;
    struct Model {
        std::map<std::string, Item> items;
        std::vector<Option> options;
        std::vector<std::uint64_t> costs;
    };

    std::string draw_name() { return {static_cast<char>('a' + random_.below(5))}; }

    void add_item(int to, int /*from*/) {
        const std::string name = draw_name();
        const bool is_secondary = name > "c";
        const CoverBounds bounds =
            random_.below(2) == 0 ? CoverBounds{} : CoverBounds{random_.below(3U), random_.below(4U)};
        const auto run = [&] {
            is_secondary ? problems_[to].add_secondary_item(name) : problems_[to].add_item(name, bounds);
        };
        if (models_[to].items.contains(name) || (!is_secondary && bounds.upper < std::max(bounds.lower, 1U))) {
            EXPECT_THROW(run(), Error);
            return;
        }
        run();
        models_[to].items[name] = {is_secondary, bounds};
    }

    void add_option(int to, int /*from*/) {
        Model& model = models_[to];
        if (model.options.size() == most_options) return;
        Option option;
        std::vector<std::string> words(random_.below(4));
        bool is_good = !words.empty();
        for (std::string& word : words) {
            const std::string name = draw_name();
            const std::string colour = random_.below(name > "c" ? 2 : 10) != 0 ? ""
                                       : random_.below(2) == 0                 ? "red"
                                                                               : "tan";
            word = name;
            if (!colour.empty()) word += ':' + colour;
            is_good &=
                model.items.contains(name) && option.emplace(name, colour).second && (colour.empty() || name > "c");
        }
        const std::uint64_t cost = random_.below(10);
        if (!is_good) {
            EXPECT_THROW(problems_[to].add_option(words, cost), Error);
            return;
        }
        EXPECT_EQ(problems_[to].add_option(words, cost), model.options.size());
        model.options.push_back(option);
        model.costs.push_back(cost);
    }

    /// The argument points into the problem itself.
    void repeat_option(int to, int /*from*/) {
        Model& model = models_[to];
        if (model.options.empty() || model.options.size() == most_options) return;
        problems_[to].add_option(problems_[to].uses(0), 1);
        model.options.push_back(model.options.front());
        model.costs.push_back(1);
    }

    void copy_or_move(int to, int from) {
        if (to == from || random_.below(3) != 0) {
            problems_[to] = problems_[from];
            models_[to] = models_[from];
        } else {
            problems_[to] = std::move(problems_[from]);
            models_[to] = std::exchange(models_[from], {});
        }
    }

    void search(int to, int /*from*/) {
        const Model& model = models_[to];
        std::set<std::vector<CoverIndex>> expected;
        std::optional<std::uint64_t> least_cost;
        for (unsigned subset = 0; subset < 1U << model.options.size(); ++subset) {
            std::vector<CoverIndex> chosen;
            std::uint64_t cost = 0;
            for (CoverIndex option = 0; option < model.options.size(); ++option) {
                if ((subset >> option & 1) == 0) continue;
                chosen.push_back(option);
                cost += model.costs[option];
            }
            if (!is_cover(model, chosen)) continue;
            expected.insert(chosen);
            least_cost = std::min(cost, least_cost.value_or(cost));
        }

        const std::vector<CoverStrategyInfo> strategies = cover_strategies();
        const CoverSettings settings{.strategy = std::string(strategies[random_.below(strategies.size())].name),
                                     .threads = 1 + random_.below(2)};
        std::set<std::vector<CoverIndex>> visited;
        const auto note = [&](std::span<const CoverIndex> chosen) {
            return visited.emplace(chosen.begin(), chosen.end()).second;
        };
        EXPECT_EQ(visit_covers(problems_[to], note, settings).ending, CoverEnding::exhausted);
        EXPECT_EQ(visited, expected);
        EXPECT_EQ(count_covers(problems_[to], settings).count, expected.size());
        const std::optional<CoverSolution> cheapest = cheapest_cover(problems_[to], settings).solution;
        EXPECT_EQ(cheapest ? std::optional(cheapest->cost) : std::nullopt, least_cost);
        EXPECT_EQ(estimate_covers(problems_[to], 2, 0, settings).probes, 2);
        EXPECT_THROW(static_cast<void>(count_covers(problems_[to], {.shard = {2, 1}})), Error);
    }

    static bool is_cover(const Model& model, const std::vector<CoverIndex>& chosen) {
        std::map<std::string, std::vector<std::string>> colours;
        for (const CoverIndex option : chosen) {
            // The names of primary items sort first.
            if (model.items.at(model.options[option].begin()->first).is_secondary) return false;
            for (const auto& [name, colour] : model.options[option]) colours[name].push_back(colour);
        }
        return std::ranges::all_of(model.items, [&](const auto& named) {
            const std::vector<std::string>& uses = colours[named.first];
            const Item item = named.second;
            if (!item.is_secondary) return item.bounds.lower <= uses.size() && uses.size() <= item.bounds.upper;
            return uses.size() <= 1 || (!uses[0].empty() && std::ranges::count(uses, uses[0]) == std::ssize(uses));
        });
    }

    base::Random& random_;
    std::array<CoverProblem, slot_count> problems_;
    std::array<Model, slot_count> models_;
};

TEST(CallSequences, OnCoverProblems) { run_sequences<CoverWorld>(30, 150); }

}  // namespace
}  // namespace quadrille::tests
