// Checks every kernel that this processor can run, and prints their names, fastest first.
// tools/test-cpus runs it on emulated processors, so it is brief, and needs no library that would have to be
// cross-compiled. The reference is the portable lanes, which the unit tests compare with a plain search.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "../lanes/awkward_grids.h"
#include "lanes/batch_search.h"
#include "quadrille/isa.h"
#include "variants/search/search.h"

namespace {

using quadrille::Isa;
using quadrille::lanes::awkward_grids;
using quadrille::lanes::BatchSearch;
using quadrille::lanes::Method;
using quadrille::lanes::Query;
using Digits = std::array<std::uint8_t, 81>;

struct Answer {
    std::uint64_t solutions = 0;
    /// Only where the lanes ran out of states, since it is then the same for every kernel.
    std::uint64_t guesses = 0;
    Digits first{};
    Digits second{};

    friend bool operator==(const Answer&, const Answer&) = default;
};

bool solves(const Digits& solution, const Digits& givens) {
    std::array<unsigned, 27> houses{};
    for (int cell = 0; cell < 81; ++cell) {
        if (solution[cell] > 9 || (givens[cell] != 0 && givens[cell] != solution[cell])) return false;
        for (const int house : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) {
            houses[house] |= 1U << solution[cell];
        }
    }
    return std::ranges::count(houses, 0x3FEU) == std::ssize(houses);
}

/// The awkward grids, then each unique one many times over with a cell changed.
std::vector<Digits> make_grids() {
    std::vector<Digits> grids;
    for (const auto& awkward : awkward_grids) {
        std::ranges::transform(awkward.cells, grids.emplace_back().begin(),
                               [](char cell) { return cell == '.' ? 0 : cell - '0'; });
    }
    std::mt19937 random(1);
    for (std::size_t index = 0; index < std::size(awkward_grids); ++index) {
        for (int variant = 0; variant < 40 && awkward_grids[index].solutions == 1; ++variant) {
            Digits changed = grids[index];
            std::uint8_t& cell = changed[random() % 81];
            cell = cell != 0 ? 0 : 1 + random() % 9;
            grids.push_back(changed);
        }
    }
    return grids;
}

/// Asks every grid as digits and then as masks, in one batch.
std::vector<Answer> answers_of(Isa isa, Method method, const std::vector<Digits>& grids) {
    const std::size_t count = grids.size();
    std::vector<std::array<std::uint16_t, 81>> masks(count);
    std::vector<Answer> answers(2 * count);
    std::vector<Query> queries(2 * count);
    for (std::size_t i = 0; i < count; ++i) {
        std::ranges::transform(grids[i], masks[i].begin(), [](int d) { return d == 0 ? 0x1FF : 1 << (d - 1); });
        queries[i].digits = grids[i].data();
        queries[count + i].masks = masks[i].data();
    }
    for (std::size_t i = 0; i < queries.size(); ++i) {
        queries[i].first = answers[i].first.data();
        queries[i].second = answers[i].second.data();
    }
    BatchSearch(isa, method).search(queries, 2, {}, quadrille::lanes::Order::depth_first);
    for (std::size_t i = 0; i < queries.size(); ++i) {
        answers[i].solutions = queries[i].gave_up ? UINT64_MAX : queries[i].solutions;
        answers[i].guesses = answers[i].solutions == 1 && method == Method::lanes ? queries[i].guesses : 0;
    }
    return answers;
}

/// Every solution of a loose grid, which takes the slices through their stack.
std::uint64_t count_of_loose_grid(Isa isa, Method method, const Digits& solution) {
    Digits loose = solution;
    std::fill_n(loose.begin(), 39, 0);
    Query query{.digits = loose.data()};
    BatchSearch(isa, method).search({&query, 1}, UINT64_MAX);
    return query.gave_up ? 0 : query.solutions;
}

/// The slices alone, since a batch search would have the lanes mend any query on which they gave up.
bool slices_find(Isa isa, const std::vector<Digits>& grids, const std::vector<Answer>& expected) {
    std::vector<Query> queries;
    for (std::size_t i = std::size(awkward_grids); i < grids.size(); ++i)
        queries.push_back({.digits = grids[i].data()});
    quadrille::base::BudgetMeter meter;
    quadrille::lanes::SliceSearch(quadrille::lanes::slice_kernel_for(isa)).dive(queries, 2, meter);
    return std::ranges::equal(queries, std::span(expected).subspan(std::size(awkward_grids), queries.size()), {},
                              &Query::solutions, &Answer::solutions);
}

/// The solutions and guesses of a variant that needs every kind of filter, on narrow masks and on wide ones.
std::vector<std::uint64_t> work_on_variants(Isa isa) {
    std::vector<std::uint64_t> work;
    for (const quadrille::Geometry geometry : {quadrille::Geometry(2, 3), quadrille::Geometry(2, 5)}) {
        const std::vector<int>& row = geometry.houses()[1].cells;
        const quadrille::Rules rules(geometry, {{"anti-king"},
                                                {"cage", {0, 1, 2}, {9}},
                                                {"thermometer", {3, 4, 5}},
                                                {"arrow", {20, 21, 22}},
                                                {"sum", {24, 25, 35}, {8, 2, 1, -1}},
                                                {"sandwich", row, {5}},
                                                {"skyscraper", row, {3}}});
        std::uint64_t solutions = 0;
        const auto ending =
            quadrille::variants::Search(isa).run({quadrille::Grid(geometry), {}, rules}, 3, {.nodes = 3000},
                                                 [&](const auto& /*grid*/) { return ++solutions < 50; });
        work.insert(work.end(), {solutions, ending.guesses});
    }
    return work;
}

bool are_sound(const std::vector<Answer>& answers, const std::vector<Digits>& grids) {
    for (std::size_t i = 0; i < answers.size(); ++i) {
        const std::size_t grid = i % grids.size();
        const auto& [solutions, guesses, first, second] = answers[i];
        if (grid < std::size(awkward_grids) && solutions != awkward_grids[grid].solutions) return false;
        if (solutions > 0 && !solves(first, grids[grid])) return false;
        if (solutions > 1 && (!solves(second, grids[grid]) || first == second)) return false;
    }
    return true;
}

}  // namespace

int main() {
    const std::vector<Digits> grids = make_grids();
    const std::vector<Answer> expected = answers_of(Isa::portable, Method::lanes, grids);
    std::vector<Answer> without_guesses = expected;
    for (Answer& answer : without_guesses) answer.guesses = 0;
    const Digits& solution = std::ranges::find(expected, 1, &Answer::solutions)->first;
    const std::uint64_t count = count_of_loose_grid(Isa::portable, Method::lanes, solution);

    const std::vector<std::uint64_t> work = work_on_variants(Isa::portable);

    std::string report = "kernels:";
    for (const Isa isa : quadrille::supported_isas()) {
        const bool are_lanes_right =
            isa == Isa::portable ? are_sound(expected, grids) : answers_of(isa, Method::lanes, grids) == expected;
        const bool is_right = are_lanes_right && answers_of(isa, Method::slices, grids) == without_guesses &&
                              slices_find(isa, grids, expected) && count > 1000 && work[0] > 0 &&
                              work_on_variants(isa) == work &&
                              count_of_loose_grid(isa, Method::slices, solution) == count;
        report.append(" ").append(name_of(isa)).append(is_right ? "" : " (wrong)");
    }
    std::puts(report.c_str());
}
