#include "cover/parallel/partition.h"

#include <algorithm>
#include <utility>

#include "base/random.h"

namespace quadrille::cover {
namespace {

/// Every machine repeats the splitting, which must not outlast a short job. So it gets work in proportion to the
/// matrix, from a tenth of a second's worth to a second's. Only the `needed` parts may take longer.
constexpr double splitting_work_per_use = 3000;
constexpr double least_splitting_work = 2e8;
constexpr double most_splitting_work = 3e9;
constexpr std::uint64_t most_parts = 1 << 22;

/// A needy item if there is one, or else any that has options. `nothing` at a solution that can take no more.
Index item_to_split_on(const TrailBoard& board, bool sweep) {
    const std::span<const std::int32_t> ways = board.ways().first(board.matrix().primary_count());
    const auto is_needy = [](std::int32_t own) { return own < TrailBoard::satisfied; };
    const auto has_options = [](std::int32_t own) { return own > TrailBoard::satisfied; };
    const auto place = board.is_solved() ? std::ranges::find_if(ways, has_options)
                       : sweep           ? std::ranges::find_if(ways, is_needy)
                                         : std::ranges::min_element(ways);
    return place == ways.end() ? nothing : static_cast<Index>(place - ways.begin());
}

}  // namespace

Partition::Partition(Matrix matrix, bool sweep, std::uint64_t wanted, std::uint64_t needed)
    : matrix_(std::move(matrix)), nodes_(1) {
    base::BudgetGuard guard(matrix_.time_left());
    TrailBoard board(matrix_);
    if (!board.propagate()) return;
    nodes_[0].forced.assign(board.taken().begin(), board.taken().end());
    std::vector<Visit> path{{0, board.mark()}};

    const double usual_work =
        std::clamp(splitting_work_per_use * matrix_.use_count(), least_splitting_work, most_splitting_work);
    // Breadth first: the nodes from `next` on are the leaves.
    std::vector<Index> solved;
    Index next = 0;
    for (double reading = 0; next < nodes_.size(); ++next) {
        const double work = reading + board.work();
        const std::uint64_t goal = std::min(work < usual_work ? wanted : needed, most_parts);
        if (nodes_.size() - next + solved.size() >= goal || work >= 4 * most_splitting_work) break;
        reading += static_cast<double>(1000 + matrix_.primary_count() + 4 * (nodes_[next].first + path.size()));
        guard.spend(32);
        if (!move_to(next, board, path)) continue;
        const Index item = item_to_split_on(board, sweep);
        item == nothing ? solved.push_back(next) : add_children(next, board, item, goal);
    }
    for (; next < nodes_.size(); ++next) leaves_.push_back(next);
    leaves_.insert(leaves_.end(), solved.begin(), solved.end());
}

/// Each node lies near the one before, so the board goes back only as far as their paths part.
bool Partition::move_to(Index target, TrailBoard& board, std::vector<Visit>& path) {
    std::vector<Index> below;
    // A parent comes before its children, so the later of two nodes is no ancestor of the other.
    for (Index node = target; node != path.back().node;) {
        if (node < path.back().node) {
            path.pop_back();
        } else {
            below.push_back(std::exchange(node, nodes_[node].parent));
        }
    }
    board.undo(path.back().mark);
    for (; !below.empty(); below.pop_back()) {
        Node& step = nodes_[below.back()];
        Part part;
        add_branch(step, part);
        if (!board.assume(part)) return false;
        const std::span<const Index> forced = board.taken().subspan(path.back().mark.taken + part.taken.size());
        step.forced.assign(forced.begin(), forced.end());
        path.push_back({below.back(), board.mark()});
    }
    return true;
}

void Partition::add_children(Index parent, const TrailBoard& board, Index item, std::uint64_t most) {
    const std::span<const Member> members = matrix_.members(item);
    std::vector<Index> places;
    for (Index place = 0; place < members.size(); ++place) {
        if (board.is_live(members[place].option)) places.push_back(place);
    }
    const std::size_t ways = places.size() + 1 - static_cast<std::size_t>(board.need(item));
    places.push_back(static_cast<Index>(members.size()));
    // The options of a very wide item go in ranges. That makes enough parts, so a range is never split again.
    const bool is_single = board.need(item) == 1 && board.room(item) == 1;
    const std::size_t stride = is_single ? std::max<std::size_t>(ways / most, 1) : 1;
    for (std::size_t branch = 0; branch < ways; branch += stride) {
        const Index last = places[std::min(branch + stride, ways) - 1] + 1;
        nodes_.push_back(
            {.parent = parent, .item = item, .first = places[branch], .last = last, .has_room = !is_single});
    }
}

void Partition::keep_only(Shard shard) {
    // The parts are in order of depth, and so roughly of size. Dealing each round in a fresh order keeps a pattern in
    // the problem from falling to one shard.
    std::vector<Index> owned;
    for (std::size_t index = 0; index < leaves_.size(); ++index) {
        if (shard.owns(index + base::mix(index / shard.count) % shard.count)) owned.push_back(leaves_[index]);
    }
    leaves_ = std::move(owned);
}

void Partition::add_branch(const Node& step, Part& part) const {
    const std::span<const Member> members = matrix_.members(step.item);
    const auto exclude = [&](std::span<const Member> some) {
        for (const Member member : some) part.excluded.push_back(member.option);
    };
    const bool is_range = step.last > step.first + 1;
    if (step.has_room || is_range) exclude(members.first(step.first));
    if (is_range) {
        exclude(members.subspan(step.last));
    } else if (step.first < members.size()) {
        part.taken.push_back(members[step.first].option);
    }
}

Part Partition::operator[](Index number) const {
    Part part;
    for (Index node = leaves_[number]; node != nothing; node = nodes_[node].parent) {
        if (node != 0) add_branch(nodes_[node], part);
        part.taken.insert(part.taken.end(), nodes_[node].forced.begin(), nodes_[node].forced.end());
    }
    return part;
}

}  // namespace quadrille::cover
