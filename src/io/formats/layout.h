// How a file is laid out, and the parsing of the layouts that can be cut at line ends.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"
#include "io/cells/plain_cells.h"
#include "io/formats/record_stream.h"
#include "io/formats/table_format.h"
#include "io/formats/variants.h"

namespace quadrille::io {

enum class Family : std::uint8_t { lines, table, json_lines, grids, json, xml, iss };

struct Layout {
    Family family = Family::lines;
    Conventions conventions{};
    Table table{};
    /// What the titles above the first record say.
    VariantScope titles{};

    [[nodiscard]] bool is_cut_at_line_ends() const {
        return family == Family::lines || family == Family::table || family == Family::json_lines;
    }
};

/// Replaces `records`, reusing their storage, with those of whole `lines` in a layout that is cut at line ends.
void parse_lines(std::string_view lines, std::uint64_t first_line, const Layout& layout, std::vector<Record>& records);
/// The same for records that all match a template.
void parse_run(const RecordRun& run, const Conventions& conventions, std::vector<Record>& records);

/// Replaces `grids` with the givens of those same records. False unless a fast path knows each for a classic puzzle.
[[nodiscard]] bool parse_classic_lines(std::string_view lines, const Layout& layout, std::vector<ClassicCells>& grids);
[[nodiscard]] bool parse_classic_run(std::string_view text, const RecordTemplate& shape,
                                     std::vector<ClassicCells>& grids);

}  // namespace quadrille::io
