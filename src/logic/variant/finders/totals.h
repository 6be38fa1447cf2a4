// The rule of 45. Houses that share no cell have a known total. Each cage that reaches into them is either taken from
// it whole, which leaves the cage's cells outside (outies), or left, which leaves its cells inside (innies).
//
//     innies - outies = the houses' total - the sums of the cages taken
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "logic/variant/finders/search.h"

namespace quadrille::logic::variant {

class Totals {
public:
    explicit Totals(const Network& network);

    /// The rung goes by the number of houses.
    bool find(Search& search);
    /// Call before each puzzle. Forcing chains stop after so much work, which must not depend on the puzzles before.
    void forget_equations() { fruitless_.fill(0); }

private:
    /// A cage, or another plain sum, that reaches into an area.
    struct Piece {
        int cage;
        /// The cage's places that are inside.
        Mask inside;
    };

    struct Area {
        SmallList<int, 4> houses;
        /// Where its cages that also have cells outside are in `pieces_`, and its cells with no cage in `loose_`.
        int first_piece, end_piece, first_loose, end_loose;
        /// The houses' total, less the cages that are wholly inside.
        int total;

        /// The open cells that are left by taking no cage, by taking all, and at the least; for this `filled_hash`.
        std::uint64_t counted_for = 0;
        int innies = 0, outies = 0, fewest = 0;
    };

    struct Cage {
        int unit;
        int sum;
        Mask all;
        Mask open = 0;
    };

    void add_cages();
    void add_runs(std::span<const int> lines);
    void add_clusters(std::span<const int> boxes);
    void add_area(std::span<const int> houses);

    void count(const State& state, Area& area) const;
    bool try_area(Search& search, const Area& area);
    /// `taken` has a bit for each piece with open cells on both sides.
    bool try_choice(Search& search, const Area& area, Mask taken);
    bool conclude(Search& search, const Terms& terms, int total);

    const Network& network_;
    std::vector<Cage> cages_;
    /// For each cell: its cage or `none`, and its place there.
    std::vector<std::pair<int, int>> owners_;
    /// By their number of houses.
    std::array<std::vector<Area>, max_side + 1> areas_;
    std::vector<Piece> pieces_;
    std::vector<Cell> loose_;
    std::vector<Mask> inside_;
    std::uint64_t open_for_ = 0;
    /// Hashes of equations, with their candidates, from which nothing follows. Many areas give the same one.
    std::array<std::uint64_t, 512> fruitless_{};
};

}  // namespace quadrille::logic::variant
