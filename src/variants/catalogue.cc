// The one list of rules.
#include <fmt/core.h>

#include "base/message.h"
#include "quadrille/error.h"
#include "variants/rules/families.h"

namespace quadrille::variants {

std::span<const Rule> all_rules() {
    static const std::vector<Rule> rules = [] {
        std::vector<Rule> all;
        for (const auto family :
             {arrow_rules,      between_rules,   cage_rules,       chess_rules,    comparison_rules, diagonal_rules,
              disjoint_rules,   dot_rules,       equal_sums_rules, indexer_rules,  modular_rules,    palindrome_rules,
              parity_rules,     quadruple_rules, region_rules,     relation_rules, renban_rules,     sandwich_rules,
              skyscraper_rules, sum_rules,       whisper_rules,    windoku_rules,  x_sum_rules})
            std::ranges::copy(family(), back_inserter(all));
        std::ranges::sort(all, {}, &Rule::name);
        return all;
    }();
    return rules;
}

const Rule& rule_named(std::string_view name) {
    const std::span<const Rule> rules = all_rules();
    const auto rule = std::ranges::lower_bound(rules, name, {}, &Rule::name);
    if (rule == rules.end() || rule->name != name)
        throw Error(fmt::format("the rule {} is unknown", base::quoted(name)));
    return *rule;
}

}  // namespace quadrille::variants
