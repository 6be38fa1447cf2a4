// Checks every kernel that this processor can run, and prints their names, fastest first.
// tools/test-cpus runs it on emulated processors, so it is brief, and needs no library that would have to be
// cross-compiled. The reference is the portable kernel, which the unit tests compare with a plain search.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

#include "../lanes/awkward_grids.h"
#include "lanes/lane_search.h"
#include "quadrille/isa.h"

namespace {

using quadrille::Isa;
using quadrille::lanes::awkward_grids;
using quadrille::lanes::Query;
using Digits = std::array<std::uint8_t, 81>;

struct Answer {
    std::uint64_t solutions = 0;
    /// Only where the search ran out of states, since it is then the same for every kernel.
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
std::vector<Answer> answers_of(Isa isa, const std::vector<Digits>& grids) {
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
    quadrille::lanes::LaneSearch(isa).search(queries, 2, {}, quadrille::lanes::Order::depth_first);
    for (std::size_t i = 0; i < queries.size(); ++i) {
        answers[i].solutions = queries[i].gave_up ? UINT64_MAX : queries[i].solutions;
        answers[i].guesses = answers[i].solutions == 1 ? queries[i].guesses : 0;
    }
    return answers;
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
    const std::vector<Answer> expected = answers_of(Isa::portable, grids);
    std::string report = "kernels:";
    for (const Isa isa : quadrille::supported_isas()) {
        const bool is_right = isa == Isa::portable ? are_sound(expected, grids) : answers_of(isa, grids) == expected;
        report.append(" ").append(name_of(isa)).append(is_right ? "" : " (wrong)");
    }
    std::puts(report.c_str());
}
