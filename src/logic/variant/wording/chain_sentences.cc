// The wording of a variant's forcing chains: every link in turn, each with its reason in brackets.

#include <fmt/core.h>

#include "logic/variant/finders/premises.h"
#include "logic/variant/wording/writer.h"
#include "logic/wording/notation.h"

namespace quadrille::logic::variant {
namespace {

/// A chain names dozens of houses, so none of them is noted as a place to look.
std::string unnoted_names(const Network& network, std::span<const int> units) {
    std::vector<std::string> names;
    for (const int unit : units) names.push_back(name_of(network, unit));
    return joined_houses(names);
}

std::string link_reason(const Finding& finding, Writer& writer) {
    using enum Technique;
    if (finding.chain) return fmt::format("[{}]", chain_reason(*finding.chain, writer));
    if (finding.units.empty()) return "(its last candidate)";
    const Network& network = writer.network();
    const std::span<const int> area = leading_houses(network, finding);
    const std::string first = name_of(network, finding.units.front());
    const std::string digits = writer.digits(finding.digits);
    switch (finding.technique) {
        case full_house:
        case hidden_single:
            return fmt::format("(last place in {})", first);
        case pointing:
        case claiming:
        case common_peer:
        case hidden_pair:
        case hidden_triple:
            return fmt::format("({} has {} only in {})", first, digits, writer.cells(finding.cells, "or"));
        case locked_pair:
        case naked_pair:
        case locked_triple:
        case naked_triple:
            return fmt::format("({} use up {})", writer.cells(finding.cells), digits);
        case rule_of_45:
        case innies_outies:
            return fmt::format("({}, by the total of {})",
                               equation_text(network.geometry(), finding.terms, finding.total),
                               unnoted_names(network, area));
        case leftovers:
            return area.size() == 1 ? fmt::format("({})", first)
                                    : fmt::format("(the leftovers of {})", unnoted_names(network, area));
        case required_digit:
            return fmt::format("({} needs {})", writer.name(finding.units.front()), digits);
        case cage_claiming:
            return fmt::format("({} has the {} of {})", writer.name(finding.units.front()), digits,
                               name_of(network, finding.units.back()));
        default:
            return fmt::format("({})", writer.name(finding.units.front()));
    }
}

std::string failure_text(const Finding& finding, Writer& writer) {
    if (finding.units.empty()) return writer.cell(finding.cells.front()) + " has no candidate left";
    const int first = finding.units.front();
    if (!writer.network()[first].is(houses)) {
        const std::span<const Cell> cells = writer.network()[first].cells;
        return fmt::format("nothing that is left for {} fits {}", writer.cells({cells.begin(), cells.end()}),
                           writer.name(first));
    }
    if (finding.digits != 0)
        return fmt::format("{} has no place for {}", writer.name(first), writer.digits(finding.digits));
    return fmt::format("{} cannot be filled {}", writer.cells(finding.cells), link_reason(finding, writer));
}

}  // namespace

std::string chain_reason(const Chain& chain, Writer& writer) {
    std::string text = "Suppose that " + writer.conclusion(chain.links.front().finding);
    std::string_view separator = ". Then ";
    for (const NeededStep& link : std::span(chain.links).subspan(1, chain.links.size() - 2)) {
        std::vector<std::string> claims;
        for (const auto& [digits, cells] : by_digits(link.losses)) {
            claims.push_back(fmt::format("{} {} not {}", writer.cells(cells), cells.size() == 1 ? "is" : "are",
                                         writer.digits(digits, "or")));
        }
        text += std::exchange(separator, "; ");
        text += link.finding.places() ? writer.conclusion(link.finding) : joined(claims);
        text += " " + link_reason(link.finding, writer);
    }
    return fmt::format("{}. But then {}", text, failure_text(chain.links.back().finding, writer));
}

}  // namespace quadrille::logic::variant
