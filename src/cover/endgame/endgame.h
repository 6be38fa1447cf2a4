// Finishing a small subproblem in one go.
//
// Nearly all of a search is spent near the leaves, where few options are live and few items are needy. Numbered
// afresh, those fit in a few words, and a whole vector of items can be counted at once. What then limits a
// depth-first search is waiting for each count and guessing wrongly what follows it, so the endgame keeps a stack of
// nodes and advances many at a time, with no branch that depends on any of them.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "cover/kernels.h"

namespace quadrille::cover {

/// A subproblem in its own numbering, and the kernel's working memory.
struct EndgameTables {
    static constexpr Index most_items = 64;
    /// Counts are bytes.
    static constexpr Index most_options = 255;
    static constexpr Index most_words = words_for(most_options);
    /// The kernel gives up beyond this many nodes, or this many waiting on its stack.
    static constexpr Index most_nodes = 30'000;
    static constexpr Index most_waiting = 1024;
    static constexpr Index batch = word_bits;

    using OptionSet = std::array<Word, most_words>;
    /// A node of the tree: its parent, and the option that leads from there. Node 0 is the root.
    struct Move {
        std::uint16_t parent;
        std::uint16_t option;
    };

    Index item_count;
    Index option_count;
    bool has_secondary_items;
    bool has_weights;
    bool has_multiplicities;
    /// The items that need a use, and those that have room for more than one.
    Word needy_items;
    Word roomy_items;
    /// With multiplicities: the uses that each item may have, and how many of them it can do without.
    alignas(64) std::array<std::uint8_t, most_items> rooms;
    alignas(64) std::array<std::uint8_t, most_items> slacks;
    /// Whether `solutions` is to be filled.
    bool lists_solutions;
    /// Each option's primary items, and the options that it rules out. The kernel is given those that secondary items
    /// rule out, if there are any, and adds the rest. Bits past the last option mean nothing.
    std::array<Word, most_options + 1> items_of{};
    alignas(64) std::array<OptionSet, most_options> clashes{};
    /// Weights and the allowance are rounded down to units so coarse that they fit in a byte.
    std::uint8_t allowance;
    std::array<std::uint8_t, most_options + 1> weights;
    /// For each allowance, how many options weigh no more.
    std::array<std::uint8_t, 256> options_within;

    /// The options of each item, and then all of them.
    alignas(64) std::array<OptionSet, most_items + 1> options_of{};
    /// For each four options and each subset of them, how many of the subset each item has.
    alignas(64) std::array<std::uint8_t, (most_options + 1) / 4 * 16 * most_items> subset_counts;

    Index node_count;
    Index guess_count;
    Index solution_count;
    std::array<Move, most_nodes + batch> moves;
    std::array<std::uint16_t, most_nodes + batch> solutions;
};

class Endgame {
public:
    Endgame(const Matrix& matrix, const Kernels& kernels);

    /// Finds the solutions from a subproblem that fits the tables. False if it proved too large.
    /// If the matrix has weights, no live option may exceed `allowance`; a solution may, by a little.
    bool play(const Subproblem& subproblem, Weight allowance, bool lists_solutions);

    [[nodiscard]] Index node_count() const { return tables_->node_count - 1; }
    [[nodiscard]] Index guess_count() const { return tables_->guess_count; }
    [[nodiscard]] Index solution_count() const { return tables_->solution_count; }
    /// After a play that lists them.
    void append_solution(Index solution, std::vector<Index>& options) const;

private:
    using OptionSet = EndgameTables::OptionSet;

    [[nodiscard]] bool renumber(const Subproblem& subproblem);
    [[nodiscard]] bool number_items_with_room(const Subproblem& subproblem);
    void find_secondary_clashes();
    void round_weights(Weight allowance);

    const Matrix& matrix_;
    const Kernels& kernels_;
    std::unique_ptr<EndgameTables> tables_;
    /// The matrix's number for each option of the tables, and the tables' bit for each needy item of the matrix.
    std::array<Index, EndgameTables::most_options> options_{};
    std::vector<Word> item_bits_;
    /// The primary items that live options use, and how many use each item. The counts are 0 between plays.
    std::vector<Index> used_items_;
    std::vector<std::int32_t> live_uses_;
    /// The live options of each secondary item, and of each of its colours. They are empty between plays.
    std::vector<OptionSet> by_secondary_;
    std::vector<OptionSet> by_colour_;
};

}  // namespace quadrille::cover
