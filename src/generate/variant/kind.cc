#include "generate/variant/kind.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

#include "base/bits.h"
#include "base/message.h"
#include "generate/variant/guesser.h"
#include "quadrille/error.h"
#include "variants/samurai_layout.h"

namespace quadrille::generator {
namespace {

struct FeatureInfo {
    enum class Form : std::uint8_t { plain_rule, shape, clues };

    std::string_view name;
    Form form;
    /// The more that a rule says, the fewer givens an easy puzzle may have before the rule stops mattering.
    int easy_givens;
    /// As measured. At 8x8 and 9x9 every grade comes.
    Grade hardest_at_6x6;
};

/// In the order of `Feature`.
constexpr auto feature_table = [] {
    using enum FeatureInfo::Form;
    using enum Grade;
    return std::to_array<FeatureInfo>({
        {"diagonal", plain_rule, 32, extreme},
        {"windoku", plain_rule, 28, extreme},
        {"disjoint", plain_rule, 28, master},
        {"anti-knight", plain_rule, 26, hard},
        {"anti-king", plain_rule, 30, extreme},
        {"non-consecutive", plain_rule, 18, hard},
        {"jigsaw", shape, 34, extreme},
        {"killer", clues, 0, extreme},
        {"odd-even", clues, 26, master},
        {"greater-than", clues, 14, extreme},
        {"kropki", clues, 6, expert},
        {"xv", clues, 16, hard},
        {"thermo", clues, 22, extreme},
        {"arrow", clues, 24, extreme},
        {"sandwich", clues, 22, extreme},
        {"samurai", shape, 32, extreme},
    });
}();

auto members_of(int features) { return base::SetBits(static_cast<unsigned>(features)); }

}  // namespace

Kind::Kind(Geometry grid, std::span<const std::string> names) : frame_(grid) {
    for (const std::string& name : names) {
        const auto* const found = std::ranges::find(feature_table, name, &FeatureInfo::name);
        if (found == feature_table.end()) {
            throw Error(fmt::format("no kind of puzzle is called {}; choose from {}", base::quoted(name),
                                    base::listed(feature_table, [](const FeatureInfo& info) { return info.name; })));
        }
        features_ |= 1 << (found - feature_table.begin());
    }
    check_mix(grid);
    if (has(Feature::jigsaw)) frame_ = Geometry::without_boxes(grid.side());
    if (has(Feature::samurai)) frame_ = Geometry::overlapping(grid, variants::samurai_corners(grid));
    // Each rule knows its own sizes.
    static_cast<void>(Rules(frame_, plain_rules()));
}

void Kind::check_mix(Geometry grid) const {
    using enum Feature;
    const int side = grid.side();
    if (side > Geometry::max_variant_side) {
        throw Error(fmt::format("variants are generated up to {0}x{0}, not {1}x{1}", Geometry::max_variant_side, side));
    }
    if (grid.corners().size() > 1) throw Error("give the shape of one grid, and `rules` samurai for five of them");
    if (!grid.has_boxes() && !has(jigsaw)) throw Error("only a jigsaw can do without boxes");
    if (has(samurai) && side > 9) throw Error(fmt::format("a samurai is made of grids up to 9x9, not {0}x{0}", side));
    if (has(samurai) && has(jigsaw)) throw Error("a samurai cannot be a jigsaw: its grids overlap in boxes");
    if (has(samurai) && has(sandwich))
        throw Error("a samurai cannot be a sandwich: the sums of one grid would stand inside another");
    if (has(disjoint) && has(jigsaw)) throw Error("disjoint groups are places in boxes, and a jigsaw has no boxes");
}

int Kind::feature_count() const { return std::popcount(static_cast<unsigned>(features_)); }

int Kind::clue_feature_count() const {
    int count = 0;
    for (const int feature : members_of(features_))
        count += feature_table[feature].form == FeatureInfo::Form::clues ? 1 : 0;
    return count;
}

std::string Kind::name() const {
    std::string name = fmt::format("{0}x{0} ", frame_.side());
    for (const int feature : members_of(features_)) name.append(feature_table[feature].name) += ',';
    name.pop_back();
    return name;
}

std::vector<Clue> Kind::plain_rules() const {
    std::vector<Clue> rules;
    for (const int feature : members_of(features_)) {
        const FeatureInfo& info = feature_table[feature];
        if (info.form == FeatureInfo::Form::plain_rule) rules.push_back({std::string(info.name)});
    }
    return rules;
}

int Kind::easy_givens() const {
    int fewest = 81;
    for (const int feature : members_of(features_)) fewest = std::min(fewest, feature_table[feature].easy_givens);
    return fewest;
}

std::vector<Grade> Kind::usual_grades() const {
    const int side = frame_.side();
    Grade hardest = side == 4 ? Grade::easy : side == 5 ? Grade::master : Grade::extreme;
    if (side < 8) {
        const Grade alone = feature_table[*members_of(features_)].hardest_at_6x6;
        hardest = std::min(hardest, feature_count() == 1 ? alone : Grade::hard);
    }
    if (side > 9 && has(Feature::killer)) hardest = Grade::expert;
    std::vector<Grade> usual;
    for (const GradeInfo& info : grades()) {
        if (info.grade <= hardest) usual.push_back(info.grade);
    }
    return usual;
}

bool Kind::can_use(Technique technique) const {
    using enum Feature;
    const bool has_marked_pairs = has(greater_than) || has(kropki) || has(xv);
    switch (technique) {
        case Technique::marked_cell:
            return has(odd_even);
        case Technique::thermometer_bounds:
            return has(thermo);
        case Technique::sandwich_combinations:
            return has(sandwich);
        case Technique::leftovers:
            return has(jigsaw) || has(windoku);
        case Technique::neighbour_digit:
        case Technique::neighbour_pair:
            return has_marked_pairs || has(non_consecutive);
        case Technique::unique_combination:
        case Technique::cage_combinations:
        case Technique::cage_claiming:
        case Technique::cage_conflict:
        case Technique::rule_of_45:
        case Technique::innies_outies:
        case Technique::innie_outie_difference:
            return has(killer);
        case Technique::sum_remainder:
            return has(killer) || has(arrow);
        case Technique::sum_bounds:
        case Technique::clue_filling:
            return has(arrow);
        case Technique::required_digit:
            // A sign or a thermometer can always avoid a digit, unless a cell has no other.
            return has(kropki) || has(xv) || has(killer) || has(arrow);
        case Technique::clue_single:
            return has_marked_pairs || has(killer) || has(thermo) || has(arrow) || has(odd_even);
        case Technique::naked_single:
            // Every cell is in a cage, so each is a single on a clue.
            return !has(killer);
        default:
            return true;
    }
}

void check_fillable(const Kind& kind) {
    // A tenth of a second at the most. No proof has been seen to end above 9x9.
    constexpr int most_guesses = 20'000;
    std::vector<Clue> rules = kind.plain_rules();
    // From 6x6 up, each rule on its own is known to have a grid.
    if (rules.size() < (kind.frame().side() >= 6 ? 2U : 1U) || kind.frame().side() > 9) return;
    Propagator propagator;
    propagator.load({kind.frame(), Rules(kind.frame(), std::move(rules))});
    Grid grid(kind.frame());
    base::Random random(0);
    if (Guesser(propagator).fill(grid, random, most_guesses) != Guesser::Outcome::none) return;
    const Geometry frame = kind.frame();
    const bool has_odd_boxes = frame.has_boxes() && frame.box_name() != Geometry::with_side(frame.side()).box_name();
    throw Error(fmt::format("there is no {} puzzle{}: no full grid keeps those rules", kind.name(),
                            has_odd_boxes ? " with " + frame.box_name() + " boxes" : ""));
}

}  // namespace quadrille::generator
