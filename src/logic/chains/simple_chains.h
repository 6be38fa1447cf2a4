// Simple chains and cycles. Links alternate: a true candidate makes another false (a weak link), and that false one
// makes a third true (a strong link). If a chain leads from a candidate to its own opposite, the assumption was wrong.
// If it leads back to the assumption, it is a cycle: either all its "true" candidates hold or all its "false" ones do,
// so a digit can go from any cell that sees one of each.
//
// X mode stays on one digit, Y mode takes its strong links only inside cells, and mixed mode takes any link.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "logic/chains/chain_sieve.h"
#include "logic/chains/chain_step.h"
#include "logic/chains/link_graph.h"

namespace quadrille::logic {

class SimpleChains {
public:
    explicit SimpleChains(BudgetGuard& budget) : budget_(budget) {}

    /// The best step, if it is rated at most `ceiling`.
    std::optional<Deduction> best(const Marks& marks, int ceiling, Detail detail);
    InnerSteps all(const Marks& marks, Detail detail);

private:
    enum class Mode : std::uint8_t { x, y, mixed };

    /// A true candidate that a search has reached, and the earlier visit that it came from.
    struct Visit {
        Hop hop;
        int from;
    };

    /// Places in `hops_`, which start from 1.
    struct HopRange {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    struct Chain {
        Mode mode = Mode::x;
        bool is_cycle = false;
        bool starts_on = false;
        int rating = 0;
        /// Its complexity; 0 for no chain.
        int length = 0;
        int order = 0;
        /// From the assumption to its return, so the first and the last are the same candidate.
        SmallList<Id, 20> path;
        /// Of a cycle.
        SmallList<Mark, 4> removals;

        bool is_on(std::size_t index) const { return (index % 2 == 0) == starts_on; }
    };

    static int base_rating(Mode mode, bool is_cycle);

    void search(const Marks& marks);
    Mask unsettled_digits();
    void settle_digits();
    template <int first_slot, int last_slot>
    void list_strong_links(Mask digits);
    std::span<const Hop> hops_from(int id);
    bool may_be_forced(int id, int longest) const;
    void search_from_on(int start);
    void search_from_off(int start);
    int longest_wanted(bool is_cycle, int slot) const;
    Chain trace(int start, bool starts_on, int visit, std::optional<int> last_off) const;
    void offer_cycle(int start, int visit, int last_off);
    void keep(Chain chain, int slot);

    Deduction deduction_of(const Chain& chain, Detail detail) const;
    InnerStep inner_step_of(const Chain& chain, Detail detail) const;

    BudgetGuard& budget_;
    LinkGraph graph_;
    ChainSieve sieve_;
    Mode mode_ = Mode::x;
    /// In this mode, as far as the sieve can tell.
    int longest_ = no_limit;
    std::vector<StrongLinks> strong_links_;
    /// Each candidate's hops are listed when a search of this mode first needs them.
    std::vector<Hop> hops_;
    std::uint32_t hop_count_ = 1;
    std::vector<HopRange> hop_ranges_;
    std::vector<Visit> visits_;
    std::vector<std::uint32_t> visited_;
    std::uint32_t search_number_ = 0;

    /// The digits that have no X-chain of any length while their spots stay as these are.
    Mask settled_digits_ = 0;
    std::array<HouseMasks, max_side> settled_spots_{};
    const Layout* settled_layout_ = nullptr;

    bool keeps_all_ = false;
    int ceiling_ = no_limit;
    int kept_count_ = 0;
    /// The one best; or the best for each `removal_slot`, and then the cycles that remove several candidates.
    std::vector<Chain> kept_;
};

}  // namespace quadrille::logic
