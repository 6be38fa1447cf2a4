#include "sudoku/cnf.h"

#include <algorithm>

namespace quadrille::sudoku {
namespace {

/// One at least, and no two.
void exactly_one(std::span<const int> literals, const AddClause& add) {
    add(literals);
    for (std::size_t second = 1; second < literals.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) add(std::array{-literals[first], -literals[second]});
    }
}

std::vector<int> spots_in(std::span<const Cell> cells, int bit, const CnfVariables& variables) {
    std::vector<int> spots;
    for (const Cell cell : cells) {
        if (variables[cell][bit] != 0) spots.push_back(variables[cell][bit]);
    }
    return spots;
}

/// The rules for one digit in the rows or the columns, and in the boxes as those lines cut them.
void add_segments(Geometry geometry, HouseKind kind, int bit, const CnfVariables& variables, int& last_variable,
                  const AddClause& add) {
    const int side = geometry.side();
    const int length = kind == HouseKind::row ? geometry.box_columns() : geometry.box_rows();
    std::vector<std::vector<int>> lines_then_boxes(2 * side);
    for (const House& line : geometry.houses().subspan(static_cast<int>(kind) * side, side)) {
        for (int start = 0; start < side; start += length) {
            std::vector<int> spots = spots_in(std::span(line.cells).subspan(start, length), bit, variables);
            if (spots.empty()) continue;
            const int segment = spots.size() == 1 ? spots.front() : ++last_variable;
            lines_then_boxes[line.index].push_back(segment);
            lines_then_boxes[side + geometry.box_of(line.cells[start])].push_back(segment);
            spots.push_back(-segment);
            if (spots.size() > 2) exactly_one(spots, add);
        }
    }
    for (const std::vector<int>& segments : lines_then_boxes) exactly_one(segments, add);
}

}  // namespace

CnfVariables encode_cnf(Geometry geometry, const Candidates& candidates, CnfForm form, const AddClause& add) {
    CnfVariables variables(geometry.cell_count());
    int last_variable = 0;
    for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
        for (int bit = 0; bit < geometry.side(); ++bit) {
            if ((candidates[cell] & only(bit + 1)) != 0) {
                variables[cell][bit] = ++last_variable;
            } else if (form == CnfForm::direct) {
                add(std::array{-++last_variable});
            }
        }
    }
    for (auto digits : variables) exactly_one({digits.begin(), std::remove(digits.begin(), digits.end(), 0)}, add);
    if (form == CnfForm::direct) {
        for (const House& house : geometry.houses()) {
            for (int bit = 0; bit < geometry.side(); ++bit) exactly_one(spots_in(house.cells, bit, variables), add);
        }
        return variables;
    }
    for (int bit = 0; bit < geometry.side(); ++bit) {
        add_segments(geometry, HouseKind::row, bit, variables, last_variable, add);
        add_segments(geometry, HouseKind::column, bit, variables, last_variable, add);
    }
    return variables;
}

}  // namespace quadrille::sudoku
