#include "io/variants/stated_rules.h"

#include <fmt/core.h>

#include <array>

#include "base/message.h"
#include "io/cells/field.h"
#include "io/formats/names.h"
#include "io/formats/variants.h"
#include "io/variants/readers.h"
#include "quadrille/error.h"
#include "variants/rule.h"

namespace quadrille::io {
namespace {

/// The rule with no clues that has this name, or that of this variant; else empty.
std::string_view clueless_rule(std::string_view name) {
    const std::string_view variant = variant_named(name);
    if (!variant.empty()) name = variant == "disjoint-groups" ? "disjoint" : variant;
    const auto rule = std::ranges::find(variants::all_rules(), name, &variants::Rule::name);
    return rule != variants::all_rules().end() && rule->cells.most == 0 ? rule->name : "";
}

bool is_honoured(std::string_view variant, const Puzzle& puzzle) {
    if (variant == "killer") return has_rule(puzzle, "cage");
    if (variant == "jigsaw") return has_rule(puzzle, "region");
    if (variant == "samurai" || variant == "overlapping") return puzzle.geometry().corners().size() > 1;
    if (has_rule(puzzle, clueless_rule(variant))) return true;
    // Only a notation that states all its rules has any but these.
    return std::ranges::any_of(puzzle.rules.clues(), [](const Clue& clue) {
        return clue.rule.ends_with("-diagonal") ||
               (!clue.cells.empty() && clue.rule != "cage" && clue.rule != "region");
    });
}

/// False if it says too little.
bool apply_stated(const StatedRule& stated, Puzzle& puzzle) {
    if (stated.variant == "jigsaw" && !stated.map.empty()) {
        const Words labels = split_cells(stated.map).texts;
        // Nine lists of cells are not nine rows of labels.
        if (labels.size() < 16 || std::ranges::count(labels, labels.back()) == 1) return false;
        if (!has_rule(puzzle, "region")) set_regions(puzzle, labels);
    } else if (stated.variant == "killer" && stated.map.find(':') == puzzle.givens.digits().size()) {
        add_labelled_cages(puzzle, stated.map);
    } else if (stated.is_exact && !clueless_rule(stated.variant).empty()) {
        add_clues(puzzle, rules_named(stated.variant));
    } else {
        return false;
    }
    return true;
}

std::string unmet_cause(std::string_view variant) {
    const std::string_view rule = clueless_rule(variant);
    if (rule.empty()) return variant_cause(variant);
    return fmt::format("this is a puzzle of the {} variant, by its title; `rules` {} says that it has no other rule",
                       variant, rule);
}

}  // namespace

void add_stated(StatedRules& rules, const StatedRules& more) {
    constexpr std::size_t most_rules = 64;
    for (const StatedRule& rule : more) {
        if (rules.size() > most_rules) rules.back() = {"mixed"};
        if (rules.size() <= most_rules && std::ranges::count(rules, rule) == 0) rules.push_back(rule);
    }
}

StatedRules rules_in_field(std::string_view key, std::string_view value) {
    const std::string_view variant = variant_in_field(key, value);
    if (variant.empty()) return {};
    if (variant == variant_of_list(key)) {
        const std::string word = lowered(trimmed(value));
        const std::string_view slope = variant != "diagonal" ? ""
                                       : key.ends_with('+')  ? "rising-"
                                       : key.ends_with('-')  ? "falling-"
                                                             : "";
        return {{std::string(slope).append(variant), word == "true" || word == "yes" || word == "1",
                 std::string(trimmed(value))}};
    }
    StatedRules listed;
    for (const std::string_view part : words_of(value, ",+&")) {
        if (variant_named(part).empty() || role_of(key) == Role::label) return {{std::string(variant)}};
        listed.push_back({std::string(variant_named(part)), true});
    }
    return listed;
}

std::vector<Clue> rules_named(std::string_view list) {
    std::vector<Clue> clues;
    for (const std::string_view name : words_of(list, ",+ ")) {
        clues.push_back({std::string(clueless_rule(name))});
        if (!clues.back().rule.empty()) continue;
        Words known;
        for (const variants::Rule& rule : variants::all_rules()) {
            if (rule.cells.most == 0) known.push_back(rule.name);
        }
        const bool has_clues =
            !variant_named(name).empty() || std::ranges::count(variants::all_rules(), name, &variants::Rule::name) > 0;
        throw Error(fmt::format("the rule {} {}; the rules that can be added by name are {}", base::quoted(name),
                                has_clues ? "needs clues, which the puzzle's own text must give" : "is unknown",
                                base::listed(known, std::identity())));
    }
    return clues;
}

void settle_rules(const StatedRules& stated, const Conventions& conventions, Record& record) try {
    Words unmet;
    for (const StatedRule& rule : stated) {
        const bool is_met =
            record.is_valid() ? apply_stated(rule, record.puzzle) : !clueless_rule(rule.variant).empty();
        if (!is_met && !(conventions.has_samurai_parts && rule.variant == "samurai")) unmet.push_back(rule.variant);
    }
    if (!record.is_valid()) {
        if (!unmet.empty() && !contains(record.error, " variant, "))
            record.error = fmt::format("{} ({})", variant_cause(unmet.front()), record.error);
        return;
    }
    const bool is_part = conventions.has_samurai_parts && record.puzzle.geometry().is_plain();
    if (!conventions.rules.empty() && !is_part) add_clues(record.puzzle, conventions.rules);
    for (const std::string_view variant : unmet) {
        if (!is_honoured(variant, record.puzzle)) throw Error(unmet_cause(variant));
    }
    if (record.stated_solution && record.stated_solution->geometry() != record.puzzle.geometry()) {
        const Grid solution = std::exchange(*record.stated_solution, Grid(record.puzzle.geometry()));
        std::ranges::copy(solution.digits(), record.stated_solution->digits().begin());
    }
} catch (const Error& error) {
    record.error = error.what();
}

}  // namespace quadrille::io
