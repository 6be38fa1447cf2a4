// The canonical form, by branch and bound on one row at a time.
//
// Trying all 3,359,232 arrangements of a 9x9 is avoided in two ways. Only the arrangements that tie for the least row
// go on to the next row. And a column's place is left open for as long as the column is empty, since empty columns
// sort first and cannot be told apart; the same goes for a whole stack.
//
// In a full grid every arrangement ties on the first row, so the first two rows are placed together instead.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "quadrille/canon.h"
#include "quadrille/error.h"
#include "sudoku/validate.h"

namespace quadrille {
namespace {

using Line = std::array<Digit, max_canonical_side>;
constexpr Digit above_all_digits = max_canonical_side + 1;
constexpr int most_stacks = max_canonical_side / Geometry::min_box_side;

/// A symmetry, decided as far as the rows placed so far have needed.
struct Arrangement {
    /// The source column at each place.
    Line columns{};
    /// What each digit becomes; 0 until it is first met.
    std::array<Digit, max_canonical_side + 1> labels{};
    Digit label_count = 0;
    /// This many stacks at the left are empty so far, and so are this many columns at the left of each stack.
    std::uint8_t open_stacks = 0;
    std::array<std::uint8_t, most_stacks> open_columns{};
    bool transposed = false;
    std::uint8_t last_row = 0;
    std::uint16_t used_rows = 0;
};

/// Two whole rows of one band.
struct RowPair {
    /// For each column, the one in which the first row has the digit that the second has here.
    Line above{};
    /// All but its columns and labels.
    Arrangement arrangement;
};

/// Places for some of the columns. Stacks are taken from the left, and so are the places in each.
struct ColumnOrder {
    Line columns{};
    /// One more than each column's place, or 0.
    Line labels{};
    /// For each stack of the source, where its next column goes; 0 if none of them has a place.
    std::array<std::uint8_t, most_stacks> next_places{};
    std::uint8_t next_stack_place = 0;
    std::uint16_t filled = 0;

    [[nodiscard]] bool is_filled(int place) const { return (filled >> place & 1) != 0; }
};

class Canonicaliser {
public:
    explicit Canonicaliser(const Grid& grid)
        : geometry_(grid.geometry()), side_(geometry_.side()), width_(geometry_.box_columns()) {
        for (int row = 0; row < side_; ++row) {
            band_starts_[row] = row - row % geometry_.box_rows();
            for (int column = 0; column < side_; ++column) {
                rows_[0][row][column] = rows_[1][column][row] = grid[geometry_.cell_at(row, column)];
            }
        }
        for (Line& line : least_) line.fill(above_all_digits);
        ties_.reserve(64);
    }

    Grid run() {
        const bool is_full = has_only_whole_rows();
        if (is_full) {
            place_two_rows();
        } else {
            list_starts();
        }
        place_row(is_full ? 2 : 0, 0, ties_.size());
        Grid least(geometry_);
        for (int row = 0; row < side_; ++row) std::copy_n(least_[row].begin(), side_, &least[row * side_]);
        return least;
    }

private:
    [[nodiscard]] int orientations() const { return geometry_.box_rows() == width_ ? 2 : 1; }

    void list_starts() {
        Arrangement start;
        for (int column = 0; column < side_; ++column) start.columns[column] = column;
        start.open_stacks = side_ / width_;
        start.open_columns.fill(width_);
        ties_.push_back(start);
        start.transposed = true;
        if (orientations() == 2) ties_.push_back(start);
    }

    /// Whether every line that could be a row holds every digit.
    [[nodiscard]] bool has_only_whole_rows() const {
        for (int index = 0; index < orientations() * side_; ++index) {
            DigitSet held = 0;
            for (const Digit digit : rows_[index / side_][index % side_]) held |= DigitSet{1} << digit;
            if (held >> 1 != geometry_.all_digits()) return false;
        }
        return true;
    }

    /// Finds the arrangements that tie on the first two rows, which are whole.
    void place_two_rows() {
        std::iota(least_[0].begin(), least_[0].end(), 1);
        depth_ = 1;
        for (int column = 0; column < side_; ++column) stack_of_[column] = column / width_;
        const int height = geometry_.box_rows();
        for (int index = 0; index < orientations() * side_; ++index) {
            const auto& rows = rows_[index / side_];
            const int top = index % side_;
            source_ = &rows[top];
            std::array<std::uint8_t, max_canonical_side + 1> column_of{};
            for (int column = 0; column < side_; ++column) column_of[rows[top][column]] = column;
            for (int second = band_starts_[top]; second < band_starts_[top] + height; ++second) {
                if (second == top) continue;
                RowPair pair;
                for (int column = 0; column < side_; ++column) pair.above[column] = column_of[rows[second][column]];
                pair.arrangement.transposed = index >= side_;
                pair.arrangement.last_row = second;
                pair.arrangement.used_rows = 1U << top | 1U << second;
                place_second_row(pair, ColumnOrder(), 0);
            }
        }
    }

    /// A digit's label is the place of its column in the first row. So once a cell of the second row is placed, that
    /// column is best put in the first place that it can take, and few places are left to choose.
    void place_second_row(RowPair& pair, ColumnOrder order, int place) {
        for (; place < side_ && order.is_filled(place); ++place) {
            if (!offer(place, settle(order, pair.above[order.columns[place]]))) return;
        }
        if (place == side_) {
            Arrangement& tie = ties_.emplace_back(pair.arrangement);
            tie.columns = order.columns;
            for (int each = 0; each < side_; ++each) label_at(tie, each);
            return;
        }
        for (int column = 0; column < side_; ++column) {
            if (order.labels[column] != 0 || first_free_place(order, column) != place) continue;
            ColumnOrder chosen = order;
            settle(chosen, column);
            place_second_row(pair, chosen, place);
        }
    }

    [[nodiscard]] int first_free_place(const ColumnOrder& order, int column) const {
        const int next = order.next_places[stack_of_[column]];
        return next != 0 ? next : order.next_stack_place;
    }

    /// Gives the column the first place that it can take, unless it has one. Returns its label.
    Digit settle(ColumnOrder& order, int column) const {
        if (order.labels[column] != 0) return order.labels[column];
        const int place = first_free_place(order, column);
        if (place == order.next_stack_place) order.next_stack_place += width_;
        order.next_places[stack_of_[column]] = place + 1;
        order.columns[place] = column;
        order.filled |= 1U << place;
        return order.labels[column] = place + 1;
    }

    /// Extends the arrangements `ties_[first, last)`, which agree with `least_` above row `depth`.
    void place_row(int depth, std::size_t first, std::size_t last) {
        // A few at a time, so that memory stays small on a grid with millions of symmetries.
        constexpr std::size_t group_size = 64;
        for (std::size_t group = first; group < last && depth < side_; group += group_size) {
            depth_ = depth;
            first_child_ = last;
            for (std::size_t tie = group; tie < std::min(last, group + group_size); ++tie) try_rows(ties_[tie]);
            place_row(depth + 1, last, ties_.size());
            ties_.resize(last);
        }
    }

    [[gnu::noinline]] void try_rows(const Arrangement parent) {
        const int height = geometry_.box_rows();
        const bool starts_band = band_starts_[depth_] == depth_;
        const int first_row = starts_band ? 0 : band_starts_[parent.last_row];
        for (int row = first_row; row < (starts_band ? side_ : first_row + height); ++row) {
            if ((parent.used_rows >> row & 1) != 0) continue;
            Arrangement child = parent;
            child.last_row = row;
            child.used_rows |= 1U << row;
            source_ = &rows_[child.transposed ? 1 : 0][row];
            const int loose_stacks = gather_empty_stacks(child);
            offer_empty_cells(0, child.open_stacks * width_);
            place_stack(child, child.open_stacks, loose_stacks);
        }
    }

    /// Moves the open stacks that stay empty to the left, and closes the others. Returns how many were open before.
    int gather_empty_stacks(Arrangement& arrangement) const {
        const int were_open = std::exchange(arrangement.open_stacks, 0);
        for (int stack = 0; stack < were_open; ++stack) {
            Digit any = 0;
            for (int place = stack * width_; place < (stack + 1) * width_; ++place) any |= digit_at(arrangement, place);
            if (any == 0) swap_stacks(arrangement, arrangement.open_stacks++, stack);
        }
        return were_open;
    }

    /// Fills the places from `stack` on. The stacks before `loose_end` may still come in any order.
    void place_stack(Arrangement& arrangement, int stack, int loose_end) {
        if (stack * width_ == side_) {
            ties_.push_back(arrangement);
            return;
        }
        for (int other = stack + 1; other < loose_end; ++other) {
            Arrangement swapped = arrangement;
            swap_stacks(swapped, stack, other);
            enter_stack(swapped, stack, loose_end);
        }
        enter_stack(arrangement, stack, loose_end);
    }

    void enter_stack(Arrangement& arrangement, int stack, int loose_stacks) {
        const int start = stack * width_;
        const int loose_end = start + arrangement.open_columns[stack];
        int next = start;
        for (int place = start; place < loose_end; ++place) {
            if (digit_at(arrangement, place) == 0) std::swap(arrangement.columns[next++], arrangement.columns[place]);
        }
        arrangement.open_columns[stack] = next - start;
        offer_empty_cells(start, next);
        place_columns(arrangement, next, {stack, loose_end, loose_stacks});
    }

    struct StackInHand {
        int stack;
        /// The columns before this place may still come in any order.
        int loose_columns_end;
        int loose_stacks_end;
    };

    void place_columns(Arrangement& arrangement, int place, StackInHand hand) {
        for (; place < (hand.stack + 1) * width_; ++place) {
            for (int other = place + 1; other < hand.loose_columns_end; ++other) {
                Arrangement swapped = arrangement;
                std::swap(swapped.columns[place], swapped.columns[other]);
                if (offer(place, label_at(swapped, place))) place_columns(swapped, place + 1, hand);
            }
            if (!offer(place, label_at(arrangement, place))) return;
        }
        place_stack(arrangement, hand.stack + 1, hand.loose_stacks_end);
    }

    /// Whether a row that matches the least one before `place`, and has `label` there, is still in the running.
    bool offer(int place, Digit label) {
        Line& least = least_[depth_];
        if (label >= least[place]) return label == least[place];
        if (least[place] != above_all_digits) {
            std::fill(least.begin() + place, least.end(), above_all_digits);
            for (int row = depth_ + 1; row < side_; ++row) least_[row].fill(above_all_digits);
            ties_.resize(first_child_);
        }
        least[place] = label;
        return true;
    }

    /// Empty cells never lose.
    void offer_empty_cells(int first, int last) {
        for (int place = first; place < last; ++place) offer(place, 0);
    }

    [[nodiscard]] Digit digit_at(const Arrangement& arrangement, int place) const {
        return (*source_)[arrangement.columns[place]];
    }

    Digit label_at(Arrangement& arrangement, int place) const {
        const Digit digit = digit_at(arrangement, place);
        if (digit != 0 && arrangement.labels[digit] == 0) arrangement.labels[digit] = ++arrangement.label_count;
        return arrangement.labels[digit];
    }

    void swap_stacks(Arrangement& arrangement, int one, int other) const {
        for (int offset = 0; offset < width_; ++offset) {
            std::swap(arrangement.columns[one * width_ + offset], arrangement.columns[other * width_ + offset]);
        }
    }

    Geometry geometry_;
    int side_;
    int width_;
    /// For each row the first of its band, and for each column its stack.
    Line band_starts_{};
    Line stack_of_{};
    /// The grid, and its transpose.
    std::array<std::array<Line, max_canonical_side>, 2> rows_{};
    std::array<Line, max_canonical_side> least_{};
    /// A stack of the arrangements that tie at each depth.
    std::vector<Arrangement> ties_;

    /// The row being placed: where it goes, what it holds, and where in `ties_` its arrangements start.
    int depth_ = 0;
    const Line* source_ = nullptr;
    std::size_t first_child_ = 0;
};

}  // namespace

Grid canonical_form(const Grid& grid) {
    sudoku::validate(grid);
    if (const int side = grid.geometry().side(); side > max_canonical_side) {
        throw Error(fmt::format("canonical forms are for 9x9 and smaller, and this is {0}x{0}", side));
    }
    return Canonicaliser(grid).run();
}

}  // namespace quadrille
