// The advanced classic techniques in a variant. Each square grid of the canvas is shown to the finders of
// `logic/modern` as a `Layout` with the variant's own houses and peers, so fish, wings, chains and sets are written
// only once.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "logic/modern/ladder.h"
#include "logic/variant/finders/search.h"

namespace quadrille::logic::variant {

class ClassicViews {
public:
    explicit ClassicViews(BudgetGuard& budget) : ladder_(budget) {}

    void forget_rules() {
        marks_.reset();
        layouts_.clear();
    }

    /// Shows one grid as it stands. A layout's `geometry_house` is a unit, and its cells are places in the grid's.
    void load(const State& state, int grid);
    const Marks& marks() const { return *marks_; }
    std::span<const Digit> values() const { return {values_.data(), marks_->all_candidates().size()}; }
    modern::Ladder& ladder() { return ladder_; }

private:
    std::map<int, Layout> layouts_;
    std::optional<Marks> marks_;
    std::array<Digit, max_cells> values_{};
    modern::Ladder ladder_;
};

}  // namespace quadrille::logic::variant
