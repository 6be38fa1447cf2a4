#include "book/layout/arrangement.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <cmath>
#include <optional>
#include <set>

#include "base/message.h"
#include "book/words/wording.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

/// A pencilled digit needs this much room.
constexpr double smallest_puzzle_cell = 4 * millimetre;
/// Beyond this share of the page's width, the cells of a small grid look absurd.
constexpr double largest_cell_share = 0.19;

/// The widest of each part of the captions, as a share of its type's size.
struct CaptionWidths {
    double label = 0;
    double label_word = 0;
    double number = 0;
    double notes = 0;
    double pointers = 0;
    double short_pointers = 0;
};

CaptionWidths widths_of(const Design& design, std::span<const Caption> captions) {
    const Font heavy{Weight::black, 1};
    const Font quiet{.size = 1, .family = design.quiet_font().family};
    const auto widen = [&](double& most, const std::string& text, const Font& font) {
        most = std::max(most, design.typesetter().width(text, font));
    };
    CaptionWidths widths;
    std::set<std::string> notes;
    std::vector<std::string> words;
    for (const Caption& caption : captions) {
        widen(widths.label, caption.label, heavy);
        widen(widths.number, caption.number, heavy);
        notes.insert(dotted(caption.notes));
    }
    boost::split(words, captions.back().label, [](char character) { return character == ' '; });
    for (const std::string& word : words) widen(widths.label_word, word, heavy);
    widths.label_word = std::max(widths.label_word, widths.number);
    for (const std::string& note : notes) widen(widths.notes, note, quiet);
    widen(widths.pointers, dotted(captions.back().pointers), quiet);
    widen(widths.short_pointers, dotted(captions.back().short_pointers), quiet);
    return widths;
}

/// What the puzzles' clues ask of a figure.
struct ClueNeeds {
    /// The cells along a figure's side, with the room for clues outside the grid.
    double across = 0;
    /// The smallest type of a clue, as a share of the side.
    std::optional<double> type;
    /// Whether digits make way for labels in the corners.
    bool is_crowded = false;
};

ClueNeeds clue_needs(const Section& section, GridKind kind) {
    const Geometry geometry = section.pack.geometry;
    ClueNeeds needs{.across = 1.0 * cells_across(geometry), .type = {}};
    for (const Entry& entry : section.pack.entries) {
        if (entry.rules.empty() || kind == GridKind::solution) continue;
        const auto [shapes, margin] = variants::decorations(geometry, entry.rules);
        const double across =
            std::max(margin.left + geometry.width() + margin.right, margin.top + geometry.height() + margin.bottom);
        needs.across = std::max(needs.across, across);
        for (const variants::Decoration& shape : shapes) {
            if (shape.shape != variants::Shape::label) continue;
            needs.type = std::min(needs.type.value_or(1), shape.size / across);
            needs.is_crowded = needs.is_crowded || shape.is_backed;
        }
    }
    return needs;
}

class Arranger {
public:
    Arranger(const Design& design, GridKind kind, const Section& section, std::span<const Caption> captions, double top)
        : design_(design),
          is_puzzle_(kind == GridKind::puzzle),
          section_(section),
          numerals_(numerals_of(section, design.typesetter())),
          widths_(widths_of(design, captions)),
          clues_(clue_needs(section, kind)),
          width_(design.body().width),
          height_(design.body().height - top) {}

    [[nodiscard]] Arrangement choose() {
        const std::optional<int> wanted = is_puzzle_ ? section_.per_page : section_.solutions_per_page;
        if (wanted && std::ranges::count(counts(), *wanted) == 0) {
            throw Error(fmt::format("{} must be one of {}, not {}", option(),
                                    base::listed(counts(), [](int count) { return std::to_string(count); }), *wanted));
        }
        const bool stands_alone = is_puzzle_ && geometry_.corners().size() > 1;
        const int count = wanted ? *wanted : stands_alone ? 1 : most_that(&Arranger::is_comfortable).value_or(1);
        // Whoever asks for small solutions in a large-print book gets them.
        if (wanted && !is_puzzle_ && !fits(arrange(count))) floors_.type = design_.smallest_type();
        const Arrangement layout = arrange(count);
        if (!fits(layout)) refuse(layout);
        return layout;
    }

private:
    [[nodiscard]] std::span<const int> counts() const {
        return is_puzzle_ ? std::span<const int>(pack::puzzle_counts) : std::span<const int>(pack::solution_counts);
    }
    [[nodiscard]] std::string_view option() const { return is_puzzle_ ? "`per_page`" : "`solutions_per_page`"; }
    [[nodiscard]] bool is_large_print() const { return floors_.type >= large_print_type; }
    [[nodiscard]] double pitch(const Arrangement& layout) const { return layout.side / clues_.across; }

    /// The columns and rows that give the largest grids.
    [[nodiscard]] Arrangement arrange(int count) const {
        Arrangement best = arrange(1, count);
        for (int columns = 2; columns <= count; ++columns) {
            if (count % columns != 0) continue;
            const Arrangement layout = arrange(columns, count / columns);
            if (layout.side > best.side) best = layout;
        }
        return best;
    }

    [[nodiscard]] Arrangement arrange(int columns, int rows) const {
        // Each later form of the caption is narrower, and may take a line from the grid.
        Arrangement layout;
        for (const int lines_below : {0, 1, 2}) {
            for (const bool is_short : {false, true}) {
                if (!layout.caption_fits) layout = arrange(columns, rows, {false, lines_below, is_short});
            }
        }
        // Grids one above the other leave spare width, where the captions cost them no height.
        if (is_puzzle_ && columns == 1 && rows > 1) {
            const Arrangement beside = arrange(columns, rows, {.is_beside = true});
            if (beside.caption_fits && (beside.side > layout.side || !fits(layout))) return beside;
        }
        for (const bool is_short : {false, true}) {
            if (is_puzzle_ || fits(layout)) break;
            const Arrangement beside = arrange(columns, rows, {.is_beside = true, .is_short = is_short});
            if (fits(beside) && is_large_print()) layout = beside;
        }
        return layout;
    }

    [[nodiscard]] Arrangement arrange(int columns, int rows, CaptionForm form) const {
        Arrangement layout{.columns = columns, .rows = rows, .form = form};
        const double slot = std::min(width_ / columns, height_ / rows);
        const double scale = std::min(0.72 + 0.8 * slot / width_, 1.45) * (is_puzzle_ ? 1 : 0.9);
        const double emphasis = form.is_beside && is_puzzle_ ? 1.2 : 1;
        layout.label_font = design_.font(Weight::black, emphasis * (is_large_print() ? scale * 0.85 : scale));
        if (design_.options().large_print && !is_large_print()) layout.label_font.size = std::min(16.0, slot / 11);
        layout.note_font = design_.quiet_font(form.is_beside ? 0.95 : std::min(0.76 * scale, 0.95));
        layout.note_font.size = std::max(layout.note_font.size, 7.0);
        const double label = layout.label_font.size;
        layout.gap = is_large_print() && !is_puzzle_ ? 0.75 * label : std::max(0.09 * slot, label);
        if (form.is_beside) {
            const double word = label * (form.is_short ? widths_.number : widths_.label_word);
            layout.beside = is_puzzle_ ? label + std::max(word, 6 * layout.note_font.size) : 0.35 * label + word;
        } else {
            layout.above = cap_height(layout.label_font) + 0.5 * label;
            layout.below = 1.45 * layout.note_font.size * form.lines_below;
        }
        layout.side = std::min({(width_ - (columns - 1) * layout.gap) / columns - layout.beside,
                                (height_ - (rows - 1) * layout.gap) / rows - layout.above - layout.below,
                                largest_cell_share * width_ * geometry_.side()});
        if (form.is_beside && is_puzzle_) layout.beside = width_ - layout.side;
        layout.caption_fits = caption_fits(layout);
        layout.measures = measure_grid(geometry_, numerals_, layout.side, floors_, design_.book().look.grids);
        layout.smallest_type = std::min(digit_type(layout), clue_type(layout));
        return layout;
    }

    [[nodiscard]] bool caption_fits(const Arrangement& layout) const {
        const double note = layout.note_font.size;
        const double label = layout.label_font.size * widths_.label;
        const double notes = note * widths_.notes;
        const double pointers = note * (layout.form.is_short ? widths_.short_pointers : widths_.pointers);
        if (layout.form.is_beside) {
            // Words do not fill a narrow column, and each part starts a line of its own.
            const double lines = 1.5 * (label + notes + pointers) / (layout.beside - layout.label_font.size) + 3;
            return !is_puzzle_ || lines * 1.4 * note <= layout.side;
        }
        const auto spaced = [&](double width) { return width == 0 ? 0 : note + width; };
        const std::array widths{label + spaced(notes) + spaced(pointers), std::max(label + spaced(notes), pointers),
                                std::max({label, notes, pointers})};
        return widths.at(layout.form.lines_below) <= layout.side;
    }

    [[nodiscard]] double digit_type(const Arrangement& layout) const {
        const double scale = std::min(1.0, numerals_.unit_font.size) * cells_across(geometry_) / clues_.across;
        if (has_candidates_) return layout.measures.candidate_size(geometry_) * scale * (clues_.is_crowded ? 0.68 : 1);
        // Digits may crowd the cells of a solution, but not those that are to be written in.
        const double most = (is_puzzle_ ? 0.75 : 1) * layout.side / cells_across(geometry_);
        return std::min(layout.measures.type_size, most) * scale * (clues_.is_crowded ? 0.85 : 1);
    }
    [[nodiscard]] double clue_type(const Arrangement& layout) const {
        return clues_.type.value_or(1) * (layout.side - layout.measures.thick);
    }

    /// No page is large enough for the sums of cages in large print, so clues need only be printable.
    [[nodiscard]] bool is_legible(const Arrangement& layout) const {
        return digit_type(layout) >= floors_.type && clue_type(layout) >= design_.smallest_type();
    }
    [[nodiscard]] bool is_writable(const Arrangement& layout) const {
        return !is_puzzle_ || pitch(layout) >= smallest_puzzle_cell;
    }
    [[nodiscard]] bool fits(const Arrangement& layout) const {
        return is_legible(layout) && is_writable(layout) && layout.caption_fits;
    }

    [[nodiscard]] bool is_comfortable(const Arrangement& layout) const {
        // Variants are solved with many pencil marks, and children write large.
        const bool needs_room = has_variants_ || design_.style() == Style::playful;
        const double puzzle_cell = (is_large_print() ? (needs_room ? 14 : 10) : needs_room ? 9.5 : 7.8) * millimetre;
        const Density density = design_.density();
        if (layout.columns * layout.rows > (is_puzzle_ ? density.puzzles : density.solutions)) return false;
        return fits(layout) && layout.measures.type_size >= comfortable_type &&
               digit_type(layout) >= comfortable_type && clue_type(layout) >= 7 &&
               pitch(layout) >= (is_puzzle_ ? puzzle_cell : 4 * millimetre);
    }

    [[nodiscard]] std::optional<int> most_that(bool (Arranger::*test)(const Arrangement&) const) const {
        std::optional<int> most;
        for (const int count : counts()) {
            if ((this->*test)(arrange(count))) most = count;
        }
        return most;
    }

    [[nodiscard]] std::string fault_of(const Arrangement& layout) const {
        // Rounded down, so that a near miss never reads as meeting the rule.
        const auto tenths = [](double value) { return std::max(0.0, std::floor(value * 10) / 10); };
        if (!is_legible(layout)) {
            const bool is_digits = digit_type(layout) < floors_.type;
            const std::string_view plain_rule = design_.options().kdp ? "KDP" : "legible print";
            return fmt::format("the {} would be {:.1f} pt, and {} needs type of at least {} pt",
                               !is_digits        ? "clues"
                               : has_candidates_ ? "candidates"
                                                 : "digits",
                               tenths(is_digits ? digit_type(layout) : clue_type(layout)),
                               is_digits && is_large_print() ? "large print" : plain_rule,
                               is_digits ? floors_.type : design_.smallest_type());
        }
        if (is_writable(layout)) return "the captions would be wider than the grids";
        return fmt::format("the cells would be {:.1f} mm, and writing in them needs {:.0f} mm",
                           tenths(pitch(layout) / millimetre), smallest_puzzle_cell / millimetre);
    }

    [[noreturn]] void refuse(const Arrangement& layout) const {
        const int count = layout.columns * layout.rows;
        const std::optional<int> most = most_that(&Arranger::fits);
        const std::string noun =
            fmt::format("{0}x{0} {1}", cells_across(geometry_), is_puzzle_ ? "puzzle" : "solution");
        throw Error(fmt::format("{} {} not fit on the page: {}; {} a larger `page`",
                                count == 1 ? "one " + noun : base::counted(count, noun), count == 1 ? "does" : "do",
                                fault_of(layout), most ? fmt::format("use {} {} or", option(), *most) : "use"));
    }

    const Design& design_;
    bool is_puzzle_;
    const Section& section_;
    Numerals numerals_;
    CaptionWidths widths_;
    ClueNeeds clues_;
    double width_;
    double height_;
    Geometry geometry_ = section_.pack.geometry;
    Floors floors_ = design_.floors();
    bool has_variants_ = has_variants(section_);
    bool has_candidates_ =
        is_puzzle_ && (section_.candidates || std::ranges::any_of(section_.pack.entries, [](const Entry& entry) {
                           return !entry.marks.empty();
                       }));
};

}  // namespace

Arrangement choose_arrangement(const Design& design, GridKind kind, const Section& section,
                               std::span<const Caption> captions, double top) {
    return Arranger(design, kind, section, captions, top).choose();
}

}  // namespace quadrille::book
