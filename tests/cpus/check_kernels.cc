// Checks every kernel that this processor can run, and prints their names, fastest first.
// tools/test-cpus runs it on emulated processors, so it needs no library that would have to be cross-compiled.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

#include "../lanes/awkward_grids.h"
#include "lanes/lane_search.h"
#include "quadrille/isa.h"

namespace {

using quadrille::lanes::Question;
using Digits = std::array<std::uint8_t, 81>;

constexpr std::uint64_t solution_limit = 2;

struct Case {
    Digits givens;
    std::uint64_t solutions;
};

/// The digits that a cell's peers leave it.
unsigned free_digits(const Digits& grid, int cell) {
    const int corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    unsigned seen = 0;
    for (int i = 0; i < 9; ++i) {
        for (const int peer : {cell / 9 * 9 + i, cell % 9 + 9 * i, corner + i / 3 * 9 + i % 3}) {
            if (peer != cell) seen |= 1U << grid[peer];
        }
    }
    return ~seen >> 1 & 0x1FF;
}

/// Counts up to solution_limit by backtracking. The digits already there must not clash.
std::uint64_t count_plainly(Digits grid) {
    int best = -1;
    int fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 1; ++cell) {
        const int choices = grid[cell] == 0 ? __builtin_popcount(free_digits(grid, cell)) : 10;
        if (choices < fewest) best = cell;
        fewest = std::min(fewest, choices);
    }
    if (best < 0) return 1;
    std::uint64_t count = 0;
    for (unsigned left = free_digits(grid, best); left != 0 && count < solution_limit; left &= left - 1) {
        grid[best] = static_cast<std::uint8_t>(__builtin_ffs(static_cast<int>(left)));
        count += count_plainly(grid);
    }
    return std::min(count, solution_limit);
}

bool solves(const Digits& solution, const Digits& givens) {
    for (int cell = 0; cell < 81; ++cell) {
        if (solution[cell] < 1 || solution[cell] > 9 || free_digits(solution, cell) != 1U << (solution[cell] - 1))
            return false;
        if (givens[cell] != 0 && givens[cell] != solution[cell]) return false;
    }
    return true;
}

/// The awkward grids, and each unique one again with a given removed or a legal digit added.
std::vector<Case> make_cases() {
    std::vector<Case> cases;
    std::mt19937 random(1);
    for (const auto& awkward : quadrille::lanes::awkward_grids) {
        Digits grid{};
        std::ranges::transform(awkward.cells, grid.begin(), [](char cell) { return cell == '.' ? 0 : cell - '0'; });
        cases.push_back({grid, awkward.solutions});
        for (int variant = 0; variant < 20 && awkward.solutions == 1; ++variant) {
            Digits changed = grid;
            const auto cell = static_cast<int>(random() % 81);
            changed[cell] = grid[cell] != 0 ? 0 : __builtin_ffs(static_cast<int>(free_digits(grid, cell)));
            cases.push_back({changed, count_plainly(changed)});
        }
    }
    return cases;
}

/// Asks every case as digits and then as masks, in one batch.
bool check(quadrille::Isa isa, const std::vector<Case>& cases) {
    const std::size_t count = cases.size();
    std::vector<std::array<std::uint16_t, 81>> masks(count);
    std::vector<Digits> found(2 * count);
    std::vector<Question> questions(2 * count);
    for (std::size_t i = 0; i < count; ++i) {
        std::ranges::transform(cases[i].givens, masks[i].begin(), [](int d) { return d == 0 ? 0x1FF : 1 << (d - 1); });
        questions[i] = {.digits = cases[i].givens.data(), .first = found[i].data()};
        questions[count + i] = {.masks = masks[i].data(), .first = found[count + i].data()};
    }
    quadrille::lanes::LaneSearch(isa).search(questions, solution_limit);
    for (std::size_t i = 0; i < questions.size(); ++i) {
        const Case& asked = cases[i % count];
        if (questions[i].gave_up || questions[i].solutions != asked.solutions ||
            (asked.solutions > 0 && !solves(found[i], asked.givens))) {
            std::cerr << "the " << name_of(isa) << " kernel got question " << i << " wrong\n";
            return false;
        }
    }
    return true;
}

}  // namespace

int main() {
    const std::vector<Case> cases = make_cases();
    const char* separator = "";
    for (const quadrille::Isa isa : quadrille::supported_isas()) {
        if (!check(isa, cases)) return 1;
        std::cout << separator << name_of(isa);
        separator = " ";
    }
    std::cout << '\n';
}
