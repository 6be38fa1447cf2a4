#include "logic/board/position.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace quadrille::logic {
namespace {

constexpr auto without = [](Lanes masks, Lanes unwanted) { return masks & ~unwanted; };

}  // namespace

Position::Position(const Layout& layout, std::span<const std::uint8_t> values, std::span<const PackedMask> allowed)
    : marks_(layout), open_count_(layout.cell_count()) {
    marks_.open_ = marks_.missing_ = layout.all_places();
    std::fill_n(marks_.spots_.begin(), layout.side(), layout.all_places());

    std::array<Mark, max_cells> givens;
    int given_count = 0;
    const int cells = layout.cell_count();
    std::fill_n(marks_.candidates_.begin(), cells, layout.all());
    for (int cell = 0; cell < cells; ++cell) {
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
    assert(has_clash_ || passes_audit());
    return marks_;
}

/// Whether all that is kept by house follows from the values and candidates of the cells.
bool Position::passes_audit() const {
    for (int house = 0; house < layout().house_count(); ++house) {
        MaskRow spots{};
        Mask open = 0;
        Mask missing = layout().all();
        for (int place = 0; place < layout().side(); ++place) {
            const int cell = layout().cell_at(house, place);
            open |= values_[cell] == 0 ? bit(place) : 0;
            missing &= ~(bit(values_[cell]) >> 1);
            for (const int digit : SetBits(marks_.candidates(cell))) spots[digit] |= bit(place);
        }
        Mask lone = 0;
        for (const int digit : SetBits(missing)) lone |= has_several(Mask{spots[digit]}) ? 0 : bit(digit);
        if (spots != marks_.spots_by_digit(house) || missing != marks_.missing_[house] || lone != lone_[house])
            return false;
        if (open != marks_.open_[house] || has_one(open) != contains(nearly_full_, house)) return false;
    }
    return open_count_ == std::ranges::count(values(), 0);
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
    clear_spots(layout().house_count(), mark.digit(), layout().places_of(mark.cell()));
}

void Position::place(Mark mark) {
    const Layout& shape = layout();
    const int houses = shape.house_count();
    const int cell = mark.cell();
    const HouseMasks& places = shape.places_of(cell);
    Mask others = marks_.candidates(cell) & ~bit(mark.digit());
    nearly_full_ &= ~shape.houses_of(cell);
    for (const HousePosition at : shape.positions_of(cell)) {
        others &= marks_.missing_[at.house];
        nearly_full_ |= static_cast<HouseSet>(has_two(marks_.open_[at.house])) << at.house;
    }
    // Whole vectors are written, since a vector read would have to wait for narrower writes.
    const Lanes digit = HouseMasks::each(bit(mark.digit()));
    marks_.open_.update(houses, without, places);
    marks_.missing_.update(
        houses, [digit](Lanes missing, Lanes own) { return missing & (HouseMasks::are_empty(own) | ~digit); }, places);
    clear_spots(houses, mark.digit(), shape.places_seen_by(cell));
    for (const int other : SetBits(others)) clear_spots(houses, other, places);
    fill(mark);
}

void Position::place_all(std::span<const Mark> marks) {
    const Layout& shape = layout();
    const int houses = shape.house_count();
    Mask clashes = 0;
    for (const Mark mark : marks) {
        for (const HousePosition at : shape.positions_of(mark.cell())) {
            clashes |= bit(mark.digit()) & ~marks_.missing_[at.house];
            marks_.open_[at.house] &= ~bit(at.place);
            marks_.missing_[at.house] &= ~bit(mark.digit());
        }
        marks_.spots_[mark.digit()].update(houses, without, shape.places_seen_by(mark.cell()));
        fill(mark);
    }
    has_clash_ |= clashes != 0;
    HouseMasks filled = shape.all_places();
    filled.update(houses, without, marks_.open_);
    for (int digit = 0, side = shape.side(); digit < side; ++digit) clear_spots(houses, digit, filled);
    HouseMasks last_places = marks_.open_;
    last_places.update(houses, [](Lanes open) { return open & HouseMasks::are_empty(open & (open - 1)); });
    nearly_full_ = last_places.occupied(houses);
}

/// The part of placing that concerns only the cell.
inline void Position::fill(Mark mark) {
    assert(values_[mark.cell()] == 0);
    marks_.candidates_[mark.cell()] = 0;
    candidates_are_stale_ = true;
    --open_count_;
    values_[mark.cell()] = static_cast<std::uint8_t>(mark.digit() + 1);
}

inline void Position::clear_spots(int houses, int digit, const HouseMasks& places) {
    const Lanes own = HouseMasks::each(bit(digit));
    const auto note_lone = [own](Lanes lone, Lanes spots, Lanes missing) {
        return (lone | (HouseMasks::are_empty(spots & (spots - 1)) & own)) & missing;
    };
    marks_.spots_[digit].update(houses, without, places);
    lone_.update(houses, note_lone, marks_.spots_[digit], marks_.missing_);
}

}  // namespace quadrille::logic
