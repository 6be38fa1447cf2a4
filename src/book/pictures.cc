#include "book/pictures.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "base/pipeline.h"
#include "book/draw/grid_figure.h"
#include "book/draw/painter.h"
#include "book/layout/kdp.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

constexpr int pixels_per_cell = 12;

/// The proportions of a printed grid, rounded to whole pixels so that every line is sharp.
GridMeasures measure_in_pixels(Geometry geometry, const Numerals& numerals, int size, const GridLook& look) {
    constexpr double printed_side = 5 * inch;
    const double side = 0.98 * size;
    const GridMeasures printed = measure_grid(geometry, numerals, printed_side, {}, look);
    GridMeasures measures;
    measures.thin = std::max(1.0, std::round(printed.thin * side / printed_side));
    measures.thick = std::max(2 * measures.thin, std::round(printed.thick * side / printed_side));
    measures.cell = std::floor((side - measures.line_total(geometry)) / cells_across(geometry));
    measures.type_size = printed.type_size * measures.cell / printed.cell;
    return measures;
}

/// In the drawing's units.
double picture_side(const PictureOptions& options) {
    return options.format == Format::pdf ? inch * options.size / options.dpi : options.size;
}

GridFigure picture_figure(const Manuscript& book, const Section& section, const PictureOptions& options) {
    const Typesetter typesetter(book.look.fonts);
    const Geometry geometry = section.pack.geometry;
    const Numerals numerals = numerals_of(section, typesetter);
    const GridLook& look = book.look.grids;
    const Floors floors{.line = book.pages.kdp ? kdp::thinnest_line : 0};
    return {typesetter, geometry, numerals,
            options.format == Format::pdf ? measure_grid(geometry, numerals, picture_side(options), floors, look)
                                          : measure_in_pixels(geometry, numerals, options.size, look),
            look};
}

Drawing framed(const Drawing& grid, double size) {
    const double margin = std::max(0.0, std::floor((size - grid.width) / 2));
    Drawing picture{.width = size, .height = size};
    picture.add(grid, {margin, margin});
    return picture;
}

}  // namespace

void check_pictures(const Manuscript& book, const PictureOptions& options) {
    for (const Section& section : book.sections) {
        const int across = cells_across(section.pack.geometry);
        if (options.size < pixels_per_cell * across) {
            throw Error(fmt::format("a {0}x{0} grid does not fit in {1} pixels: it needs {2}", across, options.size,
                                    pixels_per_cell * across));
        }
        section.place.blame([&] { static_cast<void>(numerals_of(section, Typesetter(book.look.fonts))); });
    }
}

void draw_pictures(const Manuscript& book, const PictureOptions& options,
                   const std::function<bool(const Picture&)>& visit) {
    pack::check_titles(book.titles);
    check_pictures(book, options);
    struct Subject {
        const GridFigure* figure;
        const Entry* entry;
        bool has_candidates;
    };
    std::deque<GridFigure> figures;
    std::vector<Subject> subjects;
    // Numbers are padded, so that file names sort in order.
    std::size_t name_width = 3;
    for (const Section& section : book.sections) {
        figures.push_back(picture_figure(book, section, options));
        for (const Entry& entry : section.pack.entries) {
            subjects.push_back({&figures.back(), &entry, section.candidates});
            name_width = std::max(name_width, std::to_string(entry.number).size());
        }
    }
    const auto draw = [&](const Painter& painter, const Subject& subject, bool solved) -> Picture {
        const Entry& entry = *subject.entry;
        const Drawing picture = framed(solved ? subject.figure->solution(entry.as_puzzle(), entry.solution)
                                              : subject.figure->puzzle(entry.as_puzzle(), subject.has_candidates),
                                       picture_side(options));
        const std::string name = fmt::format("{:0{}}{}", entry.number, name_width, solved ? "-solution" : "");
        if (options.format == Format::png) return {name, painter.png(picture, options.dpi)};
        const auto title = fmt::format("{}: {} {}", book.titles.title, solved ? "solution" : "puzzle", entry.number);
        if (options.format == Format::svg) return {name, painter.svg(picture, "p" + name, title)};
        return {name, painter.pdf(one_page(picture))};
    };

    const std::size_t per_entry = options.solutions ? 2 : 1;
    const std::vector<Painter> painters(base::thread_count(options.threads), Painter(options.is_transparent));
    std::vector<Picture> pictures(2 * painters.size());
    std::vector<std::size_t> indices(pictures.size());
    std::size_t next = 0;
    const auto read = [&](std::size_t slot) { return (indices[slot] = next++) < per_entry * subjects.size(); };
    const auto work = [&](std::size_t slot, int worker) {
        const std::size_t index = indices[slot];
        pictures[slot] = draw(painters[worker], subjects[index / per_entry], index % per_entry == 1);
    };
    const auto write = [&](std::size_t slot) { return visit(pictures[slot]); };
    base::run_pipeline(options.threads, pictures.size(), {read, work, write});
}

}  // namespace quadrille::book
