// The candidates of a grid, numbered densely, with the links that chains follow.
//
// A group is a set of candidates of which exactly one is true: those of a cell, or a digit's spots in a house. Any two
// members are weakly linked (if one is true the other is false). The two of a group of two are strongly linked as well
// (if one is false the other is true).
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "logic/board/marks.h"

namespace quadrille::logic {

/// A candidate's number. Numbers rise by cell, then digit.
using Id = std::uint16_t;

/// Groups are numbered by the layout alone, so a group's number means the same in every position.
inline int house_group(const Layout& layout, int house, int digit) {
    return layout.cell_count() + house * layout.side() + digit;
}
inline bool is_cell_group(const Layout& layout, int group) { return group < layout.cell_count(); }
inline int house_of_group(const Layout& layout, int group) { return (group - layout.cell_count()) / layout.side(); }

class LinkGraph {
public:
    /// A group sum holds a group's size times this, plus the sum of its members. So a sum of size 1 names the member.
    static constexpr std::uint32_t size_unit = 1U << 16;

    /// `marks` must outlive the use of the graph.
    void build(const Marks& marks);

    const Marks& marks() const { return *marks_; }
    const Layout& layout() const { return marks_->layout(); }
    int size() const { return size_; }
    Mark mark(int id) const { return nodes_[id].mark; }
    int id(Mark mark) const { return ids_[mark.code()]; }

    /// Its cell, box, row and column.
    const std::array<std::uint16_t, 4>& groups(int id) const { return nodes_[id].groups; }
    std::span<const Id> members(int group) const { return {members_[group].data(), group_sums_[group] / size_unit}; }
    std::span<const std::uint32_t> group_sums() const { return group_sums_; }

    /// What `id` being true makes false: the rest of its cell if `in_cell`, and then its digit in peer order. To save a
    /// branch, `visit(other, is_link)` is also shown `id` itself, and the peers of its box a second time.
    template <class Visit>
    void for_each_weak_link(int id, bool in_cell, Visit visit) const {
        const std::array<std::uint16_t, 4>& own = groups(id);
        for (int slot = in_cell ? 0 : 1; slot < 2; ++slot) {
            for (const int other : members(own[slot])) visit(other, other != id);
        }
        for (const int line : {own[2], own[3]}) {
            for (const int other : members(line)) visit(other, groups(other)[1] != own[1]);
        }
    }

    /// Makes `weak_links` good, for a search that follows each many times.
    void list_weak_links();
    /// The same links, in the same order.
    std::span<const Id> weak_links(int id, bool in_cell) const {
        const Node& node = nodes_[id];
        return {weak_links_.data() + (in_cell ? node.first_link : node.first_peer_link), weak_links_.data() + node.end};
    }

    /// The first group that holds both, in the order of `groups`; with `strong`, the first that holds nothing else.
    int shared_group(int one, int other, bool strong) const;

private:
    struct Node {
        Mark mark;
        std::array<std::uint16_t, 4> groups;
        std::uint32_t first_link;
        std::uint32_t first_peer_link;
        std::uint32_t end;
    };

    void number_candidates();

    const Marks* marks_ = nullptr;
    int size_ = 0;
    std::vector<Node> nodes_;
    std::vector<Id> ids_;
    std::vector<std::array<Id, max_side>> members_;
    std::vector<std::uint32_t> group_sums_;
    std::vector<Id> weak_links_;
};

/// Makes room in a reused buffer, without ever giving any back.
template <class Element>
void grow_to(std::vector<Element>& buffer, std::size_t size) {
    if (buffer.size() < size) buffer.resize(size);
}

}  // namespace quadrille::logic
