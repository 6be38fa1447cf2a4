#include "logic/chains/simple_chains.h"

#include <algorithm>
#include <cstring>
#include <tuple>
#include <utility>

namespace quadrille::logic {
namespace {

/// Stands for the slot of a cycle whose removals are not known yet, or are several.
constexpr int no_slot = -1;

}  // namespace

int SimpleChains::base_rating(Mode mode, bool is_cycle) {
    if (mode == Mode::mixed) return 70;
    return is_cycle ? 65 : 66;
}

std::optional<Deduction> SimpleChains::best(const Marks& marks, int ceiling, Detail detail) {
    keeps_all_ = false;
    ceiling_ = ceiling;
    search(marks);
    if (kept_.front().length == 0) return std::nullopt;
    return deduction_of(kept_.front(), detail);
}

InnerSteps SimpleChains::all(const Marks& marks, Detail detail) {
    keeps_all_ = true;
    ceiling_ = no_limit;
    search(marks);
    std::vector<const Chain*> chains;
    for (const Chain& chain : kept_) {
        if (chain.length != 0) chains.push_back(&chain);
    }
    std::ranges::sort(chains, {},
                      [](const Chain* chain) { return std::tuple(chain->rating, chain->length, chain->order); });
    InnerSteps steps;
    steps.reserve(chains.size());
    for (const Chain* chain : chains) {
        InnerStep step = inner_step_of(*chain, detail);
        const auto removes_the_same = [&](const InnerStep& other) { return other.removals == step.removals; };
        if (step.removals.size() == 1 || std::ranges::none_of(steps, removes_the_same))
            steps.push_back(std::move(step));
    }
    return steps;
}

void SimpleChains::search(const Marks& marks) {
    graph_.build(marks);
    kept_.clear();
    kept_.resize(keeps_all_ ? 2 * graph_.size() : 1);
    kept_count_ = 0;
    visited_.assign(graph_.size(), 0);
    search_number_ = 0;
    grow_to(visits_, graph_.size() + 1);
    for (const Mode mode : {Mode::x, Mode::y, Mode::mixed}) {
        mode_ = mode;
        longest_ = no_limit;
        const int longest = longest_wanted(true, no_slot);
        if (longest < 4) continue;
        budget_.spend(graph_.size());
        if (mode == Mode::x) list_strong_links<1, 3>(unsettled_digits());
        if (mode == Mode::y) list_strong_links<0, 0>(graph_.layout().all());
        if (mode == Mode::mixed) list_strong_links<0, 3>(graph_.layout().all());
        // Only in mixed mode does a chain beat every cycle that is longer.
        const bool has_chains =
            sieve_.run(graph_, {strong_links_, mode != Mode::x, longest, mode == Mode::mixed && !keeps_all_});
        if (mode == Mode::x && longest == no_limit) settle_digits();
        if (!has_chains) continue;
        longest_ = sieve_.longest();
        hop_ranges_.assign(graph_.size(), {});
        hop_count_ = 1;
        for (int start = 0; start < graph_.size(); ++start) {
            const std::size_t cell_size = graph_.members(graph_.groups(start)[0]).size();
            if (cell_size < 2 || (mode == Mode::y && cell_size != 2)) continue;
            if (sieve_.is_refuted(start, longest_) || sieve_.may_be_on_cycle(start)) search_from_on(start);
            if (mode != Mode::y && may_be_forced(start, longest_)) search_from_off(start);
        }
    }
}

/// If its being false leads to its being true, the first strong link on the way is refuted by a chain as long.
bool SimpleChains::may_be_forced(int id, int longest) const {
    const StrongLinks& links = strong_links_[id];
    return links.count != 0 &&
           std::ranges::any_of(links.hops, [&](Hop hop) { return sieve_.is_refuted(hop.on, longest); });
}

Mask SimpleChains::unsettled_digits() {
    const Layout& layout = graph_.layout();
    if (std::exchange(settled_layout_, &layout) != &layout) settled_digits_ = 0;
    settled_digits_ &= ~Scope::of_changes(graph_.marks(), settled_spots_).digits;
    return layout.all() & ~settled_digits_;
}

void SimpleChains::settle_digits() {
    settled_digits_ = graph_.layout().all();
    for (const int id : sieve_.refuted()) settled_digits_ &= ~bit(graph_.mark(id).digit());
}

/// Takes those of the groups from `first_slot` to `last_slot`, as `LinkGraph::groups` has them.
template <int first_slot, int last_slot>
void SimpleChains::list_strong_links(Mask digits) {
    grow_to(strong_links_, graph_.size());
    for (int id = 0; id < graph_.size(); ++id) {
        StrongLinks& links = strong_links_[id];
        links.count = 0;
        if (!contains(digits, graph_.mark(id).digit())) continue;
        // Partners gather in one word, the first lowest, since counting them in memory is slower.
        std::uint64_t partners = 0;
        int count = 0;
        int previous = id;  // A partner can come twice only in the box and then in a line.
        for (int slot = first_slot; slot <= last_slot; ++slot) {
            const std::uint32_t rest = graph_.group_sums()[graph_.groups(id)[slot]] - LinkGraph::size_unit - id;
            const auto partner = static_cast<Id>(rest);
            const int is_strong = rest / LinkGraph::size_unit == 1 ? 1 : 0;
            const int is_new = is_strong & (partner != previous ? 1 : 0);
            partners |= static_cast<std::uint64_t>(partner & -is_new) << 16 * count;
            count += is_new;
            previous = slot == 1 ? partner | (is_strong - 1) : previous;
        }
        for (int index = 0; index < 4; ++index)
            links.hops[index] = {static_cast<Id>(id), static_cast<Id>(partners >> (index < count ? 16 * index : 0))};
        links.count = count;
    }
}

/// In the order in which the scale generates them. Good until the next call.
inline std::span<const Hop> SimpleChains::hops_from(int id) {
    HopRange& range = hop_ranges_[id];
    if (range.first == 0) {
        std::uint32_t end = range.first = hop_count_;
        grow_to(hops_, end + std::size_t{16} * max_side);
        graph_.for_each_weak_link(id, mode_ != Mode::x, [&](int other, bool is_link) {
            std::memcpy(&hops_[end], strong_links_[other].hops.data(), sizeof(StrongLinks::hops));
            end += strong_links_[other].count & -static_cast<int>(is_link);
        });
        hop_count_ = range.end = end;
    }
    return {&hops_[range.first], range.end - range.first};
}

/// One breadth-first search finds both the cycles through `start` and its chain, since they reach the same true
/// candidates in the same order.
void SimpleChains::search_from_on(int start) {
    const Mark own = graph_.mark(start);
    const CellSet& peers = graph_.layout().peers(own.cell());
    const int longest_cycle = sieve_.may_be_on_cycle(start) ? longest_wanted(true, no_slot) : 0;
    int longest_chain = mode_ == Mode::y ? 0 : longest_wanted(false, removal_slot(graph_, start, false));
    if (!sieve_.is_refuted(start, longest_chain)) longest_chain = 0;
    if (longest_cycle == 0 && longest_chain == 0) return;
    int chain_end = 0;
    const std::uint32_t stamp = ++search_number_;
    visited_[start] = stamp;
    visits_[0] = {{0, static_cast<Id>(start)}, -1};
    int count = 1;
    int visit = 0;
    for (int length = 2; visit < count && length <= std::max(longest_cycle, longest_chain); length += 2) {
        for (const int level_end = count; visit < level_end; ++visit) {
            const int id = visits_[visit].hop.on;
            const Mark mark = graph_.mark(id);
            const bool denies_start =
                mark.digit() == own.digit() ? peers.contains(mark.cell()) : mark.cell() == own.cell();
            if (denies_start && length <= longest_chain) {
                chain_end = visit;
                longest_chain = 0;
            }
            for (const Hop hop : hops_from(id)) {
                if (hop.on == start && visit != 0) offer_cycle(start, visit, hop.off);
                visits_[count] = {hop, visit};
                count += visited_[hop.on] != stamp ? 1 : 0;
                visited_[hop.on] = stamp;
            }
        }
    }
    if (chain_end != 0) keep(trace(start, true, chain_end, std::nullopt), removal_slot(graph_, start, false));
}

void SimpleChains::search_from_off(int start) {
    const int slot = removal_slot(graph_, start, true);
    const int longest = longest_wanted(false, slot);
    if (!may_be_forced(start, longest)) return;
    const std::uint32_t stamp = ++search_number_;
    int count = 0;
    for (; count < strong_links_[start].count; ++count) {
        visits_[count] = {strong_links_[start].hops[count], -1};
        visited_[visits_[count].hop.on] = stamp;
    }
    int visit = 0;
    for (int length = 4; visit < count && length <= longest; length += 2) {
        for (const int level_end = count; visit < level_end; ++visit) {
            const int id = visits_[visit].hop.on;
            for (const Hop hop : hops_from(id)) {
                if (hop.on == start) return keep(trace(start, false, visit, hop.off), slot);
                visits_[count] = {hop, visit};
                count += visited_[hop.on] != stamp ? 1 : 0;
                visited_[hop.on] = stamp;
            }
        }
    }
}

/// The longest chain or cycle of this mode that would beat the one kept. Those found later lose ties.
int SimpleChains::longest_wanted(bool is_cycle, int slot) const {
    if (keeps_all_ && slot == no_slot) return longest_;
    const int base = base_rating(mode_, is_cycle);
    const Chain& incumbent = kept_[keeps_all_ ? slot : 0];
    if (incumbent.length == 0) return std::min(longest_, most_complex_with(ceiling_ - base));
    const int bonus = incumbent.rating - base;
    return std::max(most_complex_with(bonus - 1), std::min(most_complex_with(bonus), incumbent.length - 1));
}

/// The path to `visit`, then to `last_off` if there is one, and back to `start`.
SimpleChains::Chain SimpleChains::trace(int start, bool starts_on, int visit, std::optional<int> last_off) const {
    Chain chain;
    chain.mode = mode_;
    chain.starts_on = starts_on;
    chain.is_cycle = starts_on && last_off;
    chain.path.push_back(static_cast<Id>(start));
    if (last_off) chain.path.push_back(static_cast<Id>(*last_off));
    for (; visit >= 0; visit = visits_[visit].from) {
        chain.path.push_back(visits_[visit].hop.on);
        if (visit != 0 || !starts_on) chain.path.push_back(visits_[visit].hop.off);
    }
    std::ranges::reverse(chain.path);
    chain.length = static_cast<int>(chain.path.size()) - (chain.is_cycle ? 1 : 0);
    chain.rating = base_rating(mode_, chain.is_cycle) + length_bonus(chain.length);
    return chain;
}

void SimpleChains::offer_cycle(int start, int visit, int last_off) {
    for (int earlier = visit; earlier > 0; earlier = visits_[earlier].from) {
        if (visits_[earlier].hop.off == last_off) return;
    }
    Chain cycle = trace(start, true, visit, last_off);
    if (cycle.length > longest_wanted(true, no_slot)) return;
    const Layout& layout = graph_.layout();
    CellSet own_cells;
    for (const int id : cycle.path) own_cells.insert(graph_.mark(id).cell());
    for (int on = 0; on < cycle.length; on += 2) {
        const Mark one = graph_.mark(cycle.path[on]);
        for (int off = 1; off < cycle.length; off += 2) {
            const Mark other = graph_.mark(cycle.path[off]);
            if (other.digit() != one.digit()) continue;
            const CellSet targets = (layout.peers(one.cell()) & layout.peers(other.cell())) - own_cells;
            targets.for_each([&](int cell) {
                if (graph_.marks().has({cell, one.digit()})) cycle.removals.emplace_back(cell, one.digit());
            });
        }
    }
    if (cycle.removals.empty()) return;
    std::ranges::sort(cycle.removals);
    cycle.removals.erase(std::unique(cycle.removals.begin(), cycle.removals.end()), cycle.removals.end());
    const int slot = cycle.removals.size() == 1 ? removal_slot(graph_, graph_.id(cycle.removals[0]), false) : no_slot;
    keep(std::move(cycle), slot);
}

void SimpleChains::keep(Chain chain, int slot) {
    if (chain.length > longest_wanted(chain.is_cycle, slot)) return;
    chain.order = kept_count_++;
    if (keeps_all_ && slot == no_slot) {
        kept_.push_back(std::move(chain));
    } else {
        kept_[keeps_all_ ? slot : 0] = std::move(chain);
    }
}

Deduction SimpleChains::deduction_of(const Chain& chain, Detail detail) const {
    constexpr std::array cycles{Technique::x_cycle, Technique::y_cycle, Technique::alternating_cycle};
    const Technique open = chain.mode == Mode::x ? Technique::x_chain : Technique::alternating_chain;
    Deduction step(chain.is_cycle ? cycles[static_cast<int>(chain.mode)] : open, chain.rating);
    step.removals.assign(chain.removals.begin(), chain.removals.end());
    if (!chain.is_cycle) conclude({graph_.mark(chain.path[0]), !chain.starts_on}, step);
    if (detail == Detail::conclusion) return step;

    Branch branch(chain.path.size());
    for (std::size_t index = 0; index < branch.size(); ++index) {
        branch[index].claim = {graph_.mark(chain.path[index]), chain.is_on(index)};
        if (index == 0) continue;
        branch[index].parents = {static_cast<int>(index) - 1};
        const int group = graph_.shared_group(chain.path[index - 1], chain.path[index], chain.is_on(index));
        branch[index].house = link_house(graph_.layout(), group);
    }
    const Argument argument = chain.is_cycle ? Argument::cycle : Argument::reversal;
    step.proof = std::make_shared<Proof>(Proof{argument, {std::move(branch)}});
    return step;
}

InnerStep SimpleChains::inner_step_of(const Chain& chain, Detail detail) const {
    InnerStep step;
    step.complexity = chain.length;
    step.removals = chain.removals;
    if (!chain.is_cycle) add_removals(graph_.marks(), {graph_.mark(chain.path[0]), !chain.starts_on}, step);
    for (std::size_t index = 1; index < chain.path.size(); ++index) {
        const bool on = chain.is_on(index);
        step.identity = base::mix(step.identity) + hash_of({graph_.mark(chain.path[index]), on});
        // A cycle is also read backwards, and then its weak links are strong.
        if (!on && !chain.is_cycle) continue;
        step.groups.push_back(
            static_cast<std::uint16_t>(graph_.shared_group(chain.path[index - 1], chain.path[index], on)));
    }
    if (detail == Detail::proof) step.deduction = std::make_shared<Deduction>(deduction_of(chain, detail));
    return step;
}

}  // namespace quadrille::logic
