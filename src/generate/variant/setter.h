// The search for the variant at one place of a run.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "generate/target.h"
#include "generate/target_distance.h"
#include "generate/variant/guesser.h"
#include "generate/variant/layout.h"

namespace quadrille::generator {

/// How drafts are made for a target.
struct Approach {
    explicit Approach(const Target& target);

    Strength strength = Strength::locked;
    /// For each proof of uniqueness that the deductions cannot finish.
    int guesses = 0;
    /// A dig ends after so many removals that singles alone would not allow.
    int harder_removals = INT32_MAX;
    /// Of cages: see `CageCutter::cut`.
    int growth = 0;
    /// Of other clues, as a percentage of the usual number.
    int density = 100;
    /// How many walks have ended on a puzzle that was too easy.
    int too_easy_walks = 0;
};

/// Draws shapes, fills the grid, reads clues off it, and then chooses givens or, for a killer, cages that the
/// propagator can solve. The grader judges each draft, and a miss is steered as a classic one is. Use one for each
/// thread.
class Setter {
public:
    /// The target and the flag, which ends any search, must outlive the setter. A result may have no grading, and
    /// without `with_grading` it seldom has.
    Setter(const Target& target, bool with_grading, const std::atomic<bool>& is_over);
    Setter(const Setter&) = delete;
    Setter& operator=(const Setter&) = delete;
    ~Setter() = default;

    /// Goes on until a draft is a hit, or gives nothing once the budget is used up. The budget's nodes are in units of
    /// one classic 9x9 dig. The result depends only on the random stream.
    [[nodiscard]] std::optional<GeneratedPuzzle> make(base::Random& random, const Budget& budget);
    /// What the last call cost, in the same units.
    [[nodiscard]] std::uint64_t work() const;

private:
    struct VariantDraft {
        Grid givens;
        CageMap cages{};
    };

    /// What keeps a killer from being proved unique.
    struct Ambiguity {
        /// The wrong candidates that are left; 0 for a proof.
        int distance = 0;
        std::vector<Cell> cells{};
        /// If there is a second solution, it differs in just those cells, and by so much in each.
        std::vector<int> changes{};
    };

    [[nodiscard]] GeneratedPuzzle search();
    void fill();
    [[nodiscard]] bool try_fill(bool lines_first, int density, int guesses);
    void load(const Rules& rules);
    /// False if some rule of the kind has no mark on this grid.
    [[nodiscard]] bool load_clues();
    [[nodiscard]] std::optional<VariantDraft> fresh_draft();
    [[nodiscard]] std::optional<VariantDraft> neighbour_of(VariantDraft draft, const Evaluation& evaluation);
    void learn_from(const VariantDraft& draft, const Distance& distance);
    [[nodiscard]] Evaluation evaluate(const VariantDraft& draft);
    [[nodiscard]] Rules rules_of(const VariantDraft& draft) const;

    // In givens.cc.
    void choose_givens(Grid& givens);
    /// Adds an orbit that has an empty cell in `view`, if there is one, and returns it.
    int add_givens(Grid& givens, const Grid& view);
    void dig(Grid& givens, std::span<const int> orbits);
    void dig_from_top(Grid& givens, std::span<const int> orbits, int& spare);
    [[nodiscard]] bool is_implied(int orbit);
    void give(const Grid& givens, int orbit);
    [[nodiscard]] std::vector<int> shuffled_orbits();
    [[nodiscard]] int draw_stop();

    // In killer.cc.
    /// Recuts cages until the propagator proves the draft unique. False if that takes too long.
    [[nodiscard]] bool recut_until_unique(VariantDraft& draft);
    /// False if no new cut was found that could help.
    [[nodiscard]] bool recut_against(const Ambiguity& ambiguity, CageMap& cages, int growth);
    [[nodiscard]] Ambiguity ambiguity_of(const VariantDraft& draft);

    const Target& target_;
    const Kind& kind_;
    bool with_effort_;
    const std::atomic<bool>& is_over_;
    std::vector<CellMap> images_;
    CageCutter cutter_;
    Propagator propagator_;
    Guesser guesser_{propagator_};
    Grader grader_;

    /// These are for one call of `make`.
    base::Random* random_ = nullptr;
    Approach approach_;
    /// Of `Approach::harder_removals`, in the dig in hand.
    int harder_left_ = 0;
    Grid solution_;
    /// The rules that the grid was filled for; and those with the marks that were then read off it.
    Rules shapes_;
    Rules rules_;
    /// Those that the propagator has.
    std::optional<Rules> loaded_;
};

}  // namespace quadrille::generator
