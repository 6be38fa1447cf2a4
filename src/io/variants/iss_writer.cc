#include <fmt/format.h>

#include "base/bits.h"
#include "io/variants/building.h"
#include "io/variants/iss_types.h"
#include "io/variants/writers.h"
#include "quadrille/error.h"
#include "variants/rule.h"

namespace quadrille::io {
namespace {

class IssWriter {
public:
    explicit IssWriter(const Puzzle& puzzle) : puzzle_(puzzle), geometry_(puzzle.geometry()), side_(geometry_.side()) {}

    std::string write() && {
        if (geometry_.corners().size() > 1 || side_ > Geometry::max_variant_side)
            throw Error("the iss form holds only a single grid, up to 16x16");
        // Even the usual one, since it tells a list of short strings from one puzzle on several lines.
        text_ = fmt::format(".Shape~{0}x{0}", side_);
        has_usual_boxes_ = geometry_.has_boxes() && geometry_ == usual_frame(side_);
        if (!has_usual_boxes_) write_regions();
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) allowed_.push_back(puzzle_.allowed(cell));
        for (const Clue& clue : puzzle_.rules.clues()) {
            if (clue.rule != "region" && !write_special(clue) && !write_listed(clue)) write_lowered(clue);
        }
        std::string givens;
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) {
            if (allowed_[cell] != geometry_.all_digits()) givens += digit_list_of(cell, allowed_[cell]);
        }
        if (!givens.empty()) text_ += '.' + givens;
        return std::move(text_);
    }

private:
    [[nodiscard]] std::string names_of(const auto& cells) const {
        std::string names;
        for (const Cell cell : cells)
            names += fmt::format("~R{}C{}", iss_coordinates[geometry_.row_of(cell)],
                                 iss_coordinates[geometry_.column_of(cell)]);
        return names;
    }

    [[nodiscard]] std::string digit_list_of(Cell cell, DigitSet digits) const {
        std::string list = names_of(std::array{cell});
        for (const int bit : base::SetBits(digits)) list += fmt::format("_{}", bit + 1);
        return list;
    }

    /// Of a clue on a whole row or column.
    [[nodiscard]] std::string line_name_of(const Clue& clue) const {
        const bool is_row = geometry_.row_of(clue.cells[0]) == geometry_.row_of(clue.cells[1]);
        return names_of(std::array{clue.cells[0]}).substr(is_row ? 1 : 3, 2);
    }

    void write_regions() {
        text_ += ".NoBoxes";
        std::string map(geometry_.cell_count(), '0');
        const std::vector<variants::Cells> regions = variants::regions_of({geometry_, puzzle_.rules.clues(), {}});
        for (std::size_t region = 0; region < regions.size(); ++region) {
            for (const Cell cell : regions[region]) map[cell] = iss_coordinates[region];
        }
        if (!regions.empty()) text_ += ".Jigsaw~" + map;
    }

    /// Whether both negative rules of Kropki apply, with no dots but the usual ones.
    [[nodiscard]] bool is_strict_kropki() const {
        const auto is_odd_dot = [&](const Clue& clue) {
            return (clue.rule == "difference" || clue.rule == "ratio") && !is_usual_pair(clue);
        };
        return has_rule(puzzle_, "negative-difference") && has_rule(puzzle_, "negative-ratio") &&
               std::ranges::none_of(puzzle_.rules.clues(), is_odd_dot);
    }

    [[nodiscard]] bool is_usual_pair(const Clue& clue) const {
        const bool has_usual_value =
            clue.values.empty() || clue.rule == "xv" || clue.values[0] == (clue.rule == "ratio" ? 2 : 1);
        return has_usual_value && are_side_neighbours(geometry_, clue.cells[0], clue.cells[1]);
    }

    bool write_special(const Clue& clue) {
        const std::string_view rule = clue.rule;
        if (rule.ends_with("diagonal")) {
            if (rule != "falling-diagonal") text_ += ".Diagonal~1";
            if (rule != "rising-diagonal") text_ += ".Diagonal~-1";
        } else if ((rule == "negative-difference" || rule == "negative-ratio") && is_strict_kropki()) {
            if (rule == "negative-ratio") text_ += ".StrictKropki";
        } else if (rule == "odd" || rule == "even") {
            text_ += '.';
            for (const Cell cell : clue.cells) text_ += digit_list_of(cell, iss_parity_digits(geometry_, rule));
        } else if (rule == "sandwich") {
            text_ += fmt::format(".Sandwich~{}~{}", clue.values[0], line_name_of(clue));
        } else if (rule.ends_with("-indexer")) {
            text_ += fmt::format(".Indexing~{}{}", to_upper(rule[0]), names_of(clue.cells));
        } else if (rule == "quadruple") {
            const Cell first = std::ranges::min(clue.cells);
            const std::array square{first, first + 1, first + side_, first + side_ + 1};
            if (!std::ranges::is_permutation(clue.cells, square) || geometry_.column_of(first) == side_ - 1)
                return false;
            text_ += fmt::format(".Quad{}~{}", names_of(std::array{first}), fmt::join(clue.values, "~"));
        } else {
            return rule == "little-killer" &&
                   (write_little_killer(clue, clue.cells.front()) || write_little_killer(clue, clue.cells.back()));
        }
        return true;
    }

    bool write_little_killer(const Clue& clue, Cell start) {
        // ISS has no diagonal of one cell.
        if (clue.cells.size() == 1 || !std::ranges::is_permutation(clue.cells, iss_diagonal_from(geometry_, start)))
            return false;
        text_ += fmt::format(".LittleKiller~{}{}", clue.values[0], names_of(std::array{start}));
        return true;
    }

    /// The number that ISS needs, where the clue may leave it out.
    [[nodiscard]] int number_of(const Clue& clue) const {
        if (!clue.values.empty()) return clue.values[0];
        return clue.rule == "whisper"   ? (side_ + 1) / 2
               : clue.rule == "lockout" ? side_ / 2
               : clue.rule == "modular" ? 3
                                        : 0;
    }

    [[nodiscard]] bool fits(const IssType& type, const Clue& clue) const {
        if (type.rule != clue.rule || (type.value != 0 && type.value != clue.values[0])) return false;
        if (type.shape == IssType::Shape::neighbours) return is_usual_pair(clue);
        if (type.type == "Arrow") return number_of(clue) <= 1;
        if (type.type == "PillArrow")
            return number_of(clue) <= 3 && std::ranges::is_sorted(std::span(clue.cells).first(number_of(clue)));
        if (type.type == "Entropic" || type.type == "Windoku") return side_ == 9;
        return type.type != "DisjointSets" || has_usual_boxes_;
    }

    bool write_listed(const Clue& clue) {
        const auto* const type = std::ranges::find_if(iss_types, [&](const IssType& each) { return fits(each, clue); });
        if (type == iss_types.end()) return false;
        text_.append(".").append(type->type);
        if (type->shape == IssType::Shape::ends) {
            const bool is_near = clue.cells[0] < clue.cells[1];
            text_ +=
                fmt::format("~{}~{}{}{}", line_name_of(clue), is_near ? "" : "~", clue.values[0], is_near ? "~" : "");
            return true;
        }
        if (type->shape == IssType::Shape::numbered) text_ += fmt::format("~{}", number_of(clue));
        text_ += names_of(clue.cells);
        return true;
    }

    /// A rule that ISS lacks is written as its primitives.
    void write_lowered(const Clue& clue) {
        variants::Model model = variants::Model::bare(geometry_);
        variants::rule_named(clue.rule).lower({geometry_, puzzle_.rules.clues(), clue}, model);
        if (!model.groups.empty() || !model.tables.empty() || !model.automata.empty())
            throw Error(fmt::format("the iss form cannot hold {}", variants::clue_name(geometry_, clue)));
        for (Cell cell = 0; cell < geometry_.cell_count(); ++cell) allowed_[cell] &= model.domains[cell];
        for (const variants::Cells& house : model.houses) text_ += ".AllDifferent" + names_of(house);
        for (const auto& [cells, allowed] : model.relations) {
            std::vector<std::size_t> key((geometry_.cell_count() + 5) / 6);
            for (int pair = 0; pair < geometry_.cell_count(); ++pair)
                key[pair / 6] |= (allowed[pair / side_] >> pair % side_ & 1U) << pair % 6;
            text_ += ".Pair~";
            for (const std::size_t digit : key) text_ += iss_key_digits[digit];
            text_ += "~_" + names_of(cells);
        }
        for (const auto& [terms, total] : model.sums) {
            text_ += fmt::format(".Sum~{}_=", total);
            for (const variants::Term term : terms) text_ += fmt::format("_{}", term.factor);
            for (const variants::Term term : terms) text_ += names_of(std::array{term.cell});
        }
    }

    const Puzzle& puzzle_;
    Geometry geometry_;
    int side_;
    bool has_usual_boxes_ = false;
    std::vector<DigitSet> allowed_;
    std::string text_;
};

}  // namespace

std::string iss_string_of(const Puzzle& puzzle) { return IssWriter(puzzle).write(); }

}  // namespace quadrille::io
