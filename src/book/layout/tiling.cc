#include "book/layout/tiling.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

using Plan = Tiling::Plan;

/// A pencilled digit needs this much room.
constexpr double smallest_puzzle_cell = 4 * millimetre;
/// Beyond this share of the page's width, the cells of a small grid look absurd.
constexpr double largest_cell_share = 0.19;

class Planner {
public:
    Planner(const Design& design, TileKind kind, Geometry geometry, const Symbols& symbols, const Caption& widest)
        : design_(design),
          is_puzzle_(kind == TileKind::puzzle),
          geometry_(geometry),
          symbols_(symbols),
          widest_(widest) {}

    [[nodiscard]] Plan choose() const {
        const std::optional<int> wanted =
            is_puzzle_ ? design_.options().per_page : design_.options().solutions_per_page;
        if (wanted && std::ranges::count(counts(), *wanted) == 0) {
            throw Error(fmt::format("{} must be one of {}, not {}", flag(),
                                    base::listed(counts(), [](int count) { return std::to_string(count); }), *wanted));
        }
        const int count = wanted ? *wanted : most_that(&Planner::is_comfortable).value_or(1);
        const Plan plan = arrange(count);
        if (!fits(plan)) refuse(plan);
        return plan;
    }

private:
    [[nodiscard]] std::span<const int> counts() const {
        return is_puzzle_ ? std::span<const int>(pack::puzzle_counts) : std::span<const int>(pack::solution_counts);
    }
    [[nodiscard]] std::string_view flag() const { return is_puzzle_ ? "--per-page" : "--solutions-per-page"; }
    [[nodiscard]] double pitch(const Plan& plan) const { return plan.side / geometry_.side(); }

    /// The columns and rows that give the largest grids.
    [[nodiscard]] Plan arrange(int count) const {
        Plan best = arrange(1, count);
        for (int columns = 2; columns <= count; ++columns) {
            if (count % columns != 0) continue;
            const Plan plan = arrange(columns, count / columns);
            if (plan.side > best.side) best = plan;
        }
        return best;
    }

    [[nodiscard]] Plan arrange(int columns, int rows) const {
        const Drawing body = design_.body();
        Plan plan{.columns = columns, .rows = rows};
        const double slot = std::min(body.width / columns, body.height / rows);
        const double scale = std::min(0.72 + 0.8 * slot / body.width, 1.45) * (is_puzzle_ ? 1 : 0.9);
        plan.label_font = design_.font(Weight::black, design_.options().large_print ? scale * 0.85 : scale);
        plan.note_font = design_.font(Weight::regular, std::min(0.76 * scale, 0.95), grey::quiet_text);
        plan.note_font.size = std::max(plan.note_font.size, 7.0);
        plan.gap = std::max(0.09 * slot, plan.label_font.size);
        plan.above = cap_height(plan.label_font) + 0.5 * plan.label_font.size;

        // Each later form of the caption is narrower, and the last takes a line from the grid.
        for (const auto& [short_pointer, below] :
             {std::pair{false, false}, {true, false}, {false, true}, {true, true}}) {
            plan.short_pointer = short_pointer;
            plan.pointer_below = below;
            plan.below = below ? 1.45 * plan.note_font.size : 0;
            plan.side = std::min({(body.width - (columns - 1) * plan.gap) / columns,
                                  (body.height - (rows - 1) * plan.gap) / rows - plan.above - plan.below,
                                  largest_cell_share * body.width * geometry_.side()});
            plan.caption_fits = caption_width(plan) <= plan.side;
            if (plan.caption_fits) break;
        }
        plan.measures = measure_grid(geometry_, symbols_, plan.side, design_.floors());
        return plan;
    }

    [[nodiscard]] double caption_width(const Plan& plan) const {
        const Typesetter& typesetter = design_.typesetter();
        const auto spaced = [&](const std::string& text) {
            return text.empty() ? 0 : plan.note_font.size + typesetter.width(text, plan.note_font);
        };
        const double first = typesetter.width(widest_.label, plan.label_font) + spaced(widest_.grade);
        const double pointer = spaced(plan.short_pointer ? widest_.short_pointer : widest_.pointer);
        return plan.pointer_below ? std::max(first, pointer - plan.note_font.size) : first + pointer;
    }

    [[nodiscard]] bool is_legible(const Plan& plan) const { return plan.measures.type_size >= design_.floors().type; }
    [[nodiscard]] bool is_writable(const Plan& plan) const {
        return !is_puzzle_ || pitch(plan) >= smallest_puzzle_cell;
    }
    [[nodiscard]] bool fits(const Plan& plan) const {
        return is_legible(plan) && is_writable(plan) && plan.caption_fits;
    }

    [[nodiscard]] bool is_comfortable(const Plan& plan) const {
        const double puzzle_cell = (design_.options().large_print ? 14 : 7.8) * millimetre;
        return fits(plan) && plan.measures.type_size >= comfortable_type &&
               pitch(plan) >= (is_puzzle_ ? puzzle_cell : 4 * millimetre);
    }

    [[nodiscard]] std::optional<int> most_that(bool (Planner::*test)(const Plan&) const) const {
        std::optional<int> most;
        for (const int count : counts()) {
            if ((this->*test)(arrange(count))) most = count;
        }
        return most;
    }

    [[nodiscard]] std::string fault_of(const Plan& plan) const {
        // Rounded down, so that a near miss never reads as meeting the rule.
        const auto tenths = [](double value) { return std::max(0.0, std::floor(value * 10) / 10); };
        if (!is_legible(plan)) {
            const PageOptions& options = design_.options();
            const std::string_view plain_rule = options.kdp ? "KDP" : "legible print";
            return fmt::format("the digits would be {:.1f} pt, and {} needs type of at least {} pt",
                               tenths(plan.measures.type_size), options.large_print ? "large print" : plain_rule,
                               design_.floors().type);
        }
        if (is_writable(plan)) return "the captions would be wider than the grids";
        return fmt::format("the cells would be {:.1f} mm, and writing in them needs {:.0f} mm",
                           tenths(pitch(plan) / millimetre), smallest_puzzle_cell / millimetre);
    }

    [[noreturn]] void refuse(const Plan& plan) const {
        const int count = plan.columns * plan.rows;
        const std::optional<int> most = most_that(&Planner::fits);
        const std::string noun = fmt::format("{0}x{0} {1}", geometry_.side(), is_puzzle_ ? "puzzle" : "solution");
        throw Error(fmt::format("{} {} not fit on the page: {}; {} a larger --page",
                                count == 1 ? "one " + noun : base::counted(count, noun), count == 1 ? "does" : "do",
                                fault_of(plan), most ? fmt::format("use {} {} or", flag(), *most) : "use"));
    }

    const Design& design_;
    bool is_puzzle_;
    Geometry geometry_;
    const Symbols& symbols_;
    const Caption& widest_;
};

/// The top left corner of each grid. Spare room goes first between the grids, to bring them out to the margins, and
/// then around them.
std::vector<Point> spread(const Plan& plan, const Drawing& body) {
    const auto gap_for = [&](int count, double size, double room, double most) {
        return count == 1 ? 0 : std::min((room - count * size) / (count - 1), std::max(plan.gap, most * plan.side));
    };
    const double tile_height = plan.above + plan.side + plan.below;
    const double column_step = plan.side + gap_for(plan.columns, plan.side, body.width, 0.3);
    const double row_step = tile_height + gap_for(plan.rows, tile_height, body.height, 0.22);
    const double left = (body.width - plan.side - (plan.columns - 1) * column_step) / 2;
    // A little above the middle looks centred.
    const double top = 0.38 * (body.height - tile_height - (plan.rows - 1) * row_step);

    std::vector<Point> corners;
    for (int row = 0; row < plan.rows; ++row) {
        for (int column = 0; column < plan.columns; ++column) {
            corners.push_back({left + column * column_step, top + plan.above + row * row_step});
        }
    }
    return corners;
}

}  // namespace

Tiling::Tiling(const Design& design, TileKind kind, Geometry geometry, const Symbols& symbols, const Caption& widest)
    : typesetter_(design.typesetter()),
      plan_(Planner(design, kind, geometry, symbols, widest).choose()),
      figure_(typesetter_, geometry, symbols, plan_.measures),
      corners_(spread(plan_, design.body())) {}

void Tiling::place(Drawing& body, std::size_t slot, const Drawing& grid, const Caption& caption) const {
    const Point corner = corners_[slot];
    const double baseline = corner.y - plan_.above + cap_height(plan_.label_font);
    const double right = corner.x + plan_.side;
    const double label_width = typesetter_.write(body, caption.label, plan_.label_font, {corner.x, baseline});
    if (plan_.pointer_below || caption.pointer.empty()) {
        typesetter_.write(body, caption.grade, plan_.note_font, {right, baseline}, Align::right);
    } else {
        typesetter_.write(body, caption.grade, plan_.note_font,
                          {corner.x + label_width + 0.75 * plan_.note_font.size, baseline});
    }
    const double pointer_baseline =
        plan_.pointer_below ? corner.y + plan_.side + 1.25 * plan_.note_font.size : baseline;
    typesetter_.write(body, plan_.short_pointer ? caption.short_pointer : caption.pointer, plan_.note_font,
                      {right, pointer_baseline}, Align::right);
    body.add(grid, corner);
}

}  // namespace quadrille::book
