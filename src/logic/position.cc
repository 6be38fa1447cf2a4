#include "logic/position.h"

#include <algorithm>

namespace quadrille::logic {

Position::Position(const Layout& layout, std::span<const std::uint8_t> values, std::span<const PackedMask> allowed)
    : marks_(layout), changes_(Scope::whole(layout)) {
    std::ranges::copy(values, values_.begin());
    const int side = layout.side();
    for (int house = 0; house < layout.house_count(); ++house) {
        Mask present = 0;  // Bit 0 stands for the open cells.
        Mask open = 0;
        for (int place = 0; place < side; ++place) {
            const int value = values_[layout.cell_at(house, place)];
            present |= bit(value);
            open |= static_cast<Mask>(value == 0) << place;
        }
        const Mask missing = layout.all() & ~(present >> 1);
        marks_.open_[house] = static_cast<PackedMask>(open);
        marks_.missing_[house] = static_cast<PackedMask>(missing);
        givens_clash_ |= size_of(open) != size_of(missing);
    }
    for (int row = 0; row < side; ++row) {
        for (const int column : SetBits(marks_.open_places(layout.house(Kind::row, row)))) {
            const int cell = row * side + column;
            Mask digits = allowed.empty() ? layout.all() : allowed[cell];
            for (const Seat seat : layout.seats(cell)) digits &= marks_.missing_[seat.house];
            marks_.candidates_[cell] = static_cast<PackedMask>(digits);
            for (const int digit : SetBits(digits)) {
                for (const Seat seat : layout.seats(cell)) marks_.spots_[seat.house][digit] |= bit(seat.place);
            }
            ++open_count_;
        }
    }
    for (int house = 0; house < layout.house_count(); ++house) {
        Mask lone = 0;
        for (int digit = 0; digit < side; ++digit) {
            lone |= static_cast<Mask>(!has_several(marks_.spots(house, digit))) << digit;
        }
        lone_[house] = static_cast<PackedMask>(lone);
        note_house(house);
    }
}

bool Position::is_broken() const {
    for (int cell = 0; cell < layout().cell_count(); ++cell) {
        if (values_[cell] == 0 && marks_.candidates(cell) == 0) return true;
    }
    for (const int house : SetBits(lone_houses_)) {
        for (const int digit : SetBits(lone_digits(house))) {
            if (marks_.spots(house, digit) == 0) return true;
        }
    }
    return false;
}

void Position::remove(Mark mark) {
    const int digit = mark.digit();
    marks_.candidates_[mark.cell()] &= ~bit(digit);
    for (const Seat seat : layout().seats(mark.cell())) {
        const Mask spots = marks_.spots_[seat.house][digit] &= ~bit(seat.place);
        const bool lone = !has_several(spots);
        lone_[seat.house] |= static_cast<Mask>(lone) << digit;
        lone_houses_ |= static_cast<HouseSet>(lone) << seat.house;
    }
    changes_ |= {layout().houses_of(mark.cell()), bit(digit)};
}

void Position::place(Mark mark) {
    const int cell = mark.cell();
    const int digit = mark.digit();
    for (const int candidate : SetBits(marks_.candidates(cell))) remove({cell, candidate});
    for (const Seat seat : layout().seats(cell)) {
        for (const int place : SetBits(marks_.spots(seat.house, digit))) {
            remove({layout().cell_at(seat.house, place), digit});
        }
    }
    for (const Seat seat : layout().seats(cell)) {
        marks_.open_[seat.house] &= ~bit(seat.place);
        marks_.missing_[seat.house] &= ~bit(digit);
        note_house(seat.house);
    }
    values_[cell] = static_cast<std::uint8_t>(digit + 1);
    --open_count_;
}

void Position::note_house(int house) {
    const auto assign = [house](HouseSet& set, bool member) {
        set = (set & ~house_bit(house)) | (static_cast<HouseSet>(member) << house);
    };
    assign(lone_houses_, lone_digits(house) != 0);
    assign(nearly_full_, has_one(marks_.open_places(house)));
}

}  // namespace quadrille::logic
