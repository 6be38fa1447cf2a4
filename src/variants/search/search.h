// The search for variants: depth first, with a state of the same puzzle in each vector lane.
//
// Proving that a solution is unique visits the whole tree anyway, so 32 subtrees advance together with little waste.
// Each round takes the top states off a stack, applies every filter once, and puts back those that live, split in two
// if they have stalled. The filter that kills a state gives weight to its cells, and guesses go where the weight is
// (Boussemart, Hemery, Lecoutre and Sais, 2004).
#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <functional>
#include <optional>
#include <vector>

#include "base/budget_meter.h"
#include "variants/search/kernel.h"

namespace quadrille::variants {

/// A solution where it lies, to be copied only if it is wanted.
struct FoundGrid {
    const std::uint16_t* masks;
    std::size_t stride;

    [[nodiscard]] Grid grid(Geometry geometry) const;
};

/// Keeps its memory, and its plan for as long as the rules stay the same. No result depends on the kernel, or on the
/// puzzles that came before.
class Search {
public:
    /// Tells whether to go on.
    using Visitor = std::function<bool(const FoundGrid&)>;

    struct Ending {
        bool is_out_of_budget = false;
        std::uint64_t guesses = 0;
    };

    explicit Search(Isa isa) : kernel_(&search_kernel(isa)) {}

    /// Shows each solution once. A `limit` of 1 or 2 on their number lets the search start again more freely.
    Ending run(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget, const Visitor& visit);

private:
    enum class Stop : std::uint8_t { finished, enough, out_of_rounds, out_of_budget };
    using Buffer = std::vector<std::uint16_t, boost::alignment::aligned_allocator<std::uint16_t, 64>>;

    Stop run_trials(const Puzzle& puzzle, std::size_t wanted, std::vector<std::vector<Mask>>& found);
    void use_plan(const Puzzle& puzzle, bool is_derived);
    void start(const Puzzle& puzzle);
    Stop explore(std::uint64_t rounds, const Visitor& visit);
    /// False if the visitor has had enough.
    bool advance(const Visitor& visit);
    void push(std::size_t pass, bool are_siblings);
    void blame(std::size_t pass);
    void scale_weights();
    void make_room();
    [[nodiscard]] double share_explored() const;
    [[nodiscard]] std::uint16_t* block(std::size_t pass) { return &blocks_[pass * fields_ * kernel_->lane_count]; }

    const SearchKernel* kernel_;
    Rules rules_;
    std::optional<Plan> basic_plan_;
    std::optional<Plan> derived_plan_;
    const Plan* plan_ = nullptr;
    base::BudgetMeter meter_;
    std::uint64_t guesses_ = 0;

    std::size_t cell_count_ = 0;
    std::size_t fields_ = 0;
    Buffer blocks_;
    Buffer scratch_;
    std::array<Verdicts, round_width / 8> verdicts_{};
    std::array<std::uint32_t, round_width / 8> live_{};
    Buffer stack_;
    std::size_t stride_ = 0;
    std::size_t size_ = 0;

    /// Whole numbers, so that the order of the passes cannot matter.
    std::vector<std::uint32_t> weights_;
    std::vector<std::uint16_t> scaled_weights_;
    std::uint64_t dead_ends_ = 0;
};

}  // namespace quadrille::variants
