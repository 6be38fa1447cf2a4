#include "lanes/ledger.h"

#include <algorithm>

#include "lanes/matching.h"

namespace quadrille::lanes {
namespace {

/// A suspicious search gets the matching test once in `audit_interval` guesses. Each state that fails earns
/// `audits_per_catch` more, which soon clears a bad subtree.
constexpr std::uint32_t audit_interval = 128;
constexpr std::uint16_t audits_per_catch = 64;

/// Fruitless guesses after which another method is the better bet. The hardest known puzzles need a few thousand.
constexpr std::uint32_t hopeless_guesses = 50'000;

}  // namespace

void Ledger::open(std::span<Question> questions, const Terms& terms) {
    for (Question& question : questions) {
        question.solutions = 0;
        question.guesses = 0;
        question.gave_up = false;
    }
    questions_ = questions;
    accounts_.assign(questions.size(), {});
    terms_ = terms;
    closings_ = 0;
}

std::uint8_t* Ledger::add_solution(State state) {
    if (!wants(state)) return nullptr;
    Question& question = questions_[state.owner()];
    Account& account = accounts_[state.owner()];
    // A question that never guessed has no other states to come or to drop.
    if (question.guesses == 0) {
        question.solutions = 1;
        return question.first;
    }
    const bool is_ranked = terms_.order == Order::depth_first;
    const std::uint64_t place = is_ranked ? place_by_rank(state) : question.solutions;
    account.fruitless = 0;
    question.solutions = std::min(question.solutions + 1, terms_.solution_limit);
    if (question.solutions == terms_.solution_limit) {
        close(account, is_ranked && !account.is_irregular ? account.kept[question.solutions - 1] : 0);
    }
    return place == 0 ? question.first : place == 1 ? question.second : nullptr;
}

/// Makes room for a wanted solution among those kept, and returns its place.
std::size_t Ledger::place_by_rank(State state) {
    const Question& question = questions_[state.owner()];
    auto& [first, second] = accounts_[state.owner()].kept;
    const Rank rank = state.rank();
    if (question.solutions > 0 && terms_.solution_limit > 1) {
        second = std::max(first, rank);
        if (rank > first) return 1;
        if (question.second != nullptr) std::copy_n(question.first, cell_count, question.second);
    }
    first = rank;
    return 0;
}

bool Ledger::may_go_on(State state) {
    const Question& question = questions_[state.owner()];
    Account& account = accounts_[state.owner()];
    if (account.fruitless >= suspicious_guesses && !passes_audit(state)) {
        account.is_irregular = true;
        return false;
    }
    // A long count is not thrown away for one barren stretch.
    const bool is_hopeless = account.fruitless >= hopeless_guesses && account.fruitless >= question.guesses / 2;
    if (!is_hopeless && question.guesses < terms_.guess_limit) return true;
    give_up(state.owner());
    return false;
}

bool Ledger::passes_audit(State state) {
    Account& account = accounts_[state.owner()];
    if (account.audits > 0) {
        --account.audits;
    } else if (account.fruitless % audit_interval != 0) {
        return true;
    }
    if (every_house_can_be_filled(state.masks())) return true;
    account.audits = audits_per_catch;
    return false;
}

void Ledger::rank_parts(State guess, State rest) {
    const Rank rank = guess.rank();
    const Rank step = step_below(rank);
    if (step == 0) accounts_[guess.owner()].is_irregular = true;
    guess.set_rank(rank - step);
    rest.set_rank(rank + step);
}

void Ledger::give_up(std::size_t owner) {
    questions_[owner].gave_up = true;
    close(accounts_[owner], 0);
}

bool Ledger::is_in_doubt(std::size_t owner) const {
    const Question& question = questions_[owner];
    if (question.gave_up) return question.guesses < terms_.guess_limit;
    // Every order finds the same if it runs out of states. If it does not, one lane makes some of the same guesses.
    return question.solutions == terms_.solution_limit &&
           (accounts_[owner].is_irregular || question.guesses >= hopeless_guesses);
}

void Ledger::close(Account& account, Rank cutoff) {
    account.is_closed = true;
    account.cutoff = cutoff;
    ++closings_;
}

}  // namespace quadrille::lanes
