// Eureka notation, as in `(3=1)r1c1 - (1=2)r1c5 - (2=3)r3c4 => r1c6<>3`. Strong links (=) and weak ones (-) come
// strictly in turn. A group is `(5)r4c123`, and an almost locked set `(1=264)r5c789`, entered by its first digit and
// left by its last. A loop ends with its first node again.

#include <algorithm>
#include <utility>

#include "logic/wording/notation.h"

namespace quadrille::logic {
namespace {

class EurekaWriter {
public:
    explicit EurekaWriter(const Notation& notation)
        : notation_(notation),
          geometry_(notation.layout().geometry()),
          // A grid further into a canvas has other numbers for its lines.
          is_compact_(geometry_.side() <= 9 && notation.cell(0) == "r1c1") {}

    std::string write(const Deduction& step) && {
        const Parts& parts = *step.parts;
        text_.reserve(16 * parts.nodes.size() + 32);
        for (std::size_t index = 0; index < parts.nodes.size(); index += 2) {
            if (index != 0) text_ += " - ";
            add_strong_link(parts, parts.nodes[index], parts.nodes[index + 1]);
        }
        if (parts.is_loop) {
            text_ += " - ";
            add_node(parts.nodes.front());
        }
        MarkList removals = step.removals;
        std::ranges::sort(removals);
        for (const Mark& mark : removals) {
            text_ += &mark == removals.data() ? " => " : ", ";
            text_.append(notation_.cell(mark.cell())).append("<>").append(notation_.digit(mark.digit()));
        }
        return std::move(text_);
    }

private:
    void add_strong_link(const Parts& parts, const ChainNode& from, const ChainNode& to) {
        if (from.digit == to.digit) {
            add_node(from);
            text_ += " = ";
            return add_node(to);
        }
        const CellSet& cells = from.set == ChainNode::no_set ? from.cells : parts.sets[from.set];
        text_.append(1, '(').append(notation_.digit(from.digit)) += '=';
        for (const int digit : SetBits(notation_.candidates(cells) & ~bit(from.digit) & ~bit(to.digit))) {
            text_ += notation_.digit(digit);
            if (notation_.symbols().are_numbers() && !is_compact_) text_ += ',';
        }
        text_.append(notation_.digit(to.digit)) += ')';
        add_cells(cells);
    }

    void add_node(const ChainNode& node) {
        text_.append(1, '(').append(notation_.digit(node.digit)) += ')';
        add_cells(node.cells);
    }

    /// Rows that have the same columns are written together, where every number is one figure.
    void add_cells(const CellSet& cells) {
        std::string_view separator;
        if (!is_compact_ || cells.size() == 1) {
            for (const int cell : cells) text_.append(std::exchange(separator, ",")).append(notation_.cell(cell));
            return;
        }
        MaskRow columns{};
        Mask rows = 0;
        for (const int cell : cells) {
            columns[geometry_.row_of(cell)] |= bit(geometry_.column_of(cell));
            rows |= bit(geometry_.row_of(cell));
        }
        while (rows != 0) {
            const Mask shared = columns[lowest(rows)];
            text_.append(std::exchange(separator, ",")) += 'r';
            for (const int row : SetBits(rows)) {
                if (columns[row] != shared) continue;
                text_ += static_cast<char>('1' + row);
                rows &= ~bit(row);
            }
            text_ += 'c';
            for (const int column : SetBits(shared)) text_ += static_cast<char>('1' + column);
        }
    }

    const Notation& notation_;
    Geometry geometry_;
    bool is_compact_;
    std::string text_;
};

}  // namespace

std::string eureka_for(const Deduction& step, const Notation& notation) {
    // A remote pair is many chains in one.
    if (step.parts->nodes.empty() || step.technique == Technique::remote_pair) return "";
    return EurekaWriter(notation).write(step);
}

}  // namespace quadrille::logic
