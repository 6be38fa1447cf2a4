#include "io/variants/samurai.h"

#include <array>

#include "variants/samurai_layout.h"

namespace quadrille::io {
namespace {

constexpr std::size_t samurai_grids = 5;

/// Nothing if two grids disagree about a cell, or share too few givens to show that they belong together.
std::optional<Grid> laid_out(std::span<const Record> records, std::span<const std::size_t> order, int fewest_shared) {
    const Geometry frame = samurai_frame();
    Grid canvas(frame);
    std::vector<bool> is_set(samurai_cells);
    int shared = 0;
    for (std::size_t grid = 0; grid < samurai_grids; ++grid) {
        const auto [top, left] = frame.corners()[grid];
        for (Cell own = 0; own < 81; ++own) {
            const Cell cell = frame.cell_at(top + own / 9, left + own % 9);
            const Digit digit = records[order[grid]].puzzle.givens[own];
            if (is_set[cell] && canvas[cell] != digit) return std::nullopt;
            shared += is_set[cell] && digit != 0 ? 1 : 0;
            canvas[cell] = digit;
            is_set[cell] = true;
        }
    }
    return shared >= fewest_shared ? std::optional(canvas) : std::nullopt;
}

std::optional<Puzzle> samurai_of(std::span<const Record> records, int fewest_shared) {
    const auto is_part = [](const Record& record) {
        return record.is_valid() && record.puzzle.geometry().is_classic() && !record.puzzle.is_variant() &&
               record.puzzle.marks.empty();
    };
    if (records.size() < samurai_grids || !std::ranges::all_of(records.first(samurai_grids), is_part))
        return std::nullopt;
    // Copies of one puzzle are no samurai.
    if (records[0].puzzle == records[1].puzzle) return std::nullopt;
    std::array<std::size_t, samurai_grids> order{0, 1, 2, 3, 4};
    do {
        if (std::optional<Grid> givens = laid_out(records, order, fewest_shared)) return Puzzle{*std::move(givens)};
    } while (std::ranges::next_permutation(order).found);
    return std::nullopt;
}

class SamuraiRecords final : public RecordStream {
public:
    explicit SamuraiRecords(std::unique_ptr<RecordStream> grids) : grids_(std::move(grids)) {}

    void read(LineStream& stream, std::size_t wanted, std::vector<Record>& records) override {
        while (records.size() < wanted) {
            std::vector<Record> five;
            for (std::vector<Record> some; five.size() < samurai_grids; some.clear()) {
                grids_->read(stream, samurai_grids - five.size(), some);
                if (some.empty()) break;
                std::ranges::move(some, back_inserter(five));
            }
            if (five.empty()) return;
            const auto bad = std::ranges::find_if_not(five, &Record::is_valid);
            Record& record = records.emplace_back(bad != five.end() ? *bad : five.front());
            record.stated_solution.reset();
            if (std::optional<Puzzle> puzzle = samurai_of(five, 0)) {
                record.puzzle = *std::move(puzzle);
            } else if (record.is_valid()) {
                record.error =
                    "the file holds samurai as five grids each, and these are not five whose shared boxes agree";
            }
        }
    }

private:
    std::unique_ptr<RecordStream> grids_;
};

}  // namespace

Geometry samurai_frame() {
    static const Geometry frame = Geometry::overlapping(Geometry(), variants::samurai_corners(Geometry()));
    return frame;
}

std::optional<Puzzle> joined_samurai(std::span<const Record> records) { return samurai_of(records, 3); }

std::unique_ptr<RecordStream> samurai_records(std::unique_ptr<RecordStream> grids) {
    return std::make_unique<SamuraiRecords>(std::move(grids));
}

}  // namespace quadrille::io
