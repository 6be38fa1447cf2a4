#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "book/layout/flow.h"
#include "book/layout/text_pages.h"
#include "book/stopped.h"

namespace quadrille::book {
namespace {

/// Rows of a number, a name and a sentence. The sentence goes beside the name on a wide page, and else under it.
class HintTable {
public:
    HintTable(const Design& design, const Pack& pack, std::span<const HintText> hints)
        : typesetter_(design.typesetter()),
          number_font_(design.font(Weight::black, 0.92)),
          name_font_(design.font(Weight::bold, 0.92)),
          text_font_(design.font(Weight::regular, 0.92)) {
        const std::uint64_t highest = std::ranges::max_element(pack.entries, {}, &Entry::number)->number;
        number_end_ = typesetter_.width(std::to_string(highest), number_font_);
        name_start_ = number_end_ + text_font_.size;
        for (const HintText& hint : hints) {
            text_start_ =
                std::max(text_start_, name_start_ + typesetter_.width(hint.name, name_font_) + text_font_.size);
        }
        is_stacked_ = design.body().width - text_start_ < 20 * text_font_.size;
    }

    [[nodiscard]] Drawing row(const Flow& flow, const std::string& number, std::string_view name,
                              std::string_view text) const {
        Drawing block = flow.block();
        typesetter_.write(block, number, number_font_, {number_end_, first_baseline(text_font_)}, Align::right);
        flow.append_text(block, name, name_font_, name_start_, block.width);
        const bool is_beside = !is_stacked_ && name_start_ + typesetter_.width(name, name_font_) < text_start_;
        if (is_beside) block.height = 0;
        flow.append_text(block, text, text_font_, is_stacked_ ? name_start_ : text_start_, block.width);
        return block;
    }

    [[nodiscard]] double spacing() const { return (is_stacked_ ? 0.55 : 0.4) * text_font_.size; }

private:
    const Typesetter& typesetter_;
    Font number_font_;
    Font name_font_;
    Font text_font_;
    double number_end_ = 0;
    double name_start_ = 0;
    double text_start_ = 0;
    bool is_stacked_ = false;
};

/// The catalogue's summary, without the ratings that it gives in brackets, which mean nothing in a book.
std::string meaning_of(Technique technique) {
    std::string text(info_of(technique).summary);
    for (std::size_t open = text.find(" ("); open != std::string::npos; open = text.find(" (")) {
        text.erase(open, text.find(')', open) + 1 - open);
    }
    boost::replace_all(text, "'", "’");
    return text + ".";
}

void add_glossary(const Design& design, const HintTable& table, std::span<const HintText> hints, Flow& flow) {
    std::set<Technique> named;
    for (const HintText& hint : hints) {
        if (hint.technique) named.insert(*hint.technique);
    }
    for (const Technique technique : named) {
        const Drawing row = table.row(flow, "", info_of(technique).title, meaning_of(technique));
        if (technique != *named.begin()) {
            flow.add(row, table.spacing());
            continue;
        }
        // One block, so that the heading is never left at the foot of a page.
        Drawing opening = flow.block();
        flow.append_text(opening, "The techniques", design.font(Weight::black, 1.2), 0, opening.width);
        flow.append_text(
            opening, "A house is a row, column or box. A cell’s candidates are the digits that it could still take.",
            design.font(Weight::regular, 0.92, grey::quiet_text), 0, opening.width);
        opening.add(row, {0, opening.height + 2 * table.spacing()});
        opening.height += 2 * table.spacing() + row.height;
        flow.add(opening, 2 * design.text_size());
    }
}

}  // namespace

HintPages hint_pages(const Design& design, const Pack& pack, std::span<const HintText> hints,
                     base::BudgetMeter& meter) {
    Flow flow(design);
    Drawing opening = flow.block();
    flow.append_text(opening,
                     "Each hint names a puzzle’s hardest step and says where to look. A move fills one cell. Rows "
                     "count from the top, columns from the left, and boxes row by row.",
                     design.font(Weight::regular, 0.92, grey::quiet_text), 0, opening.width);
    opening.height += design.text_size() / 2;
    flow.add(opening, 0);

    const HintTable table(design, pack, hints);
    std::vector<int> page_of;
    for (std::size_t index = 0; index < hints.size(); ++index) {
        if (!meter.check()) throw Stopped("laying out the hints was stopped");
        flow.add(table.row(flow, std::to_string(pack.entries[index].number), hints[index].name, hints[index].text),
                 table.spacing());
        page_of.push_back(flow.page_index());
    }
    add_glossary(design, table, hints, flow);
    return {std::move(flow).finish(), std::move(page_of)};
}

}  // namespace quadrille::book
