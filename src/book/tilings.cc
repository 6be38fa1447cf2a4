#include "book/tilings.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "book/draw/painter.h"
#include "book/draw/typesetter.h"
#include "tile/figure.h"

namespace quadrille::book {
namespace {

/// How the tilings of one board are set out. Lengths are in cells, but for `cell` itself.
class TilingSheet {
public:
    /// Fits up to `count` in about that room, in cells no smaller than `least` unless one tiling needs it.
    TilingSheet(TileCell extent, std::size_t count, Point room, double least, double most)
        : extent_(extent), is_numbered_(count > 1) {
        // A row of many layers would be too thin to read.
        layers_across_ = std::min(extent.layer, std::max(1, 48 / (extent.column + 1)));
        const int layer_rows = (extent.layer + layers_across_ - 1) / layers_across_;
        size_ = {layers_across_ * (extent.column + layer_gap) - layer_gap + gap,
                 layer_rows * (extent.row + label_height()) + (is_numbered_ ? number_height : 0) + gap};
        for (std::size_t columns = 1; columns <= count; ++columns) {
            const double cell = std::min({most, room.x / (size_.x * static_cast<double>(columns)), room.y / size_.y});
            if (columns > 1 && cell < least) break;
            columns_ = columns;
            cell_ = cell;
            rows_ = static_cast<std::size_t>(std::max(1.0, room.y / (size_.y * cell) + 0.001));
            if (capacity() >= count) break;
        }
    }

    [[nodiscard]] std::size_t capacity() const { return columns_ * rows_; }
    /// Makes every line fall on whole pixels.
    void round_to_pixels() { cell_ = std::max(2.0, 2 * std::floor(cell_ / 2)); }

    /// `first` is the number of the first.
    [[nodiscard]] Drawing draw(const Tiler& tiler, std::span<const std::vector<CoverIndex>> tilings,
                               std::size_t first) const {
        const std::size_t rows = (tilings.size() + columns_ - 1) / columns_;
        Drawing sheet{.width = cell_ * size_.x * static_cast<double>(columns_),
                      .height = cell_ * size_.y * static_cast<double>(rows)};
        for (std::size_t index = 0; index < tilings.size(); ++index) {
            const auto [row, column] = std::div(static_cast<int>(index), static_cast<int>(columns_));
            const Point corner{cell_ * (size_.x * column + gap / 2), cell_ * (size_.y * row + gap / 2)};
            if (is_numbered_)
                typesetter_.write(sheet, std::to_string(first + index), {Weight::bold, 0.7 * cell_},
                                  corner + Point{0, 0.65 * cell_});
            const tile::Figure figure(tiler, tilings[index]);
            for (int layer = 0; layer < extent_.layer; ++layer) {
                const auto [down, across] = std::div(layer, layers_across_);
                const Point offset{
                    cell_ * across * (extent_.column + layer_gap),
                    cell_ * (down * (extent_.row + label_height()) + (is_numbered_ ? number_height : 0))};
                sheet.add(draw_layer(figure, layer), corner + offset);
            }
        }
        return sheet;
    }

private:
    static constexpr double gap = 1, layer_gap = 0.5, number_height = 1;

    [[nodiscard]] double label_height() const { return extent_.layer > 1 ? 1 : 0; }

    [[nodiscard]] Drawing draw_layer(const tile::Figure& figure, int layer) const {
        const double wall = cell_ > 20 ? 2 * std::round(cell_ / 24) : cell_ / 12;
        Drawing drawing;
        std::vector<bool> is_lettered(figure.pieces().size());
        for (int row = 0; row <= extent_.row; ++row) {
            for (int column = 0; column <= extent_.column; ++column) {
                const Point corner{cell_ * column, cell_ * row};
                const int piece = figure.at({layer, row, column});
                // Each wall runs past its ends by half its width, so that corners are square.
                if (piece != figure.at({layer, row - 1, column}))
                    drawing.lines.push_back(
                        {corner + Point{-wall / 2, 0}, corner + Point{cell_ + wall / 2, 0}, {wall}});
                if (piece != figure.at({layer, row, column - 1}))
                    drawing.lines.push_back(
                        {corner + Point{0, -wall / 2}, corner + Point{0, cell_ + wall / 2}, {wall}});
                if (piece == tile::Figure::bare) drawing.shades.push_back({{corner, cell_, cell_}, 0.95});
                if (piece < 0) continue;
                // Reaching under the next cell leaves no seam between the two.
                const auto overlap = [&](TileCell next) { return figure.at(next) == piece ? wall / 2 : 0; };
                const auto [letter, colour] = figure.pieces()[piece];
                drawing.shades.push_back(
                    {{corner, cell_ + overlap({layer, row, column + 1}), cell_ + overlap({layer, row + 1, column})},
                     0,
                     colour});
                // In a solid, the parts of a piece in one layer need not touch.
                if (extent_.layer == 1 && is_lettered[piece]) continue;
                is_lettered[piece] = true;
                const Font font{Weight::regular, 0.55 * cell_};
                drawing.add(font, typesetter_.centred({&letter, 1}, font), corner + Point{cell_ / 2, cell_ / 2});
            }
        }
        if (extent_.layer > 1) {
            const std::string label =
                extent_.column > 1 ? fmt::format("layer {}", layer + 1) : std::to_string(layer + 1);
            typesetter_.write(drawing, label, {Weight::regular, 0.5 * cell_, grey::quiet_text},
                              {cell_ * extent_.column / 2, cell_ * (extent_.row + 0.65)}, Align::centre);
        }
        return drawing;
    }

    TileCell extent_;
    bool is_numbered_;
    int layers_across_ = 1;
    /// Of one tiling, with its margins.
    Point size_;
    std::size_t columns_ = 1;
    std::size_t rows_ = 1;
    double cell_ = 0;
    Typesetter typesetter_;
};

std::string tilings_as_pdf(const Tiler& tiler, std::span<const std::vector<CoverIndex>> tilings, TileCell extent) {
    constexpr Point page{595.28, 841.89};
    constexpr double margin = 36;
    const TilingSheet sheet(extent, tilings.size(), {page.x - 2 * margin, page.y - 2 * margin}, 11, 40);
    const auto draw_page = [&](int number) {
        const std::size_t first = (number - 1) * sheet.capacity();
        const Drawing part =
            sheet.draw(tiler, tilings.subspan(first, std::min(sheet.capacity(), tilings.size() - first)), first + 1);
        Drawing whole{.width = page.x, .height = page.y};
        whole.add(part, {(page.x - part.width) / 2, margin});
        return whole;
    };
    const auto pages = static_cast<int>((tilings.size() + sheet.capacity() - 1) / sheet.capacity());
    return Painter().pdf(
        {.title = "Tilings", .author = "", .bookmarks = {}, .page_count = pages, .draw_page = draw_page});
}

}  // namespace

std::string draw_tilings(const Tiler& tiler, std::span<const std::vector<CoverIndex>> tilings, Format format) {
    const TileCell extent = tile::Figure(tiler, {}).extent();
    if (format == Format::pdf) return tilings_as_pdf(tiler, tilings, extent);
    TilingSheet sheet(extent, tilings.size(), {1600, 1200}, 0, 48);
    sheet.round_to_pixels();
    const Drawing drawing = sheet.draw(tiler, tilings, 1);
    return format == Format::png ? Painter().png(drawing) : Painter().svg(drawing, "tiling", "Tilings");
}

}  // namespace quadrille::book
