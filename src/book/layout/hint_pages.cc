#include <algorithm>
#include <set>

#include "book/layout/flow.h"
#include "book/layout/text_pages.h"
#include "book/words/wording.h"
#include "service/call.h"

namespace quadrille::book {
namespace {

/// Rows of a number, a name and a sentence. On a wide page the sentences have a column of their own.
class HintTable {
public:
    HintTable(const Design& design, std::uint64_t highest, std::span<const HintText> hints)
        : typesetter_(design.typesetter()),
          number_font_(design.font(Weight::black, 0.92)),
          name_font_(design.font(Weight::bold, 0.92)),
          text_font_(design.font(Weight::regular, 0.92)) {
        number_end_ = typesetter_.width(std::to_string(highest), number_font_);
        name_start_ = number_end_ + text_font_.size;
        for (const HintText& hint : hints) {
            text_start_ =
                std::max(text_start_, name_start_ + typesetter_.width(hint.name, name_font_) + text_font_.size);
        }
        is_run_in_ = design.body().width - text_start_ < 26 * text_font_.size;
    }

    [[nodiscard]] Drawing row(const Flow& flow, const std::string& number, std::string_view name,
                              std::string_view text) const {
        Drawing block = flow.block();
        typesetter_.write(block, number, number_font_, {number_end_, first_baseline(text_font_)}, Align::right);
        if (is_run_in_) {
            const Drawing lines = run_in(name, text, block.width - name_start_);
            block.add(lines, {name_start_, 0});
            block.height = lines.height;
            return block;
        }
        typesetter_.write(block, name, name_font_, {name_start_, first_baseline(text_font_)});
        flow.append_text(block, text, text_font_, text_start_, block.width);
        return block;
    }

    [[nodiscard]] double spacing() const { return (is_run_in_ ? 0.5 : 0.4) * text_font_.size; }

private:
    [[nodiscard]] Drawing run_in(std::string_view name, std::string_view text, double width) const {
        const Block paragraph{.spans = {{std::string(name) + ". ", true}, {std::string(text)}}};
        return set_whole(typesetter_, {paragraph}, {text_font_, width});
    }

    const Typesetter& typesetter_;
    Font number_font_;
    Font name_font_;
    Font text_font_;
    double number_end_ = 0;
    double name_start_ = 0;
    double text_start_ = 0;
    bool is_run_in_ = false;
};

void add_glossary(const Design& design, const HintTable& table, std::span<const HintText> hints, Flow& flow) {
    const Catalogue& words = design.words();
    // Terms lie in one array, so this is the glossary's order.
    std::set<const Term*> named;
    for (const HintText& hint : hints) {
        if (hint.term != nullptr) named.insert(hint.term);
    }
    std::string notes;
    // The first three terms need no words of their own, and a book for beginners is better without them.
    if (!named.empty() && *named.rbegin() > &glossary()[2]) {
        notes = words(
            "A cell’s candidates are the numbers that it could still take. A line is a row or a column, and "
            "a house is a line or a box. Cells see each other if they share a house.");
        if (std::ranges::any_of(design.book().sections, has_variants)) {
            notes += " " + words(
                               "In a variant, any other area that holds each number once is a house too, and cells "
                               "also see each other if a rule forbids them the same number.");
        }
    }
    if (!std::ranges::all_of(design.book().sections, has_numbers))
        notes += " " + words("What is said of numbers holds for other symbols too.");
    for (const Term* const term : named) {
        const Drawing row = table.row(flow, "", words(term->name), words(term->meaning));
        if (term != *named.begin()) {
            flow.add(row, table.spacing());
            continue;
        }
        // One block, so that the heading is never left at the foot of a page.
        Drawing opening = flow.block();
        flow.append_text(opening, words("The techniques"), design.font(Weight::black, 1.2), 0, opening.width);
        flow.append_text(opening, notes, design.quiet_font(0.92), 0, opening.width);
        append_block(opening, row, 2 * table.spacing());
        flow.add(opening, 2 * design.text_size());
    }
}

}  // namespace

HintPages hint_pages(const Design& design, std::span<const HintText> hints, base::BudgetMeter& meter) {
    Flow flow(design);
    Drawing opening = flow.block();
    flow.append_text(opening,
                     design.words()("A hint says how to begin, or names a puzzle’s hardest step and says where to "
                                    "look. Rows count from the top, columns from the left, and boxes row by row."),
                     design.quiet_font(0.92), 0, opening.width);
    opening.height += design.text_size() / 2;
    flow.add(opening, 0);

    std::vector<std::uint64_t> numbers;
    for (const Section& section : design.book().sections) {
        for (const Entry& entry : section.pack.entries) numbers.push_back(entry.number);
    }
    const HintTable table(design, std::ranges::max(numbers), hints);
    std::vector<int> page_of;
    for (std::size_t index = 0; index < hints.size(); ++index) {
        if (!meter.check()) throw service::LimitReached("laying out the hints was stopped");
        flow.add(table.row(flow, std::to_string(numbers[index]), hints[index].name, hints[index].text),
                 table.spacing());
        page_of.push_back(flow.page_index());
    }
    add_glossary(design, table, hints, flow);
    return {std::move(flow).finish(), std::move(page_of)};
}

}  // namespace quadrille::book
