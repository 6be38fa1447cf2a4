// Aligned exclusion. Try every way to fill two or three cells. A way is impossible if it repeats a digit in cells that
// see each other, or uses up all the candidates of a cell that they all see (an excluder). A candidate that occurs in
// no possible way can go.

#include <vector>

#include "logic/patterns.h"

namespace quadrille::logic {
namespace {

template <std::size_t size>
class ExclusionSearch {
public:
    using Cells = std::array<int, size>;

    explicit ExclusionSearch(const Marks& marks) : marks_(marks), layout_(marks.layout()) {
        for (int cell = 0; cell < layout_.cell_count(); ++cell) {
            const int count = size_of(marks.candidates(cell));
            if (count >= 2 && count <= static_cast<int>(size)) small_cells_.insert(cell);
        }
        for (int cell = 0; cell < layout_.cell_count(); ++cell) {
            if (has_several(marks.candidates(cell)) && excluders(cell).has_several()) listed_.push_back(cell);
        }
    }

    /// Calls `visit(first, second, excluders)` for the pairs with two or more excluders, until it returns true.
    template <class Visit>
    void scan_pairs(Visit visit) const {
        for (std::size_t second = 1; second < listed_.size(); ++second) {
            const CellSet second_excluders = excluders(listed_[second]);
            for (std::size_t first = 0; first < second; ++first) {
                const CellSet common = second_excluders & layout_.peers(listed_[first]);
                if (common.has_several() && visit(listed_[first], listed_[second], common)) return;
            }
        }
    }

    bool is_excluder(int cell) const { return small_cells_.contains(cell); }

    bool offer(const Cells& cells, const CellSet& common, Findings& findings) const {
        Mask digits = 0;
        for (const int cell : cells) digits |= marks_.candidates(cell);
        Excluded excluded;
        common.for_each([&](int cell) {
            excluded.sets[excluded.count] = marks_.candidates(cell);
            excluded.count += static_cast<int>((marks_.candidates(cell) & ~digits) == 0);
        });
        if (excluded.count == 0) return false;
        std::array<Mask, size> possible{};
        add_ways<0>(cells, excluded, {}, possible);
        bool removes = false;
        for (std::size_t index = 0; index < size; ++index)
            removes |= possible[index] != marks_.candidates(cells[index]);
        if (!removes) return false;

        Deduction step = size == 2 ? Deduction(Technique::aligned_pair_exclusion, 62)
                                   : Deduction(Technique::aligned_triple_exclusion, 75);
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
    SmallList<int, 81> listed_;
};

}  // namespace

void find_aligned_pairs(const Marks& marks, Findings& findings) {
    const ExclusionSearch<2> search(marks);
    search.scan_pairs([&](int first, int second, const CellSet& common) {
        return search.offer({first, second}, common, findings);
    });
}

void find_aligned_triples(const Marks& marks, Watch& watch, Findings& findings) {
    const Layout& layout = marks.layout();
    const ExclusionSearch<3> search(marks);
    search.scan_pairs([&](int first, int second, const CellSet& pair_common) {
        watch.tick();
        for (const int owner : {first, second}) {
            for (const int third : layout.peers_in_order(owner)) {
                if (!search.is_excluder(third) || third == first || third == second) continue;
                if (owner == second && layout.sees(first, third)) continue;
                const CellSet common = pair_common & layout.peers(third);
                if (common.has_several() && search.offer({first, second, third}, common, findings)) return true;
            }
        }
        return false;
    });
}

}  // namespace quadrille::logic
