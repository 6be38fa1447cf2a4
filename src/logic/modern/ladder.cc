#include "logic/modern/ladder.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "logic/explainer_catalogue.h"
#include "logic/patterns/singles.h"

namespace quadrille::logic::modern {
namespace {

struct Line {
    void (*find)(const Request& request);
    TechniqueInfo info;
};

constexpr TechniqueInfo as_explainer(Technique technique) {
    return explainer_catalogue[static_cast<std::size_t>(technique)];
}

constexpr TechniqueInfo own(Technique technique, int tenths, std::string_view id, std::string_view title,
                            std::string_view summary) {
    return {technique, id, title, {tenths}, {tenths}, summary};
}

constexpr TechniqueInfo rerated(Technique technique, int tenths) {
    const TechniqueInfo info = as_explainer(technique);
    return own(technique, tenths, info.id, info.title, info.summary);
}

// A special case stands before the technique that includes it, or it would never be taken: a remote pair before a
// turbot fish, a loop before an open chain. Seeds on the modern scale rest on this order.
constexpr auto ladder_lines = [] {
    using enum Technique;
    // clang-format off
    return std::to_array<Line>({
    {find_singles, as_explainer(full_house)},
    {find_singles, as_explainer(hidden_single)},
    {find_singles, as_explainer(naked_single)},
    {find_pointing_or_claiming, rerated(pointing, 26)},
    {find_pointing_or_claiming, rerated(claiming, 28)},
    {find_naked_subset, own(locked_pair, 29, "locked-pair", "Locked pair",
        "A naked pair that clears both a box and a line")},
    {find_naked_subset, rerated(naked_pair, 30)},
    {find_hidden_subset, rerated(hidden_pair, 31)},
    {find_naked_subset, own(locked_triple, 32, "locked-triple", "Locked triple",
        "A naked triple that clears both a box and a line")},
    {find_naked_subset, rerated(naked_triple, 33)},
    {find_hidden_subset, rerated(hidden_triple, 34)},
    {find_any_fish, rerated(x_wing, 35)},
    {find_naked_subset, rerated(naked_quad, 36)},
    {find_hidden_subset, rerated(hidden_quad, 37)},
    {find_any_fish, rerated(swordfish, 38)},
    {find_remote_pair, own(remote_pair, 39, "remote-pair", "Remote pair",
        "Two digits alternate along a path of cells that have no others")},
    {find_turbot_fish, own(skyscraper, 40, "skyscraper", "Skyscraper",
        "Links on a digit in two parallel lines each have an end in one crossing line")},
    {find_turbot_fish, own(two_string_kite, 41, "two-string-kite", "Two-string kite",
        "Links on a digit in a row and a column each have an end in one box")},
    {find_turbot_fish, own(turbot_fish, 42, "turbot-fish", "Turbot fish",
        "An end of one link on a digit sees an end of another")},
    {find_empty_rectangle, own(empty_rectangle, 43, "empty-rectangle", "Empty rectangle",
        "A digit's places in a box lie on one row and one column")},
    {find_pivot_wing, rerated(xy_wing, 44)},
    {find_pivot_wing, rerated(xyz_wing, 45)},
    {find_w_wing, own(w_wing, 46, "w-wing", "W-wing",
        "Two cells are x or y, and a link on x keeps them from both being x")},
    {find_open_rectangle, own(unique_rectangle_1, 47, "unique-rectangle-1", "Unique rectangle, type 1",
        "Only one corner of a rectangle has extra digits")},
    {find_open_rectangle, own(unique_rectangle_2, 48, "unique-rectangle-2", "Unique rectangle, type 2",
        "Two corners in a line have one extra digit, and it is the same")},
    {find_open_rectangle, own(unique_rectangle_3, 49, "unique-rectangle-3", "Unique rectangle, type 3",
        "The extra digits of two corners act as one cell of a subset")},
    {find_open_rectangle, own(unique_rectangle_4, 49, "unique-rectangle-4", "Unique rectangle, type 4",
        "The two corners with extra digits are a house's only places for a main digit")},
    {find_open_rectangle, own(unique_rectangle_5, 50, "unique-rectangle-5", "Unique rectangle, type 5",
        "Two opposite corners, or three corners, have the same one extra digit")},
    {find_open_rectangle, own(unique_rectangle_6, 50, "unique-rectangle-6", "Unique rectangle, type 6",
        "Two opposite corners have extra digits, and a main digit makes an X-wing")},
    {find_open_rectangle, own(hidden_rectangle, 51, "hidden-rectangle", "Hidden rectangle",
        "The lines through one corner have a main digit only in the rectangle")},
    {find_avoidable_rectangle, own(avoidable_rectangle_1, 52, "avoidable-rectangle-1", "Avoidable rectangle, type 1",
        "Three corners are filled with two digits, and none is a given")},
    {find_avoidable_rectangle, own(avoidable_rectangle_2, 52, "avoidable-rectangle-2", "Avoidable rectangle, type 2",
        "Two corners are filled, and the other two have the same one extra digit")},
    {find_bug_plus_1, own(bug_plus_1, 53, "bug-plus-1", "BUG+1",
        "Every empty cell has two candidates, except one that has three")},
    {find_any_fish, rerated(jellyfish, 54)},
    {find_any_fish, own(finned_x_wing, 55, "finned-x-wing", "Finned X-wing",
        "An X-wing with fins: a few more places, all in one box")},
    {find_any_fish, own(sashimi_x_wing, 56, "sashimi-x-wing", "Sashimi X-wing",
        "A finned X-wing that lacks a corner")},
    {find_colouring, own(colour_trap, 57, "colour-trap", "Colour trap",
        "A cell sees both colours of a digit's linked places")},
    {find_colouring, own(colour_wrap, 58, "colour-wrap", "Colour wrap",
        "Two places of one colour see each other")},
    {find_colouring, own(multi_colouring_2, 59, "multi-colouring-2", "Multi-colouring, type 2",
        "A colour sees both colours of another cluster")},
    {find_colouring, own(multi_colouring_1, 60, "multi-colouring-1", "Multi-colouring, type 1",
        "Colours of two clusters see each other, so one of their opposites is true")},
    {find_any_fish, own(finned_swordfish, 61, "finned-swordfish", "Finned swordfish",
        "A swordfish with fins: a few more places, all in one box")},
    {find_any_fish, own(sashimi_swordfish, 62, "sashimi-swordfish", "Sashimi swordfish",
        "A finned swordfish with a line that has one place besides its fins")},
    {find_any_fish, own(finned_jellyfish, 63, "finned-jellyfish", "Finned jellyfish",
        "A jellyfish with fins: a few more places, all in one box")},
    {find_any_fish, own(sashimi_jellyfish, 64, "sashimi-jellyfish", "Sashimi jellyfish",
        "A finned jellyfish with a line that has one place besides its fins")},
    {find_alternating_chain, own(x_chain, 65, "x-chain", "X-chain",
        "A chain on one digit, which is at one end or the other")},
    {find_alternating_chain, own(xy_chain, 66, "xy-chain", "XY-chain",
        "A chain of cells with two candidates, with the same digit at both ends")},
    {find_alternating_chain, own(continuous_loop, 68, "continuous-loop", "Continuous loop",
        "A chain that closes, so that every weak link has a true end")},
    {find_alternating_chain, own(aic, 69, "aic", "AIC",
        "An alternating inference chain, through cells and houses")},
    {find_sue_de_coq, own(sue_de_coq, 70, "sue-de-coq", "Sue de Coq",
        "Cells of a box and a line have as many digits as cells")},
    {find_alternating_chain, own(grouped_continuous_loop, 71, "grouped-continuous-loop", "Grouped continuous loop",
        "A loop in which a digit's places where a box and a line cross are one node")},
    {find_alternating_chain, own(grouped_aic, 72, "grouped-aic", "Grouped AIC",
        "A chain in which a digit's places where a box and a line cross are one node")},
    {find_alternating_chain, own(als_xz, 74, "als-xz", "ALS-XZ",
        "A digit joins two almost locked sets, so one of them uses all its others")},
    {find_alternating_chain, own(als_xy_wing, 75, "als-xy-wing", "ALS-XY-wing",
        "Two digits join three almost locked sets")},
    {find_alternating_chain, own(als_chain, 76, "als-chain", "ALS chain",
        "Four to seven almost locked sets, each joined to the next")},
    {find_death_blossom, own(death_blossom, 77, "death-blossom", "Death blossom",
        "Each candidate of a cell joins it to an almost locked set")},
    {find_alternating_chain, own(als_continuous_loop, 78, "als-continuous-loop", "ALS continuous loop",
        "A loop that also passes through almost locked sets")},
    {find_alternating_chain, own(als_aic, 79, "als-aic", "ALS AIC",
        "A chain that also passes through almost locked sets")},
    {find_forcing_chain, as_explainer(cell_forcing_chain)},
    {find_forcing_chain, as_explainer(region_forcing_chain)},
    {find_forcing_chain, as_explainer(dynamic_forcing_chain)},
    {find_forcing_chain, as_explainer(dynamic_forcing_chain_plus)},
    {find_forcing_chain, as_explainer(nested_forcing_chain)},
    });
    // clang-format on
}();

static_assert(std::ranges::is_sorted(ladder_lines, {}, [](const Line& line) { return line.info.lowest; }));

constexpr auto line_infos = [] {
    std::array<TechniqueInfo, ladder_lines.size()> infos{};
    std::ranges::transform(ladder_lines, infos.begin(), &Line::info);
    return infos;
}();

/// By technique. One that the scale lacks is past the last line.
constexpr auto line_numbers = [] {
    std::array<std::size_t, technique_count> numbers{};
    numbers.fill(ladder_lines.size());
    for (std::size_t line = 0; line < ladder_lines.size(); ++line) {
        numbers[static_cast<std::size_t>(ladder_lines[line].info.technique)] = line;
    }
    return numbers;
}();

constexpr std::size_t line_of(Technique technique) { return line_numbers[static_cast<std::size_t>(technique)]; }

/// Whether the technique says in general terms what many easier ones say by shape.
bool is_general(const Line& line) {
    return line.find == find_alternating_chain || line.find == find_death_blossom ||
           line.info.technique == Technique::turbot_fish;
}

/// Among steps of one technique: the shortest chain, the smallest sets, the most removals, and the fewest cells.
auto preference(const Deduction& step) {
    std::size_t nodes = 0;
    int set_cells = 0;
    if (step.parts && step.technique != Technique::remote_pair && !is_colouring(step.technique)) {
        nodes = step.parts->nodes.size();
        for (const CellSet& set : step.parts->sets) set_cells += set.size();
    }
    return std::tuple(step.rating, nodes, set_cells, -std::ssize(step.removals),
                      step.cells.size() + step.other_cells.size());
}

}  // namespace

std::span<const TechniqueInfo> catalogue() { return line_infos; }

const TechniqueInfo* find_info(Technique technique) {
    const bool is_listed =
        static_cast<std::size_t>(technique) < technique_count && line_of(technique) < ladder_lines.size();
    return is_listed ? &line_infos[line_of(technique)] : nullptr;
}

void Ladder::reset(const Marks& puzzle, std::span<const Technique> without) {
    board_.set_puzzle(puzzle);
    switched_off_ = TechniqueSet(without);
    inner_chains_.forget();
}

void Ladder::load(const Marks& marks, std::span<const Digit> values) {
    board_.set_position(marks, values);
    chains_.forget();
    if (!known_.empty()) known_.clear();
}

void Ladder::search(std::size_t line, Extent extent, int ceiling, Detail detail) {
    const TechniqueInfo& info = ladder_lines[line].info;
    findings_.clear();
    if (switched_off_.contains(info.technique)) return;
    ladder_lines[line].find({board_, info.technique, extent, findings_, known_, budget_, chains_, forcing_chains_,
                             switched_off_, ceiling, detail});
    if (info.lowest != info.highest) return;
    for (Deduction& step : findings_.steps()) step.rating = info.lowest.tenths;
}

const Deduction* Ladder::next_step(Position& position, int ceiling, Detail detail) {
    if (const std::optional<Single> single = find_naked_single(position.marks())) {
        findings_.clear();
        findings_.offer(deduction_of(*single));
        return single->rating <= ceiling ? &findings_.steps().front() : nullptr;
    }
    if (position.is_broken()) return nullptr;
    load(position.marks(), position.values());
    for (std::size_t line = line_of(Technique::naked_single) + 1; line < ladder_lines.size(); ++line) {
        if (ladder_lines[line].info.lowest.tenths > ceiling) break;
        search(line, Extent::simplest, ceiling, detail);
        if (findings_.empty()) continue;
        const Deduction& best = *std::ranges::min_element(findings_.steps(), {}, preference);
        return best.rating <= ceiling ? &best : nullptr;
    }
    return nullptr;
}

std::vector<Deduction*> Ladder::ranked_findings() {
    std::vector<std::pair<decltype(preference(findings_.steps().front())), Deduction*>> ranked;
    for (Deduction& step : findings_.steps()) ranked.emplace_back(preference(step), &step);
    std::ranges::sort(ranked);
    std::vector<Deduction*> steps(ranked.size());
    std::ranges::transform(ranked, steps.begin(), [](const auto& entry) { return entry.second; });
    return steps;
}

std::vector<Deduction*> Ladder::steps_of(Technique technique, Extent extent) {
    search(line_of(technique), extent, no_limit, Detail::proof);
    return ranked_findings();
}

void Ladder::add_open_steps(Position& position, std::span<const Technique> only, std::vector<Deduction>& steps) {
    if (position.has_clash() || position.is_broken()) return;
    load(position.marks(), position.values());
    const TechniqueSet wanted(only);
    for (const Line& line : ladder_lines) {
        if (!only.empty() && !wanted.contains(line.info.technique)) switched_off_.insert(line.info.technique);
    }
    std::unordered_set<Effect> listed;
    for (std::size_t line = 0; line < ladder_lines.size(); ++line) {
        const bool is_forcing = ladder_lines[line].find == find_forcing_chain;
        if (is_forcing && only.empty() && !steps.empty()) return;
        search(line, only.empty() ? Extent::distinct : Extent::thorough, no_limit, Detail::proof);
        listed.clear();
        for (Deduction* step : ranked_findings()) {
            const Effect effect = effect_of(*step);
            if (!listed.insert(effect).second) continue;
            const bool is_new = !only.empty() || known_.insert(effect).second;
            if (is_new || !is_general(ladder_lines[line])) steps.push_back(std::move(*step));
        }
    }
}

}  // namespace quadrille::logic::modern
