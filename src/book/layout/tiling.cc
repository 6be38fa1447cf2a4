#include "book/layout/tiling.h"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <optional>
#include <span>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

using Tiles = Tiling::Tiles;

/// A pencilled digit needs this much room.
constexpr double smallest_puzzle_cell = 4 * millimetre;
/// Beyond this share of the page's width, the cells of a small grid look absurd.
constexpr double largest_cell_share = 0.19;

class TileChooser {
public:
    TileChooser(const Design& design, TileKind kind, const Pack& pack, const Caption& widest)
        : design_(design), is_puzzle_(kind == TileKind::puzzle), pack_(pack), widest_(widest) {}

    [[nodiscard]] Tiles choose() const {
        const std::optional<int> wanted =
            is_puzzle_ ? design_.options().per_page : design_.options().solutions_per_page;
        if (wanted && std::ranges::count(counts(), *wanted) == 0) {
            throw Error(fmt::format("{} must be one of {}, not {}", option(),
                                    base::listed(counts(), [](int count) { return std::to_string(count); }), *wanted));
        }
        const int count = wanted ? *wanted : most_that(&TileChooser::is_comfortable).value_or(1);
        const Tiles tiles = arrange(count);
        if (!fits(tiles)) refuse(tiles);
        return tiles;
    }

private:
    [[nodiscard]] std::span<const int> counts() const {
        return is_puzzle_ ? std::span<const int>(pack::puzzle_counts) : std::span<const int>(pack::solution_counts);
    }
    [[nodiscard]] std::string_view option() const { return is_puzzle_ ? "`per_page`" : "`solutions_per_page`"; }
    [[nodiscard]] double pitch(const Tiles& tiles) const { return tiles.side / pack_.geometry.side(); }

    /// The columns and rows that give the largest grids.
    [[nodiscard]] Tiles arrange(int count) const {
        Tiles best = arrange(1, count);
        for (int columns = 2; columns <= count; ++columns) {
            if (count % columns != 0) continue;
            const Tiles tiles = arrange(columns, count / columns);
            if (tiles.side > best.side) best = tiles;
        }
        return best;
    }

    [[nodiscard]] Tiles arrange(int columns, int rows) const {
        const Drawing body = design_.body();
        Tiles tiles{.columns = columns, .rows = rows};
        const double slot = std::min(body.width / columns, body.height / rows);
        const double scale = std::min(0.72 + 0.8 * slot / body.width, 1.45) * (is_puzzle_ ? 1 : 0.9);
        tiles.label_font = design_.font(Weight::black, design_.options().large_print ? scale * 0.85 : scale);
        tiles.note_font = design_.font(Weight::regular, std::min(0.76 * scale, 0.95), grey::quiet_text);
        tiles.note_font.size = std::max(tiles.note_font.size, 7.0);
        tiles.gap = std::max(0.09 * slot, tiles.label_font.size);
        tiles.above = cap_height(tiles.label_font) + 0.5 * tiles.label_font.size;

        // Each later form of the caption is narrower, and the last takes a line from the grid.
        for (const auto& [short_pointer, below] :
             {std::pair{false, false}, {true, false}, {false, true}, {true, true}}) {
            tiles.short_pointer = short_pointer;
            tiles.pointer_below = below;
            tiles.below = below ? 1.45 * tiles.note_font.size : 0;
            tiles.side = std::min({(body.width - (columns - 1) * tiles.gap) / columns,
                                   (body.height - (rows - 1) * tiles.gap) / rows - tiles.above - tiles.below,
                                   largest_cell_share * body.width * pack_.geometry.side()});
            tiles.caption_fits = caption_width(tiles) <= tiles.side;
            if (tiles.caption_fits) break;
        }
        tiles.measures = measure_grid(pack_.geometry, pack_.symbols, tiles.side, design_.floors());
        return tiles;
    }

    [[nodiscard]] double caption_width(const Tiles& tiles) const {
        const Typesetter& typesetter = design_.typesetter();
        const auto spaced = [&](const std::string& text) {
            return text.empty() ? 0 : tiles.note_font.size + typesetter.width(text, tiles.note_font);
        };
        const double first = typesetter.width(widest_.label, tiles.label_font) + spaced(widest_.grade);
        const double pointer = spaced(tiles.short_pointer ? widest_.short_pointer : widest_.pointer);
        return tiles.pointer_below ? std::max(first, pointer - tiles.note_font.size) : first + pointer;
    }

    [[nodiscard]] double smallest_type(const Tiles& tiles) const {
        return has_candidates_ ? tiles.measures.candidate_size(pack_.geometry) : tiles.measures.type_size;
    }

    [[nodiscard]] bool is_legible(const Tiles& tiles) const { return smallest_type(tiles) >= design_.floors().type; }
    [[nodiscard]] bool is_writable(const Tiles& tiles) const {
        return !is_puzzle_ || pitch(tiles) >= smallest_puzzle_cell;
    }
    [[nodiscard]] bool fits(const Tiles& tiles) const {
        return is_legible(tiles) && is_writable(tiles) && tiles.caption_fits;
    }

    [[nodiscard]] bool is_comfortable(const Tiles& tiles) const {
        const double puzzle_cell = (design_.options().large_print ? 14 : 7.8) * millimetre;
        const double comfortable_candidates = has_candidates_ ? 8 : 0;
        return fits(tiles) && tiles.measures.type_size >= comfortable_type &&
               smallest_type(tiles) >= comfortable_candidates &&
               pitch(tiles) >= (is_puzzle_ ? puzzle_cell : 4 * millimetre);
    }

    [[nodiscard]] std::optional<int> most_that(bool (TileChooser::*test)(const Tiles&) const) const {
        std::optional<int> most;
        for (const int count : counts()) {
            if ((this->*test)(arrange(count))) most = count;
        }
        return most;
    }

    [[nodiscard]] std::string fault_of(const Tiles& tiles) const {
        // Rounded down, so that a near miss never reads as meeting the rule.
        const auto tenths = [](double value) { return std::max(0.0, std::floor(value * 10) / 10); };
        if (!is_legible(tiles)) {
            const PageOptions& options = design_.options();
            const std::string_view plain_rule = options.kdp ? "KDP" : "legible print";
            return fmt::format("the {} would be {:.1f} pt, and {} needs type of at least {} pt",
                               has_candidates_ ? "candidates" : "digits", tenths(smallest_type(tiles)),
                               options.large_print ? "large print" : plain_rule, design_.floors().type);
        }
        if (is_writable(tiles)) return "the captions would be wider than the grids";
        return fmt::format("the cells would be {:.1f} mm, and writing in them needs {:.0f} mm",
                           tenths(pitch(tiles) / millimetre), smallest_puzzle_cell / millimetre);
    }

    [[noreturn]] void refuse(const Tiles& tiles) const {
        const int count = tiles.columns * tiles.rows;
        const std::optional<int> most = most_that(&TileChooser::fits);
        const std::string noun = fmt::format("{0}x{0} {1}", pack_.geometry.side(), is_puzzle_ ? "puzzle" : "solution");
        throw Error(fmt::format("{} {} not fit on the page: {}; {} a larger `page`",
                                count == 1 ? "one " + noun : base::counted(count, noun), count == 1 ? "does" : "do",
                                fault_of(tiles), most ? fmt::format("use {} {} or", option(), *most) : "use"));
    }

    const Design& design_;
    bool is_puzzle_;
    const Pack& pack_;
    const Caption& widest_;
    bool has_candidates_ =
        is_puzzle_ && (design_.options().candidates ||
                       std::ranges::any_of(pack_.entries, [](const Entry& entry) { return !entry.marks.empty(); }));
};

/// The top left corner of each grid. Spare room goes first between the grids, to bring them out to the margins, and
/// then around them.
std::vector<Point> spread(const Tiles& tiles, const Drawing& body) {
    const auto gap_for = [&](int count, double size, double room, double most) {
        return count == 1 ? 0 : std::min((room - count * size) / (count - 1), std::max(tiles.gap, most * tiles.side));
    };
    const double tile_height = tiles.above + tiles.side + tiles.below;
    const double column_step = tiles.side + gap_for(tiles.columns, tiles.side, body.width, 0.3);
    const double row_step = tile_height + gap_for(tiles.rows, tile_height, body.height, 0.22);
    const double left = (body.width - tiles.side - (tiles.columns - 1) * column_step) / 2;
    // A little above the middle looks centred.
    const double top = 0.38 * (body.height - tile_height - (tiles.rows - 1) * row_step);

    std::vector<Point> corners;
    for (int row = 0; row < tiles.rows; ++row) {
        for (int column = 0; column < tiles.columns; ++column) {
            corners.push_back({left + column * column_step, top + tiles.above + row * row_step});
        }
    }
    return corners;
}

}  // namespace

Tiling::Tiling(const Design& design, TileKind kind, const Pack& pack, const Caption& widest)
    : typesetter_(design.typesetter()),
      tiles_(TileChooser(design, kind, pack, widest).choose()),
      figure_(typesetter_, pack.geometry, pack.symbols, tiles_.measures),
      corners_(spread(tiles_, design.body())) {}

void Tiling::place(Drawing& body, std::size_t slot, const Drawing& grid, const Caption& caption) const {
    const Point corner = corners_[slot];
    assert(corner.x + grid.width <= body.width + 0.01 && corner.y + grid.height <= body.height + 0.01);
    const double baseline = corner.y - tiles_.above + cap_height(tiles_.label_font);
    const double right = corner.x + tiles_.side;
    const double label_width = typesetter_.write(body, caption.label, tiles_.label_font, {corner.x, baseline});
    if (tiles_.pointer_below || caption.pointer.empty()) {
        typesetter_.write(body, caption.grade, tiles_.note_font, {right, baseline}, Align::right);
    } else {
        typesetter_.write(body, caption.grade, tiles_.note_font,
                          {corner.x + label_width + 0.75 * tiles_.note_font.size, baseline});
    }
    const double pointer_baseline =
        tiles_.pointer_below ? corner.y + tiles_.side + 1.25 * tiles_.note_font.size : baseline;
    typesetter_.write(body, tiles_.short_pointer ? caption.short_pointer : caption.pointer, tiles_.note_font,
                      {right, pointer_baseline}, Align::right);
    body.add(grid, corner);
}

}  // namespace quadrille::book
