#include "logic/variant/finders/forcing.h"

#include <algorithm>

#include "logic/chains/chain_step.h"
#include "logic/variant/finders/workspace.h"

namespace quadrille::logic::variant {
namespace {

/// No more chains are sought once a puzzle has had this much work, which is some seconds'. The hardest variants
/// would take hours, and so would one that has many solutions.
constexpr std::uint64_t most_work = 200'000'000;

bool is_link_of(Technique chain, const Rung& rung) {
    using enum Technique;
    if (rung.technique == dynamic_forcing_chain) return chain == nested_forcing_chain;
    const bool reads_one_clue = rung.visits == Rung::Visits::changed && (rung.roles & ~constraints) == 0;
    if (is_single(rung.technique) || rung.find == find_in_hidden_window) return true;
    // Filling a long sum costs as much as a hundred singles, so that is left to the next kind.
    const bool is_long = rung.technique == clue_filling && rung.least > 5;
    if (reads_one_clue && rung.technique != required_digit && !is_long) return true;
    if (chain != dynamic_forcing_chain_plus) return false;
    return rung.rating <= info_of(hidden_triple, Scale::modern).highest.tenths || rung.technique == leftovers ||
           (rung.technique == innies_outies && rung.cells <= 5);
}

int rating_of(const Rung& rung, const Chain& chain) {
    // Each link stands for about one candidate that is true and one that is false.
    return rung.rating + length_bonus(2 * chain.length);
}

}  // namespace

Prober::Level::Level(const State& start, Workspace& work, Technique technique) : state(start), search(state, work) {
    search.is_assumed = true;
    ladder.reset(start.network(), [&](const Rung& rung) {
        const bool is_allowed = is_forcing_chain(rung.technique) || !work.switched_off.contains(rung.technique);
        return is_allowed && is_link_of(technique, rung);
    });
}

bool Prober::refutes(Level& level, const State& start, CellDigits assumption) {
    level.search.work.budget.spend();
    level.state = start;
    level.step_count = 0;
    level.ladder.skip_unchanged();
    level.search.rung = all_rungs().data();
    Finding& finding = level.search.start(none);
    finding.placement = assumption;
    do {
        if (!finding.is_contradiction) finding.apply_to(level.state);
        const bool is_last = finding.is_contradiction;
        if (level.step_count == level.steps.size()) level.steps.emplace_back();
        std::swap(level.steps[level.step_count++], finding);
        if (is_last) return true;
    } while (level.ladder.find(level.state, level.search));
    return false;
}

std::shared_ptr<const Chain> Prober::chain_of(const Level& level, const State& start) {
    Chain chain{needed_steps(start, std::span(level.steps).first(level.step_count), true)};
    for (const NeededStep& link : chain.links) chain.length += link.finding.chain ? link.finding.chain->length : 1;
    return std::make_shared<const Chain>(std::move(chain));
}

bool Prober::find(Search& search) {
    const State& state = search.state;
    const Rung& rung = *search.rung;
    const int cell_count = search.network().cell_count();
    const bool is_nested = rung.technique == Technique::nested_forcing_chain;
    std::unique_ptr<Level>& level = levels_.at(static_cast<std::size_t>(rung.technique) -
                                               static_cast<std::size_t>(Technique::dynamic_forcing_chain));
    if (!level) level = std::make_unique<Level>(state, search.work, rung.technique);
    const auto offer = [&](const std::shared_ptr<const Chain>& chain) {
        Finding& finding = search.start(none);
        finding.rating = rating_of(rung, *chain);
        finding.chain = chain;
        finding.removals.push_back(chain->links.front().finding.placement);
        if (!search.is_assumed) highest_rating_ = std::max(highest_rating_, finding.rating);
        return search.offer();
    };

    // What an assumption places without a contradiction cannot lead to one either.
    std::vector<Mask> harmless(cell_count);
    std::shared_ptr<const Chain> best;
    for (int count = 0; count < cell_count; ++count, level->next_cell = (level->next_cell + 1) % cell_count) {
        const Cell cell = level->next_cell;
        for (const int digit : SetBits(state.candidates(cell))) {
            if (contains(harmless[cell], digit)) continue;
            if (search.network().work() - work_before_ > most_work) return false;
            if (!refutes(*level, state, {cell, bit(digit)})) {
                for (Cell each = 0; each < cell_count; ++each) harmless[each] |= level->state.placed(each);
                continue;
            }
            const std::shared_ptr<const Chain> chain = chain_of(*level, state);
            if (search.is_thorough && !is_nested) {
                offer(chain);
            } else if (is_nested || search.is_assumed || rating_of(rung, *chain) <= highest_rating_) {
                return offer(chain);
            } else if (!best || chain->length < best->length) {
                best = chain;
            }
        }
    }
    return best && offer(best);
}

bool find_forcing_chain(Search& search, int /*unused*/) {
    if (!search.work.prober) search.work.prober = std::make_unique<Prober>(search.network());
    return search.work.prober->find(search);
}

}  // namespace quadrille::logic::variant
