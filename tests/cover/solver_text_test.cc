// CNF and MPS, read back by small readers of the test's own and solved by brute force.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "cover/problems.h"
#include "quadrille/error.h"

namespace quadrille::tests {
namespace {

/// Lists every model of a formula, as the options that it chooses.
class ModelLister {
public:
    ModelLister(const std::string& dimacs, CoverIndex options) : options_(options) {
        std::istringstream text(dimacs.substr(dimacs.find("p cnf") + 5));
        std::size_t variables = 0;
        std::size_t clauses = 0;
        text >> variables >> clauses;
        values_.resize(variables + 1);
        ending_at_.resize(variables + 1);
        std::vector<int> clause;
        std::size_t last = 0;
        for (int literal = 0; text >> literal;) {
            last = std::max<std::size_t>(last, std::abs(literal));
            if (literal != 0) {
                clause.push_back(literal);
                continue;
            }
            ending_at_.at(std::exchange(last, 0)).push_back(std::exchange(clause, {}));
            --clauses;
        }
        EXPECT_EQ(clauses, 0);
        extend(0);
        std::sort(models.begin(), models.end());
    }

    std::vector<Cover> models;

private:
    void extend(std::size_t variable) {
        const auto holds = [&](int literal) { return values_[std::abs(literal)] == (literal > 0); };
        for (const std::vector<int>& clause : ending_at_[variable]) {
            if (std::none_of(clause.begin(), clause.end(), holds)) return;
        }
        if (variable + 1 < values_.size()) {
            for (const bool value : {false, true}) {
                values_[variable + 1] = value;
                extend(variable + 1);
            }
            return;
        }
        models.emplace_back();
        for (CoverIndex option = 0; option < options_; ++option) {
            if (values_[option + 1]) models.back().push_back(option);
        }
    }

    CoverIndex options_;
    std::vector<bool> values_;
    /// The clauses, by their last variable.
    std::vector<std::vector<std::vector<int>>> ending_at_;
};

struct IntegerProgram {
    explicit IntegerProgram(const std::string& mps) {
        std::istringstream lines(mps);
        std::string section;
        for (std::string line; std::getline(lines, line);) {
            std::istringstream words(line);
            std::string first, second, third;
            words >> first >> second >> third;
            if (line[0] != ' ') section = first;
            if (line[0] != ' ' || first == "MARKER" || first == "N") continue;
            if (section == "ROWS") rows[second].is_equation = first == "E";
            if (section == "COLUMNS") columns[first][second] = std::stoll(third);
            if (section == "RHS") rows.at(second).upper = std::stoll(third);
            if (section == "RANGES") rows.at(second).range = std::stoll(third);
            if (section == "BOUNDS") words >> uppers[third];
        }
    }

    /// The cost, if the options are feasible with each colour's column as low as it can be.
    [[nodiscard]] std::optional<std::int64_t> cost_of(const Cover& options) const {
        std::map<std::string, std::int64_t> sums;
        for (const CoverIndex option : options) {
            const std::string name = "X" + std::to_string(option + 1);
            if (uppers.at(name) == 0) return std::nullopt;
            for (const auto& [row, value] : columns.at(name)) sums[row] += value;
        }
        for (const auto& [name, column] : columns) {
            const auto is_needed = [&](const auto& entry) { return entry.second < 0 && sums[entry.first] > 0; };
            if (name[0] != 'Y' || std::none_of(column.begin(), column.end(), is_needed)) continue;
            for (const auto& [row, value] : column) sums[row] += value;
        }
        for (const auto& [name, row] : rows) {
            if (sums[name] > row.upper || sums[name] < row.upper - (row.is_equation ? 0 : row.range))
                return std::nullopt;
        }
        return sums["COST"];
    }

    struct Row {
        bool is_equation = false;
        std::int64_t upper = 0;
        std::int64_t range = 1000;
    };
    std::map<std::string, Row> rows;
    std::map<std::string, std::map<std::string, std::int64_t>> columns;
    std::map<std::string, int> uppers;
};

TEST(CoverAsCnf, HasOneModelForEachSolution) {
    for (std::uint64_t seed = 0; seed < 240; ++seed) {
        const CoverProblem problem = seed == 0 ? independent_items(1, 11) : random_small_problem(seed);
        ASSERT_EQ(ModelLister(write_cnf(problem), problem.option_count()).models, covers_by_trying_all_subsets(problem))
            << seed;
    }
}

TEST(CoverAsCnf, RefusesCountersThatWouldBeTooLarge) {
    CoverProblem problem;
    const std::vector<CoverUse> uses{{problem.add_item({}, {10'000, 10'000})}};
    for (int option = 0; option < 20'000; ++option) problem.add_option(uses);
    EXPECT_THROW(static_cast<void>(write_cnf(problem)), Error);
}

TEST(CoverAsMps, HasTheSameSolutionsAtTheSameCosts) {
    for (std::uint64_t seed = 0; seed < 160; ++seed) {
        const CoverProblem problem = random_small_problem(seed);
        if (problem.option_count() > 8) continue;
        const IntegerProgram program(write_mps(problem));
        for (std::uint32_t subset = 0; subset < 1U << problem.option_count(); ++subset) {
            Cover options;
            for (CoverIndex option = 0; option < problem.option_count(); ++option) {
                if ((subset >> option & 1) != 0) options.push_back(option);
            }
            const auto cost = static_cast<std::int64_t>(problem.total_cost(options));
            ASSERT_EQ(program.cost_of(options), is_cover(problem, options) ? std::optional(cost) : std::nullopt)
                << seed;
        }
    }
}

}  // namespace
}  // namespace quadrille::tests
