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
    measures.cell = std::floor((side - measures.line_total(pack.geometry)) / cells_across(pack.geometry));
    measures.type_size = printed.type_size * measures.cell / printed.cell;
    return measures;
}

Drawing framed(const Drawing& grid, double size) {
    const double margin = std::floor((size - grid.width) / 2);
    Drawing picture{.width = size, .height = size};
    picture.add(grid, {margin, margin});
    return picture;
}

}  // namespace

void check_picture_size(Geometry geometry, int size) {
    if (size < pixels_per_cell * cells_across(geometry)) {
        throw Error(fmt::format("a {0}x{0} grid does not fit in {1} pixels: it needs {2}", cells_across(geometry), size,
                                pixels_per_cell * cells_across(geometry)));
    }
}

void draw_pictures(const Pack& pack, const PictureOptions& options, const std::function<bool(const Picture&)>& visit) {
    pack::check_titles(pack.titles);
    check_picture_size(pack.geometry, options.size);
    if (pack.entries.empty()) return;

    const GridFigure figure(Typesetter(), pack.geometry, pack.symbols, measure_picture(pack, options.size));
    // Numbers are padded, so that file names sort in order.
    const std::size_t name_width =
        std::max<std::size_t>(3, std::to_string(std::ranges::max(pack.entries, {}, &Entry::number).number).size());
    const auto draw = [&](const Painter& painter, const Entry& entry, bool solved) -> Picture {
        const Drawing grid =
            solved ? figure.solution(entry.whole(), entry.solution) : figure.puzzle(entry.whole(), options.candidates);
        const Drawing picture = framed(grid, options.size);
        const std::string name = fmt::format("{:0{}}{}", entry.number, name_width, solved ? "-solution" : "");
        if (options.format == Format::png) return {name, painter.png(picture)};
        const auto title = fmt::format("{}: {} {}", pack.titles.title, solved ? "solution" : "puzzle", entry.number);
        return {name, painter.svg(picture, "p" + name, title)};
    };

    const std::size_t per_entry = options.solutions ? 2 : 1;
    const std::vector<Painter> painters(base::thread_count(options.threads));
    std::vector<Picture> pictures(2 * painters.size());
    std::vector<std::size_t> indices(pictures.size());
    std::size_t next = 0;
    const auto read = [&](std::size_t slot) { return (indices[slot] = next++) < per_entry * pack.entries.size(); };
    const auto work = [&](std::size_t slot, int worker) {
        const std::size_t index = indices[slot];
        pictures[slot] = draw(painters[worker], pack.entries[index / per_entry], index % per_entry == 1);
    };
    const auto write = [&](std::size_t slot) { return visit(pictures[slot]); };
    base::run_pipeline(options.threads, pictures.size(), {read, work, write});
}

}  // namespace quadrille::book
