#include "logic/chains/chain_sieve.h"

#include <algorithm>

namespace quadrille::logic {
namespace {

bool has_any(auto causes) { return (causes[0] | causes[1]) != 0; }

}  // namespace

bool ChainSieve::run(const LinkGraph& graph, const Request& request) {
    size_ = graph.size();
    linked_.resize(size_);
    std::size_t count = 0;
    for (int id = 0; id < size_; ++id) {
        linked_[count] = static_cast<Id>(id);
        count += request.strong_links[id].count != 0 ? 1 : 0;
    }
    linked_.resize(count);
    refuted_.clear();
    hops_to_refute_.assign(size_, 0);
    on_cycle_.assign(size_, 0);
    grow_to(nodes_, static_cast<std::size_t>(size_) * ((size_ + block_size - 1) / block_size));
    // A cycle's removal is refuted by a chain that goes all the way round, with one hop for every two nodes.
    hop_limit_ = request.longest / 2;
    if (linked_.empty()) return false;
    for (int first = 0; first < size_; first += block_size) run_block(graph, request, first);
    for (const int id : refuted_) find_cycles(graph, request, id);
    return !refuted_.empty();
}

void ChainSieve::run_block(const LinkGraph& graph, const Request& request, int first) {
    Node* const nodes = &nodes_[static_cast<std::size_t>(first / block_size) * size_];
    groups_.assign(graph.group_sums().size(), Group{});
    for (const int id : linked_) nodes[id].on = Causes{};
    for (int offset = 0; offset < std::min(block_size, size_ - first); ++offset) {
        const std::uint64_t own = std::uint64_t{1} << (offset % 64);
        make_true(graph, first + offset, nodes[first + offset].on = offset < 64 ? Causes{own, 0} : Causes{0, own});
    }
    for (const int id : linked_) {
        Node& node = nodes[id];
        node.off = node.next_to = node.soon_off = causes_against(graph, id, node.on, request.in_cell);
    }

    Causes refuted{};
    for (int hops = 1; hops <= hop_limit_; ++hops) {
        Causes progress{};
        Causes refuted_now{};
        for (const int id : linked_) {
            // Spare entries repeat the first, which saves a branch.
            Causes causes{};
            for (const Hop hop : request.strong_links[id].hops) causes |= nodes[hop.on].off;
            causes &= ~nodes[id].on;
            nodes[id].on |= causes;
            make_true(graph, id, causes);
            progress |= causes;
            refuted_now |= causes & nodes[id].next_to;
        }
        note_refuted(refuted_now & ~refuted, first, hops);
        refuted |= refuted_now;
        if (request.shortest_only && has_any(refuted)) hop_limit_ = std::min(hop_limit_, hops + 1);
        if (!has_any(progress) || hops == hop_limit_) break;
        for (const int id : linked_) nodes[id].off = causes_against(graph, id, nodes[id].on, request.in_cell);
        if (hops == 1 && request.shortest_only) {
            for (const int id : linked_) nodes[id].soon_off = nodes[id].off;
        }
    }
}

void ChainSieve::note_refuted(Causes refuted, int first, int hops) {
    for (int half = 0; half < 2; ++half) {
        for (const int offset : SetBits(std::uint64_t{refuted[half]})) {
            refuted_.push_back(static_cast<Id>(first + 64 * half + offset));
            hops_to_refute_[refuted_.back()] = static_cast<std::uint16_t>(hops);
        }
    }
}

/// A cycle that removes a candidate has a true node and a false one that both see it. Each of the two leads round the
/// cycle to the other, and so does every true node to the true one and back.
void ChainSieve::find_cycles(const LinkGraph& graph, const Request& request, int removed) {
    // No chain is shorter than the shortest, which leaves the rest of such a cycle one hop at most.
    const auto way_back = request.shortest_only ? &Node::soon_off : &Node::off;
    std::array<Id, std::size_t{3} * max_side> linked_peers;
    std::size_t count = 0;
    graph.for_each_weak_link(removed, false, [&](int other, bool is_link) {
        linked_peers[count] = static_cast<Id>(other);
        count += static_cast<int>(is_link) & static_cast<int>(request.strong_links[other].count != 0);
    });
    const std::span<const Id> peers(linked_peers.data(), count);
    for (const int off : peers) {
        for (const int on : peers) {
            const auto leads_to_it = [&](Hop hop) { return causes(hop.on, &Node::on, on); };
            if (on == off || !causes(on, way_back, off) ||
                std::ranges::none_of(request.strong_links[off].hops, leads_to_it))
                continue;
            for (const int id : linked_)
                on_cycle_[id] |=
                    static_cast<int>(causes(id, &Node::on, on)) & static_cast<int>(causes(on, &Node::on, id));
        }
    }
}

/// `causes` must be new to the candidate.
inline void ChainSieve::make_true(const LinkGraph& graph, int id, Causes causes) {
    for (const int index : graph.groups(id)) {
        Group& group = groups_[index];
        group.twice |= group.once & causes;
        group.once |= causes;
    }
}

/// The assumptions that make some other member of one of its groups true, given those that make it true itself.
inline ChainSieve::Causes ChainSieve::causes_against(const LinkGraph& graph, int id, Causes own, bool in_cell) const {
    Group all = in_cell ? groups_[graph.groups(id)[0]] : Group{};
    for (int slot = 1; slot < 4; ++slot) {
        const Group& group = groups_[graph.groups(id)[slot]];
        all.once |= group.once;
        all.twice |= group.twice;
    }
    return all.twice | (all.once & ~own);
}

}  // namespace quadrille::logic
