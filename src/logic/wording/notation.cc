#include "logic/wording/notation.h"

#include <fmt/core.h>

namespace quadrille::logic {
namespace {

// By `Kind`.
constexpr std::array<std::string_view, 3> kind_names{"box", "column", "row"};
constexpr std::array<std::string_view, 3> kind_plurals{"boxes", "columns", "rows"};

}  // namespace

std::string joined(const std::vector<std::string>& items, std::string_view last_word) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index != 0) text += index + 1 == items.size() ? fmt::format(" {} ", last_word) : ", ";
        text += items[index];
    }
    return text;
}

CellSet cell_set_of(const Deduction& step) {
    CellSet cells;
    for (const int cell : step.cells) cells.insert(cell);
    return cells;
}

std::string Notation::cells(const CellSet& cells, std::string_view last_word) const {
    std::vector<std::string> names;
    cells.for_each([&](int each) { names.push_back(cell(each)); });
    return joined(names, last_word);
}

std::string Notation::cell_with_candidates(int cell) const {
    return fmt::format("{} ({})", this->cell(cell), digits(marks_.candidates(cell), "or"));
}

std::string Notation::cells_with_candidates(const CellSet& cells) const {
    std::vector<std::string> names;
    cells.for_each([&](int each) { names.push_back(cell_with_candidates(each)); });
    return joined(names);
}

std::string Notation::digits(Mask digits, std::string_view last_word) const {
    std::vector<std::string> names;
    for (const int each : SetBits(digits)) names.push_back(digit(each));
    return joined(names, last_word);
}

std::string Notation::house(int house) const { return houses(house_bit(house)); }

std::string Notation::houses(HouseSet houses) const {
    std::vector<std::string> numbers;
    for (const int each : SetBits(houses)) numbers.push_back(std::to_string(layout().number_of(each) + 1));
    const auto kind = static_cast<std::size_t>(layout().kind_of(lowest(houses)));
    return fmt::format("{} {}", has_several(houses) ? kind_plurals[kind] : kind_names[kind], joined(numbers));
}

std::string Notation::claim(Claim claim) const {
    return fmt::format("{} is {}{}", cell(claim.mark.cell()), claim.on ? "" : "not ", digit(claim.mark.digit()));
}

std::string Notation::conclusion(const Deduction& step) const {
    if (step.placement) return claim({*step.placement, true});
    std::array<CellSet, max_side> losers{};
    Mask left = 0;
    for (const Mark mark : step.removals) {
        losers[mark.digit()].insert(mark.cell());
        left |= bit(mark.digit());
    }
    std::string text = "remove ";
    while (left != 0) {
        const CellSet& from = losers[lowest(left)];
        Mask alike = 0;
        for (const int each : SetBits(left)) alike |= losers[each] == from ? bit(each) : 0;
        left &= ~alike;
        text += fmt::format("{} from {}{}", digits(alike), cells(from), left != 0 ? "; " : "");
    }
    return text;
}

}  // namespace quadrille::logic
