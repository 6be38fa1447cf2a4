#include "io/cells/conventions.h"

#include <fmt/core.h>

#include "io/cells/alphabet.h"
#include "io/text.h"
#include "io/variants/stated_rules.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

/// Spells out ranges such as `0-F` and `1-9A-G`.
std::string without_ranges(std::string_view text) {
    std::string alphabet;
    while (!text.empty()) {
        const std::size_t first = digits_then_letters.find(to_upper(text.front()));
        const std::size_t last = text.size() >= 3 && text[1] == '-' ? digits_then_letters.find(to_upper(text[2])) : 0;
        if (first < last && last != nowhere) {
            const std::string_view range = digits_then_letters.substr(first, last - first + 1);
            alphabet += is_lower(text[2]) ? lowered(range) : std::string(range);
            text.remove_prefix(3);
        } else {
            alphabet += text.front();
            text.remove_prefix(1);
        }
    }
    return alphabet;
}

}  // namespace

Conventions::Conventions(const ReadOptions& options)
    : side(options.side),
      geometry(options.geometry),
      column(options.column),
      needs_solutions(options.needs_solutions),
      rules(rules_named(options.rules)) {
    if (side) side = Geometry::with_side(*side).side();
    if (geometry) {
        if (side && *side != geometry->side()) {
            throw Error(fmt::format("`size` {} does not fit `box` {}", *side, geometry->box_name()));
        }
        side = geometry->side();
    }
    if (options.symbols == "numbers") {
        symbols = Symbols::numbers();
    } else if (!options.symbols.empty()) {
        symbols = Symbols::characters(without_ranges(options.symbols));
        const int count = static_cast<int>(symbols->alphabet().size());
        if (side ? *side != count : !Geometry::is_valid_side(count)) {
            throw Error(fmt::format("`symbols` names {} symbols, which does not fit {}", count,
                                    side ? fmt::format("a {0}x{0} grid", *side) : "any size of Sudoku"));
        }
        side = count;
    }
}

void Conventions::learn_from(const Record& record) {
    if (!record.is_valid() || usual_side) return;
    usual_side = record.puzzle.geometry().side();
    usual_symbols = record.symbols;
}

}  // namespace quadrille::io
