// Finds out where a search for simple chains is worth starting, by following every assumption at once as a bit of a
// set. It knows nothing of the scale's orders, and may pass too much but never too little.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logic/chains/link_graph.h"

namespace quadrille::logic {

/// A weak link to `off`, and then a strong link to `on`.
struct Hop {
    Id off;
    Id on;
};

/// The hops through one false candidate.
struct StrongLinks {
    std::array<Hop, 4> hops;
    int count;
};

class ChainSieve {
public:
    struct Request {
        /// By candidate.
        std::span<const StrongLinks> strong_links;
        /// Whether weak links inside a cell count.
        bool in_cell;
        /// Of the chains and cycles that matter.
        int longest;
        /// Whether only those as short as the shortest chain matter.
        bool shortest_only;
    };

    /// Returns whether any candidate is refuted. If none is, there is no cycle that removes anything either.
    bool run(const LinkGraph& graph, const Request& request);

    /// The request's limit, or the length of the shortest chain if only that matters.
    int longest() const { return 2 * hop_limit_; }
    std::span<const Id> refuted() const { return refuted_; }
    /// Whether assuming it true leads to its being false, by a chain of at most that length.
    bool is_refuted(int id, int longest) const {
        return hops_to_refute_[id] != 0 && 2 * hops_to_refute_[id] + 2 <= longest;
    }
    /// Whether it may be a true node of a cycle that removes something.
    bool may_be_on_cycle(int id) const { return on_cycle_[id] != 0; }

private:
    /// A set of assumptions, out of one block of candidates.
    using Causes = std::uint64_t __attribute__((vector_size(16)));
    static constexpr int block_size = 128;

    /// The assumptions that make one member of a group true, and that make two.
    struct Group {
        Causes once;
        Causes twice;
    };

    /// The assumptions that make a candidate true, that make it false, that do so within one hop, and that are weakly
    /// linked to it.
    struct Node {
        Causes on;
        Causes off;
        Causes soon_off;
        Causes next_to;
    };

    void run_block(const LinkGraph& graph, const Request& request, int first);
    void note_refuted(Causes refuted, int first, int hops);
    void find_cycles(const LinkGraph& graph, const Request& request, int removed);
    void make_true(const LinkGraph& graph, int id, Causes causes);
    Causes causes_against(const LinkGraph& graph, int id, Causes own, bool in_cell) const;

    /// Whether the assumption has that effect on a candidate with a strong link.
    bool causes(unsigned assumption, Causes Node::*effect, int id) const {
        const Causes& all = nodes_[assumption / block_size * size_ + id].*effect;
        return contains(std::uint64_t{all[assumption % block_size / 64]}, static_cast<int>(assumption % 64));
    }

    int size_ = 0;
    int hop_limit_ = 0;
    /// The candidates with a strong link. No chain passes through the others.
    std::vector<Id> linked_;
    std::vector<Group> groups_;
    /// By block of assumptions, and then by candidate.
    std::vector<Node> nodes_;
    std::vector<Id> refuted_;
    /// 0 for a candidate that is not refuted.
    std::vector<std::uint16_t> hops_to_refute_;
    std::vector<std::uint8_t> on_cycle_;
};

}  // namespace quadrille::logic
