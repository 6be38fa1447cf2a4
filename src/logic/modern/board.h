// A position as the modern techniques read it: each digit's cells as a set, and the links and almost locked sets that
// many of them share. They ask it about houses and peers, and do no arithmetic on rows and columns.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logic/board/marks.h"
#include "logic/board/small_list.h"

namespace quadrille::logic::modern {

/// The only two places of a digit in a house.
struct ConjugatePair {
    int house;
    std::array<int, 2> ends;
};

/// n cells of a house with n + 1 candidates between them. If it loses one digit, it uses all the others.
struct AlmostLockedSet {
    CellSet cells;
    Mask digits;
    int size;
};

/// In order around it, so that opposite corners are two apart.
using Corners = std::array<int, 4>;

class Board {
public:
    /// Takes the puzzle as it was set, before any digit was placed or any candidate removed.
    void set_puzzle(const Marks& marks);
    /// `marks` and `values` must last until the next call.
    void set_position(const Marks& marks, std::span<const Digit> values);

    const Marks& marks() const { return *marks_; }
    const Layout& layout() const { return marks_->layout(); }
    Mask candidates(int cell) const { return marks_->candidates(cell); }
    /// All the candidates of these cells.
    Mask candidates(const CellSet& cells) const {
        Mask digits = 0;
        for (const int cell : cells) digits |= candidates(cell);
        return digits;
    }
    /// The digit that fills the cell, as a set; empty if the cell is open.
    Mask placed(int cell) const { return bit(values_[cell]) >> 1; }
    /// Whether the puzzle as it was set lets the cell take each of these digits. A given takes none.
    bool puzzle_allows(int cell, Mask digits) const { return (digits & ~Mask{allowed_[cell]}) == 0; }

    const CellSet& open_cells() const { return open_cells_; }
    const CellSet& bivalue_cells() const { return bivalue_cells_; }
    const CellSet& cells_with(int digit) const { return cells_with_[digit]; }
    CellSet places(int house, int digit) const { return layout().cells_of(house) & cells_with_[digit]; }

    /// Those of `among` that see every one of `cells`.
    CellSet seeing_all(const CellSet& cells, CellSet among) const {
        for (const int cell : cells) among &= layout().peers(cell);
        return among;
    }
    /// The cells that lose `digit` if it goes somewhere in `cells`.
    CellSet cleared_by(const CellSet& cells, int digit) const {
        return seeing_all(cells & cells_with_[digit], cells_with_[digit]);
    }

    /// Two cells that are the only places in two houses are listed for each.
    std::span<const ConjugatePair> conjugate_pairs(int digit) const { return pairs_[digit]; }
    /// The digit's places that no way to fill in that digit alone can use, and perhaps a few more. A pattern on one
    /// digit can remove no other, and most digits have none, which spares most of those searches.
    const CellSet& unusable_places(int digit);
    /// The rectangles that the rules on uniqueness apply to, once their finder has listed them for this position.
    std::optional<SmallList<Corners, 16>>& open_rectangles() { return rectangles_; }
    /// Smallest first. They are found when first asked for.
    std::span<const AlmostLockedSet> almost_locked_sets();

private:
    void add_sets(int house, const MaskRow& candidates, Mask left, Mask chosen, Mask digits);

    bool can_complete(HouseSet houses, const CellSet& free, CellSet& used, int& work_left) const;

    const Marks* marks_ = nullptr;
    std::span<const Digit> values_;
    std::array<PackedMask, max_cells> allowed_{};
    CellSet open_cells_;
    CellSet bivalue_cells_;
    std::array<CellSet, max_side> cells_with_{};
    std::array<std::vector<ConjugatePair>, max_side> pairs_;
    std::vector<AlmostLockedSet> sets_;
    bool has_sets_ = false;
    std::optional<SmallList<Corners, 16>> rectangles_;
    /// By digit. An answer stands until the digit's places change.
    std::array<CellSet, max_side> unusable_{};
    Mask sifted_digits_ = 0;
};

}  // namespace quadrille::logic::modern
