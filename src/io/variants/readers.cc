#include "io/variants/readers.h"

#include <array>

#include "quadrille/error.h"

namespace quadrille::io {
namespace {

template <auto read>
std::string read_or_say_why(std::string_view text, const Conventions& conventions, Record& record) try {
    read(text, conventions, record);
    const Geometry geometry = record.puzzle.geometry();
    if (conventions.side.value_or(geometry.side()) != geometry.side()) return "the puzzle is not of the `size` given";
    if (conventions.symbols && (geometry.side() > 9 || !conventions.symbols->are_numbers()))
        record.symbols = *conventions.symbols;
    const bool has_other_boxes = conventions.geometry.value_or(geometry).box_rows() != geometry.box_rows();
    return has_other_boxes && geometry.has_boxes() ? "the puzzle does not have the `box` given" : "";
} catch (const Error& error) {
    return error.what();
}

}  // namespace

std::optional<Notation> find_variant_notation(std::string_view text) {
    struct Reader {
        std::string_view (*find)(std::string_view);
        decltype(Notation::read) read;
    };
    static constexpr std::array readers{
        Reader{find_own_json, read_or_say_why<read_own_json>},
        Reader{find_columns_row, read_or_say_why<read_columns_row>},
        Reader{find_iss, read_or_say_why<read_iss>},
        Reader{find_fpuzzles, read_or_say_why<read_fpuzzles>},
        Reader{find_killer, read_or_say_why<read_killer>},
        Reader{find_mapped, read_or_say_why<read_mapped>},
    };
    for (const auto& [find, read] : readers) {
        if (const std::string_view part = find(text); !part.empty()) return Notation{part, read, true};
    }
    return std::nullopt;
}

}  // namespace quadrille::io
