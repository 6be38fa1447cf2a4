// A table of bits whose size is known only at run time: a samurai has too many cells and houses for `CellSet`.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logic/board/sets.h"

namespace quadrille::logic::variant {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

class BitRows {
public:
    /// All clear.
    void reset(int rows, int columns) {
        words_ = (columns + word_bits - 1) / word_bits;
        bits_.assign(static_cast<std::size_t>(rows) * words_, 0);
    }

    int words() const { return words_; }
    Word word(int row, int place) const { return bits_[row * words_ + place]; }
    Word& word(int row, int place) { return bits_[row * words_ + place]; }

    bool test(int row, int column) const { return contains(word(row, column >> 6), column & 63); }
    void set(int row, int column) { word(row, column >> 6) |= Word{1} << (column & 63); }
    void clear(int row, int column) { word(row, column >> 6) &= ~(Word{1} << (column & 63)); }
    /// `other` must have as many columns.
    void add(int row, const BitRows& other, int other_row) {
        for (int place = 0; place < words_; ++place) word(row, place) |= other.word(other_row, place);
    }

    /// Calls `visit(column)` for each bit of the row, in order.
    template <class Visit>
    void for_each(int row, Visit visit) const {
        for (int place = 0; place < words_; ++place) {
            for (const int offset : SetBits(word(row, place))) visit(place * word_bits + offset);
        }
    }

    /// The same for the bits that all these rows have. There must be some rows.
    template <class Rows, class Visit>
    void for_each_common(const Rows& rows, Visit visit) const {
        for (int place = 0; place < words_; ++place) {
            Word common = ~Word{0};
            for (const int row : rows) common &= word(row, place);
            for (const int offset : SetBits(common)) visit(place * word_bits + offset);
        }
    }

private:
    int words_ = 0;
    std::vector<Word> bits_;
};

}  // namespace quadrille::logic::variant
