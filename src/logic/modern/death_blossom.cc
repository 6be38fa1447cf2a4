// Death blossom. Each candidate of a stem cell sees all the places of that digit in an almost locked set, its petal.
// Whichever the stem takes, that petal loses it and uses all its other digits. So a digit that every petal has, and the
// stem lacks, is in one of the petals.

#include <algorithm>

#include "logic/modern/finders.h"

namespace quadrille::logic::modern {
namespace {

struct Petal {
    const AlmostLockedSet* set;
    /// The cells that lose the digit being cleared, if this petal has it.
    CellSet cleared;
};

class BlossomSearch {
public:
    explicit BlossomSearch(const Request& request) : request_(request), board_(request.board) {
        const int side = board_.layout().side();
        joined_.resize(static_cast<std::size_t>(board_.layout().cell_count()) * side);
        for (const AlmostLockedSet& set : request.board.almost_locked_sets()) {
            const std::size_t start = cleared_.size();
            cleared_.resize(start + side);
            for (const int digit : SetBits(set.digits)) {
                cleared_[start + digit] = board_.cleared_by(set.cells, digit);
                for (const int stem : cleared_[start + digit]) joined_[stem * side + digit].push_back(&set);
            }
        }
    }

    void search(int stem) {
        stem_ = stem;
        const Mask digits = board_.candidates(stem);
        for (const int common : SetBits(board_.layout().all() & ~digits)) {
            bool has_petals = true;
            for (const int digit : SetBits(digits)) has_petals = has_petals && list_petals(digit, common);
            if (has_petals) choose_petals(digits, board_.cells_with(common));
        }
    }

private:
    const CellSet& cleared_by(const AlmostLockedSet& set, int digit) const {
        return cleared_[(&set - request_.board.almost_locked_sets().data()) * board_.layout().side() + digit];
    }

    bool list_petals(int digit, int common) {
        std::vector<Petal>& petals = petals_[digit];
        petals.clear();
        for (const AlmostLockedSet* set : joined_[stem_ * board_.layout().side() + digit]) {
            const CellSet& cleared = cleared_by(*set, common);
            if (cleared.empty()) continue;
            // Sets come smallest first, and a larger one that clears no more is only harder to see.
            const auto does_as_well = [&](const Petal& petal) { return cleared.is_within(petal.cleared); };
            if (request_.extent == Extent::thorough || std::ranges::none_of(petals, does_as_well))
                petals.push_back({set, cleared});
        }
        return !petals.empty();
    }

    void choose_petals(Mask left, const CellSet& targets) {
        if (left == 0) return offer();
        for (const Petal& petal : petals_[lowest(left)]) {
            if (!targets.meets(petal.cleared) || ++choices_ > most_choices) continue;
            chosen_[lowest(left)] = petal.set;
            choose_petals(left & (left - 1), targets & petal.cleared);
        }
    }

    void offer() {
        const Mask stem_digits = board_.candidates(stem_);
        Deduction step(Technique::death_blossom);
        Mask common = ~stem_digits;
        for (const int digit : SetBits(stem_digits)) common &= chosen_[digit]->digits;
        for (const int cleared : SetBits(common)) {
            CellSet targets = board_.cells_with(cleared);
            for (const int digit : SetBits(stem_digits)) targets &= cleared_by(*chosen_[digit], cleared);
            if (!targets.empty()) step.digits |= bit(cleared);
            step.remove(board_.marks(), targets, bit(cleared));
        }
        const Effect effect = effect_of(step);
        if (request_.known.contains(effect)) return;
        if (request_.extent == Extent::thorough && !offered_.insert(effect).second) return;
        step.add_cell(stem_);
        Parts parts;
        for (const int digit : SetBits(stem_digits)) parts.sets.push_back(chosen_[digit]->cells);
        step.set_parts(std::move(parts));
        request_.findings.offer(std::move(step));
    }

    /// A stem with many candidates, in a grid with many easy removals, has millions of blossoms that all say the same.
    static constexpr int most_choices = 1'000'000;

    const Request& request_;
    const Board& board_;
    /// By set, then digit.
    std::vector<CellSet> cleared_;
    /// By cell, then digit: the sets that this candidate would take the digit from.
    std::vector<SmallList<const AlmostLockedSet*, 4>> joined_;
    int stem_ = 0;
    /// By the stem's candidate.
    std::array<std::vector<Petal>, max_side> petals_;
    std::array<const AlmostLockedSet*, max_side> chosen_{};
    int choices_ = 0;
    std::unordered_set<Effect> offered_;
};

}  // namespace

void find_death_blossom(const Request& request) {
    BlossomSearch search(request);
    for (int petals = 2; petals <= request.board.layout().side(); ++petals) {
        for (const int stem : request.board.open_cells()) {
            if (size_of(request.board.candidates(stem)) != petals) continue;
            request.budget.spend();
            search.search(stem);
        }
        if (request.extent == Extent::simplest && !request.findings.empty()) return;
    }
}

}  // namespace quadrille::logic::modern
