// Setting up a backtracker for a matrix: its order, its board and its share of the memory.
#include <algorithm>

#include "base/cpu.h"
#include "base/pipeline.h"
#include "cover/backtrack/backtracker.h"
#include "cover/backtrack/bit_board.h"
#include "cover/backtrack/sparse_board.h"
#include "cover/memo/item_order.h"

namespace quadrille::cover {
namespace {

/// The bytes that a search may take, beyond those in proportion to the problem.
struct Allotment {
    explicit Allotment(const CoverSettings& settings)
        : memo(settings.memory / 4 * 3),
          per_thread(settings.memory / 8 / (settings.threads == 1 ? 1 : base::thread_count(settings.threads))),
          per_thread_of_few(settings.memory / 32) {}

    /// Small problems are not to be turned away, however little memory is allowed.
    /// A free choice of board ignores the number of threads, so that the tree is the same for all.
    [[nodiscard]] bool has_room_for(double words, BoardKind board) const {
        const std::size_t bytes = board == BoardKind::quickest ? per_thread_of_few : per_thread;
        return words * sizeof(Word) <= static_cast<double>(std::max<std::size_t>(bytes, 1 << 20));
    }

    std::size_t memo;
    /// For a thread's cache, and as much again for its stack of boards.
    std::size_t per_thread;
    std::size_t per_thread_of_few;
};

/// No path from the root has more forks.
double greatest_depth(const Matrix& matrix) {
    std::size_t smallest_option = matrix.primary_count() + 1;
    for (const Index option : matrix.usable_options()) {
        smallest_option = std::min(smallest_option, matrix.primary_uses(option).size());
    }
    std::size_t uses = 0;
    std::size_t optional_items = 0;
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        uses += matrix.bounds(item).upper;
        optional_items += matrix.bounds(item).lower < matrix.bounds(item).upper ? 1 : 0;
    }
    return static_cast<double>(std::min<std::size_t>(uses / smallest_option + optional_items, matrix.option_count()));
}

template <class Board>
SearchPlan plan_on_board(Matrix matrix, BranchRule rule, bool has_memo, const CoverSettings& settings) {
    struct Shared {
        explicit Shared(Matrix own) : matrix(std::move(own)), lists(matrix) {}

        Matrix matrix;
        typename Board::Shared lists;
        std::optional<MemoTable> table;
    };
    const Allotment allotment(settings);
    const auto shared = std::make_shared<Shared>(std::move(matrix));
    shared->matrix.check_budget();
    const BacktrackerSetup setup{
        .matrix = shared->matrix,
        .kernels = kernels_for(base::choose_isa(settings.isa)),
        .rule = rule,
        .cache_bytes = allotment.per_thread,
        .memo_table = has_memo ? &shared->table.emplace(Memo::key_words(shared->matrix), allotment.memo) : nullptr,
    };
    return {.strategy = rule.sweep && has_memo ? "memo" : Board::name,
            .shape = {.engine = std::string(Board::name), .sweep = rule.sweep},
            .matrix = {shared, &shared->matrix},
            .make_engine = [shared, setup] { return std::make_unique<Backtracker<Board>>(setup, shared->lists); }};
}

}  // namespace

SearchPlan plan_backtracking(Matrix matrix, BacktrackStyle style, Purpose purpose, const CoverSettings& settings) {
    const Allotment allotment(settings);
    const bool has_memo = settings.memo && (purpose == Purpose::count || purpose == Purpose::visit);
    BranchRule rule;
    if (style.sweep && has_memo) {
        SweepOrder sweep = order_for_sweep(matrix);
        matrix = std::move(sweep.matrix);
        rule = {.sweep = true, .window = sweep.window};
    }
    if (matrix.weights().empty()) matrix = group_options(std::move(matrix));

    matrix.check_budget();
    const bool bits_fit =
        style.is_fixed || allotment.has_room_for(BitBoard::words_needed(matrix, greatest_depth(matrix)), style.board);
    const bool wants_bits = style.board == BoardKind::quickest
                                ? BitBoard::work_per_node(matrix, rule) <= SparseBoard::work_per_node(matrix, rule)
                                : style.board == BoardKind::bits;
    if (bits_fit && wants_bits) return plan_on_board<BitBoard>(std::move(matrix), rule, has_memo, settings);
    return plan_on_board<SparseBoard>(std::move(matrix), rule, has_memo, settings);
}

}  // namespace quadrille::cover
