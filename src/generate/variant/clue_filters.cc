// What the propagator deduces from cages, signs, lines and sandwiches. On a full grid each filter is exact.
#include <algorithm>
#include <bit>
#include <cassert>

#include "base/bits.h"
#include "generate/variant/propagator.h"

namespace quadrille::generator {
namespace {

Cell cell_of(Cell cell) { return cell; }
Cell cell_of(variants::Term term) { return term.cell; }

int lowest_digit(Mask mask) { return std::countr_zero(mask) + 1; }
int highest_digit(Mask mask) { return static_cast<int>(std::bit_width(mask)); }

struct CellsAndSum {
    /// With no branch, as none could be predicted.
    void add_if(bool is_added, const variants::Group& cage) {
        cells += static_cast<int>(is_added) * static_cast<int>(cage.cells.size());
        sum += static_cast<int>(is_added) * cage.sum;
    }

    int cells = 0;
    int sum = 0;
};

}  // namespace

void Propagator::set_cages(std::vector<variants::Group> cages) {
    cages_ = std::move(cages);
    derived_sums_.clear();
    if (!cages_.empty()) derive_sums();
}

/// The areas are runs of houses with no cell in common: neighbouring rows, columns or boxes.
void Propagator::derive_sums() {
    const int longest_run = strength_ == Strength::direct ? 1 : 3;
    const int most_cells = strength_ == Strength::locked ? 3 : 1;
    std::vector<int> cage_of(model_.domains.size());
    for (int cage = 0; cage < std::ssize(cages_); ++cage) {
        for (const Cell cell : cages_[cage].cells) cage_of[cell] = cage;
    }
    // Each cage's number of cells in the area.
    std::vector<int> inside(cages_.size());
    std::vector<char> area(model_.domains.size());
    const auto cut_cells = [&](bool are_inside) {
        variants::Cells cells;
        for (std::size_t cage = 0; cage < inside.size(); ++cage) {
            if (inside[cage] == 0 || inside[cage] == std::ssize(cages_[cage].cells)) continue;
            for (const Cell cell : cages_[cage].cells) {
                if ((area[cell] != 0) == are_inside) cells.push_back(cell);
            }
        }
        return cells;
    };
    const auto house_count = static_cast<int>(model_.houses.size());
    for (int first = 0; first < house_count; ++first) {
        std::ranges::fill(inside, 0);
        std::ranges::fill(area, 0);
        CellsAndSum whole;
        CellsAndSum touched;
        for (int runs = 1; runs <= std::min(longest_run, house_count - first); ++runs) {
            const std::span<const Index> cells = house(first + runs - 1);
            if (std::ranges::any_of(cells, [&](Index cell) { return area[cell] != 0; })) break;
            for (const Index cell : cells) {
                area[cell] = 1;
                const variants::Group& cage = cages_[cage_of[cell]];
                const int count = ++inside[cage_of[cell]];
                touched.add_if(count == 1, cage);
                whole.add_if(count == std::ssize(cage.cells), cage);
            }
            const int size = runs * side_;
            const int total = size * (side_ + 1) / 2;
            if (size == whole.cells) continue;
            if (size - whole.cells <= most_cells) add_derived_sum(cut_cells(true), total - whole.sum);
            if (touched.cells - size <= most_cells) add_derived_sum(cut_cells(false), touched.sum - total);
        }
    }
}

void Propagator::add_derived_sum(variants::Cells cells, int total) {
    if (houses_with(variants::span_of(cells)) == HouseSet{}) {
        derived_sums_.push_back({variants::terms_of(variants::span_of(cells)), total});
        return;
    }
    const std::span<const Mask> sets = variants::combinations(side_, static_cast<int>(cells.size()), total);
    cages_.push_back({std::move(cells), {sets.begin(), sets.end()}, total});
}

Propagator::HouseSet Propagator::houses_with(std::span<const Cell> cells) const {
    HouseSet shared = houses_of_[cells.front()];
    for (const Cell cell : cells.subspan(1)) {
        for (std::size_t word = 0; word < shared.size(); ++word) shared[word] &= houses_of_[cell][word];
    }
    return shared;
}

void Propagator::filter_clues() {
    std::uint64_t* filtered_at = filtered_at_.data();
    const auto filter_all = [&](const auto& clues, auto cells_of) {
        for (const auto& clue : clues) {
            std::uint64_t latest = 0;
            for (const auto& part : clue.*cells_of) latest = std::max(latest, changed_at_[cell_of(part)]);
            if (latest >= *filtered_at && !has_failed_) {
                *filtered_at = ++clock_;
                filter(clue);
            }
            ++filtered_at;
        }
    };
    filter_all(model_.relations, &variants::Relation::cells);
    filter_all(cages_, &variants::Group::cells);
    filter_all(model_.sums, &variants::Sum::terms);
    filter_all(derived_sums_, &variants::Sum::terms);
    filter_all(model_.tables, &variants::Table::cells);
}

void Propagator::filter(const variants::Relation& relation) {
    const Mask second = top_[relation.cells[1]];
    Mask kept_first = 0;
    Mask kept_second = 0;
    for (const int bit : base::SetBits(top_[relation.cells[0]])) {
        const Mask partners = relation.allowed[bit] & second;
        kept_first |= partners != 0 ? 1 << bit : 0;
        kept_second |= partners;
    }
    keep(relation.cells[0], kept_first);
    keep(relation.cells[1], kept_second);
}

void Propagator::filter(const variants::Group& cage) {
    std::array<Cell, Geometry::max_variant_side> open;
    std::size_t count = 0;
    Mask placed = 0;
    Mask once = 0;
    Mask twice = 0;
    for (const Cell cell : cage.cells) {
        const Mask mask = top_[cell];
        if (is_open(mask)) {
            open[count++] = cell;
            twice |= once & mask;
            once |= mask;
        } else {
            has_failed_ |= (placed & mask) != 0;
            placed |= mask;
        }
    }
    std::array<Mask, Geometry::max_variant_side> kept{};
    Mask required = model_.all_digits();
    int fitting = 0;
    int with_placed = 0;
    for (const Mask set : cage.sets) {
        if ((set & placed) != placed) continue;
        ++with_placed;
        const Mask rest = set ^ placed;
        bool fits = (rest & ~once) == 0;
        Mask forced = 0;
        for (std::size_t place = 0; fits && place < count; ++place) {
            const Mask within = top_[open[place]] & rest;
            const Mask single = is_open(within) ? 0 : within;
            fits = within != 0 && (forced & single) == 0;
            forced |= single;
        }
        if (!fits) continue;
        for (std::size_t place = 0; place < count; ++place) {
            const Mask within = top_[open[place]] & rest;
            kept[place] |= is_open(within) ? within & ~forced : within;
        }
        required &= rest;
        ++fitting;
    }
    has_failed_ |= fitting == 0;
    if (has_failed_ || count == 0) return;
    if (strength_ == Strength::direct && with_placed > 1) {
        for (const Cell cell : std::span(open).first(count)) keep(cell, static_cast<Mask>(~placed));
        return;
    }
    for (std::size_t place = 0; place < count; ++place) {
        const Mask hidden = strength_ == Strength::direct ? 0 : kept[place] & required & ~twice;
        keep(open[place], hidden != 0 ? hidden : kept[place]);
    }
    if (strength_ == Strength::locked && required != 0 && !has_failed_)
        point_from(std::span(open).first(count), required);
}

/// The digits that these cells need leave the rest of each house that has them all.
void Propagator::point_from(std::span<const Cell> cells, Mask required) {
    const HouseSet shared = houses_with(cells);
    for (int word = 0; word < std::ssize(shared); ++word) {
        for (const int number : base::SetBits(shared[word])) {
            std::size_t holders = 0;
            for (const Index cell : house(64 * word + number)) holders += (top_[cell] & required) != 0 ? 1 : 0;
            for (const Cell cell : cells) holders -= (top_[cell] & required) != 0 ? 1 : 0;
            if (holders == 0) continue;
            for (const Index cell : house(64 * word + number)) {
                if (std::ranges::count(cells, cell) == 0) keep(cell, static_cast<Mask>(~required));
            }
        }
    }
}

void Propagator::filter(const variants::Sum& sum) {
    // How far the total is above the least that the terms can come to, and below the most.
    int rise = sum.total;
    int fall = -sum.total;
    for (const auto [cell, factor] : sum.terms) {
        assert(factor == 1 || factor == -1);
        rise -= factor > 0 ? lowest_digit(top_[cell]) : -highest_digit(top_[cell]);
        fall += factor > 0 ? highest_digit(top_[cell]) : -lowest_digit(top_[cell]);
    }
    has_failed_ |= rise < 0 || fall < 0;
    if (has_failed_) return;
    for (const auto [cell, factor] : sum.terms) {
        const int low = highest_digit(top_[cell]) - (factor > 0 ? fall : rise);
        const int high = lowest_digit(top_[cell]) + (factor > 0 ? rise : fall);
        keep(cell, variants::mask_of(std::max(low, 1), std::min(high, side_)));
    }
}

/// The only tables are sandwiches, whose cells are a house. So a row must also leave a place for every digit.
void Propagator::filter(const variants::Table& table) {
    assert(std::ssize(table.cells) == side_);
    std::array<Mask, Geometry::max_variant_side> masks{};
    std::array<Mask, Geometry::max_variant_side> kept{};
    for (int place = 0; place < side_; ++place) masks[place] = top_[table.cells[place]];
    for (auto row = table.rows.begin(); row != table.rows.end(); row += side_) {
        Mask seen = 0;
        int place = 0;
        for (; place < side_ && (masks[place] & row[place]) != 0; ++place) seen |= masks[place] & row[place];
        if (place < side_ || seen != model_.all_digits()) continue;
        for (place = 0; place < side_; ++place) kept[place] |= row[place];
    }
    for (int place = 0; place < side_; ++place) keep(table.cells[place], kept[place]);
}

}  // namespace quadrille::generator
