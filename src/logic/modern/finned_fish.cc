// Fish, with or without fins. A digit's places in n parallel lines (the bases) lie in n crossing lines (the covers),
// but for the fins. Either a fin is the digit, or the bases supply it to all the covers. So a cell of a cover that is
// in no base loses it, if it sees every fin. A sashimi fish has a base with under two places besides its fins.
//
// patterns/fish.cc has plain fish too, but leaves out and orders them as the Explainer does.

#include <algorithm>

#include "logic/modern/finders.h"

namespace quadrille::logic::modern {
namespace {

enum class Fins : std::uint8_t { absent, finned, sashimi };

struct FishShape {
    Technique technique;
    int size;
    Fins fins;
};

constexpr std::array<FishShape, 9> fish_shapes{{
    {Technique::x_wing, 2, Fins::absent},
    {Technique::swordfish, 3, Fins::absent},
    {Technique::jellyfish, 4, Fins::absent},
    {Technique::finned_x_wing, 2, Fins::finned},
    {Technique::finned_swordfish, 3, Fins::finned},
    {Technique::finned_jellyfish, 4, Fins::finned},
    {Technique::sashimi_x_wing, 2, Fins::sashimi},
    {Technique::sashimi_swordfish, 3, Fins::sashimi},
    {Technique::sashimi_jellyfish, 4, Fins::sashimi},
}};

/// The fish of one digit with bases of one kind. A base's places are numbered as the lines that cross it.
class FishSearch {
public:
    FishSearch(const Request& request, FishShape shape, int digit, Kind base_kind)
        : request_(request),
          board_(request.board),
          layout_(board_.layout()),
          shape_(shape),
          digit_(digit),
          unusable_(request.board.unusable_places(digit)),
          base_kind_(base_kind),
          cover_kind_(base_kind == Kind::row ? Kind::column : Kind::row) {
        // The fins share a box with a cell of a cover, so they lie in fewer lines than a box is wide.
        const int box_width = std::max(layout_.geometry().box_rows(), layout_.geometry().box_columns());
        most_lines_ = shape.size + (shape.fins == Fins::absent ? 0 : box_width - 1);
    }

    void run() {
        for (int line = 0; line < layout_.side(); ++line) {
            spots_[line] = static_cast<PackedMask>(board_.marks().spots(layout_.house(base_kind_, line), digit_));
        }
        choose_bases(small_entries(spots_, layout_.all(), most_lines_), 0, 0);
    }

private:
    const CellSet& cells_of(Kind kind, int line) const { return layout_.cells_of(layout_.house(kind, line)); }

    void choose_bases(Mask left, Mask bases, Mask crossed) {
        if (size_of(bases) == shape_.size) return try_bases(bases, crossed);
        for (const int line : SetBits(left)) {
            if (size_of(left | bases) < shape_.size) return;
            left &= ~bit(line);
            const Mask wider = crossed | spots_[line];
            if (size_of(wider) <= most_lines_) choose_bases(left, bases | bit(line), wider);
        }
    }

    void try_bases(Mask bases, Mask crossed) {
        if (size_of(crossed) < shape_.size + (shape_.fins == Fins::absent ? 0 : 1)) return;
        bases_ = bases;
        CellSet base_cells;
        for (const int line : SetBits(bases)) base_cells |= cells_of(base_kind_, line);
        body_ = board_.cells_with(digit_) & base_cells;
        CellSet targets;
        for (const int line : SetBits(crossed)) targets |= cells_of(cover_kind_, line);
        choose_fins(crossed, crossed, (targets & unusable_) - base_cells);
    }

    /// Takes lines of `left` out of `covers` until as many remain as there are bases.
    void choose_fins(Mask left, Mask covers, const CellSet& targets) {
        if (targets.empty()) return;
        if (size_of(covers) == shape_.size) return offer(covers, targets);
        for (const int line : SetBits(left)) {
            left &= ~bit(line);
            const CellSet& cells = cells_of(cover_kind_, line);
            choose_fins(left, covers & ~bit(line), board_.seeing_all(body_ & cells, targets - cells));
        }
    }

    void offer(Mask covers, const CellSet& targets) {
        Mask short_bases = 0;
        for (const int line : SetBits(bases_)) {
            if ((spots_[line] & covers) == 0) return;
            if (has_one(spots_[line] & covers)) short_bases |= bit(line);
        }
        if (shape_.fins != Fins::absent && (short_bases != 0) != (shape_.fins == Fins::sashimi)) return;
        Deduction step(shape_.technique);
        step.digits = step.other_digits = bit(digit_);
        step.other_cells = body_;
        for (const int line : SetBits(bases_)) step.bases |= house_bit(layout_.house(base_kind_, line));
        for (const int line : SetBits(covers)) {
            step.covers |= house_bit(layout_.house(cover_kind_, line));
            step.other_cells -= cells_of(cover_kind_, line);
        }
        CellSet corners = body_ - step.other_cells;
        // A sashimi fish is easier to see with the corners that it lacks.
        for (const int line : SetBits(short_bases)) {
            for (const int target : targets) {
                corners |= cells_of(base_kind_, line) & layout_.cells_of(layout_.house_of(cover_kind_, target));
            }
        }
        step.add_cells(corners);
        step.remove(board_.marks(), targets, step.digits);
        request_.findings.offer(std::move(step));
    }

    const Request& request_;
    const Board& board_;
    const Layout& layout_;
    FishShape shape_;
    int digit_;
    const CellSet& unusable_;
    Kind base_kind_;
    Kind cover_kind_;
    int most_lines_;
    MaskRow spots_{};
    /// The bases being tried, and the digit's places in them.
    Mask bases_ = 0;
    CellSet body_;
};

}  // namespace

void find_any_fish(const Request& request) {
    const FishShape shape = *std::ranges::find(fish_shapes, request.technique, &FishShape::technique);
    for (int digit = 0; digit < request.board.layout().side(); ++digit) {
        if (request.board.unusable_places(digit).empty()) continue;
        request.budget.spend();
        for (const Kind base_kind : {Kind::row, Kind::column}) FishSearch(request, shape, digit, base_kind).run();
    }
}

}  // namespace quadrille::logic::modern
