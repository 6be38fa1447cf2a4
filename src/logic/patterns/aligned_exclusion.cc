// Aligned exclusion. Try every way to fill two or three cells. A way is impossible if it repeats a digit in cells that
// see each other, or uses up all the candidates of a cell that they all see (an excluder). A candidate that occurs in
// no possible way can go.

#include <utility>

#include "logic/patterns/patterns.h"

namespace quadrille::logic {
namespace {

/// The cells that are in at least one of some sets, and in at least two.
struct Occurrences {
    CellSet once;
    CellSet twice;

    void add(const CellSet& cells) {
        twice |= once & cells;
        once |= cells;
    }
};

template <std::size_t size>
class ExclusionSearch {
public:
    using Cells = std::array<int, size>;

    explicit ExclusionSearch(const Marks& marks) : marks_(marks), layout_(marks.layout()) {
        for (int cell = 0; cell < layout_.cell_count(); ++cell) {
            const Mask digits = marks.candidates(cell);
            if (!has_several(digits)) continue;
            open_cells_.insert(cell);
            for (const HousePosition at : layout_.positions_of(cell)) house_cells_[at.house].insert(cell);
            for (const int digit : SetBits(digits)) holders_[digit].insert(cell);
            if (size_of(digits) <= static_cast<int>(size)) small_cells_.insert(cell);
        }
        holders_.back() = open_cells_;
    }

    /// Calls `visit(first, second, excluders)` for the pairs with two or more excluders, until it returns true.
    template <class Visit>
    void scan_pairs(Visit visit) const {
        CellSet earlier;
        open_cells_.any([&](int second) {
            Occurrences occurrences;
            // Two cells can only use up an excluder by taking one digit each.
            const CellSet own = size == 2 ? excluders(second) & sharing_digits(second) : excluders(second);
            own.for_each([&](int cell) {
                occurrences.add(size == 2 ? finishers(cell, marks_.candidates(second)) : layout_.peers(cell));
            });
            const CellSet firsts = occurrences.twice & earlier;
            earlier.insert(second);
            return firsts.any([&](int first) { return visit(first, second, own & layout_.peers(first)); });
        });
    }

    /// The excluders of a pair that a third cell could help to use up, and the cells that could be that third.
    std::pair<CellSet, CellSet> third_cells(int first, int second, const CellSet& common) const {
        const Mask digits = marks_.candidates(first) | marks_.candidates(second);
        CellSet useful;
        Occurrences occurrences;
        HouseSet houses = settled_houses(first, second);
        common.for_each([&](int cell) {
            if (has_several(marks_.candidates(cell) & ~digits)) return;
            useful.insert(cell);
            houses &= layout_.houses_of(cell);
            occurrences.add(finishers(cell, digits));
        });
        for (const int house : SetBits(houses)) occurrences.twice -= house_cells_[house];
        occurrences.twice.erase(first);
        occurrences.twice.erase(second);
        return {useful, occurrences.twice & (excluders(first) | excluders(second))};
    }

    /// The houses that hold all of the cells, if subsets leave nothing to exclude within one house. They go up to four
    /// cells or digits, which is half of a house of nine.
    HouseSet settled_houses(int first, int second) const {
        return layout_.side() <= 9 ? layout_.houses_of(first) & layout_.houses_of(second) : 0;
    }

    bool offer(const Cells& cells, const CellSet& common, Findings& findings) const {
        Mask digits = 0;
        for (const int cell : cells) digits |= marks_.candidates(cell);
        Excluded excluded;
        HouseSet houses = settled_houses(cells[0], cells[1]) & layout_.houses_of(cells.back());
        common.for_each([&](int cell) {
            const bool is_used_up = ((excluded.sets[excluded.count] = marks_.candidates(cell)) & ~digits) == 0;
            excluded.count += static_cast<int>(is_used_up);
            houses &= layout_.houses_of(cell) | (static_cast<HouseSet>(is_used_up) - 1);
        });
        // With one excluder it would be a subset or a wing, and those come earlier.
        if (excluded.count < 2 || houses != 0) return false;
        std::array<Mask, size> possible{};
        add_ways<0>(cells, excluded, {}, possible);
        bool removes = false;
        for (std::size_t index = 0; index < size; ++index)
            removes |= possible[index] != marks_.candidates(cells[index]);
        if (!removes) return false;

        Deduction step(size == 2 ? Technique::aligned_pair_exclusion : Technique::aligned_triple_exclusion);
        for (std::size_t index = 0; index < size; ++index) {
            step.add_cell(cells[index]);
            step.remove(marks_, cells[index], ~possible[index]);
        }
        common.for_each([&](int cell) {
            if ((marks_.candidates(cell) & ~digits) == 0) step.other_cells.insert(cell);
        });
        return findings.offer(std::move(step));
    }

private:
    /// The candidates of each excluder that the cells could use up.
    struct Excluded {
        std::array<Mask, 3 * max_side> sets;
        int count = 0;
    };

    CellSet excluders(int cell) const { return small_cells_ & layout_.peers(cell); }

    CellSet sharing_digits(int cell) const {
        CellSet sharing;
        for (const int digit : SetBits(marks_.candidates(cell))) sharing |= holders_[digit];
        return sharing;
    }

    /// The cells that could use up an excluder, with others that hold all but at most one of its candidates.
    CellSet finishers(int excluder, Mask held) const {
        return layout_.peers(excluder) & holders_[lowest((marks_.candidates(excluder) & ~held) | bit(max_side))];
    }

    /// Extends a way to fill the cells before `index`, and adds the digits of each complete way to `possible`.
    template <std::size_t index>
    void add_ways(const Cells& cells, const Excluded& excluded, std::array<Mask, size> way,
                  std::array<Mask, size>& possible) const {
        Mask free = marks_.candidates(cells[index]);
        Mask used = 0;
        for (std::size_t earlier = 0; earlier != index; ++earlier) {
            used |= way[earlier];
            free &= layout_.sees(cells[index], cells[earlier]) ? ~way[earlier] : ~Mask{0};
        }
        for (int excluder = 0; index > 0 && excluder < excluded.count; ++excluder) {
            const Mask left = excluded.sets[excluder] & ~used;
            free &= has_several(left) ? ~Mask{0} : ~left;
        }
        if constexpr (index + 1 < size) {
            for (const int digit : SetBits(free)) {
                way[index] = bit(digit);
                add_ways<index + 1>(cells, excluded, way, possible);
            }
        } else {
            way[index] = free;
            for (std::size_t each = 0; each < size; ++each) possible[each] |= free != 0 ? way[each] : 0;
        }
    }

    const Marks& marks_;
    const Layout& layout_;
    CellSet small_cells_;
    CellSet open_cells_;
    std::array<CellSet, max_houses> house_cells_{};
    /// The open cells that have each digit, and then all of them.
    std::array<CellSet, max_side + 1> holders_{};
};

}  // namespace

void find_aligned_pairs(const Marks& marks, Findings& findings) {
    const ExclusionSearch<2> search(marks);
    search.scan_pairs([&](int first, int second, const CellSet& common) {
        return search.offer({first, second}, common, findings);
    });
}

void find_aligned_triples(const Marks& marks, BudgetGuard& budget, Findings& findings) {
    const Layout& layout = marks.layout();
    const ExclusionSearch<3> search(marks);
    search.scan_pairs([&](int first, int second, const CellSet& pair_common) {
        budget.spend();
        const auto [useful, thirds] = search.third_cells(first, second, pair_common);
        if (thirds.empty()) return false;
        Findings any(Findings::Want::first);
        const auto offer = [&, &common = useful](int third, Findings& to) {
            return search.offer({first, second, third}, common & layout.peers(third), to);
        };
        thirds.for_each([&](int third) { offer(third, any); });
        if (any.empty()) return false;
        // Success is rare, so only now is the scale's order worth its cost.
        for (const int owner : {first, second}) {
            for (const int third : layout.peers_in_order(owner)) {
                if (thirds.contains(third) && offer(third, findings)) return true;
            }
        }
        return false;
    });
}

}  // namespace quadrille::logic
