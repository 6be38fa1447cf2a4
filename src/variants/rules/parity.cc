// Cells that hold an odd digit, or an even one.
#include "variants/rules/families.h"

namespace quadrille::variants {
namespace {

template <int remainder>
constexpr Rule parity_rule(std::string_view name) {
    const auto holds = [](const Use& use, const Grid& grid) {
        return std::ranges::all_of(use.cells, [&](Cell cell) { return grid[cell] % 2 == remainder; });
    };
    const auto lower = [](const Use& use, Model& model) {
        for (const Cell cell : use.cells) model.domains[cell] &= remainder == 1 ? 0x5555 : 0xaaaa;
    };
    return {name, some_cells, no_value, holds, lower};
}

}  // namespace

std::vector<Rule> parity_rules() { return {parity_rule<1>("odd"), parity_rule<0>("even")}; }

}  // namespace quadrille::variants
