// A problem in the formats of SAT solvers and of integer programming.
#include <fmt/format.h>

#include <iterator>
#include <map>

#include "cover/clauses.h"
#include "quadrille/error.h"

namespace quadrille {
namespace {

/// The fields keep to the columns of fixed MPS, and have spaces between them as free MPS needs.
class MpsWriter {
public:
    explicit MpsWriter(const CoverProblem& problem) : problem_(problem) {}

    std::string write() {
        for (CoverIndex item = 0; item < problem_.items().size(); ++item) add_item(item);
        for (CoverIndex option = 0; option < problem_.option_count(); ++option) add_option(option);
        std::size_t colours = 0;
        for (const auto& [use, links] : links_) {
            const std::string column = fmt::format("Y{}", ++colours);
            add_entry(columns_, column, item_row(use.first), 1);
            for (const std::size_t link : links) add_entry(columns_, column, fmt::format("L{}", link), -1);
            add_bound(column, 1);
        }
        return fmt::format(
            "* Column Xn is 1 if option n is chosen, and row Rn is item n, both counting from 1.\n"
            "* A column Y gives an item one colour, and rows L tie it to the options that have that.\n"
            "NAME          COVER\nROWS\n N  COST\n{}COLUMNS\n"
            "    MARKER    'MARKER'                 'INTORG'\n{}"
            "    MARKER    'MARKER'                 'INTEND'\nRHS\n{}{}{}BOUNDS\n{}ENDATA\n",
            rows_, columns_, sides_, ranges_.empty() ? "" : "RANGES\n", ranges_, bounds_);
    }

private:
    static std::string item_row(CoverIndex item) { return fmt::format("R{}", item + 1); }

    template <class Number>
    static void add_entry(std::string& section, std::string_view name, std::string_view row, Number value) {
        fmt::format_to(std::back_inserter(section), "    {:<8}  {:<8}  {}\n", name, row, value);
    }
    void add_bound(std::string_view column, int most) {
        fmt::format_to(std::back_inserter(bounds_), " UP BOUND     {:<8}  {}\n", column, most);
    }

    void add_item(CoverIndex item) {
        const CoverBounds bounds = problem_.items()[item].bounds;
        rows_ += fmt::format(" {}  {}\n", bounds.lower == bounds.upper ? 'E' : 'L', item_row(item));
        add_entry(sides_, "RHS", item_row(item), bounds.upper);
        if (bounds.lower > 0 && bounds.lower < bounds.upper) {
            add_entry(ranges_, "RANGE", item_row(item), bounds.upper - bounds.lower);
        }
    }

    void add_option(CoverIndex option) {
        const std::string column = fmt::format("X{}", option + 1);
        add_entry(columns_, column, "COST", problem_.cost(option));
        bool has_primary = false;
        for (const CoverUse use : problem_.uses(option)) {
            has_primary = has_primary || !problem_.items()[use.item].secondary;
            if (use.colour == 0) {
                add_entry(columns_, column, item_row(use.item), 1);
                continue;
            }
            links_[{use.item, use.colour}].push_back(++link_count_);
            rows_ += fmt::format(" L  L{}\n", link_count_);
            add_entry(columns_, column, fmt::format("L{}", link_count_), 1);
        }
        add_bound(column, has_primary ? 1 : 0);
    }

    const CoverProblem& problem_;
    std::string rows_;
    std::string columns_;
    std::string sides_;
    std::string ranges_;
    std::string bounds_;
    /// For each item and colour, the rows of its uses.
    std::map<std::pair<CoverIndex, CoverIndex>, std::vector<std::size_t>> links_;
    std::size_t link_count_ = 0;
};

}  // namespace

std::string write_cnf(const CoverProblem& problem) {
    constexpr double most_clauses = 1e8;
    const cover::Matrix matrix(problem);
    if (cover::estimate_clauses(matrix) > most_clauses)
        throw Error("the CNF would be too large: the limit is 100 million clauses");
    std::string clauses;
    std::uint64_t count = 0;
    const int variables = cover::encode_clauses(matrix, [&](std::span<const int> literals) {
        for (const int literal : literals) clauses.append(fmt::format_int(literal).c_str()) += ' ';
        clauses += "0\n";
        ++count;
    });
    return clauses.insert(0, fmt::format("c Variable n is true if option n is chosen, for n from 1 to {}.\n"
                                         "c The other variables follow from those, so each solution has one model.\n"
                                         "p cnf {} {}\n",
                                         problem.option_count(), variables, count));
}

std::string write_mps(const CoverProblem& problem) { return MpsWriter(problem).write(); }

}  // namespace quadrille
