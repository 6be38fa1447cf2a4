#include "variants/encode/cover.h"

#include <fmt/core.h>

#include "base/bits.h"
#include "variants/encode/choices.h"

namespace quadrille::variants {
namespace {

class CoverEncoder {
public:
    CoverEncoder(const Puzzle& puzzle, sudoku::ItemNames names)
        : model_(puzzle.geometry(), puzzle.rules),
          candidates_(candidates_in(puzzle, model_)),
          is_named_(names == sudoku::ItemNames::readable),
          placing_(candidates_.size() * model_.digits()) {}

    sudoku::Encoding run() && {
        for (Cell cell = 0; cell < std::ssize(candidates_); ++cell) {
            const CoverUse use{encoding_.problem.add_item(is_named_ ? model_.geometry.cell_name(cell) : "")};
            for (const int bit : base::SetBits(candidates_[cell])) placing(cell, bit).push_back(use);
        }
        for (const Cells& house : model_.houses) add_digit_items(house, 'H', true);
        for (const Group& group : model_.groups) add_group(group);
        for (const Relation& relation : model_.relations) add_relation(relation);
        for (const Chain& chain : chains_of(model_)) add_chain(chain);

        for (Cell cell = 0; cell < std::ssize(candidates_); ++cell) {
            for (const int bit : base::SetBits(candidates_[cell])) {
                encoding_.problem.add_option(placing(cell, bit));
                encoding_.placements.push_back({cell, static_cast<Digit>(bit + 1)});
            }
        }
        for (const Uses& uses : other_options_) encoding_.problem.add_option(uses);
        return std::move(encoding_);
    }

private:
    using Uses = std::vector<CoverUse>;

    Uses& placing(Cell cell, int bit) { return placing_[cell * model_.digits() + bit]; }

    CoverUse add_item(char initial, bool is_primary) {
        const std::string name = is_named_ ? fmt::format("{}{}", initial, encoding_.problem.items().size()) : "";
        return {is_primary ? encoding_.problem.add_item(name) : encoding_.problem.add_secondary_item(name)};
    }

    /// An item for each digit, which every placement of it in these cells uses.
    Uses add_digit_items(const Cells& cells, char initial, bool is_primary) {
        Uses items;
        for (int bit = 0; bit < model_.digits(); ++bit) {
            items.push_back(add_item(initial, is_primary));
            for (const Cell cell : cells) placing(cell, bit).push_back(items.back());
        }
        return items;
    }

    /// The option for a set of digits uses up the others.
    void add_group(const Group& group) {
        const Uses digit_items = add_digit_items(group.cells, 'G', !group.sets.empty());
        if (group.sets.empty()) return;
        const CoverUse choice = add_item('K', true);
        for (const Mask set : group.sets) {
            Uses& uses = other_options_.emplace_back(Uses{choice});
            for (const int bit : base::SetBits<Mask>(model_.all_digits() ^ set)) uses.push_back(digit_items[bit]);
        }
    }

    /// A placement in the first cell shares an item with all that it rules out in the second, which exclude each other
    /// anyway.
    void add_relation(const Relation& relation) {
        const auto [first, second] = relation.cells;
        for (const int bit : base::SetBits(candidates_[first])) {
            const DigitSet barred = candidates_[second] & ~DigitSet{relation.allowed[bit]};
            if (barred == 0) continue;
            const CoverUse item = add_item('p', false);
            placing(first, bit).push_back(item);
            for (const int other : base::SetBits(barred)) placing(second, other).push_back(item);
        }
    }

    /// A row uses an item for each placement that it rules out, and agrees with its neighbours on a coloured state.
    void add_chain(const Chain& chain) {
        std::optional<CoverUse> before;
        for (const auto& [table, states] : chain) {
            const CoverUse choice = add_item('K', true);
            const std::optional<CoverUse> after =
                &table == &chain.back().table ? std::nullopt : std::optional(add_item('s', false));
            std::vector<std::array<CoverUse, Geometry::max_variant_side>> barring(table.cells.size());
            for (std::size_t place = 0; place < table.cells.size(); ++place) {
                for (const int bit : base::SetBits(candidates_[table.cells[place]]))
                    placing(table.cells[place], bit).push_back(barring[place][bit] = add_item('x', false));
            }
            for (std::size_t row = 0; row < states.size(); ++row) {
                Uses uses{choice};
                if (before) uses.push_back({before->item, colour_of(states[row][0])});
                if (after) uses.push_back({after->item, colour_of(states[row][1])});
                bool fits = true;
                for (std::size_t place = 0; place < table.cells.size(); ++place) {
                    const DigitSet open = candidates_[table.cells[place]];
                    const DigitSet barred = open & ~DigitSet{table.row(row)[place]};
                    for (const int bit : base::SetBits(barred)) uses.push_back(barring[place][bit]);
                    fits = fits && barred != open;
                }
                if (fits) other_options_.push_back(std::move(uses));
            }
            before = after;
        }
    }

    /// One character where that is enough, since Knuth's programs take no more.
    CoverIndex colour_of(int state) {
        constexpr std::string_view names = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
        return encoding_.problem.colour(state < std::ssize(names) ? std::string(1, names[state])
                                                                  : std::to_string(state));
    }

    Model model_;
    sudoku::Candidates candidates_;
    bool is_named_;
    sudoku::Encoding encoding_;
    /// The items of the option for each cell and digit.
    std::vector<Uses> placing_;
    std::vector<Uses> other_options_;
};

}  // namespace

sudoku::Encoding encode_cover(const Puzzle& puzzle, sudoku::ItemNames names) {
    return CoverEncoder(puzzle, names).run();
}

std::string to_dlx(const Puzzle& puzzle) {
    const Geometry geometry = puzzle.geometry();
    if (puzzle.is_variant()) {
        return "| A variant Sudoku. Item r5c3 is a cell, whose options come in the order of their digits.\n" +
               write_dlx(encode_cover(puzzle, sudoku::ItemNames::readable).problem);
    }
    const sudoku::Encoding encoding =
        sudoku::encode(geometry, sudoku::candidates_of(puzzle), sudoku::ItemNames::readable);
    return fmt::format(
        "| Sudoku {0}x{0} with boxes of {1}. Item r5c3 is a cell; R5#7, C3#7 and B4#7 are the 7 of a row, column and "
        "box.\n{2}",
        geometry.side(), geometry.box_name(), write_dlx(encoding.problem));
}

}  // namespace quadrille::variants
