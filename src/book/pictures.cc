#include "book/pictures.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/pipeline.h"
#include "book/draw/grid_figure.h"
#include "book/draw/painter.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

constexpr int pixels_per_cell = 12;

/// The proportions of a printed grid, rounded to whole pixels so that every line is sharp.
GridMeasures measure_picture(const Pack& pack, int size) {
    constexpr double printed_side = 5 * inch;
    const double side = 0.98 * size;
    const GridMeasures printed = measure_grid(pack.geometry, pack.symbols, printed_side, {});
    GridMeasures measures;
    measures.thin = std::max(1.0, std::round(printed.thin * side / printed_side));
    measures.thick = std::max(2 * measures.thin, std::round(printed.thick * side / printed_side));
    measures.cell = std::floor((side - measures.line_total(pack.geometry)) / pack.geometry.side());
    measures.type_size = printed.type_size * measures.cell / printed.cell;
    return measures;
}

class Illustrator {
public:
    Illustrator(const Pack& pack, const PictureOptions& options)
        : pack_(pack),
          options_(options),
          figure_(Typesetter(), pack.geometry, pack.symbols, measure_picture(pack, options.size)),
          name_width_(std::max<std::size_t>(
              3, std::to_string(std::ranges::max_element(pack.entries, {}, &Entry::number)->number).size())) {}

    [[nodiscard]] Picture draw(const Painter& painter, const Entry& entry, bool solved) const {
        const Drawing grid = solved ? figure_.solution(entry.puzzle, entry.solution) : figure_.puzzle(entry.puzzle);
        const double size = options_.size;
        const double margin = std::floor((size - grid.width) / 2);
        Drawing framed{.width = size, .height = size};
        framed.add(grid, {margin, margin});

        const std::string name = fmt::format("{:0{}}{}", entry.number, name_width_, solved ? "-solution" : "");
        if (options_.format == Format::png) return {name, painter.png(framed)};
        const std::string title =
            fmt::format("{}: {} {}", pack_.titles.title, solved ? "solution" : "puzzle", entry.number);
        return {name, painter.svg(framed, "p" + name, title)};
    }

private:
    const Pack& pack_;
    const PictureOptions& options_;
    GridFigure figure_;
    /// Numbers are padded to it, so that file names sort in order.
    std::size_t name_width_;
};

}  // namespace

void check_picture_size(Geometry geometry, int size) {
    if (size < pixels_per_cell * geometry.side()) {
        throw Error(fmt::format("a {0}x{0} grid does not fit in {1} pixels: it needs {2}", geometry.side(), size,
                                pixels_per_cell * geometry.side()));
    }
}

void draw_pictures(const Pack& pack, const PictureOptions& options, const std::function<bool(const Picture&)>& visit) {
    pack::check_titles(pack.titles);
    check_picture_size(pack.geometry, options.size);
    if (pack.entries.empty()) return;

    struct PictureSlot {
        std::size_t index = 0;
        Picture picture{};
    };
    const Illustrator illustrator(pack, options);
    const std::size_t per_entry = options.solutions ? 2 : 1;
    const std::vector<Painter> painters(base::thread_count(options.threads));
    std::vector<PictureSlot> slots(2 * painters.size());
    std::size_t next = 0;
    const auto read = [&](std::size_t slot) {
        if (next == per_entry * pack.entries.size()) return false;
        slots[slot].index = next++;
        return true;
    };
    const auto work = [&](std::size_t slot, int worker) {
        PictureSlot& current = slots[slot];
        current.picture =
            illustrator.draw(painters[worker], pack.entries[current.index / per_entry], current.index % per_entry == 1);
    };
    base::run_pipeline(options.threads, slots.size(),
                       {read, work, [&](std::size_t slot) { return visit(slots[slot].picture); }});
}

}  // namespace quadrille::book
