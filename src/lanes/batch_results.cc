#include "lanes/batch_results.h"

#include <algorithm>

#include "lanes/matching.h"

namespace quadrille::lanes {
namespace {

/// A search that has long found nothing gets a Hall check once in `hall_check_interval` guesses. Each state that fails
/// earns `hall_checks_per_failure` more, which soon clears a bad subtree.
constexpr std::uint32_t hall_check_interval = 128;
constexpr std::uint16_t hall_checks_per_failure = 64;

/// Fruitless guesses after which another method is the better bet. The hardest known puzzles need a few thousand.
constexpr std::uint32_t give_up_guesses = 50'000;

}  // namespace

void BatchResults::open(std::span<Query> queries, const Limits& limits) {
    for (Query& query : queries) {
        query.solutions = 0;
        query.guesses = 0;
        query.gave_up = false;
    }
    queries_ = queries;
    progress_.assign(queries.size(), {});
    limits_ = limits;
    closings_ = 0;
}

std::uint8_t* BatchResults::add_solution(State state) {
    if (!wants(state)) return nullptr;
    Query& query = queries_[state.owner()];
    Progress& progress = progress_[state.owner()];
    // A query that never guessed has no other states to come or to drop.
    if (query.guesses == 0) {
        query.solutions = 1;
        return query.first;
    }
    const bool is_ranked = limits_.order == Order::depth_first;
    const std::uint64_t place = is_ranked ? place_by_rank(state) : query.solutions;
    progress.fruitless = 0;
    query.solutions = std::min(query.solutions + 1, limits_.solution_limit);
    if (query.solutions == limits_.solution_limit) {
        close(progress, is_ranked && !progress.is_irregular ? progress.kept[query.solutions - 1] : 0);
    }
    return place == 0 ? query.first : place == 1 ? query.second : nullptr;
}

/// Makes room for a wanted solution among those kept, and returns its place.
std::size_t BatchResults::place_by_rank(State state) {
    const Query& query = queries_[state.owner()];
    auto& [first, second] = progress_[state.owner()].kept;
    const Rank rank = state.rank();
    if (query.solutions > 0 && limits_.solution_limit > 1) {
        second = std::max(first, rank);
        if (rank > first) return 1;
        if (query.second != nullptr) std::copy_n(query.first, cell_count, query.second);
    }
    first = rank;
    return 0;
}

bool BatchResults::may_go_on(State state) {
    const Query& query = queries_[state.owner()];
    Progress& progress = progress_[state.owner()];
    if (progress.fruitless >= guesses_before_hall_check && !passes_hall_check(state)) {
        progress.is_irregular = true;
        return false;
    }
    // A long count is not thrown away for one barren stretch.
    const bool is_stuck = progress.fruitless >= give_up_guesses && progress.fruitless >= query.guesses / 2;
    if (!is_stuck && query.guesses < limits_.guess_limit) return true;
    give_up(state.owner());
    return false;
}

bool BatchResults::passes_hall_check(State state) {
    Progress& progress = progress_[state.owner()];
    if (progress.hall_checks > 0) {
        --progress.hall_checks;
    } else if (progress.fruitless % hall_check_interval != 0) {
        return true;
    }
    if (every_house_can_be_filled(state.masks())) return true;
    progress.hall_checks = hall_checks_per_failure;
    return false;
}

void BatchResults::rank_parts(State guess, State rest) {
    const Rank rank = guess.rank();
    const Rank step = step_below(rank);
    if (step == 0) progress_[guess.owner()].is_irregular = true;
    guess.set_rank(rank - step);
    rest.set_rank(rank + step);
}

void BatchResults::give_up(std::size_t owner) {
    queries_[owner].gave_up = true;
    close(progress_[owner], 0);
}

bool BatchResults::depends_on_order(std::size_t owner) const {
    const Query& query = queries_[owner];
    if (query.gave_up) return query.guesses < limits_.guess_limit;
    // Every order finds the same if it runs out of states. If it does not, one lane makes some of the same guesses.
    return query.solutions == limits_.solution_limit &&
           (progress_[owner].is_irregular || query.guesses >= give_up_guesses);
}

void BatchResults::close(Progress& progress, Rank cutoff) {
    progress.is_closed = true;
    progress.cutoff = cutoff;
    ++closings_;
}

}  // namespace quadrille::lanes
