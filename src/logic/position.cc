#include "logic/position.h"

#include <algorithm>
#include <utility>

namespace quadrille::logic {
namespace {

using Lanes = HouseMasks::Lanes;

constexpr auto without = [](Lanes masks, Lanes unwanted) { return masks & ~unwanted; };

}  // namespace

Position::Position(const Layout& layout, std::span<const std::uint8_t> values, std::span<const PackedMask> allowed)
    : marks_(layout), open_count_(layout.cell_count()) {
    marks_.open_ = marks_.missing_ = layout.all_places();
    std::fill_n(marks_.spots_.begin(), layout.side(), layout.all_places());

    std::array<Mark, max_cells> givens;
    int given_count = 0;
    for (int cell = 0; cell < layout.cell_count(); ++cell) {
        marks_.candidates_[cell] = static_cast<PackedMask>(layout.all());
        givens[given_count] = {cell, values[cell] - 1};
        given_count += values[cell] != 0 ? 1 : 0;
    }
    place_all({givens.data(), static_cast<std::size_t>(given_count)});
    for (int cell = 0; !allowed.empty() && cell < layout.cell_count(); ++cell) {
        has_clash_ |= values[cell] != 0 && !contains(Mask{allowed[cell]}, values[cell] - 1);
        for (const int digit : SetBits(marks_.candidates(cell) & ~Mask{allowed[cell]})) remove({cell, digit});
    }
}

const Marks& Position::marks() {
    if (std::exchange(candidates_are_stale_, false)) {
        with_box_shape(layout(), [this](auto box_rows, auto box_columns) {
            const int side = box_rows * box_columns;
            for (int row = 0; row < side; ++row) {
                const Mask in_row = marks_.missing_[2 * side + row];
                for (int column = 0; column < side; ++column) {
                    const int box = row / box_rows * box_rows + column / box_columns;
                    marks_.candidates_[row * side + column] &=
                        in_row & marks_.missing_[side + column] & marks_.missing_[box];
                }
            }
        });
    }
    return marks_;
}

bool Position::is_broken() {
    const Marks& current = marks();
    for (int cell = 0; cell < layout().cell_count(); ++cell) {
        if ((values_[cell] | current.candidates(cell)) == 0) return true;
    }
    for (const int house : SetBits(houses_with_lone_digits())) {
        for (const int digit : SetBits(lone_digits(house))) {
            if (marks_.spots(house, digit) == 0) return true;
        }
    }
    return false;
}

void Position::remove(Mark mark) {
    marks_.candidates_[mark.cell()] &= ~bit(mark.digit());
    clear_spots(mark.digit(), layout().places_of(mark.cell()));
}

void Position::place(Mark mark) {
    const int cell = mark.cell();
    Mask others = marks_.candidates(cell) & ~bit(mark.digit());
    for (const Seat seat : layout().seats(cell)) others &= marks_.missing_[seat.house];
    marks_.candidates_[cell] = 0;
    candidates_are_stale_ = true;
    fill(mark);
    clear_spots(mark.digit(), layout().places_seen_by(cell));
    for (const int other : SetBits(others)) clear_spots(other, layout().places_of(cell));
}

void Position::place_all(std::span<const Mark> marks) {
    const int houses = layout().house_count();
    for (const Mark mark : marks) {
        HouseMasks& spots = marks_.spots_[mark.digit()];
        const Seat seat = layout().seats(mark.cell())[0];
        has_clash_ |= !contains(Mask{spots[seat.house]}, seat.place);
        spots.update(houses, without, layout().places_seen_by(mark.cell()));
        marks_.candidates_[mark.cell()] = 0;
        fill(mark);
    }
    candidates_are_stale_ = true;
    HouseMasks filled = layout().all_places();
    filled.update(houses, without, marks_.open_);
    for (int digit = 0; digit < layout().side(); ++digit) clear_spots(digit, filled);
}

/// Does all that placing does, except to the marks.
inline void Position::fill(Mark mark) {
    const int houses = layout().house_count();
    const HouseMasks& places = layout().places_of(mark.cell());
    const Lanes digit = HouseMasks::each(bit(mark.digit()));
    marks_.open_.update(houses, without, places);
    marks_.missing_.update(
        houses, [digit](Lanes missing, Lanes own) { return missing & (HouseMasks::are_empty(own) | ~digit); }, places);
    nearly_full_ &= ~layout().houses_of(mark.cell());
    for (const Seat seat : layout().seats(mark.cell())) {
        nearly_full_ |= static_cast<HouseSet>(has_one(marks_.open_[seat.house])) << seat.house;
    }
    values_[mark.cell()] = static_cast<std::uint8_t>(mark.digit() + 1);
    --open_count_;
}

inline void Position::clear_spots(int digit, const HouseMasks& places) {
    const int houses = layout().house_count();
    const Lanes own = HouseMasks::each(bit(digit));
    const auto note_lone = [own](Lanes lone, Lanes spots, Lanes missing) {
        return (lone | (HouseMasks::are_empty(spots & (spots - 1)) & own)) & missing;
    };
    marks_.spots_[digit].update(houses, without, places);
    lone_.update(houses, note_lone, marks_.spots_[digit], marks_.missing_);
}

}  // namespace quadrille::logic
