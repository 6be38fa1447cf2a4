#include "service/tilings/tile.h"

#include <fmt/core.h>

#include <cstdlib>

#include "io/write/fields.h"
#include "service/operations.h"
#include "tile/figure.h"

namespace quadrille::service {
namespace {

void append_tiling_json(std::string& text, const Tiler& tiler, std::span<const CoverIndex> tiling) {
    const tile::Figure figure(tiler, tiling);
    base::append_json_string(text += R"({"drawing":)", figure.text(false));
    text += R"(,"pieces":[)";
    for (const CoverIndex option : tiling) {
        const auto [piece, cells] = tiler.placement(option);
        const auto [letter, colour] = figure.pieces()[figure.at(cells.front())];
        text += fmt::format(R"({}{{"name":"{}","letter":"{}","colour":"#{:06x}","cells":[)",
                            text.back() == '[' ? "" : ",", tiler.pieces()[piece].name, letter, colour);
        for (const auto [layer, row, column] : cells) {
            text += fmt::format("{}[{},{}", text.back() == '[' ? "" : ",", row + 1, column + 1);
            text += figure.extent().layer > 1 ? fmt::format(",{}]", layer + 1) : "]";
        }
        text += "]}";
    }
    text += "]}\n";
}

SolutionWriter tiling_writer(const Tiler& tiler, Format format, const Output& output) {
    return [&tiler, format, &output, is_first = true](std::string& text, std::span<const CoverIndex> tiling) mutable {
        if (format == Format::jsonl) return append_tiling_json(text, tiler, tiling);
        const bool in_colour = format == Format::text && output.is_terminal() && std::getenv("NO_COLOR") == nullptr;
        std::string drawing = tile::Figure(tiler, tiling).text(in_colour);
        if (format == Format::csv) {
            std::ranges::replace(drawing.erase(drawing.size() - 1), '\n', '/');
            drawing += '\n';
        } else if (!std::exchange(is_first, false)) {
            text += '\n';
        }
        text += drawing;
    };
}

/// The pieces that need not be used, and cannot be.
void note_unused_pieces(const Tiler& tiler, Reporter& reporter) {
    std::vector<bool> fits(tiler.pieces().size());
    for (CoverIndex option = 0; option < tiler.problem().option_count(); ++option)
        fits[tiler.placement(option).piece] = true;
    std::string names;
    for (std::size_t piece = 0; piece < fits.size(); ++piece) {
        if (!fits[piece]) names.append(names.empty() ? "" : ", ").append(tiler.pieces()[piece].name);
    }
    if (!names.empty()) reporter.note("these pieces fit nowhere on the board: " + names);
}

std::uint64_t greatest_area(std::span<const TilePiece> pieces) {
    std::uint64_t area = 0;
    for (const TilePiece& piece : pieces) area += std::uint64_t{piece.copies.upper} * piece.cells.size();
    return area;
}

}  // namespace

void answer_tiling(const Tiler& tiler, const Arguments& arguments, Output& output, Reporter& reporter,
                   const SolutionWriter& append) {
    const Tilings which = arguments.has("distinct") ? Tilings::distinct : Tilings::all;
    const bool has_obstacle = !tiler.obstacle().empty();
    if (has_obstacle) {
        const bool may_want_more = tiler.pieces().size() <= 2 && !arguments.has("repeat") &&
                                   greatest_area(tiler.pieces()) < tiler.board().cells.size();
        reporter.note(fmt::format("there is no tiling: {}{}", tiler.obstacle(),
                                  may_want_more ? "; `repeat` allows any number of each" : ""));
    } else {
        note_unused_pieces(tiler, reporter);
    }
    if (arguments.has("to") && which == Tilings::distinct) {
        reporter.note(fmt::format("the matrix is cut by {} symmetries, and may still have several tilings of a class",
                                  tiler.symmetry_count()));
        return answer_cover(tiler.reduced_problem(), arguments, output, reporter);
    }
    const CoverFrontEnd tilings{
        .visit = std::bind_front(&Tiler::visit, tiler, which),
        .count = std::bind_front(&Tiler::count, tiler, which),
        .sample = std::bind_front(&Tiler::sample, tiler, which),
        .estimate = std::bind_front(&Tiler::estimate, tiler, which),
        .append = append ? append : tiling_writer(tiler, format_of(arguments), output),
        .csv_header = "drawing\n",
        .noun = "tiling",
        .is_absence_told = has_obstacle,
    };
    answer_cover(tiler.problem(), arguments, output, reporter, &tilings);
}

void run_tile(const Arguments& arguments, Output& output, Reporter& reporter) {
    answer_tiling(read_tiler(arguments, output), arguments, output, reporter);
}

}  // namespace quadrille::service
