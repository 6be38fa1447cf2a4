// The interface behind which every strategy searches, and the functions that plan a search.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "cover/big_count.h"
#include "cover/matrix.h"
#include "cover/search_path.h"

namespace quadrille::cover {

/// Is shown a solution's options, in any order, and returns false to stop the search.
using Visitor = std::function<bool(std::span<const Index> options)>;

/// What searching took.
struct Effort {
    /// Roughly, processor cycles. It is computed and never measured, so that a search is repeatable.
    double work = 0;
    /// The nodes that it would have taken with nothing remembered.
    double nodes = 0;

    friend Effort operator-(Effort after, Effort before) {
        return {after.work - before.work, after.nodes - before.nodes};
    }
};

/// What one thread has found, and the work that its path does not count.
struct SearchTotals {
    BigCount solutions;
    std::uint64_t updates = 0;
    std::uint64_t memo_hits = 0;
    Effort effort;
    /// If set, the visitor needs only the solution that has this many before it, and moves this on when it has that.
    /// An engine may then count others without showing them.
    const BigCount* next_wanted = nullptr;
};

/// One thread's working memory for one matrix.
class Engine {
public:
    virtual ~Engine() = default;

    /// Counts the solutions in the path's part of the tree and, unless `visit` is empty, shows them to it.
    virtual void search(SearchPath& path, const Visitor& visit, SearchTotals& totals) = 0;
};

/// What decides the tree that a matrix is searched by.
struct TreeShape {
    /// `dlx`, `bitset` or `sparse`.
    std::string engine;
    bool sweep = false;
};

/// How a matrix is to be searched.
struct SearchPlan {
    std::string_view strategy;
    TreeShape shape;
    /// The matrix that the engines' option numbers refer to. A strategy may have put it in another order.
    std::shared_ptr<const Matrix> matrix;
    /// Called once by each thread. The engines share whatever they can.
    std::function<std::unique_ptr<Engine>()> make_engine;
    /// The nodes of trials whose results the engines may find in their memo.
    std::uint64_t trial_nodes = 0;
};

enum class Purpose : std::uint8_t { count, visit, optimise, estimate };

enum class BoardKind : std::uint8_t { quickest, bits, sparse };

struct BacktrackStyle {
    /// A bit board that would not fit in memory gives way to a sparse one.
    BoardKind board = BoardKind::quickest;
    /// Cover the items in one sweep, and remember every subproblem.
    bool sweep = false;
    /// Keep to that board, whatever memory it takes.
    bool is_fixed = false;
};

[[nodiscard]] SearchPlan plan_links(Matrix matrix, Purpose purpose, const CoverSettings& settings);
[[nodiscard]] SearchPlan plan_backtracking(Matrix matrix, BacktrackStyle style, Purpose purpose,
                                           const CoverSettings& settings);
/// The strategy `auto`. Its choice rests on counted work alone, so it is the same on every run.
[[nodiscard]] SearchPlan select_strategy(Matrix matrix, Purpose purpose, const CoverSettings& settings);

/// Throws Error unless the settings name a strategy.
void check_strategy(const CoverSettings& settings);
[[nodiscard]] SearchPlan make_plan(Matrix matrix, Purpose purpose, const CoverSettings& settings);
/// The plan of an earlier run, whose routes then hold. Throws Error if the settings ask for another.
[[nodiscard]] SearchPlan remake_plan(Matrix matrix, const TreeShape& shape, Purpose purpose,
                                     const CoverSettings& settings);

}  // namespace quadrille::cover
