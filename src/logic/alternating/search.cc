#include "logic/alternating/search.h"

#include <algorithm>
#include <unordered_map>

#include "logic/modern/finders.h"

namespace quadrille::logic::modern {
namespace {

using Node = ChainGraph::Node;
constexpr int none = ChainGraph::none;

enum class Ending : std::uint8_t {
    open,  ///< Removes what both ends rule out.
    loop,  ///< Removes what the ends of each weak link rule out.
    sets,  ///< Clears each digit that the first and last sets share.
};

struct ChainKind {
    Technique technique;
    LinkKinds links;
    Ending ending;
    /// Counted in strong links.
    int shortest;
    int longest;
};

/// Past this a forcing chain is easier to follow.
constexpr int most_links = 12;
constexpr LinkKinds plain_links{.in_houses = true, .in_cells = true};
constexpr LinkKinds grouped_links{.in_houses = true, .in_cells = true, .with_groups = true};
constexpr LinkKinds all_links{.in_houses = true, .in_cells = true, .with_groups = true, .in_sets = true};

constexpr std::array<ChainKind, 11> chain_kinds{{
    {Technique::x_chain, {.in_houses = true}, Ending::open, 2, most_links},
    {Technique::xy_chain, {.in_cells = true}, Ending::open, 3, most_links},
    {Technique::aic, plain_links, Ending::open, 2, most_links},
    {Technique::continuous_loop, plain_links, Ending::loop, 2, most_links},
    {Technique::grouped_aic, grouped_links, Ending::open, 2, most_links},
    {Technique::grouped_continuous_loop, grouped_links, Ending::loop, 2, most_links},
    {Technique::als_aic, all_links, Ending::open, 2, most_links},
    {Technique::als_continuous_loop, all_links, Ending::loop, 2, most_links},
    {Technique::als_xz, {.in_sets = true}, Ending::sets, 2, 2},
    {Technique::als_xy_wing, {.in_sets = true}, Ending::sets, 3, 3},
    {Technique::als_chain, {.in_sets = true}, Ending::sets, 4, 7},
}};

/// Calls `visit(mark)` for each candidate that is false if either node is true. Where they are one candidate, that is
/// the rest of its cell: the single that this leaves does the remainder.
template <class Visit>
void for_each_ruled_out(const Board& board, const Node& one, const Node& other, Visit visit) {
    if (one.cell != none && one.cell == other.cell) {
        const Mask rest = board.candidates(one.cell) & ~bit(one.digit) & ~bit(other.digit);
        for (const int digit : SetBits(rest)) visit(Mark(one.cell, digit));
    } else if (one.digit == other.digit) {
        for (const int cell : one.cleared& other.cleared) visit(Mark(cell, one.digit));
    } else {
        if (one.cell != none && other.cleared.contains(one.cell)) visit(Mark(one.cell, other.digit));
        if (other.cell != none && one.cleared.contains(other.cell)) visit(Mark(other.cell, one.digit));
    }
}

class ChainFinder {
public:
    ChainFinder(const Request& request, const ChainKind& kind)
        : request_(request),
          board_(request.board),
          kind_(kind),
          graph_(request.chains.graph()),
          reach_(request.chains.reach()),
          sets_(kind.links.in_sets ? request.board.almost_locked_sets() : std::span<const AlmostLockedSet>()),
          is_thorough_(request.extent == Extent::thorough),
          is_on_path_(graph_.size()) {}

    void run() {
        for (int links = is_thorough_ ? 1 : kind_.shortest; links <= kind_.longest; ++links) {
            if (!reach_.extend_to(links)) break;
            for (int end = 0; end < graph_.size(); ++end) try_end(end, links);
            if (request_.extent == Extent::simplest && !request_.findings.empty()) return;
        }
    }

private:
    /// Tries each start whose shortest way to `end` has this many strong links. A chain reads both ways, so it is
    /// enough to start at the lower node.
    void try_end(int end, int links) {
        for (int block = 0; block <= end / Reach::block_size; ++block) {
            Reach::Starts starts = reach_.making_true(end, links, block) - reach_.making_true(end, links - 1, block);
            if (starts.empty()) continue;
            for (const int offset : starts& useful_starts(end, block)) {
                const int start = block * Reach::block_size + offset;
                if (start <= end) try_ends(start, end, links);
            }
        }
    }

    Reach::Starts useful_starts(int end, int block) const {
        const Reach::Starts& partners = request_.chains.partners(end, block);
        const bool seeks_double_links = kind_.technique == Technique::als_xz;
        if (kind_.ending != Ending::loop && !seeks_double_links) return partners;
        Reach::Starts closing;
        for (const int node : graph_.weak_links(end)) {
            if (node / Reach::block_size == block) closing.insert(node % Reach::block_size);
        }
        if (seeks_double_links) return partners | closing;
        // Each loop that removes something at a weak link is met with that link as its last.
        return is_thorough_ ? closing : partners & closing;
    }

    void try_ends(int start, int end, int links) {
        const bool has_one_digit = graph_[start].digit == graph_[end].digit;
        if (!has_one_digit && !(kind_.links.in_cells && kind_.links.in_houses)) return;
        Effect effect = 0;
        for_each_ruled_out(board_, graph_[start], graph_[end], [&](Mark mark) { effect += effect_of(mark); });
        // Only an open chain's effect follows from its ends. For the others, the ends stand in for it unless the search
        // is thorough.
        tries_all_ = kind_.technique == Technique::als_xz || (is_thorough_ && kind_.ending != Ending::open);
        if (!tries_all_ && settled_.contains(effect)) return;
        if (!tries_all_ && kind_.ending != Ending::loop && request_.known.contains(effect)) return;

        request_.budget.spend();
        start_ = start;
        work_left_ = is_thorough_ ? thorough_work : usual_work;
        const int longest =
            is_thorough_ ? std::min(kind_.longest, std::max(links, kind_.shortest) + most_detour) : links;
        for (int length = std::max(links, kind_.shortest); length <= longest; ++length) {
            reach_.extend_to(length);
            if (!trace(end, length)) continue;
            settled_.insert(effect);
            return;
        }
    }

    bool starts_hold(const Reach::Starts& starts) const { return starts.contains(start_ % Reach::block_size); }

    /// Walks back from `node`, which is true after exactly `links` strong links, and meets no node twice. Returns
    /// whether a chain was taken and no other is wanted.
    bool trace(int node, int links) {
        const int block = start_ / Reach::block_size;
        path_.push_back(node);
        is_on_path_[node] = 1;
        bool is_done = false;
        for (const auto [from, set] : graph_.strong_links(node)) {
            if (!starts_hold(reach_.making_false(from, links - 1, block))) continue;
            if (links > 1 && (from == start_ || is_on_path_[from] != 0)) continue;
            if (set != none && std::ranges::find(path_sets_, set) != path_sets_.end()) continue;
            if (--work_left_ < 0) break;
            path_.push_back(from);
            path_sets_.push_back(set);
            is_done = links == 1 ? take_path() && !tries_all_ : trace_weak_links(from, links - 1);
            path_sets_.pop_back();
            path_.pop_back();
            if (is_done) break;
        }
        is_on_path_[node] = 0;
        path_.pop_back();
        return is_done;
    }

    bool trace_weak_links(int node, int links) {
        is_on_path_[node] = 1;
        const bool is_done = std::ranges::any_of(graph_.weak_links(node), [&](int from) {
            return starts_hold(reach_.making_true(from, links, start_ / Reach::block_size)) && from != start_ &&
                   is_on_path_[from] == 0 && trace(from, links);
        });
        is_on_path_[node] = 0;
        return is_done;
    }

    const Node& node_at(std::size_t index) const { return graph_[path_[index]]; }

    /// Whether the path has what its technique is named for.
    bool has_its_feature() const {
        if (kind_.links.in_sets) return std::ranges::any_of(path_sets_, [](int set) { return set != none; });
        return !kind_.links.with_groups ||
               std::ranges::any_of(path_, [&](int node) { return graph_[node].cell == none; });
    }

    /// Offers the path as a step, unless a simpler one has its effect. False if it is no step of this technique.
    bool take_path() {
        if (!has_its_feature()) return false;
        removals_.clear();
        bool is_loop = kind_.ending == Ending::loop;
        if (kind_.technique == Technique::als_xz) {
            is_loop = node_at(0).digit != node_at(1).digit && node_at(3).cells.is_within(node_at(0).cleared);
            if (!is_loop && joining_digits(sets_[path_sets_[0]], sets_[path_sets_[1]]) > 1) return false;
        }
        if (is_loop) {
            add_loop_removals();
        } else if (kind_.ending == Ending::sets) {
            add_set_removals();
        } else {
            add_ruled_out(0, path_.size() - 1);
        }
        if (removals_.empty()) return false;

        int cost = 0;
        for (const int set : path_sets_) cost += max_side + (set == none ? 0 : sets_[set].size);
        const Effect effect = effect_of(removals_);
        if (request_.known.contains(effect)) return true;
        const auto [cheapest, is_new] = costs_.try_emplace(effect, cost);
        if (is_new || cost < cheapest->second) request_.findings.offer(step_of_path(is_loop));
        cheapest->second = std::min(cheapest->second, cost);
        return true;
    }

    int joining_digits(const AlmostLockedSet& one, const AlmostLockedSet& other) const {
        int count = 0;
        for (const int digit : SetBits(one.digits & other.digits)) {
            count += (other.cells & board_.cells_with(digit)).is_within(board_.cleared_by(one.cells, digit)) ? 1 : 0;
        }
        return count;
    }

    void add_ruled_out(std::size_t one, std::size_t other) {
        for_each_ruled_out(board_, node_at(one), node_at(other), [this](Mark mark) { add_once(removals_, mark); });
    }

    void add_set_removals() {
        const AlmostLockedSet& first = sets_[path_sets_.front()];
        const AlmostLockedSet& last = sets_[path_sets_.back()];
        const Mask joining = bit(node_at(1).digit) | bit(node_at(path_.size() - 2).digit);
        for (const int digit : SetBits(first.digits & last.digits & ~joining)) {
            for (const int cell : board_.cleared_by(first.cells | last.cells, digit))
                add_once(removals_, {cell, digit});
        }
    }

    void add_loop_removals() {
        for (std::size_t index = 1; index < path_.size(); index += 2) add_ruled_out(index, (index + 1) % path_.size());
        // Each set loses one of the two digits by which the loop passes through it, and so uses all its others.
        CellSet spared;
        if (kind_.ending == Ending::sets) spared = sets_[path_sets_[0]].cells | sets_[path_sets_[1]].cells;
        for (std::size_t link = 0; link < path_sets_.size(); ++link) {
            if (path_sets_[link] == none) continue;
            const AlmostLockedSet& set = sets_[path_sets_[link]];
            const Mask linked = bit(node_at(2 * link).digit) | bit(node_at(2 * link + 1).digit);
            for (const int digit : SetBits(set.digits & ~linked)) {
                for (const int cell : board_.cleared_by(set.cells, digit) - spared) add_once(removals_, {cell, digit});
            }
        }
    }

    Deduction step_of_path(bool is_loop) const {
        Deduction step(kind_.technique);
        step.removals = removals_;
        Parts parts{.is_loop = is_loop};
        parts.nodes.reserve(path_.size());
        for (std::size_t index = path_.size(); index-- > 0;) {
            const int set = path_sets_[index / 2];
            if (set != none && index % 2 == 1) parts.sets.push_back(sets_[set].cells);
            const int place = set == none ? ChainNode::no_set : static_cast<int>(parts.sets.size()) - 1;
            parts.nodes.push_back({node_at(index).cells, node_at(index).digit, place});
        }
        step.set_parts(std::move(parts));
        return step;
    }

    /// The strong links to try in tracing between one pair of ends, and how many more than the fewest a chain may have.
    static constexpr int usual_work = 64;
    static constexpr int thorough_work = 2'000;
    static constexpr int most_detour = 4;

    const Request& request_;
    const Board& board_;
    const ChainKind& kind_;
    const ChainGraph& graph_;
    Reach& reach_;
    std::span<const AlmostLockedSet> sets_;
    bool is_thorough_;
    /// The effects of the ends between which a chain has been found, and the least cost of each effect offered.
    std::unordered_set<Effect> settled_;
    std::unordered_map<Effect, int> costs_;

    // The trace under way. Its path runs from the end back to the start, and has a set or `none` for each strong link.
    int start_ = 0;
    bool tries_all_ = false;
    int work_left_ = 0;
    SmallList<int, 2 * most_links> path_;
    SmallList<int, most_links> path_sets_;
    std::vector<std::uint8_t> is_on_path_;
    MarkList removals_;
};

}  // namespace

void ChainSearch::prepare(Board& board, LinkKinds kinds) {
    if (std::exchange(kinds_, kinds) == kinds) return;
    graph_.build(board, kinds);
    reach_.reset(graph_);
    const int side = board.layout().side();
    const auto for_each_target = [&](int index, auto visit) {
        const Node& node = graph_[index];
        for (const int cell : node.cleared) visit(ruling_out_[cell * side + node.digit]);
        if (node.cell == none || !kinds.in_cells || !kinds.in_houses) return;
        for (const int digit : SetBits(board.candidates(node.cell) & ~bit(node.digit)))
            visit(ruling_out_[node.cell * side + digit]);
    };
    partners_.assign(static_cast<std::size_t>(reach_.block_count()) * graph_.size(), {});
    for (int block = 0; block < reach_.block_count(); ++block) {
        ruling_out_.assign(static_cast<std::size_t>(board.layout().cell_count()) * side, {});
        const int first = block * Reach::block_size;
        for (int start = first; start < std::min(first + Reach::block_size, graph_.size()); ++start) {
            for_each_target(start, [&](Reach::Starts& starts) { starts.insert(start - first); });
        }
        for (int end = first; end < graph_.size(); ++end) {
            for_each_target(end,
                            [&](const Reach::Starts& starts) { partners_[block * graph_.size() + end] |= starts; });
        }
    }
}

void find_alternating_chain(const Request& request) {
    const ChainKind& kind = *std::ranges::find(chain_kinds, request.technique, &ChainKind::technique);
    request.budget.spend();
    request.chains.prepare(request.board, kind.links);
    ChainFinder(request, kind).run();
}

}  // namespace quadrille::logic::modern
