// How a file is laid out, and the parsing of the layouts that can be cut at line ends.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"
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

}  // namespace quadrille::io
