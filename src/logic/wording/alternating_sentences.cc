// The wording of alternating chains, and of the patterns of almost locked sets. A list of steps has hundreds of these,
// so their parts are appended to one string.

#include <algorithm>

#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

class AlternatingWriter {
public:
    AlternatingWriter(const Deduction& step, const Notation& notation)
        : step_(step), notation_(notation), parts_(*step.parts), nodes_(parts_.nodes), untold_(step.removals) {
        constexpr std::size_t usual_length = 700;
        text_.reserve(usual_length);
    }

    std::string chain() && {
        if (!parts_.sets.empty()) describe_sets();
        add("Either ", claim(nodes_[0], true), ", or else ");
        for (std::size_t index = 0; index < nodes_.size(); index += 2) {
            if (index != 0) {
                add(index == 2 ? ". Then " : "; then ", claim(nodes_[index], false));
                add(" (", weak_reason(nodes_[index - 1], nodes_[index]), "), so ");
            }
            add(claim(nodes_[index + 1], true), " (", strong_reason(nodes_[index], nodes_[index + 1]), ")");
        }
        if (parts_.is_loop) {
            add(". The two ends cannot both hold (", weak_reason(nodes_.back(), nodes_[0]));
            add("), so the chain is a loop, and each weak link has a true end");
            tell_loop_removals();
        } else {
            tell_ends();
        }
        return std::move(text_);
    }

    std::string chain_of_sets() && {
        describe_sets();
        for (std::size_t set = 1; set < parts_.sets.size(); ++set) {
            const std::string digit = notation_.digit(nodes_[2 * set].digit);
            add(set == 1 ? "Every " : "; every ", digit, " in ", letter(set - 1), " sees every ", digit, " in ");
            add(letter(set));
        }
        if (parts_.is_loop) {
            add(", and so does every ", notation_.digit(nodes_[0].digit));
            add(". Each set therefore takes one of those two digits and loses the other");
            tell_loop_removals();
            return std::move(text_);
        }
        add(". Either A loses ", notation_.digit(nodes_[1].digit), ", or it has it and ");
        for (std::size_t set = 1; set < parts_.sets.size(); ++set) {
            add(letter(set), " loses ", notation_.digit(nodes_[2 * set].digit));
            if (set + 1 < parts_.sets.size()) add(", so has ", notation_.digit(nodes_[2 * set + 1].digit), ", and ");
        }
        add(". One of A and ", letter(parts_.sets.size() - 1), " therefore uses all its other digits");
        tell_common_digits("both");
        return std::move(text_);
    }

    std::string blossom() && {
        describe_sets();
        const Mask digits = notation_.marks().candidates(step_.cells[0]);
        add("The stem ", notation_.cell(step_.cells[0]), " is ", notation_.digits(digits, "or"));
        std::size_t petal = 0;
        for (const int digit : SetBits(digits)) {
            add(petal == 0 ? ", and it sees every " : petal + 1 == parts_.sets.size() ? " and every " : ", every ");
            add(notation_.digit(digit), " in ", letter(petal));
            ++petal;
        }
        add(". Whichever it is, one of those petals loses it and uses all its other digits");
        tell_common_digits("them");
        return std::move(text_);
    }

private:
    template <class... Texts>
    void add(const Texts&... texts) {
        ((text_ += texts), ...);
    }

    static std::string letter(std::size_t set) { return {static_cast<char>('A' + set)}; }

    void describe_sets() {
        for (std::size_t set = 0; set < parts_.sets.size(); ++set) {
            add(set == 0 ? "Set " : "; set ", letter(set), " is ", notation_.cells(parts_.sets[set]), ", with ");
            add(notation_.digits(notation_.candidates(parts_.sets[set])));
        }
        add(parts_.sets.size() == 1 ? ". It" : ". Each");
        add(" has one digit more than it has cells: take one away, and it must use all the others. ");
    }

    std::string claim(const ChainNode& node, bool holds) const {
        if (node.is_one_cell()) {
            return notation_.cell(node.cells.first()) + (holds ? " is " : " is not ") + notation_.digit(node.digit);
        }
        return notation_.digit(node.digit) + (holds ? " is in " : " is not in ") + notation_.cells(node.cells, "or");
    }

    std::string strong_reason(const ChainNode& from, const ChainNode& to) const {
        if (from.set != ChainNode::no_set) return "set " + letter(from.set);
        if (from.digit != to.digit) return "its other candidate";
        return "last place in " + notation_.confining_house(from.cells | to.cells, to.digit);
    }

    std::string weak_reason(const ChainNode& from, const ChainNode& to) const {
        if (from.digit != to.digit) return "same cell";
        const CellSet cells = from.cells | to.cells;
        return notation_.layout().houses_holding(cells) != 0 ? notation_.shared_house(cells) : "they see each other";
    }

    /// The cells that lose `digit`, see all of `cells` and have not been told of yet. They count as told now.
    CellSet take_seeing(const CellSet& cells, int digit) {
        CellSet seeing;
        const auto sees = [&](Mark mark) {
            const bool is_hit = mark.digit() == digit && cells.is_within(notation_.layout().peers(mark.cell()));
            if (is_hit) seeing.insert(mark.cell());
            return is_hit;
        };
        untold_.erase(std::remove_if(untold_.begin(), untold_.end(), sees), untold_.end());
        return seeing;
    }

    void tell_ends() {
        const ChainNode& first = nodes_.front();
        const ChainNode& last = nodes_.back();
        if (first.cells == last.cells && first.is_one_cell()) {
            const std::string digits = notation_.digits(bit(first.digit) | bit(last.digit), "or");
            return add(". Both ways, ", notation_.cells(first.cells), " is ", digits);
        }
        if (first.digit == last.digit) {
            const std::string digit = notation_.digit(first.digit);
            return add(". One end is ", digit, ", and a cell that sees both ends is not");
        }
        for (const Mark mark : step_.removals) {
            const ChainNode& own = mark.digit() == last.digit ? first : last;
            const ChainNode& other = mark.digit() == last.digit ? last : first;
            add(". Thus ", notation_.cell(mark.cell()), " either is ", notation_.digit(own.digit), " or sees the ");
            add(notation_.digit(other.digit), " in ", notation_.cells(other.cells, "or"));
        }
    }

    void tell_loop_removals() {
        std::string_view separator = ": ";
        for (std::size_t index = 1; index < nodes_.size(); index += 2) {
            const ChainNode& one = nodes_[index];
            const ChainNode& other = nodes_[(index + 1) % nodes_.size()];
            if (one.digit == other.digit) {
                tell_cleared(one.cells | other.cells, one.digit, separator);
            } else if (targets_of(step_).meets(one.cells)) {
                add(std::exchange(separator, "; "), notation_.cells(one.cells), " is ");
                add(notation_.digits(bit(one.digit) | bit(other.digit), "or"));
            }
        }
        for (std::size_t index = 0; index < nodes_.size(); index += 2) {
            if (nodes_[index].set == ChainNode::no_set) continue;
            const CellSet& set = parts_.sets[nodes_[index].set];
            const Mask linked = bit(nodes_[index].digit) | bit(nodes_[index + 1].digit);
            for (const int digit : SetBits(notation_.candidates(set) & ~linked)) {
                tell_cleared(holders(set, digit), digit, separator);
            }
        }
    }

    void tell_cleared(const CellSet& cells, int digit, std::string_view& separator) {
        const CellSet cleared = take_seeing(cells, digit);
        if (cleared.empty()) return;
        add(std::exchange(separator, "; "), notation_.digit(digit), " is in ", notation_.cells(cells, "or"));
        add(", which clears ", notation_.cells(cleared));
    }

    CellSet holders(const CellSet& cells, int digit) const {
        CellSet holding;
        for (const int cell : cells) {
            if (notation_.marks().has({cell, digit})) holding.insert(cell);
        }
        return holding;
    }

    void tell_common_digits(std::string_view sets) {
        Mask digits = 0;
        for (const Mark mark : step_.removals) digits |= bit(mark.digit());
        add(", among them ", notation_.digits(digits), ". A cell that sees every ");
        add(has_one(digits) ? notation_.digits(digits) : "place of such a digit", " in ", sets, " cannot have it");
    }

    const Deduction& step_;
    const Notation& notation_;
    const Parts& parts_;
    const std::vector<ChainNode>& nodes_;
    MarkList untold_;
    std::string text_;
};

}  // namespace

std::string alternating_chain_reason(const Deduction& step, const Notation& notation) {
    return AlternatingWriter(step, notation).chain();
}

std::string almost_locked_reason(const Deduction& step, const Notation& notation) {
    AlternatingWriter writer(step, notation);
    return step.technique == Technique::death_blossom ? std::move(writer).blossom() : std::move(writer).chain_of_sets();
}

}  // namespace quadrille::logic
