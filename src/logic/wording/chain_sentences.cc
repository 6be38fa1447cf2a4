// The wording of chains: every link in turn, each with its reason in brackets.

#include <fmt/core.h>

#include <algorithm>

#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

class ChainWriter {
public:
    ChainWriter(const Deduction& step, const Notation& notation)
        : step_(step), notation_(notation), proof_(*step.proof), has_lines_(notation.scale() == Scale::modern) {}

    std::string text() {
        std::string text = opening();
        int case_number = 0;
        for (const Branch& branch : proof_.branches) {
            // The two branches of a contradiction share their assumption, and often much more.
            const bool continues = proof_.argument == Argument::contradiction && !stated_.empty();
            if (!continues) {
                stated_.clear();
                shown_.clear();
            }
            const std::string told = branch_text(branch, continues);
            if (!told.empty()) start_line(text);
            if (has_lines_ && proof_.argument != Argument::contradiction && proof_.branches.size() > 1) {
                text += fmt::format("Case {}: ", ++case_number);
            }
            text += told;
        }
        start_line(text);
        return fmt::format("{}{} {}.", text, closing(), notation_.conclusion(step_));
    }

private:
    void start_line(std::string& text) const {
        if (has_lines_ && !text.empty()) text.back() = '\n';
    }

    std::string opening() const {
        CellSet cells;
        Mask digits = 0;
        for (const Branch& branch : proof_.branches) {
            cells.insert(branch.front().claim.mark.cell());
            digits |= bit(branch.front().claim.mark.digit());
        }
        if (proof_.argument == Argument::cell) {
            return fmt::format("The cell {} is {}. ", notation_.cells(cells), notation_.digits(digits, "or"));
        }
        if (has_lines_ && proof_.argument == Argument::both_ways) {
            return fmt::format("Either {} is {} or it is not. ", notation_.cells(cells), notation_.digits(digits));
        }
        if (proof_.argument != Argument::house) return "";
        return fmt::format("In {}, the digit {} goes in {}. ", notation_.houses(step_.bases), notation_.digits(digits),
                           notation_.cells(cells, "or"));
    }

    std::string closing() const {
        switch (proof_.argument) {
            case Argument::cycle:
                return "The loop closes, so it also runs backwards: either all the digits that it places are right, or "
                       "all those that it rules out are. A cell that sees a digit in both roles cannot have it. So";
            case Argument::reversal:
                return "That contradicts the assumption. So";
            case Argument::contradiction: {
                const Mark mark = proof_.branches.front().back().claim.mark;
                return fmt::format("But {0} cannot both be {1} and not be {1}. So", notation_.cell(mark.cell()),
                                   notation_.digit(mark.digit()));
            }
            default:
                return proof_.branches.size() == 2 ? "Both cases agree. So" : "All the cases agree. So";
        }
    }

    /// Lists what `index` rests on and then itself, so that each line of reasoning is followed to its end.
    void add_in_telling_order(const Branch& branch, int index, std::vector<int>& order) {
        const Inference& link = branch[index];
        const bool closes_cycle = proof_.argument == Argument::cycle && index + 1 == std::ssize(branch);
        if (!closes_cycle && std::ranges::find(stated_, link.claim) != stated_.end()) return;
        for (const int parent : link.parents) add_in_telling_order(branch, parent, order);
        stated_.push_back(link.claim);
        order.push_back(index);
    }

    std::string branch_text(const Branch& branch, bool continues) {
        stated_.push_back(branch.front().claim);
        std::vector<int> order;
        add_in_telling_order(branch, static_cast<int>(branch.size()) - 1, order);
        std::string links;
        int previous = continues ? -1 : 0;
        for (const int index : order) {
            const Inference& link = branch[index];
            const bool follows_on = std::ranges::find(link.parents, previous) != link.parents.end();
            if (!links.empty()) links += follows_on ? ", so " : "; also ";
            links += fmt::format("{} {}", notation_.claim(link.claim), reason(branch, link, follows_on));
            previous = index;
        }
        if (continues) return links.empty() ? "" : fmt::format("Also {}. ", links);
        const std::string assumed = notation_.claim(branch.front().claim);
        if (!links.empty()) return fmt::format("If {}, then {}. ", assumed, links);
        return fmt::format("{} that {}. ", proof_.argument == Argument::contradiction ? "Suppose" : "One case is",
                           assumed);
    }

    std::string reason(const Branch& branch, const Inference& link, bool follows_on) {
        if (link.inner) return inner_reason(*link.inner);
        const bool in_cell = link.house == Inference::in_cell;
        if (link.claim.on)
            return in_cell ? "(its last candidate)" : fmt::format("(last place in {})", notation_.house(link.house));
        const Mark cause = branch[link.parents.front()].claim.mark;
        if (in_cell) return fmt::format("(it is {})", notation_.digit(cause.digit()));
        if (follows_on) return fmt::format("({})", notation_.house(link.house));
        return fmt::format("({} has it at {})", notation_.house(link.house), notation_.cell(cause.cell()));
    }

    std::string inner_reason(const Deduction& inner) {
        const std::string name = common_name(inner, notation_.marks());
        if (std::ranges::find(shown_, &inner) != shown_.end()) return fmt::format("[{}, as before]", name);
        shown_.push_back(&inner);
        return fmt::format("[{}: {}]", name, sentences_for(inner, notation_.on_one_line()));
    }

    const Deduction& step_;
    const Notation& notation_;
    const Proof& proof_;
    /// Whether each case has a line of its own.
    bool has_lines_;
    /// What has been said under the present assumption.
    std::vector<Claim> stated_;
    std::vector<const Deduction*> shown_;
};

}  // namespace

std::string chain_sentences(const Deduction& step, const Notation& notation) {
    return ChainWriter(step, notation).text();
}

}  // namespace quadrille::logic
