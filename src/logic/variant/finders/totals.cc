#include "logic/variant/finders/totals.h"

#include <algorithm>

#include "logic/variant/finders/conclusions.h"
#include "logic/variant/finders/workspace.h"

namespace quadrille::logic::variant {
namespace {

/// Players add up a few boxes that touch. In a large grid there are too many ways to choose four.
int largest_cluster(const Network& network) { return network.side() <= 9 ? 4 : 3; }

/// For each box, those that share an edge with it.
MaskRow neighbours_of(const Network& network, std::span<const int> boxes) {
    const Geometry geometry = network.geometry();
    std::vector<int> box_of(network.cell_count(), none);
    for (int box = 0; box < std::ssize(boxes); ++box) {
        for (const Cell cell : network[boxes[box]].cells) box_of[cell] = box;
    }
    MaskRow neighbours{};
    for (int row = 0; row < geometry.height(); ++row) {
        for (int column = 0; column < geometry.width(); ++column) {
            const int box = geometry.has_cell(row, column) ? box_of[geometry.cell_at(row, column)] : none;
            for (const auto& [next_row, next_column] : {std::pair{row + 1, column}, {row, column + 1}}) {
                if (box == none || !geometry.has_cell(next_row, next_column)) continue;
                const int other = box_of[geometry.cell_at(next_row, next_column)];
                if (other == none || other == box) continue;
                neighbours[box] |= bit(other);
                neighbours[other] |= bit(box);
            }
        }
    }
    return neighbours;
}

bool all_see_each_other(const Network& network, const CellList& cells) {
    for (std::size_t place = 1; place < cells.size(); ++place) {
        for (std::size_t other = 0; other < place; ++other) {
            if (!network.sees(cells[place], cells[other])) return false;
        }
    }
    return true;
}

}  // namespace

Totals::Totals(const Network& network) : network_(network), owners_(network.cell_count(), {none, 0}) {
    add_cages();
    inside_.resize(cages_.size());
    // About what a 9x9 killer has.
    for (int count = 1; count <= network.side(); ++count)
        areas_[count].reserve(count <= 4 ? 56 : 2 * (max_side - count + 1));
    pieces_.reserve(1600);
    network.by_role().for_each(static_cast<int>(Role::grid), [&](int grid) {
        const GridHouses found = network.houses_of(network[grid]);
        add_clusters({found.boxes.data(), found.boxes.size()});
        add_runs({found.rows.data(), found.rows.size()});
        add_runs({found.columns.data(), found.columns.size()});
        for (const int& house : found.others) {
            if (network[house].is(stated_houses)) add_area({&house, 1});
        }
    });
}

/// They must share no cell, so cages come before other sums.
void Totals::add_cages() {
    const variants::Model& model = network_.model();
    const auto add = [&](int unit, int sum) {
        const std::span<const Cell> cells = network_[unit].cells;
        if (cells.size() > max_side ||
            std::ranges::any_of(cells, [&](Cell cell) { return owners_[cell].first != none; }))
            return;
        for (int place = 0; place < std::ssize(cells); ++place) owners_[cells[place]] = {cages_.size(), place};
        cages_.push_back({unit, sum, bit(static_cast<int>(cells.size())) - 1});
    };
    network_.by_role().for_each(static_cast<int>(Role::cage),
                                [&](int unit) { add(unit, model.groups[network_[unit].index].sum); });
    network_.by_role().for_each(static_cast<int>(Role::sum), [&](int unit) {
        const variants::Sum& sum = model.sums[network_[unit].index];
        if (std::ranges::all_of(sum.terms, [](Term term) { return term.factor == 1; })) add(unit, sum.total);
    });
}

void Totals::add_runs(std::span<const int> lines) {
    for (std::size_t first = 0; first < lines.size(); ++first) {
        for (std::size_t count = 1; first + count <= lines.size(); ++count) add_area(lines.subspan(first, count));
    }
}

void Totals::add_clusters(std::span<const int> boxes) {
    const MaskRow neighbours = neighbours_of(network_, boxes);
    std::vector<Mask> clusters;
    clusters.reserve(boxes.size() * boxes.size());
    for (int box = 0; box < std::ssize(boxes); ++box) clusters.push_back(bit(box));
    for (std::size_t next = 0; next < clusters.size(); ++next) {
        const Mask cluster = clusters[next];
        SmallList<int, max_side> members;
        Mask around = 0;
        for (const int box : SetBits(cluster)) {
            members.push_back(boxes[box]);
            around |= neighbours[box];
        }
        add_area({members.data(), members.size()});
        for (const int box : SetBits(size_of(cluster) < largest_cluster(network_) ? around & ~cluster : 0)) {
            if (std::ranges::find(clusters, cluster | bit(box)) == clusters.end())
                clusters.push_back(cluster | bit(box));
        }
    }
}

void Totals::add_area(std::span<const int> area_houses) {
    const int side = network_.side();
    const int first_piece = static_cast<int>(pieces_.size());
    const int first_loose = static_cast<int>(loose_.size());
    for (const int house : area_houses) {
        for (const Cell cell : network_[house].cells) {
            const auto [cage, place] = owners_[cell];
            if (cage == none) {
                loose_.push_back(cell);
            } else {
                inside_[cage] |= bit(place);
            }
        }
    }
    int total = static_cast<int>(area_houses.size()) * side * (side + 1) / 2;
    // Which cages are cut is hard to predict, so they are listed without a branch.
    pieces_.resize(first_piece + cages_.size());
    int end_piece = first_piece;
    Mask any_inside = 0;
    for (int cage = 0; cage < std::ssize(cages_); ++cage) {
        const Mask inside = std::exchange(inside_[cage], 0);
        const int is_whole = inside == cages_[cage].all ? 1 : 0;
        any_inside |= inside;
        total -= is_whole * cages_[cage].sum;
        pieces_[end_piece] = {cage, inside};
        end_piece += (inside != 0 ? 1 : 0) - is_whole;
    }
    pieces_.resize(end_piece);
    if (any_inside == 0) return loose_.resize(first_loose);
    areas_[area_houses.size()].push_back({{area_houses.begin(), area_houses.end()},
                                          first_piece,
                                          end_piece,
                                          first_loose,
                                          static_cast<int>(loose_.size()),
                                          total});
}

void Totals::count(const State& state, Area& area) const {
    area.counted_for = state.filled_hash();
    int loose = 0;
    for (int index = area.first_loose; index < area.end_loose; ++index) loose += state.is_open(loose_[index]) ? 1 : 0;
    area.innies = area.fewest = loose;
    // Outies alone are left only if every open cell has a cage.
    area.outies = loose * max_cells;
    for (int index = area.first_piece; index < area.end_piece; ++index) {
        const Mask open = cages_[pieces_[index].cage].open;
        const int inside = size_of(open & pieces_[index].inside);
        const int outside = size_of(open & ~pieces_[index].inside);
        area.innies += outside != 0 ? inside : 0;
        area.outies += inside != 0 ? outside : 0;
        area.fewest += std::min(inside, outside);
    }
}

bool Totals::find(Search& search) {
    const State& state = search.state;
    if (std::exchange(open_for_, state.filled_hash()) != state.filled_hash()) {
        for (Cage& cage : cages_) {
            const std::span<const Cell> cells = network_[cage.unit].cells;
            cage.open = 0;
            for (std::size_t place = 0; place < cells.size(); ++place)
                cage.open |= Mask{state.is_open(cells[place])} << place;
        }
    }
    for (int size = search.rung->least; size <= std::min(search.rung->most, network_.side()); ++size) {
        network_.add_work(areas_[size].size() / 4);
        for (Area& area : areas_[size]) {
            if (area.counted_for != state.filled_hash()) count(state, area);
            if (area.fewest > 0 && area.fewest <= search.rung->cells && try_area(search, area)) return true;
        }
    }
    return false;
}

bool Totals::try_area(Search& search, const Area& area) {
    if (search.rung->technique != Technique::innie_outie_difference) {
        return (area.innies == search.rung->cells && try_choice(search, area, 0)) ||
               (area.outies == search.rung->cells && try_choice(search, area, ~0U));
    }
    // Each piece that gives a choice leaves at least one cell.
    for (Mask taken = 1; taken < bit(area.fewest); ++taken) {
        if (try_choice(search, area, taken)) return true;
    }
    return false;
}

bool Totals::try_choice(Search& search, const Area& area, Mask taken) {
    const State& state = search.state;
    const bool is_difference = search.rung->technique == Technique::innie_outie_difference;
    // Calls `visit(cell, sign)` for the innies and outies, and `take(cage)` for the pieces taken.
    const auto walk = [&](auto visit, auto take) {
        for (int index = area.first_loose; index < area.end_loose; ++index) visit(loose_[index], 1);
        Mask choices = taken;
        for (int index = area.first_piece; index < area.end_piece; ++index) {
            const Cage& cage = cages_[pieces_[index].cage];
            const Mask inside = pieces_[index].inside;
            const bool has_choice = (cage.open & inside) != 0 && (cage.open & ~inside) != 0;
            const bool is_taken = has_choice       ? contains(choices, 0)
                                  : cage.open != 0 ? (cage.open & inside) != 0
                                                   : 2 * size_of(inside) > size_of(cage.all);
            choices >>= has_choice ? 1 : 0;
            if (is_taken) take(cage);
            for (const int place : SetBits(is_taken ? cage.all & ~inside : inside))
                visit(network_[cage.unit].cells[place], is_taken ? -1 : 1);
        }
        return choices;
    };
    Terms terms;
    int total = area.total;
    const auto add_term = [&](Cell cell, int sign) {
        total -= sign * value_of(state.placed(cell));
        if (state.is_open(cell)) terms.push_back({cell, sign});
    };
    const Mask unused_choices = walk(add_term, [&](const Cage& cage) { total -= cage.sum; });
    const auto outies = std::ranges::count(terms, -1, &Term::factor);
    if (std::ssize(terms) != search.rung->cells) return false;
    if (is_difference && (unused_choices != 0 || outies == 0 || outies == std::ssize(terms))) return false;
    if (outies == std::ssize(terms)) {
        for (Term& term : terms) term.factor = 1;
        total = -total;
    }
    const bool is_contradiction = !conclude(search, terms, total);
    if (!is_contradiction && !search.has_effect()) return false;

    Finding& finding = search.finding;
    finding.terms.assign(terms.begin(), terms.end());
    finding.total = total;
    finding.units.assign(area.houses.begin(), area.houses.end());
    const auto is_inside = [&](Cell cell) {
        return std::ranges::any_of(area.houses, [&](int house) { return network_.holds(house, cell); });
    };
    // Sentences name them, and listing them all is wasted on a step that is only counted.
    for (const Cage& cage : search.work.is_worded ? std::span(cages_) : std::span<Cage>()) {
        if (std::ranges::all_of(network_[cage.unit].cells, is_inside)) finding.units.push_back(cage.unit);
    }
    walk([&](Cell cell, int /*sign*/) { finding.cells.push_back(cell); },
         [&](const Cage& cage) { finding.units.push_back(cage.unit); });
    return is_contradiction ? search.offer_contradiction() : search.offer();
}

/// Starts a finding with what the equation allows. False if it cannot be met.
bool Totals::conclude(Search& search, const Terms& terms, int total) {
    Finding& finding = search.start(none);
    if (terms.size() == 1) {
        const Mask digit = values_between(total, total) & search.state.candidates(terms[0].cell);
        if (digit != 0) finding.placement = {terms[0].cell, digit};
        return digit != 0;
    }
    std::uint64_t hash = base::mix(static_cast<std::uint64_t>(total));
    CellList cells;
    for (const auto [cell, factor] : terms) {
        hash += base::mix(std::uint64_t{search.state.candidates(cell)} << 32 | (2U * cell + (factor > 0 ? 1U : 0U)));
        cells.push_back(cell);
    }
    std::uint64_t& slot = fruitless_[hash % fruitless_.size()];
    if (slot == hash) return true;

    Options options = options_of(search.state, cells);
    Mask required = 0;
    if (finding.technique == Technique::innies_outies && all_see_each_other(network_, cells)) {
        Combinations combinations(variants::combinations(network_.side(), static_cast<int>(cells.size()), total),
                                  options);
        if (!combinations.narrow()) return false;
        options = combinations.options();
        required = combinations.required();
    } else if (!narrow_to_sum(network_, {terms.data(), terms.size()}, total, options)) {
        return false;
    }
    remove_unused(search, cells, options);
    remove_required(search, cells, options, required);
    // What a required digit removes depends on other cells too.
    if (required == 0 && !search.has_effect()) slot = hash;
    return true;
}

bool find_house_totals(Search& search, int /*unused*/) {
    if (!search.work.totals) search.work.totals.emplace(search.network());
    return search.work.totals->find(search);
}

}  // namespace quadrille::logic::variant
