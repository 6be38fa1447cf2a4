// A grid that JSON or XML spells out piece by piece: an object, element or triple for each cell, or text for each row.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/formats/entry.h"

namespace quadrille::io {

/// The text of one cell or one row. Longer text is neither.
constexpr std::size_t max_row_bytes = 400;

/// What the members, attributes or children of one cell say.
struct CellFields {
    /// Passes over a name that is no part of a cell.
    void take(std::string_view name, std::string_view text);
    [[nodiscard]] bool is_placed() const { return row && column; }
    /// If these are the fields of a row, and not of a cell.
    [[nodiscard]] std::optional<int> row_number() const { return row ? row : index; }

    std::string digit{};
    std::optional<int> row{};
    std::optional<int> column{};
    /// Its place in reading order, within the grid or within its row.
    std::optional<int> index{};
    /// Whether it is marked as a given, and not as the player's entry.
    bool is_given = false;
    std::string region{};
    /// Whether it came as a triple or under a key, so that its place in the list says nothing.
    bool needs_place = false;
    /// Which of the list's rows held it, from 1; or 0.
    int group = 0;
};

/// Whether a member or element of this name holds the coordinates of a cell.
[[nodiscard]] bool names_position(std::string_view name);

class CellList {
public:
    void add(CellFields cell);
    /// Takes a member such as `"r1c2": 5`, `"A2": 5` or `"1,2": 5`, and passes over others.
    void add_keyed(std::string_view key, std::string_view digit);
    /// Takes the cells of a list inside this one, which may also be a column or a box if they have coordinates.
    void add_row(CellList row, std::optional<int> number);
    /// If the list's name is that of a column or a box, or of a list of them, its order is not that of the rows.
    void take_name(std::string_view name);
    /// For an item that can be neither a cell nor a row.
    void rule_out();

    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    [[nodiscard]] bool is_ruled_out() const { return is_ruled_out_; }
    [[nodiscard]] bool has_cells() const { return !cells_.empty(); }
    [[nodiscard]] bool has_digits() const { return has_digits_; }
    /// Whether it could be one row, column or box of a grid.
    [[nodiscard]] bool may_be_part() const;

    /// Nothing if the list is not meant as a grid. If it is, but is damaged, the value has an error.
    [[nodiscard]] std::optional<Value> grid(std::uint64_t line, const Conventions& conventions) const;

private:
    std::vector<CellFields> cells_;
    int groups_ = 0;
    bool has_digits_ = false;
    bool is_ruled_out_ = false;
};

}  // namespace quadrille::io
