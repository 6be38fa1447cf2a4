// A model as the search filters it, with what can be derived from it. Deriving changes the speed and no solution.
#pragma once

#include <vector>

#include "variants/model.h"

namespace quadrille::variants {

/// Which cells must differ.
class Exclusions {
public:
    explicit Exclusions(const Model& model);

    [[nodiscard]] bool must_differ(Cell first, Cell second) const {
        return (bits_[first * words_ + second / 64] >> (second % 64) & 1) != 0;
    }

private:
    void add(Cell first, Cell second) { bits_[first * words_ + second / 64] |= std::uint64_t{1} << (second % 64); }

    std::size_t words_;
    std::vector<std::uint64_t> bits_;
};

/// A sum, cut into parts. The cells of a part have one factor and all differ, which narrows its bounds.
struct Equation {
    struct Part {
        int size;
        int factor;
    };

    Cells cells;
    boost::container::small_vector<Part, 10> parts;
    int total = 0;

    /// How far the total is above the least that the cells can come to, and below the most.
    [[nodiscard]] std::array<int, 2> room(int digits) const;
};

[[nodiscard]] Equation equation_of(const Sum& sum, Geometry geometry, const Exclusions& exclusions);

/// A cage and a house that share cells, kept as the cells that they do not share.
struct Overlap {
    std::size_t cage;
    Cells cage_only;
    Cells house_only;
};

/// Two sets of cells that hold the same digits: the first half of these, and the second.
using Leftovers = Cells;

class Plan {
public:
    /// Derives only what costs next to nothing, since that is enough for most published puzzles.
    explicit Plan(Model lowered);

    /// Adds innies and outies, leftovers and locked candidates.
    void derive();

    /// The filters that can fail are numbered in the order in which a sweep applies them, which is that below.
    [[nodiscard]] std::span<const Cell> cells_of_filter(std::size_t number) const;

    /// Takes the strongest filter that fits the sum.
    void add_sum(const Sum& sum, const Exclusions& exclusions);

    /// Its houses, relations, tables and automata are filtered as they stand. The sums are kept for deriving.
    Model model;
    std::vector<std::array<Cell, 2>> unequal;
    /// All-different sets with no list of digit sets, and those with one.
    std::vector<Cells> distinct;
    std::vector<Group> cages;
    std::vector<Equation> equations;
    std::vector<Leftovers> leftovers;
    std::vector<Overlap> overlaps;
    /// For each table, whether its cells are a house.
    std::vector<bool> is_table_a_house;
    /// The most states in a layer of any automaton.
    int most_states = 0;
    bool is_derived = false;
};

/// The short sums that are left when known sums are taken from houses.
void derive_sums(Plan& plan, const Exclusions& exclusions);
/// The totals of long sums that lie side by side, where those are near the least or the most that their cells allow.
void derive_joint_sums(Plan& plan, const Exclusions& exclusions);
void derive_leftovers(Plan& plan);
void derive_overlaps(Plan& plan);

}  // namespace quadrille::variants
