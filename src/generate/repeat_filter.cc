#include "generate/repeat_filter.h"

#include <boost/container_hash/hash.hpp>

#include "generate/variant/variant_key.h"
#include "quadrille/canon.h"
#include "sudoku/invariant.h"

namespace quadrille::generator {
namespace {

constexpr std::size_t box_rows_byte = 41;
constexpr std::size_t box_columns_byte = 42;

/// A grid with tall boxes is one with wide boxes, turned.
Grid with_wide_boxes(const Grid& grid) {
    const Geometry from = grid.geometry();
    if (from.box_rows() <= from.box_columns()) return grid;
    Grid turned(Geometry(from.box_columns(), from.box_rows()));
    for (Cell cell = 0; cell < from.cell_count(); ++cell) {
        turned[from.cell_at(from.column_of(cell), from.row_of(cell))] = grid[cell];
    }
    return turned;
}

}  // namespace

std::uint64_t RepeatFilter::key_of(const Grid& puzzle) const {
    return counts_equivalents(puzzle.geometry()) ? sudoku::invariant_of(puzzle) : PackedHash{}(pack(puzzle));
}

std::uint64_t RepeatFilter::key_of(const Puzzle& puzzle) const {
    return puzzle.is_variant() ? variant_key(puzzle) : key_of(puzzle.givens);
}

bool RepeatFilter::insert(const Grid& puzzle, std::uint64_t key) {
    const auto [entry, is_new] = keys_.try_emplace(key);
    if (puzzle.geometry().side() > max_canonical_side) return is_new;
    std::optional<Packed>& only_puzzle = entry->second;
    if (is_new) {
        only_puzzle = pack(puzzle);
        return true;
    }
    if (only_puzzle) exact_forms_.insert(exact_form(unpack(*only_puzzle)));
    only_puzzle.reset();
    return exact_forms_.insert(exact_form(puzzle)).second;
}

bool RepeatFilter::contains(const Grid& puzzle, std::uint64_t key) const {
    const auto entry = keys_.find(key);
    if (entry == keys_.end()) return false;
    if (puzzle.geometry().side() > max_canonical_side) return true;
    const std::optional<Packed>& only_puzzle = entry->second;
    if (!only_puzzle) return exact_forms_.contains(exact_form(puzzle));
    return *only_puzzle == pack(puzzle) || exact_form(unpack(*only_puzzle)) == exact_form(puzzle);
}

std::size_t RepeatFilter::PackedHash::operator()(const Packed& packed) const {
    return boost::hash_range(packed.begin(), packed.end());
}

RepeatFilter::Packed RepeatFilter::pack(const Grid& grid) {
    Packed packed{};
    const std::span<const Digit> digits = grid.digits();
    for (std::size_t cell = 0; cell < digits.size(); ++cell) packed[cell / 2] |= digits[cell] << cell % 2 * 4;
    packed[box_rows_byte] = grid.geometry().box_rows();
    packed[box_columns_byte] = grid.geometry().box_columns();
    return packed;
}

Grid RepeatFilter::unpack(const Packed& packed) {
    Grid grid(Geometry(packed[box_rows_byte], packed[box_columns_byte]));
    const std::span<Digit> digits = grid.digits();
    for (std::size_t cell = 0; cell < digits.size(); ++cell) digits[cell] = packed[cell / 2] >> cell % 2 * 4 & 0xf;
    return grid;
}

RepeatFilter::Packed RepeatFilter::exact_form(const Grid& puzzle) const {
    return pack(counts_equivalents(puzzle.geometry()) ? canonical_form(with_wide_boxes(puzzle)) : puzzle);
}

}  // namespace quadrille::generator
