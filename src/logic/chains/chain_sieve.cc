#include "logic/chains/chain_sieve.h"

#include <algorithm>

namespace quadrille::logic {
namespace {

bool has_any(auto causes) { return (causes[0] | causes[1]) != 0; }

}  // namespace

bool ChainSieve::run(const LinkGraph& graph, const Request& request) {
    linked_.resize(graph.size());
    std::size_t count = 0;
    for (int id = 0; id < graph.size(); ++id) {
        linked_[count] = static_cast<Id>(id);
        count += request.strong_links[id].count != 0 ? 1 : 0;
    }
    linked_.resize(count);
    refuted_.assign(graph.size(), 0);
    on_cycle_.assign(graph.size(), 0);
    grow_to(nodes_, graph.size());
    // A cycle's removal is refuted by a chain that goes all the way round, with one hop for every two nodes.
    hop_limit_ = request.longest / 2;
    for (int first = 0; first < graph.size(); first += block_size) run_block(graph, request, first);
    return std::ranges::find(refuted_, 1) != refuted_.end();
}

void ChainSieve::run_block(const LinkGraph& graph, const Request& request, int first) {
    groups_.assign(graph.group_sums().size(), Group{});
    for (const int id : linked_) nodes_[id].on = Causes{};
    for (int offset = 0; offset < std::min(block_size, graph.size() - first); ++offset) {
        const std::uint64_t own = std::uint64_t{1} << (offset % 64);
        nodes_[first + offset].on = Causes{};
        make_true(graph, first + offset, offset < 64 ? Causes{own, 0} : Causes{0, own});
    }
    for (const int id : linked_) nodes_[id].off = nodes_[id].next_to = causes_against(graph, id, request.in_cell);

    Causes refuted{};
    for (int hops = 1; hops <= hop_limit_; ++hops) {
        Causes progress{};
        for (const int id : linked_) {
            // Spare entries repeat the first, which saves a branch.
            Causes causes{};
            for (const Hop hop : request.strong_links[id].hops) causes |= nodes_[hop.on].off;
            causes &= ~nodes_[id].on;
            make_true(graph, id, causes);
            progress |= causes;
            refuted |= causes & nodes_[id].next_to;
        }
        if (!has_any(progress)) break;
        if (request.shortest_only && has_any(refuted)) hop_limit_ = std::min(hop_limit_, hops + 1);
        for (const int id : linked_) nodes_[id].off = causes_against(graph, id, request.in_cell);
    }

    for (int half = 0; half < 2; ++half) {
        for (const int offset : SetBits(std::uint64_t{refuted[half]})) refuted_[first + 64 * half + offset] = 1;
    }
    for (const int id : linked_) on_cycle_[id] |= has_any(nodes_[id].on & nodes_[id].off & refuted) ? 1 : 0;
}

/// `causes` must be new to the candidate.
inline void ChainSieve::make_true(const LinkGraph& graph, int id, Causes causes) {
    nodes_[id].on |= causes;
    for (const int index : graph.groups(id)) {
        Group& group = groups_[index];
        group.twice |= group.once & causes;
        group.once |= causes;
    }
}

/// The assumptions that make some other member of one of its groups true.
inline ChainSieve::Causes ChainSieve::causes_against(const LinkGraph& graph, int id, bool in_cell) const {
    Group all = in_cell ? groups_[graph.groups(id)[0]] : Group{};
    for (int slot = 1; slot < 4; ++slot) {
        const Group& group = groups_[graph.groups(id)[slot]];
        all.once |= group.once;
        all.twice |= group.twice;
    }
    return all.twice | (all.once & ~nodes_[id].on);
}

}  // namespace quadrille::logic
