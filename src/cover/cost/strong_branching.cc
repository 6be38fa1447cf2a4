#include "cover/cost/strong_branching.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace quadrille::cover {
namespace {

constexpr int pivots_per_trial = 15;
/// Trials end after this many in a row that are no better.
constexpr int trial_patience = 8;
/// A fork that has never been tried is taken to be this many times as good as the mean.
constexpr double optimism = 2;
/// A fork must split the relaxation's solution at least this evenly.
constexpr double least_side = 0.05;
constexpr double nearly_whole = 0.999;
/// Pairs are taken from this many of an option's items, so that their number stays in bounds.
constexpr std::size_t most_paired_items = 24;

std::uint64_t fork_key(Index one, Index other) { return std::uint64_t{one} << 32 | other; }

}  // namespace

bool apply_decision(TrailBoard& board, const Decision& decision) {
    const Matrix& matrix = board.matrix();
    if (decision.other == nothing) {
        if (!board.is_live(decision.one)) return board.is_taken(decision.one) == decision.answer;
        decision.answer ? board.take(decision.one) : board.drop(decision.one);
        return board.propagate();
    }
    const auto restrict_item = [&](Index item, Index partner) {
        for (const Member member : matrix.members(item)) {
            if (board.is_live(member.option) && matrix.has_item(member.option, partner) != decision.answer) {
                board.drop(member.option);
            }
        }
    };
    restrict_item(decision.one, decision.other);
    if (decision.answer) restrict_item(decision.other, decision.one);
    return board.propagate();
}

Decision StrongBranching::choose(const Node& node) {
    const std::vector<Candidate> candidates = ranked_candidates(node);
    if (candidates.empty()) return choose_greedily(node.board, node.support);
    const double objective = node.relaxation.objective();
    const double most_rise = static_cast<double>(node.ceiling) + 0.5 - objective;
    Decision best{candidates[0].one, candidates[0].other, candidates[0].share > 0.5, true};
    double best_score = -1;
    int failures = 0;
    std::vector<double> shares_tried;
    for (const Candidate& candidate : candidates) {
        // Pairs with the very same share nearly always stand for the same options.
        const auto is_same = [&](double share) { return std::abs(share - candidate.share) < 1e-7; };
        if (!is_same(0.5) && std::ranges::any_of(shares_tried, is_same)) continue;
        if (failures++ >= trial_patience) break;
        shares_tried.push_back(candidate.share);
        std::array<double, 2> rises{};
        for (const bool answer : {true, false}) {
            const double rise = try_side(node, candidate, answer, objective);
            rises[answer] = std::max(std::min(rise, most_rise), 1e-3);
            for (Record* const record : {&records_[fork_key(candidate.one, candidate.other)], &overall_}) {
                record->rises[answer] += rises[answer] / (answer ? 1 - candidate.share : candidate.share);
                record->trials[answer] += 1;
            }
            // That side will be closed at once, which makes the fork nearly free.
            if (rise > most_rise) return {candidate.one, candidate.other, answer, true};
        }
        if (rises[0] * rises[1] <= best_score) continue;
        best_score = rises[0] * rises[1];
        best = {candidate.one, candidate.other, rises[1] < rises[0], true};
        failures = 0;
    }
    return best;
}

/// Returns how far the cost rises.
double StrongBranching::try_side(const Node& node, const Candidate& candidate, bool answer, double objective) {
    const TrailBoard::Mark mark = node.board.mark();
    double rise = std::numeric_limits<double>::infinity();
    if (apply_decision(node.board, {candidate.one, candidate.other, answer})) {
        node.relaxation.set_basis(node.basis);
        node.relaxation.solve(node.board, pivots_per_trial, node.ceiling, node.budget);
        rise = node.relaxation.objective() - objective;
    }
    node.board.undo(mark);
    return rise;
}

Decision StrongBranching::choose_greedily(const TrailBoard& board, std::span<const Relaxation::Share> support) {
    Index best = nothing;
    double highest = 0;
    for (const auto [option, value] : support) {
        // A whole solution that is no solution, because of colours, leaves only whole shares to choose from.
        const double score = value < nearly_whole ? 1 + value : 1;
        if (!board.is_live(option) || score <= highest) continue;
        best = option;
        highest = score;
    }
    if (best == nothing) {
        for (best = 0; !board.is_live(best);) ++best;
    }
    return {best, nothing, true, true};
}

/// Pairs of items that are needed once each, and that the relaxation has partly together and partly apart.
std::vector<StrongBranching::Candidate> StrongBranching::pairs_of_items(const Node& node) {
    const TrailBoard& board = node.board;
    const Matrix& matrix = board.matrix();
    std::vector<std::pair<std::uint64_t, double>> shares;
    std::vector<Index> items;
    for (const auto [option, value] : node.support) {
        if (!board.is_live(option) || value >= nearly_whole) continue;
        items.clear();
        for (const Use use : matrix.primary_uses(option)) {
            const bool is_single = matrix.bounds(use.item) == CoverBounds{} && !node.terms.implied[use.item];
            if (is_single && items.size() < most_paired_items) items.push_back(use.item);
        }
        for (const Index one : items) {
            for (const Index other : items) {
                if (one < other) shares.emplace_back(fork_key(one, other), value);
            }
        }
    }
    std::ranges::sort(shares);
    std::vector<Candidate> pairs;
    for (const auto& [key, value] : shares) {
        if (pairs.empty() || fork_key(pairs.back().one, pairs.back().other) != key) {
            pairs.push_back({static_cast<Index>(key >> 32), static_cast<Index>(key), 0});
        }
        pairs.back().share += value;
    }
    std::erase_if(pairs, [&](const Candidate& pair) {
        const auto is_apart = [&](Member member) {
            return board.is_live(member.option) && !matrix.has_item(member.option, pair.other);
        };
        return pair.share < least_side || pair.share > 1 - least_side ||
               std::ranges::none_of(matrix.members(pair.one), is_apart);
    });
    return pairs;
}

std::vector<StrongBranching::Candidate> StrongBranching::ranked_candidates(const Node& node) const {
    std::vector<Candidate> candidates = pairs_of_items(node);
    if (candidates.empty()) {
        for (const auto [option, value] : node.support) {
            if (node.board.is_live(option) && value < nearly_whole) candidates.push_back({option, nothing, value});
        }
    }
    for (Candidate& candidate : candidates) {
        const auto past = records_.find(fork_key(candidate.one, candidate.other));
        const Record& record = past == records_.end() ? overall_ : past->second;
        candidate.promise = candidate.share * (1 - candidate.share) * record.mean(false) * record.mean(true) *
                            (past == records_.end() ? optimism : 1);
        // Sorting needs an order, whatever the solver has said.
        if (std::isnan(candidate.promise)) candidate.promise = 0;
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::promise);
    return candidates;
}

}  // namespace quadrille::cover
