#include "logic/chains/link_graph.h"

#include <cassert>

namespace quadrille::logic {

void LinkGraph::build(const Marks& marks) {
    marks_ = &marks;
    const std::size_t cells = layout().cell_count();
    group_sums_.assign(4 * cells, 0);
    grow_to(members_, 4 * cells);
    grow_to(nodes_, cells * layout().side());
    grow_to(ids_, cells * max_side);
    number_candidates();
}

void LinkGraph::number_candidates() {
    const Layout& shape = layout();
    int id = 0;
    for (int cell = 0; cell < shape.cell_count(); ++cell) {
        for (const int digit : SetBits(marks_->candidates(cell))) {
            Node& node = nodes_[id];
            node.mark = {cell, digit};
            node.groups[0] = static_cast<std::uint16_t>(cell);
            for (int slot = 0; slot < 3; ++slot) {
                node.groups[slot + 1] =
                    static_cast<std::uint16_t>(house_group(shape, shape.positions_of(cell)[slot].house, digit));
            }
            for (const int group : node.groups) {
                members_[group][group_sums_[group] / size_unit] = static_cast<Id>(id);
                group_sums_[group] += size_unit + id;
            }
            ids_[node.mark.code()] = static_cast<Id>(id++);
        }
    }
    size_ = id;
}

void LinkGraph::list_weak_links() {
    grow_to(weak_links_, static_cast<std::size_t>(size_) * 4 * layout().side());
    std::uint32_t end = 0;
    const auto add = [&](int other, bool wanted) {
        weak_links_[end] = static_cast<Id>(other);
        end += wanted ? 1 : 0;
    };
    for (int id = 0; id < size_; ++id) {
        Node& node = nodes_[id];
        node.first_link = end;
        node.first_peer_link = end + static_cast<std::uint32_t>(members(node.groups[0]).size()) - 1;
        for_each_weak_link(id, true, add);
        node.end = end;
    }
}

int LinkGraph::shared_group(int one, int other, bool strong) const {
    for (int slot = 0; slot < 3; ++slot) {
        const int group = groups(one)[slot];
        if (group == groups(other)[slot] && (!strong || members(group).size() == 2)) return group;
    }
    assert(groups(one)[3] == groups(other)[3]);
    return groups(one)[3];
}

}  // namespace quadrille::logic
