#include "generate/fill.h"

#include <array>

#include "base/budget_meter.h"
#include "generate/draws.h"
#include "sudoku/isomorph.h"

namespace quadrille::generator {
namespace {

/// For a band of a 9x9, or the whole of another grid. Each try can succeed, and hundreds in a row seldom fail.
constexpr int most_fill_tries = 100'000;

/// The members of each set of nine digits, from 0.
struct DigitList {
    std::uint8_t count = 0;
    std::array<std::uint8_t, 9> digits{};
};

constexpr auto digit_lists = [] {
    std::array<DigitList, 512> lists{};
    for (unsigned set = 0; set < lists.size(); ++set) {
        for (std::uint8_t digit = 0; digit < 9; ++digit) {
            if ((set >> digit & 1) != 0) lists[set].digits[lists[set].count++] = digit;
        }
    }
    return lists;
}();

/// The 9x9 fill, a row at a time. A row that meets a dead end is drawn again, and after a few of those the search
/// backs up to the start of the band. That is several times quicker than backing up cell by cell.
class ClassicFill {
public:
    ClassicFill(Grid& grid, base::Random& random) : digits_(grid.digits().data()), random_(random) {}

    bool run() {
        for (int band = 0; band < 3; ++band) {
            const Columns before = columns_;
            for (int tries = 1; !try_band(band); ++tries) {
                if (tries == most_fill_tries) return false;
                columns_ = before;
            }
        }
        return true;
    }

private:
    using Columns = std::array<unsigned, 9>;
    static constexpr unsigned all_digits = 0x1ff;

    bool try_band(int band) {
        boxes_ = {};
        for (int row = 3 * band; row < 3 * band + 3; ++row) {
            int tries = 0;
            while (!try_row(row)) {
                if (++tries == 8) return false;
            }
        }
        return true;
    }

    bool try_row(int row) {
        Columns free{};
        for (int column = 0; column < 9; ++column) free[column] = all_digits & ~(columns_[column] | boxes_[column / 3]);
        Digit* const line = digits_ + 9 * row;
        unsigned left = all_digits;
        for (int column = 0; column < 9; ++column) {
            const DigitList& list = digit_lists[free[column] & left];
            if (list.count == 0) return false;
            const int digit = list.digits[draw_below(random_, list.count)];
            line[column] = digit + 1;
            left ^= 1U << digit;
        }
        for (int column = 0; column < 9; ++column) {
            columns_[column] |= only(line[column]);
            boxes_[column / 3] |= only(line[column]);
        }
        return true;
    }

    Digit* digits_;
    base::Random& random_;
    /// The digits used in each column, and in each box of the band in hand.
    Columns columns_{};
    std::array<unsigned, 3> boxes_{};
};

}  // namespace

bool Filler::complete(Grid& grid, base::Random& random) {
    // A large grid that is not done soon is deep in a dead end, and starting again is quicker than backing out.
    return search_.fill(grid, random, 2 * static_cast<std::uint64_t>(geometry_.cell_count()));
}

bool Filler::fill(Grid& grid, base::Random& random, const Budget& budget) {
    if (geometry_.is_classic()) {
        if (!ClassicFill(unshuffled_, random).run()) return false;
    } else {
        unshuffled_ = Grid(geometry_);
        base::BudgetMeter meter(budget);
        for (int tries = 1; !complete(unshuffled_, random); ++tries) {
            if (tries == most_fill_tries || !meter.check()) return false;
        }
    }
    // The digits are left alone, as the fill has no favourite.
    grid.reshape(geometry_);
    sudoku::CellShuffle(geometry_, random).apply(unshuffled_.digits().data(), grid.digits().data());
    return true;
}

}  // namespace quadrille::generator
